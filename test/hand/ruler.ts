import RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { Triangle, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { joint } from './support.js';

await RAPIER.init();
const rulers = new RAPIER.World({ x: 0, y: 0, z: 0 });

// Rapier's own projection onto a hull can be a centimetre off.
function hullRuler(numbers: number[]) {
  const corners = Array.from({ length: numbers.length / 3 }, (_, i) => new Vector3().fromArray(numbers, i * 3));
  const hull = new ConvexHull().setFromPoints(corners);
  const faces = hull.faces.map(
    ({ edge }) => new Triangle(...[edge, edge.next, edge.prev].map((side) => side.head().point)),
  );
  return (point: Vector3) =>
    Math.min(...faces.map((face) => face.closestPointToPoint(point, new Vector3()).distanceTo(point))) *
    (hull.containsPoint(point) ? -1 : 1);
}

/** Signed distance by Rapier and three.js, so that the library's own geometry is not the judge. */
export function ruler(shape, { position, orientation }) {
  const local = (point) =>
    vec3.transformQuat([0, 0, 0], vec3.subtract([0, 0, 0], point, position), [
      ...orientation.slice(0, 3),
      -orientation[3],
    ]);
  if (shape.type === 'compound') {
    const parts = shape.parts.map((each) => ruler(each.shape, each.pose));
    return (point) => Math.min(...parts.map((distance) => distance(local(point))));
  }
  if (shape.type === 'hull') {
    const distance = hullRuler(shape.points);
    return (point) => distance(new Vector3(...local(point)));
  }
  const { ball, cuboid, capsule, cylinder } = RAPIER.ColliderDesc;
  const description = {
    sphere: () => ball(shape.radius),
    box: () => cuboid(...shape.halfExtents),
    capsule: () => capsule(shape.halfHeight, shape.radius),
    cylinder: () => cylinder(shape.halfHeight, shape.radius),
  }[shape.type]();
  const collider = rulers.createCollider(description);
  return (point) => {
    const from = local(point);
    const { point: to, isInside } = collider.projectPoint({ x: from[0], y: from[1], z: from[2] }, false);
    return vec3.distance(from, [to.x, to.y, to.z]) * (isInside ? -1 : 1);
  };
}

/** Each finger's least gap between its skin and the surface, in millimetres. */
export function gapsOf(model, distance): number[] {
  const radii: number[] = [];
  const joints = model.getJoints([], undefined, radii);
  return [1, 6, 11, 16, 21].map((knuckle) => {
    const gaps = Array.from({ length: 36 }, (_, i) => {
      const [j, share] = [knuckle + Math.floor(i / 12), (i % 12) / 11];
      const point = vec3.lerp([0, 0, 0], joint(joints, j), joint(joints, j + 1), share);
      return distance(point) - (radii[j] + (radii[j + 1] - radii[j]) * share);
    });
    return Math.min(...gaps) * 1000;
  });
}

/** The distance to a geometry's nearest triangle by three.js, with no sign. */
export function meshRuler({ attributes: { position }, index }) {
  const triangles = Array.from({ length: index.count / 3 }, (_, t) =>
    new Triangle().setFromAttributeAndIndices(position, ...[0, 1, 2].map((i) => index.getX(3 * t + i))),
  ).filter((triangle) => triangle.getArea() > 1e-12);
  const [from, to] = [new Vector3(), new Vector3()];
  return (point) => {
    from.fromArray(point);
    return triangles.reduce((least, each) => Math.min(least, each.closestPointToPoint(from, to).distanceTo(from)), 1);
  };
}

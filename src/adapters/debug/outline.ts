import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Vec3 } from '../../math/pose.js';
import { HullSolid } from '../../shape/hull/hull-solid.js';
import type { Shape, ShapeOfType } from '../../shape/shape.js';

export type Edge = [Vec3, Vec3];

const CIRCLE_EDGES = 24;
// Of a finer surface, an even sample is drawn.
const MOST_EDGES = 900;
// The cosine between two faces of a hull that lie in one plane.
const FLAT = 0.9999;

function circle(pointAt: (cosine: number, sine: number) => Vec3): Edge[] {
  const points = Array.from({ length: CIRCLE_EDGES }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5)) / CIRCLE_EDGES;
    return pointAt(Math.cos(angle), Math.sin(angle));
  });
  return points.map((point, i) => [point, points[(i + 1) % CIRCLE_EDGES]]);
}

const rims = (radius: number, halfHeight: number): Edge[] =>
  [...new Set([-halfHeight, halfHeight])].flatMap((y) => circle((x, z) => [radius * x, y, radius * z]));

function capsule(radius: number, halfHeight: number): Edge[] {
  const height = (sine: number): number => radius * sine + Math.sign(sine) * halfHeight;
  return [
    ...rims(radius, halfHeight),
    ...circle((x, y) => [radius * x, height(y), 0]),
    ...circle((z, y) => [0, height(y), radius * z]),
  ];
}

function cylinder({ radius, halfHeight }: ShapeOfType<'cylinder'>): Edge[] {
  const side = (x: number, z: number): Edge => [
    [x, -halfHeight, z],
    [x, halfHeight, z],
  ];
  return [...rims(radius, halfHeight), side(radius, 0), side(-radius, 0), side(0, radius), side(0, -radius)];
}

/** Each bit of a corner's number says on which side of one axis it lies. */
function box(halfExtents: Vec3): Edge[] {
  const corner = (bits: number): Vec3 => halfExtents.map((half, axis) => (bits & (1 << axis) ? half : -half)) as Vec3;
  return Array.from({ length: 8 }, (_, bits) =>
    [1, 2, 4].filter((bit) => !(bits & bit)).map((bit): Edge => [corner(bits), corner(bits | bit)]),
  ).flat();
}

function hull(shape: ShapeOfType<'hull'>): Edge[] {
  const { faces } = new HullSolid(shape);
  return faces.flatMap(({ corners, neighbours, normal }, index) =>
    corners.flatMap(({ point }, i): Edge[] => {
      const drawn = faces.indexOf(neighbours[i]) > index && vec3.dot(normal, neighbours[i].normal) < FLAT;
      return drawn ? [[point, corners[(i + 1) % 3].point]] : [];
    }),
  );
}

function mesh({ points, indices }: ShapeOfType<'mesh'>): Edge[] {
  const corner = (at: number): Vec3 => [0, 1, 2].map((axis) => points[3 * indices[at] + axis]) as Vec3;
  const edges: Edge[] = [];
  for (let at = 0; at < indices.length; at += 3 * Math.ceil(indices.length / MOST_EDGES)) {
    for (let i = 0; i < 3; i++) edges.push([corner(at + i), corner(at + ((i + 1) % 3))]);
  }
  return edges;
}

/** The lines that show a shape, in its own frame. */
export function outlineOf(shape: Shape): Edge[] {
  switch (shape.type) {
    case 'sphere':
      return capsule(shape.radius, 0);
    case 'capsule':
      return capsule(shape.radius, shape.halfHeight);
    case 'cylinder':
      return cylinder(shape);
    case 'box':
      return box(shape.halfExtents);
    case 'hull':
      return hull(shape);
    case 'mesh':
      return mesh(shape);
    case 'compound':
      return shape.parts.flatMap(({ shape: part, pose }) =>
        outlineOf(part).map((edge) => edge.map((end) => fromLocal(createVec3(), pose, end)) as Edge),
      );
  }
}

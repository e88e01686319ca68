import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { createInteraction, describeHand, modelOf } from 'handfeel';
import { BoxGeometry, Euler, PlaneGeometry, Quaternion, SphereGeometry, TorusGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, it } from 'vitest';
import { createSolid } from '../../src/shape/solid.js';
import { at } from '../interaction/table.js';
import { axe, bowl, knot, mug, shapeOfGeometry } from '../support/models.js';
import { hasRealProps, realProp } from '../support/real-props.js';
import { gapsOf, meshRuler } from './ruler.js';
import { apart, jointsOf, mirrored, PINCH, vectors } from './support.js';

const check = (count, points, assert) =>
  fc.assert(
    fc.property(points, (point) => void assert(point)),
    { seed: 1, numRuns: count },
  );
const cube = () => new BoxGeometry(0.2, 0.2, 0.2, 2, 2, 2);

describe("a mesh's solid", () => {
  const box = createSolid({ type: 'box', halfExtents: [0.1, 0.1, 0.1] });

  it.each([
    ['closed', (indices) => indices],
    ['inside out', (indices) => indices.reverse()],
    ['wound both ways', (indices) => indices.map((index, i) => (i % 6 < 3 ? index : indices[i + 2 - 2 * (i % 3)]))],
    ['littered with triangles that have no area', (indices) => [...indices, 0, 0, 0, 0, 1, 1]],
    ['drawn twice', (indices) => [...indices, ...indices]],
  ])('is solid when it is %s', (_, change) => {
    const { points, indices } = shapeOfGeometry(cube());
    const solid = createSolid({ type: 'mesh', points, indices: change([...indices]) });
    check(300, vectors(0.16), (point) => expect(solid.distance(point)).toBeCloseTo(box.distance(point), 6));
  });

  it('is solid where its parts overlap', () => {
    const solid = createSolid(shapeOfGeometry(mergeGeometries([cube(), cube().translate(0.1, 0, 0)])));
    for (const x of [-0.05, 0.05, 0.15]) expect(solid.distance([x, 0.01, 0.02])).toBeCloseTo(-0.05, 6);
    expect(solid.center[0]).toBeCloseTo(0.05, 6);
  });

  it.each([
    ['an open shell', () => new SphereGeometry(0.1, 16, 8, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2).rotateX(0.9)],
    ['a sheet', () => new PlaneGeometry(0.2, 0.2, 3, 3)],
    [
      'three sheets that share an edge',
      () => mergeGeometries([0, 2, 4].map((turn) => new PlaneGeometry(0.1, 0.2).translate(0.05, 0, 0).rotateY(turn))),
    ],
  ])('has no inside when it is %s', (_, make) => {
    const [solid, ruler] = [createSolid(shapeOfGeometry(make())), meshRuler(make())];
    check(200, vectors(0.12), (point) => expect(solid.distance(point)).toBeCloseTo(ruler(point), 6));
    expect(vec3.length(solid.center)).toBeLessThan(solid.radius);
    expect(solid.depth).toBe(0);
  });

  it('is nearly exact when it is dense, and keeps a wire that is finer than its grid', () => {
    const ring = new TorusGeometry(0.06, 0.02, 60, 160);
    const wire = new TorusGeometry(0.12, 0.0003, 6, 200);
    const solid = createSolid(shapeOfGeometry(mergeGeometries([ring, wire])));
    check(300, vectors(0.15), ([x, y, z]) => {
      const exact = Math.min(Math.hypot(Math.hypot(x, y) - 0.06, z) - 0.02, Math.hypot(Math.hypot(x, y) - 0.12, z));
      expect(Math.abs(solid.distance([x, y, z]) - exact)).toBeLessThan(0.0015 + 0.05 * Math.abs(exact));
    });
  });

  it.each([
    ['flat list of x, y, z', { points: [0, 0], indices: [0, 0, 0] }],
    ['three for each triangle', { points: [0, 0, 0] }],
    ['finite', { points: [0, 0, Number.NaN], indices: [0, 0, 0] }],
    ['below 1', { points: [0, 0, 0], indices: [0, 0, 1] }],
    ['whole numbers', { points: [0, 0, 0], indices: [0, 0, -1] }],
    ['at most 2000000 triangles', { points: [0, 0, 0], indices: { length: 3e9 } }],
  ])('is refused, saying "%s"', (message, mesh) => {
    expect(() => createInteraction().add({ shape: { type: 'mesh', ...mesh } })).toThrow(message);
  });
});

describe('fingers on a model', () => {
  /** With no turn, the hand is held out along -Z as for a handshake. */
  const gripAt = (position, roll = 0) =>
    at(position, new Quaternion().setFromEuler(new Euler(Math.PI / 2, 0, roll, 'ZYX')).toArray());

  /** Returns the model after a second, and its joints in each frame in which it was drawn. */
  function grasp(geometry, grip, { side = 'right', drawEvery = 1, input = { squeeze: 1 } } = {}) {
    const interaction = createInteraction();
    interaction.add({ shape: shapeOfGeometry(geometry) });
    const model = modelOf(interaction.player[side]);
    const open = input.joints && { source: 'hand', joints: jointsOf(side, 0) };
    const drawn = [];
    for (let frame = 1; frame <= 120; frame++) {
      interaction.update({ time: frame / 90, [side]: { ...grip, ...(frame > 10 ? input : open) } });
      if (frame % drawEvery === 0) drawn.push(model.getJoints([]));
    }
    return { model, drawn };
  }

  it.each([
    ["a bowl's rim", bowl, gripAt([0, 0.1, 0.11], Math.PI / 2), 4],
    ["an axe's haft", axe, gripAt([0, 0, 0]), 4],
    ["a mug's handle", () => mug().rotateY(-Math.PI / 2), gripAt([0, 0.045, 0.09]), 2],
    ...(hasRealProps
      ? [
          [
            "the real bowl's rim",
            () => realProp('bowl').scale(0.24, 0.24, 0.24),
            gripAt([0, 0.09, 0.11], Math.PI / 2),
            4,
          ],
          ["the real axe's haft", () => realProp('axe_1handed').scale(0.4, 0.4, 0.4), gripAt([0, 0, 0]), 4],
        ]
      : []),
  ])('curl onto %s', (_, make, grip, fingers) => {
    const { model } = grasp(make(), grip);
    const gaps = gapsOf(model, meshRuler(make()));
    const curls = Object.values(describeHand(model.getJoints([]), 'right').curls);
    expect(Math.min(...gaps)).toBeGreaterThan(-2);
    expect([1, 2, 3, 4].filter((f) => gaps[f] < 3 && curls[f] > 0.25).length).toBeGreaterThanOrEqual(fingers);
  });

  it.each([false, true])('touch a mug and never sink in, wherever it is taken (pinching: %s)', (pinching) => {
    const [geometry, ruler] = [mug().translate(0, -0.05, 0), meshRuler(mug().translate(0, -0.05, 0))];
    const input = pinching ? { source: 'hand', joints: jointsOf('right', PINCH) } : undefined;
    check(6, vectors(0.06), (place) => {
      const moved = geometry.clone().translate(...place);
      const { model } = grasp(moved, at([0, 0, 0]), { input, drawEvery: 60 });
      const least = Math.min(...gapsOf(model, (point) => ruler(vec3.subtract([0, 0, 0], point, place))));
      expect(least).toBeGreaterThan(-2);
      expect(least).toBeLessThan(3);
    });
  });

  it('settle on a detailed model smoothly and soon, in the same place however often they are drawn', () => {
    const geometry = knot(5000);
    const grip = gripAt([0.06, 0, 0]);
    const { drawn } = grasp(geometry, grip);
    for (let i = 1; i < drawn.length; i++) expect(apart(drawn[i], drawn[i - 1])).toBeLessThan(0.025);
    expect(apart(drawn[50], drawn.at(-1))).toBeLessThan(1e-9);
    expect(grasp(geometry, grip).drawn).toEqual(drawn);
    expect(apart(grasp(geometry, grip, { drawEvery: 40 }).drawn.at(-1), drawn.at(-1))).toBeLessThan(1e-6);
  });

  it('close on the left as the mirror image of the right', () => {
    const right = grasp(mug().rotateY(-1), gripAt([0.05, 0.05, 0.07]));
    const left = grasp(mug().rotateY(-1).scale(-1, 1, 1), gripAt([-0.05, 0.05, 0.07]), { side: 'left' });
    expect(apart(left.drawn.at(-1), mirrored(right.drawn.at(-1)))).toBeLessThan(0.001);
  });
});

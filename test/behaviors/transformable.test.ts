import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { createInteraction } from 'handfeel';
import { transformable } from 'handfeel/behaviors';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, turn } from '../interaction/table.js';
import { box } from '../support/worlds.js';
import { createRoom, degreesBetween, ENGINES } from './poke-support.js';

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** A 20 cm cube at [0, 1, 0], with a hand at each side. */
function withModel(options = {}, { settings = {}, ...roomOptions } = {}) {
  const room = createRoom(roomOptions);
  const viewer = transformable(options);
  const changes = [];
  viewer.on('change', (change) => changes.push(change));
  const object = room.add(box(0.2), [0, 1, 0], { behavior: viewer, settings });
  room.put(room.left, [-0.1, 1, 0]);
  room.put(room.right, [0.1, 1, 0]);
  const spread = (by) =>
    room.shift([
      [room.left, [-by / 2, 0, 0]],
      [room.right, [by / 2, 0, 0]],
    ]);
  const expectTurn = (wanted) => expect(degreesBetween(poseOf(object).orientation, wanted)).toBeLessThan(0.5);
  return { ...room, viewer, changes, object, spread, expectTurn };
}

describe.each(ENGINES)('with $name', ({ engine }) => {
  it('follows one hand, and stays in the air where it is let go', () => {
    const room = withModel({}, { engine });
    room.squeeze(room.right);
    expect(room.changes).toEqual([]);
    room.move(room.right, [0.2, 0.3, 0], 0.5, (share) => (room.right.orientation = turn(Z, 90 * share)));
    room.squeeze(room.right, 0);
    room.run(0.5);
    expectNear(placeOf(room.object), [0.3, 1.2, 0]);
    room.expectTurn(turn(Z, 90));
    expect(room.changes.at(-1)).toMatchObject({ player: room.player, hand: 'right', scale: 1 });
  });

  it('grows between two hands, up to its limit, and can then be taken by its new surface', () => {
    const room = withModel({ scale: [0.5, 3] }, { engine });
    for (const hand of [room.left, room.right]) room.squeeze(hand);
    room.spread(0.2);
    expect(room.viewer.scale).toBeCloseTo(2, 6);
    room.spread(0.6);
    expect(room.viewer.scale).toBe(3);
    for (const hand of [room.left, room.right]) room.squeeze(hand, 0);
    expectNear(placeOf(room.object), [0, 1, 0]);
    room.put(room.right, [0.38, 1, 0]);
    expect(room.player.right.hovered).toBe(room.object);
    room.viewer.reset();
    room.run(0.05);
    expect(room.player.right.hovered).toBeUndefined();
  });

  it('grows along each axis within the limits of that axis', () => {
    const room = withModel({ scale: { x: [1, 1.5], y: true } }, { engine });
    for (const hand of [room.left, room.right]) room.squeeze(hand);
    room.spread(0.4);
    expect(room.viewer.scale).toBeCloseTo(3, 6);
    const halfExtents = () => [X, Y, Z].map((far) => 1 - room.object.solid.distance(far));
    expectNear(halfExtents(), [0.15, 0.3, 0.1], 0.002);
    room.viewer.reset();
    expectNear(halfExtents(), [0.1, 0.1, 0.1], 1e-6);
  });

  it('is worked on a tray that the other hand carries, within limits that ride on the tray', () => {
    const room = createRoom({ engine });
    const tray = room.add(box(0.6, 0.02, 0.3), [0, 0.85, 0]);
    const viewer = transformable({ translate: { x: [-0.1, 0.1] }, rotate: false });
    const object = room.add(box(0.2), [0, 1, 0], { behavior: viewer, parent: tray });
    room.put(room.left, [-0.3, 0.85, 0]);
    room.put(room.right, [0, 1.1, 0]);
    for (const hand of [room.left, room.right]) room.squeeze(hand);
    room.shift([
      [room.left, [0.3, 0.3, 0]],
      [room.right, [0.6, 0.3, 0]],
    ]);
    room.run(0.2);
    expectNear(placeOf(object), [0.4, 1.3, 0], 0.005);
  });
});

it('turns with the line between two hands, and jumps neither as the second comes nor as the first goes', () => {
  const room = withModel();
  for (const hand of [room.left, room.right]) room.squeeze(hand);
  room.run(1, (time) => {
    room.right.position = [0.1 * Math.cos(time), 1, -0.1 * Math.sin(time)];
    room.left.position = [-0.1 * Math.cos(time), 1, 0.1 * Math.sin(time)];
  });
  room.squeeze(room.left, 0);
  room.expectTurn(turn(Y, 180 / Math.PI));
  expectNear(placeOf(room.object), [0, 1, 0], 1e-6);
  expect(room.viewer.scale).toBeCloseTo(1, 6);
});

it('keeps to the limits of each axis', () => {
  const room = withModel({ translate: { x: [-0.1, 0.1], z: true }, rotate: { y: [-0.5, 0.5] } });
  room.squeeze(room.right);
  room.move(room.right, [0.5, 0.5, 0.5]);
  expectNear(placeOf(room.object), [0.1, 1, 0.5]);
  room.run(0.5, (time) => (room.right.orientation = turn(X, 240 * time)));
  room.expectTurn([0, 0, 0, 1]);
  room.run(0.5, (time) => quat.multiply(room.right.orientation, turn(Y, 180 * time), turn(X, 120)));
  room.expectTurn(turn(Y, 90 / Math.PI));
});

it('is a turntable where it cannot move, and scales under one hand where it cannot turn either', () => {
  const table = withModel({ translate: false, rotate: { y: true } });
  table.squeeze(table.right);
  table.run(2, (time) => (table.right.position = [0.1 * Math.cos(2 * time), 1 + time / 20, -0.1 * Math.sin(2 * time)]));
  table.expectTurn(turn(Y, 720 / Math.PI));
  expectNear(placeOf(table.object), [0, 1, 0]);
  const sized = withModel({ translate: false, rotate: false });
  sized.squeeze(sized.right);
  sized.move(sized.right, [0.15, 0, 0]);
  expect(sized.viewer.scale).toBeCloseTo(2.5, 6);
});

describe('at the end of a ray', () => {
  function fromAfar() {
    const room = withModel({}, { settings: { distanceGrab: true } });
    for (const [hand, x] of [
      [room.left, -0.1],
      [room.right, 0.1],
    ]) {
      Object.defineProperty(hand, 'ray', { get: () => at(hand.position, hand.orientation), enumerable: true });
      room.put(hand, [x, 1, 2.1]);
    }
    room.squeeze(room.right);
    return room;
  }

  it('stays where it is, and swings with the ray', () => {
    const room = fromAfar();
    expect([room.player.right.held, room.changes]).toEqual([room.object, []]);
    room.run(1, (time) => (room.right.orientation = turn(Y, 90 * time)));
    expectNear(placeOf(room.object), [-2, 1, 2.2]);
  });

  it('is pulled and pushed by a small move of the hand, but not by the rig', () => {
    const room = fromAfar();
    room.move(room.right, [0, 0, 0.3]);
    expect(vec3.distance(placeOf(room.object), room.right.position)).toBeLessThan(0.8);
    room.move(room.right, [0, 0, -0.3]);
    room.run(1, (time) => (room.rig.position = [0, 0, -time]));
    expectNear(placeOf(room.object), [0, 1, -1]);
  });

  it('is scaled by two rays', () => {
    const room = fromAfar();
    room.squeeze(room.left);
    room.spread(0.2);
    expect(room.viewer.scale).toBeCloseTo(2, 6);
    expectNear(placeOf(room.object), [0, 1, -0.1]);
  });
});

it('can be set within its limits, in the middle of a hold too', () => {
  const room = withModel({ translate: { y: [0, 0.5] }, rotate: { x: true } });
  room.squeeze(room.right);
  room.viewer.scale = 100;
  room.viewer.setPose(at([1, 0.2, 1], turn(X, 150)));
  expect(room.changes.at(-1)).toMatchObject({ position: [0, 0.2, 0], scale: 4, player: undefined });
  room.move(room.right, [0, 0.1, 0]);
  expectNear(room.viewer.getPose(at([0, 0, 0])).position, [0, 0.3, 0]);
  room.expectTurn(turn(X, 150));
  expect(() => (room.viewer.scale = Number.NaN)).toThrow('scale');
  expect(() => room.viewer.setPose({ position: [0, 0, 0] })).toThrow('a pose is');
});

it('stays finite and within its limits under any input, and replays exactly', () => {
  const metres = fc.integer({ min: -15, max: 15 }).map((cm) => cm / 100);
  const step = fc.record({
    place: fc.tuple(metres, metres, metres),
    degrees: fc.integer({ min: -30, max: 30 }),
    side: fc.constantFrom('left', 'right'),
    fault: fc.nat(15),
  });
  const options = fc.record({
    translate: fc.constantFrom(false, { x: [-0.05, 0.05], y: [0, 0.05] }),
    rotate: fc.constantFrom(true, false, { y: true }, { x: [-1, 1], y: true }),
    scale: fc.constant([0.8, 1.5]),
  });
  let changes = 0;
  const property = fc.property(options, fc.array(step, { minLength: 60 }), (limits, steps) => {
    const [room, again] = [withModel(limits), withModel(limits)];
    for (const { place, degrees, side, fault } of steps) {
      const position = fault === 3 ? [0, 1, 0] : [place[0], fault === 0 ? Number.NaN : 1 + place[1], place[2]];
      room.frame[side] = fault === 1 ? undefined : { ...at(position, turn(X, degrees)), squeeze: fault === 2 ? 0 : 1 };
      room.step(0.05);
      again.interaction.update(room.frames.at(-1));
    }
    for (const { position, orientation, scale } of room.changes) {
      expect(Math.abs(position[0]) <= 0.05 && position[1] >= 0 && position[1] <= 0.05 && !position[2]).toBe(true);
      expect(scale >= 0.8 && scale <= 1.5).toBe(true);
      expect(quat.length(orientation)).toBeCloseTo(1, 9);
      if (limits.rotate !== true) expect(vec3.transformQuat([], X, orientation)[1]).toBeCloseTo(0, 9);
    }
    const path = (each) => each.changes.map(({ player, ...rest }) => rest);
    expect(path(again)).toEqual(path(room));
    changes += room.changes.length;
  });
  fc.assert(property, { seed: 14, numRuns: 30 });
  expect(changes).toBeGreaterThan(300);
});

it.each([
  [{ translate: { x: [1, -1] } }, 'translate.x [1, -1] is reversed'],
  [{ rotate: { y: [1, 2] } }, 'rotate.y must include 0'],
  [{ rotate: 'y' }, 'rotate must be'],
  [{ rotate: { w: true } }, '"w"'],
  [{ scale: [0, 2] }, 'scale must lie'],
  [{ scale: 2 }, 'scale must be'],
  [{ scale: { y: [2, 3] } }, 'scale.y must include 1'],
  [{ move: true }, '"move"'],
])('refuses %j', (options, words) => expect(() => transformable(options)).toThrow(words));

it.each([0.8, -0.14])('has its first size again when hands that went past a limit by %d m come back', (by) => {
  const room = withModel({ scale: [0.5, 2] });
  for (const hand of [room.left, room.right]) room.squeeze(hand);
  room.spread(by);
  expect(room.viewer.scale).toBe(by > 0 ? 2 : 0.5);
  room.spread(-by);
  expect(room.viewer.scale).toBeCloseTo(1, 6);
});

it.each([
  [{ type: 'sphere', radius: 0.1 }, [0.1, 0.2, 0.1]],
  [{ type: 'cylinder', radius: 0.05, halfHeight: 0.1 }, [0.05, 0.2, 0.05]],
  [{ type: 'mesh', points: [-0.1, 0, 0, 0.1, 0, 0, 0, 0.1, 0], indices: [0, 1, 2] }, [0.1, 0.2, 0]],
])('stretches a shape of any kind: %j', (shape, extents) => {
  const viewer = transformable({ scale: { y: true } });
  const object = createInteraction().add({ shape, pose: at([0, 1, 0]), behavior: viewer });
  viewer.scale = 2;
  expectNear(
    [X, Y, Z].map((far) => 1 - object.solid.distance(far)),
    extents,
    0.002,
  );
});

import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { climbable } from 'handfeel/behaviors';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, turn } from '../interaction/table.js';
import { box, sphere } from '../support/worlds.js';
import { createRoom, ENGINES } from './poke-support.js';

/** A tall ladder in front of the player, whose right hand has taken hold of it. */
function onLadder(options = {}, roomOptions = {}) {
  const room = createRoom(roomOptions);
  const ladder = room.add(box(0.6, 20, 0.04), [0, 8, -0.4], { behavior: climbable(options) }, { type: 'fixed' });
  room.put(room.left, [-0.2, 1.2, -0.4]);
  room.put(room.right, [0.2, 1.8, -0.4]);
  room.squeeze(room.right);
  return { ...room, ladder, height: () => room.rig.position[1] };
}

/** Pulls down at a steady speed, and opens the hand on the way. */
function pullAndLetGo(room, speed = 2) {
  room.run(0.3, (time) => {
    room.right.position[1] -= speed / 90;
    room.right.squeeze = time < 0.25 ? 1 : 0;
  });
}

describe.each(ENGINES)('with $name', ({ engine }) => {
  it('lifts the player by the pull, with the hand drawn on its rung and the ladder still', () => {
    const room = onLadder({}, { engine });
    room.move(room.right, [0, -0.6, 0.1], 0.5, () => expectNear(placeOf(room.player.right), [0.2, 1.8, -0.4]));
    expectNear(room.rig.position, [0, 0.6, -0.1]);
    expectNear(placeOf(room.ladder), [0, 8, -0.4]);
  });

  it.each([
    { follows: true, solidHands: false },
    { follows: true, solidHands: !!engine },
    { follows: false, solidHands: false },
  ])('draws the free hand where the rig is by then (%o)', ({ follows, solidHands }) => {
    const room = onLadder({}, { engine, follows, settings: { solidHands } });
    room.put(room.left, [-0.2, 1.2, 0]);
    room.move(room.right, [0, -0.05, 0]);
    const look = () => expectNear(placeOf(room.player.left), vec3.add([], room.rig.position, room.left.position));
    room.move(room.right, [0, -0.5, 0], 0.4, look);
    room.right.squeeze = 0;
    room.run(0.6, look);
  });

  it('flings the player at the speed of the pull, and lands them where they began', () => {
    const room = onLadder({}, { engine });
    pullAndLetGo(room);
    expectNear(room.moves.find(({ fling }) => fling).fling, [0, 2, 0], 0.1);
    let top = 0;
    room.run(2, () => (top = Math.max(top, room.height())));
    expect(top).toBeCloseTo(0.5 + 2 ** 2 / (2 * 9.81), 1);
    expectNear(room.rig.position, [0, 0, 0], 1e-6);
    const { length } = room.moves;
    room.run(0.5);
    expect(room.moves).toHaveLength(length);
  });

  it("does not spoil the other hand's throw", () => {
    const room = onLadder({}, { engine });
    room.left.position = [-0.2, 1.2, 0];
    room.add(sphere(0.04), [-0.2, 1.2, 0]);
    room.run(0.2);
    room.squeeze(room.left);
    room.run(0.4, (time) => {
      room.right.position[1] -= 1 / 90;
      room.left.position[0] -= 4 / 90;
      room.left.squeeze = time < 0.35 ? 1 : 0;
    });
    expect(room.releases.map(({ kind }) => kind)).toEqual(['throw']);
    expectNear(room.releases[0].velocity, [-4, 1, 0], 0.15);
  });
});

it.each(['one ladder', 'separate rungs'])('goes hand over hand on %s with no wobble', (kind) => {
  const room = createRoom();
  if (kind === 'one ladder') room.add(box(0.6, 20, 0.04), [0, 8, -0.4], { behavior: climbable() });
  else for (let i = 0; i < 40; i++) room.add(box(0.6, 0.03, 0.03), [0, 0.15 * i, -0.4], { behavior: climbable() });
  room.put(room.right, [0.2, 1.8, -0.4]);
  room.put(room.left, [-0.2, 1.35, -0.4]);
  room.squeeze(room.right);
  // Each hand pulls at 1 m/s for 50 frames, of which 5 overlap with the other's, and takes 40 to go back up.
  for (let frame = 0; frame < 400; frame++) {
    for (const [hand, phase] of [
      [room.right, frame % 90],
      [room.left, (frame + 45) % 90],
    ]) {
      hand.position[1] += phase < 50 ? -1 / 90 : 50 / 40 / 90;
      hand.squeeze = phase < 48 && (frame > 5 || hand === room.right) ? 1 : 0;
    }
    room.step();
    expect(room.rig.position[1]).toBeCloseTo((frame + 1) / 90, 6);
  }
  expect(room.releases.length).toBeGreaterThan(6);
});

it('is no teleport, however uneven the frames, and a real one still ends the climb', () => {
  const room = onLadder();
  for (const seconds of [0.011, 0.011, 0.1, 0.004, 0.011, 0.09, 0.008, 0.011]) {
    room.right.position[1] -= 3 * seconds;
    room.step(seconds);
  }
  expect([room.releases, room.height()]).toEqual([[], expect.closeTo(0.738, 6)]);
  room.rig.position = [10, 5, 0];
  room.run(1);
  expect([room.releases[0].cause, room.rig.position]).toEqual(['teleported', [10, 5, 0]]);
});

it('lets a player fall, with no fling, when a snap turn or the system ends the hold', () => {
  for (const end of [({ rig }) => (rig.orientation = turn([0, 1, 0], 45)), ({ frame }) => (frame.paused = true)]) {
    const room = onLadder();
    room.move(room.right, [0, -0.6, 0]);
    end(room);
    room.run(1, () => expect(room.height()).toBeLessThan(0.601));
    expectNear(room.rig.position, [0, 0, 0]);
  }
});

it('does not move the player for a jump in tracking', () => {
  const room = onLadder();
  room.right.position[1] -= 0.4;
  room.run(0.2);
  expect([room.height(), room.releases]).toEqual([0, []]);
});

it('works under a turned and scaled rig, and carries the player along with a moving ladder', () => {
  const room = createRoom();
  Object.assign(room.rig, { scale: 3, orientation: turn([0, 1, 0], 90) });
  const crane = room.add(sphere(0.1), [0, 20, 0]);
  room.add(sphere(0.2), [-1.2, 4.5, 0], { behavior: climbable(), parent: crane });
  room.put(room.right, [0, 1.5, -0.4]);
  room.squeeze(room.right);
  room.move(room.right, [0, -0.3, 0.1]);
  expectNear(room.rig.position, [-0.3, 0.9, 0]);
  room.run(1, (time) => crane.setPose(at([0, 20 + time, time])));
  expectNear(room.rig.position, [-0.3, 1.9, 1]);
});

it('climbs and lands in a lift that carries both the ladder and the rig', () => {
  const room = createRoom();
  const lift = room.add(sphere(0.1), [0, -1, 0]);
  room.add(box(0.6, 4, 0.04), [0, 2, -0.4], { behavior: climbable(), parent: lift });
  let [floor, speed] = [0, 0];
  function descend() {
    speed = Math.min(2, speed + 0.05);
    floor -= speed / 90;
    lift.setPose(at([0, floor - 1, 0]));
    room.rig.position = vec3.add([], room.rig.position, [0, -speed / 90, 0]);
  }
  room.put(room.right, [0, 1.8, -0.4]);
  room.squeeze(room.right);
  room.move(room.right, [0, -0.5, 0], 0.8, descend);
  expect(room.rig.position[1] - floor).toBeCloseTo(0.5, 6);
  room.right.squeeze = 0;
  room.run(1, descend);
  expect(room.rig.position[1] - floor).toBeCloseTo(0, 6);
});

it.each(['lets go', 'loses the ladder'])('lands a player who %s on a deck that leans', (how) => {
  const room = createRoom();
  const lean = turn([0.6, 0, 0.8], 25);
  const aboard = (point) => vec3.transformQuat([], point, lean);
  room.rig.orientation = lean;
  const ladder = room.add(box(0.6, 4, 0.04), aboard([0, 2, -0.4]), { behavior: climbable() }, { orientation: lean });
  room.put(room.right, [0, 1.6, -0.4]);
  room.squeeze(room.right);
  room.move(room.right, [0.1, 0.2, 0]);
  expectNear(room.rig.position, aboard([-0.1, 0, 0]));
  room.move(room.right, [-0.1, -1, 0], 0.8);
  expectNear(room.rig.position, aboard([0, 0.8, 0]));
  room.run(0.3);
  room.squeeze(room.right, 0);
  if (how === 'loses the ladder') ladder.remove();
  room.run(1);
  expectNear(room.rig.position, [0, 0, 0]);
});

it('moves each of two players on one ladder by their own pull', () => {
  const room = onLadder({}, { follows: false });
  const partner = room.interaction.addPlayer();
  const frame = { time: 0, rig: at([0, 0, 0]), left: { ...at([0, 1.5, -0.4]), squeeze: 0 } };
  room.interaction.on('rigmove', ({ player, offset }) => {
    const { rig } = player === partner ? frame : room;
    rig.position = vec3.add([], rig.position, offset);
  });
  room.move(room.right, [0, -0.6, 0], 1, (share) => {
    Object.assign(frame, { time: room.frame.time }).left.squeeze = +(share > 0.002);
    frame.left.position[1] = 1.5 - 0.3 * Math.max(0, 2 * share - 1);
    partner.update(frame);
  });
  expect([room.height(), frame.rig.position[1]]).toEqual([0.6, 0.3].map((height) => expect.closeTo(height, 6)));
});

it.each([24, 27, 28, 29, 30])("keeps the other hand's throw true when frame %i comes late", (late) => {
  const room = onLadder();
  room.put(room.left, [-0.2, 1.2, 0]);
  room.add(sphere(0.04), [-0.2, 1.2, 0]);
  room.squeeze(room.left);
  for (let i = 0, time = 0; time < 0.4; i++) {
    const seconds = i === late ? 0.033 : 0.011;
    time += seconds;
    room.right.position[1] -= Math.min(1.5, 8 * time) * seconds;
    room.left.position[0] -= 4 * seconds;
    room.left.squeeze = time < 0.35 ? 1 : 0;
    room.step(seconds);
  }
  expectNear(room.releases[0].velocity, [-4, 1.5, 0], 0.05);
});

it('keeps the player above the floor, unless `floor` is lower', () => {
  const heights = [{}, { floor: -0.1 }, { gravity: 0 }].map((options) => {
    const room = onLadder(options);
    room.move(room.right, [0, 0.3, 0]);
    return room.height();
  });
  expect(heights).toEqual([0, -0.1, -0.3].map((height) => expect.closeTo(height, 6)));
});

it('lifts a player who lets go over a ledge onto it', () => {
  const room = onLadder({ floor: ([, , z]) => (z < -0.3 ? 1 : 0) });
  room.move(room.right, [0, -0.6, 0.4]);
  room.run(0.2);
  room.squeeze(room.right, 0);
  room.run(1);
  expectNear(room.rig.position, [0, 1, -0.4]);
});

it.each([
  [{ fling: false }, 0],
  [{ fling: 1.5 }, 3],
  [{ fling: 100 }, 5],
])('flings as %j says', (options, speed) => {
  const room = onLadder(options);
  pullAndLetGo(room);
  expect(room.moves.find(({ fling }) => fling).fling[1]).toBeCloseTo(speed, 1);
});

it('leaves the player to the app with `fall: false`, and lets them glide to a stop with no gravity', () => {
  const [hanging, floating] = [{ fall: false }, { gravity: 0 }].map((options) => onLadder(options));
  for (const room of [hanging, floating]) {
    pullAndLetGo(room);
    room.run(4);
  }
  expect([hanging.height(), floating.height()]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(1.7, 1)]);
  const { length } = floating.moves;
  floating.run(0.5);
  expect(floating.moves).toHaveLength(length);
});

it('stops asking an app that does not move the rig', () => {
  const room = onLadder({ floor: -100 }, { follows: false });
  pullAndLetGo(room);
  room.run(0.5);
  const { length } = room.moves;
  room.run(0.5);
  expect(room.moves).toHaveLength(length);
});

it('leaves nobody in the air when the ladder is removed', () => {
  const room = onLadder();
  room.move(room.right, [0, -0.6, 0]);
  room.ladder.remove();
  room.run(1);
  expectNear(room.rig.position, [0, 0, 0]);
});

it('keeps the rig finite and above the floor under any input, lands it, and replays exactly', () => {
  const way = fc.integer({ min: -40, max: 30 }).map((mm) => mm / 1000);
  const side = fc.constantFrom('left', 'right');
  const step = fc.record({ by: fc.tuple(way, way), side, fault: fc.nat(15), ms: fc.integer({ min: 5, max: 60 }) });
  let highest = 0;
  const property = fc.property(fc.array(step, { minLength: 80 }), (steps) => {
    const room = onLadder();
    for (const { by, side, fault, ms } of steps) {
      const hand = room[side];
      vec3.add(hand.position, hand.position, [by[0] / 10, by[1], 0]);
      hand.squeeze = fault === 2 ? 0 : 1;
      room.frame[side] = fault === 0 ? undefined : fault === 1 ? { ...hand, position: [Number.NaN, 0, 0] } : hand;
      room.step(ms / 1000);
      expect(room.height()).toBeGreaterThan(-1e-9);
      highest = Math.max(highest, room.height());
    }
    room.frame.left = room.frame.right = undefined;
    room.run(3);
    expect(room.height()).toBeCloseTo(0, 6);
    const again = createRoom();
    again.add(box(0.6, 20, 0.04), [0, 8, -0.4], { behavior: climbable() });
    for (const frame of room.frames) again.interaction.update(frame);
    const path = ({ moves }) => moves.map(({ position, fling }) => [position, fling]);
    expect(path(again)).toEqual(path(room));
  });
  fc.assert(property, { seed: 14, numRuns: 25 });
  expect(highest).toBeGreaterThan(0.2);
});

it.each([
  [{ fling: -1 }, 'fling'],
  [{ gravity: Number.NaN }, 'gravity'],
  [{ floor: 'ground' }, 'floor'],
  [{ fall: 1 }, 'fall'],
  [{ speed: 1 }, '"speed"'],
])('refuses %j', (options, name) => expect(() => climbable(options)).toThrow(name));

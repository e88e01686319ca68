import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { modelOf } from 'handfeel';
import { button } from 'handfeel/behaviors';
import { describe, expect, it } from 'vitest';
import { jointsOf, moved } from '../hand/support.js';
import { at, expectNear, placeOf, turn } from '../interaction/table.js';
import { rapier } from '../support/rapier.js';
import { box, sphere } from '../support/worlds.js';
import { createRoom, ENGINES } from './poke-support.js';

const TOP = 1;
const TIP_RADIUS = 0.008;

/** Where an unturned controller is when its pointing fingertip is at a place. */
const gripFor = ([x, y, z], side = 'right') => [x - (side === 'right' ? 0.019 : -0.019), y + 0.097, z + 0.053];

/** A cap whose top is at a height of 1 m, and which is pushed down. */
function addButton(room, options = {}, { shape = box(0.03, 0.02, 0.03), x = 0, depth = 0.01, ...own } = {}) {
  const key = button({ axis: [0, -1, 0], travel: 0.01, ...options });
  const log = [];
  for (const name of ['press', 'unpress']) key.on(name, ({ hand }) => log.push(`${name} ${hand}`));
  return { key, log, object: room.add(shape, [x, TOP - depth, 0], { behavior: key, ...own }) };
}

describe.each(ENGINES)('with $name', ({ engine }) => {
  it.each(['left', 'right'])('goes in under a %s fingertip, which is drawn on the cap, and comes out again', (side) => {
    const room = createRoom({ engine });
    const { key, log, object } = addButton(room);
    const hand = room[side];
    room.put(hand, gripFor([0, TOP + TIP_RADIUS + 0.03, 0], side));
    room.move(hand, [0, -0.035, 0]);
    expect([key.value, key.pressed]).toEqual([expect.closeTo(0.5, 2), false]);
    room.move(hand, [0, -0.06, 0]);
    expect([key.value, key.pressed]).toEqual([1, true]);
    expectNear(placeOf(object), [0, TOP - 0.02, 0]);
    expectNear(placeOf(room.player[side]), gripFor([0, TOP - 0.01 + TIP_RADIUS, 0], side));
    room.move(hand, [0, 0.1, 0]);
    expect([key.value, log]).toEqual([0, [`press ${side}`, `unpress ${side}`]]);
    expectNear(placeOf(room.player[side]), hand.position);
  });

  it('is pressed by a flat palm', () => {
    const room = createRoom({ engine });
    const { log } = addButton(room);
    room.put(room.right, [0.02, TOP + 0.1, 0], turn([0, 0, 1], 90));
    room.move(room.right, [0, -0.15, 0]);
    expect(log).toEqual(['press right']);
    room.move(room.right, [0, 0.15, 0]);
    expect(log).toEqual(['press right', 'unpress right']);
  });

  it('is pressed by a sloping palm that comes down, and not by one that sweeps across it', () => {
    const room = createRoom({ engine });
    const { log } = addButton(room, {}, { shape: box(0.1, 0.02, 0.1) });
    room.put(room.right, [-0.2, TOP - 0.032, 0], turn([0, 0, 1], 115));
    room.move(room.right, [0.4, 0, 0], 0.6);
    expect(log).toEqual([]);
    room.put(room.right, [0, TOP + 0.1, 0]);
    room.move(room.right, [0, -0.132, 0]);
    expect(log).toEqual(['press right']);
  });

  it.each([
    ['a ball', sphere(0.04), 0.04, 0],
    ['a book', box(0.2, 0.04, 0.3), 0.02, 0.05],
    ['the far end of a stick', box(0.01, 1.2, 0.01), 0.6, 0.005],
  ])('is pressed once by %s in the hand', (_, shape, reach, aside) => {
    const room = createRoom({ engine });
    const { log } = addButton(room);
    room.add(shape, [aside, TOP + reach + 0.1, 0]);
    room.put(room.right, [aside, TOP + 2 * reach + 0.08, 0]);
    room.squeeze(room.right);
    room.move(room.right, [0, -0.13, 0]);
    expect(log).toEqual(['press right']);
    room.move(room.right, [0, 0.13, 0]);
    expect(log).toEqual(['press right', 'unpress right']);
  });

  it('is pressed on a remote that the other hand waves about, and never by the remote itself', () => {
    const room = createRoom({ engine });
    const remote = room.add(box(0.06, 0.03, 0.2), [0, TOP - 0.02, 0.05]);
    const { log } = addButton(room, {}, { parent: remote });
    room.put(room.left, [0, TOP - 0.02, 0.12]);
    room.squeeze(room.left);
    room.move(room.left, [0, -0.3, 0], 0.2);
    room.put(room.right, gripFor([0, TOP - 0.3 + 0.02, 0]));
    const both = (by) => [room.left, room.right].map((hand) => [hand, by]);
    room.shift(both([0.3, 0.3, 0]), 0.4);
    room.shift(both([0, -0.3, 0]), 0.4);
    expect(log).toEqual([]);
    room.move(room.left, [0, 0.03, 0]);
    room.move(room.left, [0, -0.03, 0]);
    expect(log).toEqual(['press right', 'unpress right']);
  });
});

it("is pressed by a bare hand's own fingertip, and draws that on the cap", () => {
  const room = createRoom();
  const { log } = addButton(room);
  const pointing = moved(jointsOf('right', [0.8, 0, 1, 1, 1]), [0, 0, 0], turn([1, 0, 0], -70));
  const tipOf = (joints) => joints.slice(27, 30);
  const model = modelOf(room.player.right);
  room.run(0.6, (time) => {
    const shift = vec3.subtract([], [0, TOP + 0.05 - 0.2 * Math.min(time, 0.45), 0], tipOf(pointing));
    const joints = moved(pointing, shift);
    room.frame.right = { ...at(joints.slice(33, 36)), source: 'hand', joints };
  });
  expect(log).toEqual(['press right']);
  expectNear(tipOf(model.getJoints([])), [0, TOP - 0.01 + TIP_RADIUS, 0], 0.002);
});

it.each([false, true])("draws a controller's pointing finger on a cap in a wall (solidHands: %s)", (solidHands) => {
  const room = createRoom({ engine: rapier, settings: { solidHands } });
  room.world.add({ shape: box(1, 0.1, 1), position: [0, TOP - 0.065, 0], type: 'fixed' });
  const { log } = addButton(room);
  const model = modelOf(room.player.right);
  Object.assign(room.right, { squeeze: 1, trigger: 0, touches: { index: 0, thumb: 1 } });
  room.put(room.right, gripFor([0, TOP + 0.2, 0]));
  room.move(room.right, [0, -0.25, 0], 0.6);
  expect(log).toEqual(['press right']);
  expectNear(model.getJoints([]).slice(27, 30), [0, TOP - 0.01 + TIP_RADIUS, 0], 0.005);
});

it('is pressed exactly once by any poke of up to 4 m/s, at any frame rate, slant and size', () => {
  const poke = fc.record({
    rate: fc.constantFrom(30, 60, 72, 90, 120),
    speed: fc.integer({ min: 5, max: 40 }),
    slant: fc.integer({ min: -30, max: 30 }),
    phase: fc.integer({ min: 0, max: 9 }),
    through: fc.constantFrom(0.02, 0.1, 0.4),
    thickness: fc.constantFrom(0.001, 0.02),
    travel: fc.constantFrom(0.002, 0.01),
  });
  const property = fc.property(poke, ({ rate, speed, slant, phase, through, thickness, travel }) => {
    const room = createRoom({ rate });
    const { log } = addButton(room, { travel }, { shape: box(0.03, thickness, 0.03), depth: thickness / 2 });
    const way = [Math.sin(slant / 57.3), -Math.cos(slant / 57.3), 0];
    const step = speed / 10 / rate;
    let along = -0.2 - (phase * step) / 10;
    const place = () => gripFor(vec3.scaleAndAdd([], [0, TOP, 0], way, along));
    room.put(room.right, place());
    function advance(by) {
      along += by;
      room.right.position = place();
      room.step();
    }
    while (along < through) advance(step);
    expect(log[0]).toBe('press right');
    while (along > -0.2) advance(-step);
    expect(log).toEqual(['press right', 'unpress right']);
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});

it.each([0.002, 0.01])('does not chatter under a tremor of 2 mm at any depth (travel %f)', (travel) => {
  const room = createRoom();
  const { log } = addButton(room, { travel });
  room.put(room.right, gripFor([0, TOP + 0.02, 0]));
  room.run(8, (time) => {
    room.right.position = gripFor([0, TOP + 0.02 - 0.007 * Math.min(time, 8 - time) + 0.002 * Math.sin(60 * time), 0]);
  });
  expect(log).toEqual(['press right', 'unpress right']);
});

it.each([
  ['behind', [0, -0.1, 0], [0, 0.2, 0]],
  ['the side', [-0.1, -0.008, 0], [0.2, 0, 0]],
  ['the side, sinking', [-0.06, 0, 0], [0.12, -0.03, 0]],
  ['above, beside the cap', [0.03, 0.05, 0], [0, -0.3, 0]],
])('is not pressed by a finger from %s', (_, [x, y, z], by) => {
  for (const shape of [box(0.03, 0.02, 0.03), sphere(0.01)]) {
    for (const seconds of [0.08, 1]) {
      const room = createRoom();
      const { log } = addButton(room, {}, { shape });
      room.put(room.right, gripFor([x, TOP + y, z]));
      room.move(room.right, by, seconds);
      expect(log).toEqual([]);
    }
  }
});

it('presses only the key under the finger on a flat panel, however deep the hand goes', () => {
  const room = createRoom();
  const shape = box(0.019, 0.001, 0.019);
  const keys = Array.from({ length: 30 }, (_, i) =>
    addButton(room, { travel: 0.003 }, { shape, x: 0.02 * i, depth: 0.0005 }),
  );
  for (const [x, seconds] of [0.091, 0.1, 0.109].flatMap((x) => [0.15, 1].map((seconds) => [x, seconds]))) {
    room.put(room.right, gripFor([x, TOP + 0.05, 0]));
    room.move(room.right, [0, -0.3, 0], seconds);
    room.move(room.right, [0, 0.3, 0], seconds);
  }
  room.put(room.right, gripFor([0.1, TOP + 0.05, 0]));
  room.move(room.right, [0, -0.055, 0]);
  room.move(room.right, [0.3, 0, 0]);
  expect(keys.map(({ log }) => log.length)).toEqual(keys.map((_, i) => (i === 5 ? 14 : 0)));
});

it('is not pressed by appearing under a finger, or by being put past one', () => {
  const room = createRoom();
  room.put(room.right, gripFor([0, TOP - 0.005, 0]));
  const { log, object } = addButton(room);
  room.move(room.right, [0, -0.02, 0]);
  object.setPose(at([0, TOP - 0.1, 0]));
  room.run(0.1);
  object.setPose(at([0, TOP + 0.05, 0]));
  room.run(0.1);
  expect(log).toEqual([]);
});

it.each([
  ['is disabled', ({ object }) => (object.enabled = false)],
  ['is removed', ({ object }) => object.remove()],
  ['loses its hand', ({ room }) => (room.frame.right = undefined)],
  ['loses its player', ({ room }) => room.player.remove()],
  ['is left by a teleport', ({ room }) => (room.rig.position = [5, 0, 0])],
])('is unpressed once it %s', (_, end) => {
  const room = createRoom();
  const { key, log, object } = addButton(room);
  room.put(room.right, gripFor([0, TOP + 0.03, 0]));
  room.move(room.right, [0, -0.05, 0]);
  end({ room, object });
  room.run(1.2);
  expect([key.pressed, log]).toEqual([false, ['press right', 'unpress right']]);
  expectNear(placeOf(room.player.right), vec3.add([], room.right.position, room.rig.position));
});

it('stays pressed until the last of two fingers has left', () => {
  const room = createRoom();
  const { log } = addButton(room);
  for (const side of ['left', 'right']) room.put(room[side], gripFor([0, TOP + 0.03, 0], side));
  for (const way of [-0.05, 0.05]) for (const hand of [room.left, room.right]) room.move(hand, [0, way, 0]);
  expect(log).toEqual(['press left', 'unpress right']);
});

it('latches at one push and comes out at the next, and can be set', () => {
  const room = createRoom();
  const { key, log } = addButton(room, { latch: true });
  room.put(room.right, gripFor([0, TOP + 0.03, 0]));
  const states = [1, 2, 3].map(() => {
    for (const way of [-0.05, 0.05]) room.move(room.right, [0, way, 0]);
    return [key.pressed, key.value];
  });
  key.pressed = false;
  expect([...states.flat(), key.value]).toEqual([true, 0.5, false, 0, true, 0.5, 0]);
  expect(log).toEqual(['press right', 'unpress right', 'press right', 'unpress undefined']);
});

it.each([
  ['a closing hand', {}, {}, {}, 0],
  ['a closing hand, with `grab`', { grab: true }, {}, {}, 2],
  ['a hand with no fingers', {}, { fingers: false }, {}, 2],
  ['a ray, with `distanceGrab`', {}, {}, { distanceGrab: true }, 2],
])('answers %s as it should', (_, options, character, settings, events) => {
  const room = createRoom();
  const { log } = addButton(room, options, { settings });
  room.player.character = character;
  room.right.ray = at([0, TOP, 2]);
  room.put(room.right, [0, TOP, 'distanceGrab' in settings ? 2 : 0.1]);
  for (const value of [1, 0]) room.squeeze(room.right, value);
  expect(log).toHaveLength(events);
});

it('keeps its value in range and its events in turn under any input, and replays exactly', () => {
  const place = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -40, max: 40 }).map((mm) => mm / 1000)));
  const step = fc.record({ place, side: fc.constantFrom('left', 'right'), fault: fc.nat(12), ms: fc.nat(120) });
  let presses = 0;
  const property = fc.property(fc.boolean(), fc.array(step, { minLength: 60 }), (latch, steps) => {
    const [room, again] = [createRoom(), createRoom()];
    const [first, second] = [room, again].map((each) => addButton(each, { latch }));
    for (const { place, side, fault, ms } of steps) {
      const position = gripFor([place[0] / 2, fault === 0 ? Number.NaN : TOP + place[1], place[2] / 2], side);
      room.frame[side] = fault === 1 ? undefined : { ...at(position), cancelled: fault === 2 };
      room.step(ms / 1000);
      again.interaction.update(room.frames.at(-1));
      expect(first.key.value >= 0 && first.key.value <= 1).toBe(true);
      expect(second.key.value).toBe(first.key.value);
    }
    expect(first.log.every((entry, i) => entry.startsWith(i % 2 ? 'unpress' : 'press'))).toBe(true);
    expect(second.log).toEqual(first.log);
    presses += first.log.length;
  });
  fc.assert(property, { seed: 14, numRuns: 40 });
  expect(presses).toBeGreaterThan(40);
});

it.each([
  [undefined, 'the options'],
  [{ axis: [0, 0, 0], travel: 0.01 }, 'axis is zero'],
  [{ axis: [0, 1, 0] }, 'travel'],
  [{ axis: [0, 1, 0], travel: -1 }, 'travel'],
  [{ axis: [0, 1, 0], travel: 0.01, latch: 'yes' }, 'latch'],
  [{ axis: [0, 1, 0], travel: 0.01, toggle: true }, '"toggle"'],
])('refuses %j', (options, name) => expect(() => button(options)).toThrow(name));

it('refuses a second object', () => {
  const room = createRoom();
  const { key } = addButton(room);
  expect(() => room.add(sphere(1), [0, 0, 0], { behavior: key })).toThrow('another object');
});

it("refuses a behavior of the app's that lists an unknown part", () => {
  const behavior = { touch() {}, touchedBy: ['elbow'] };
  expect(() => createRoom().add(sphere(1), [0, 0, 0], { behavior })).toThrow('touchedBy must be a list');
});

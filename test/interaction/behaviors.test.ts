import { carry, createInteraction } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

/** Slides along X, between 0 and 0.3. */
const rail = (more = {}) => ({
  update({ target, grasps }) {
    target.position[0] = Math.min(0.3, Math.max(0, grasps[0].grip.position[0]));
  },
  ...more,
});

describe.each([
  ['with no physics', undefined],
  ['with a body', 0],
])("an app's own behavior, %s", (_, gravity) => {
  it.each(['left', 'right'])('decides where the object goes, and the drawn %s hand stays on it', (side) => {
    const t = setTable({ gravity });
    t.right.position = [3, 1, 0];
    t[side].position = [0, 1.05, 0];
    const knob = t.ball([0, 1, 0], { behavior: rail() });
    t.press(t[side]);
    t.glide(t[side], [0.5, 1.3, 0.2], 0.3);
    t.run(0.1);
    expectNear(placeOf(knob), [0.3, 1, 0]);
    expectNear(placeOf(t.hands[side]), [0.3, 1.05, 0]);
    expect(t.kinds()).toEqual([]);
  });

  it('leaves the object at rest unless it throws, and is told the velocity all the same', () => {
    const t = setTable({ gravity });
    const told = [];
    const knob = t.ball([0, 1, 0], { behavior: rail({ release: (_hold, _grasp, release) => told.push(release) }) });
    t.press(t.right);
    t.swing(t.right, [2, 0, 0], 0.2, (time) => Object.assign(t.right, { squeeze: +(time < 0.12) }));
    const left = placeOf(knob);
    t.run(0.1);
    expect(t.heard('release')).toMatchObject([{ kind: 'drop', velocity: [0, 0, 0] }]);
    expectNear(told[0].velocity, [2, 0, 0], 0.1);
    expectNear(placeOf(knob), left);
  });

  it('that is not portable stays out of sockets and distance grabs, and a teleport cancels its hold', () => {
    const t = setTable({ gravity, settings: { distanceGrab: true } });
    const knob = t.ball([0, 1, -2], { behavior: rail() });
    t.right.ray = at([0, 1, 0]);
    t.press(t.right);
    expect(t.interaction.addSocket({ pose: at([0, 1, -2]) }).insert(knob)).toBe(false);
    expect(t.heard('grab')).toEqual([]);
    t.hands.right.grab(knob);
    t.frame.rig = at([5, 0, 0]);
    t.run(0.05);
    expect(t.kinds()).toEqual(['cancel']);
    expectNear(placeOf(knob), [0, 1, -2]);
  });

  it.each([
    ['throws', () => JSON.parse('{')],
    ['writes NaN', ({ target }) => target.position.fill(Number.NaN)],
  ])('that %s is reported once, and loses its hold', (_, update) => {
    const t = setTable({ gravity });
    const knob = t.ball([0, 1, 0], { behavior: { update } });
    t.press(t.right);
    t.run(0.1);
    expect(t.heard('error')).toHaveLength(1);
    expect(t.kinds()).toEqual(['cancel']);
    expectNear(placeOf(knob), [0, 1, 0]);
  });

  it('can build on carry', () => {
    const t = setTable({ gravity });
    function update(hold, ...rest) {
      carry.update(hold, ...rest);
      hold.target.orientation = [0, 0, 0, 1];
    }
    const piece = t.ball([0, 1, 0], { behavior: { ...carry, update } });
    t.press(t.right);
    t.right.orientation = turn([1, 0, 0], 20);
    t.swing(t.right, [0, 0, -3], 0.2);
    expectNear(placeOf(piece), t.right.position);
    expect(poseOf(piece).orientation[3]).toBeCloseTo(1, 4);
    t.hands.right.release();
    expect(t.kinds()).toEqual(['throw']);
  });
});

it('is stopped by a wall when it has a body', () => {
  const t = setTable({ gravity: 0 });
  t.wall([0.25, 1, 0], [0.01, 1, 1]);
  const knob = t.ball([0, 1, 0], { behavior: rail() });
  t.press(t.right);
  t.glide(t.right, [0.3, 1, 0], 0.3);
  expectNear(placeOf(knob), [0.2, 1, 0], 0.005);
});

it('calls the hooks in order, and lets time pass once while two players share a hold', () => {
  const t = setTable();
  const calls = [];
  let seconds = 0;
  const note = (name) => (hold, grasp) => calls.push([name, grasp?.hand?.side, hold.grasps?.length].join(' ').trim());
  const hooks = Object.fromEntries(['attach', 'grab', 'release', 'detach'].map((name) => [name, note(name)]));
  const update = (_, elapsed) => {
    seconds += elapsed;
  };
  const wheel = t.ball([0, 1, 0], { behavior: { ...hooks, update }, settings: { twoHands: 'share' } });
  const partner = t.interaction.addPlayer();
  t.press(t.right);
  seconds = 0;
  t.run(1, (time) => partner.update({ time: 50 + time, left: { ...at([0, 1, 0]), trigger: 1 } }));
  wheel.remove();
  expect(seconds).toBeCloseTo(1, 6);
  expect(calls).toEqual(['attach', 'grab right 1', 'grab left 2', 'release left 1', 'release right 0', 'detach']);
});

it.each(['left', 'right'])('tells of a %s fingertip that passes through a thin plate between two frames', (side) => {
  const t = setTable();
  const touches = [];
  const fingertipX = side === 'left' ? -0.019 : 0.019;
  t.box([fingertipX, 0.5, -0.053], [0.005, 0.001, 0.005], { behavior: { touch: (touch) => touches.push(touch) } });
  t.right.position = [3, 1, 0];
  t[side].position = [0, 1, 0];
  t.run(0.05);
  t.swing(t[side], [0, -3, 0], 0.3);
  expect(touches.length).toBeGreaterThan(0);
  expect(touches.length).toBeLessThan(3);
  expect(touches.every(({ hand }) => hand === t.hands[side])).toBe(true);
  expect(touches.some(({ position, previousPosition }) => previousPosition[1] > 0.5 && position[1] < 0.5)).toBe(true);
});

it.each([
  [rail, 'call it'],
  [{ onUpdate() {} }, 'at least one of the hooks'],
  [{ update: true }, 'update must be a function'],
  [{ attach: () => JSON.parse('{'), detach: () => expect.unreachable() }, 'JSON'],
])('refuses a behavior that cannot work, and adds nothing (%#)', (behavior, message) => {
  const interaction = createInteraction();
  const errors = [];
  interaction.on('error', (event) => errors.push(event));
  expect(() => interaction.add({ shape: { type: 'sphere', radius: 1 }, behavior })).toThrow(message);
  interaction.update({ time: 0, right: { ...at([0, 0, 0]), trigger: 1 } });
  expect([interaction.player.right.held, errors]).toEqual([undefined, []]);
});

it('lets no hand hover over or take what can only be touched', () => {
  const t = setTable();
  const button = t.ball([0, 1, 0], { behavior: { touch() {} } });
  t.press(t.right);
  expect(t.hands.right.grab(button)).toBe(false);
  expect(t.log).toEqual([]);
});

it('may call carry after ending the hold', () => {
  const t = setTable();
  function update(hold, ...rest) {
    hold.grasps[0].hand.release('cancel');
    carry.update(hold, ...rest);
  }
  t.ball([0, 1, 0], { behavior: { ...carry, update } });
  t.press(t.right);
  expect([t.kinds(), t.heard('error')]).toEqual([['cancel'], []]);
});

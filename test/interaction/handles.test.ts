import { createInteraction, createThrowTracker, settingDefinitions } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable, turn } from './table.js';

const velocityOf = (object) => object.getVelocity([0, 0, 0]);

it("gives the player's head and rig and a hand's ray, in world space", () => {
  const t = setTable();
  t.frame.rig = { ...at([10, 0, 0], turn([0, 1, 0], 90)), scale: 2 };
  t.left.ray = at([0, 1, -1]);
  t.step();
  expect(t.hands.getHead(at([0, 0, 0]))).toBeUndefined();
  t.frame.head = at([0, 1.5, -0.5]);
  t.step();
  expectNear(t.hands.getHead(at([0, 0, 0])).position, [9, 3, 0]);
  expect(t.hands.getRig(at([0, 0, 0]))).toMatchObject({ position: [10, 0, 0], scale: 2 });
  expectNear(t.hands.left.getRay(at([0, 0, 0])).position, [8, 2, 0]);
  expectNear(t.hands.right.getRay(at([0, 0, 0])).position, [10, 2, 0]);
});

it('shows whichever control leads through one pressure object', () => {
  const t = setTable();
  const { pressure } = t.hands.right;
  t.press(t.right, 0.2, 'trigger');
  expect({ ...pressure }).toEqual({ value: 0.2, peak: 0, releaseBelow: 0, closed: false });
  t.press(t.right, 0.9, 'squeeze');
  expect(pressure).toMatchObject({ value: 0.9, peak: 0.9, closed: true });
  expect(t.hands.right.pressure).toBe(pressure);
  t.frame.right = undefined;
  t.run(0.5);
  expect(pressure.value).toBe(0.9);
  t.run(0.6);
  expect(pressure.value).toBe(0);
});

it.each(['left', 'right'])('slides a grip point with no orientation into the %s hand', (side) => {
  const t = setTable();
  t.right.position = [3, 1, 0];
  t[side].position = [0, 1, 0];
  const mug = t.ball([0, 1, 0], { gripPoints: [{ position: [0.05, 0, 0] }] });
  t.press(t[side]);
  t.run(0.2);
  expectNear(placeOf(mug), [side === 'left' ? 0.05 : -0.05, 1, 0]);
});

describe('setVelocity', () => {
  it('takes a body out of the hand and sends it off', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    ball.setVelocity([0, 0, -2], [0, 3, 0]);
    t.run(0.5);
    expect(t.kinds()).toEqual(['cancel']);
    expectNear(placeOf(ball), [0, 1, -1], 0.03);
    expect(ball.body.angvel().y).toBeCloseTo(3, 3);
    expect(() => ball.setVelocity([Number.NaN, 0, 0])).toThrow('velocity must be [x, y, z]');
  });

  it('makes an object with no body one to catch, until it is placed', () => {
    const t = setTable();
    const ball = t.ball([0, 1, 0]);
    ball.setVelocity([3, 0, 0]);
    t.run(0.3);
    expect(velocityOf(ball)).toEqual([3, 0, 0]);
    t.press(t.right);
    expect(t.heard('grab')).toMatchObject([{ kind: 'catch' }]);
    ball.setVelocity([3, 0, 0]);
    ball.setPose(at([2, 1, 0]));
    expect(velocityOf(ball)).toEqual([0, 0, 0]);
  });
});

describe('setPose with no body', () => {
  it.each([
    ['two placements', [-9, 1]],
    ['two near placements', [0.9, 1]],
    ['a jump from where it was kept', [-9, -9, -9, 1]],
    ['a jump out of a slow flight', [-9, -8.99, -8.98, 1]],
    ['equal jumps', [-29, -19, -9, 1]],
  ])('leaves it at rest after %s, where no hand catches it from afar', (_, places) => {
    const t = setTable();
    const ball = t.ball([5, 1, 0]);
    for (const x of places) {
      t.step();
      ball.setPose(at([x, 1, 0]));
    }
    expect(velocityOf(ball)).toEqual([0, 0, 0]);
    t.press(t.right);
    expect(t.heard('grab')).toEqual([]);
  });

  it('reads steady steps as a flight, and rest once they stop', () => {
    const t = setTable();
    const ball = t.ball([5, 1, 0]);
    t.run(0.1, (time) => ball.setPose(at([5 + 4 * time, 1, 0])));
    expectNear(velocityOf(ball), [4, 0, 0]);
    t.run(0.15);
    expect(velocityOf(ball)).toEqual([0, 0, 0]);
  });
});

it("keeps one interaction's settings from changing the defaults", () => {
  createInteraction().settings.centersOfMass['pico-4'] = [0.1, 0, 0];
  createThrowTracker().settings.centersOfMass['pico-4'] = [0.1, 0, 0];
  settingDefinitions.centersOfMass.default['pico-4'] = [0.1, 0, 0];
  expect([createInteraction(), createThrowTracker()].map(({ settings }) => settings.centersOfMass)).toEqual([{}, {}]);
  delete settingDefinitions.centersOfMass.default['pico-4'];
});

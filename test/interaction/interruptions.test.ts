import { vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable, speedOf, turn } from './table.js';

function holding(options = { gravity: 0 }) {
  const t = setTable(options);
  t.right.position = [0, 1, -0.5];
  const ball = t.ball([0, 1, -0.5]);
  t.press(t.right);
  t.run(0.2);
  return { t, ball };
}

describe('a hold when the player is moved', () => {
  it.each([
    ['a snap turn', at([0, 0, 0], turn([0, 1, 0], 45))],
    ['a teleport', at([10, 0, 0], turn([0, 1, 0], 90))],
  ])('comes along on %s, and is not launched by it', (_, rig) => {
    for (const frames of [0, 1, 2, 5, 10]) {
      const { t, ball } = holding();
      t.frame.rig = rig;
      t.run(frames / 90);
      t.press(t.right, 0);
      expect(t.kinds()).toEqual(['drop']);
      expect(speedOf(ball.body)).toBeLessThan(0.05);
      expectNear(placeOf(ball), vec3.add([], rig.position, vec3.transformQuat([], [0, 1, -0.5], rig.orientation)));
    }
  });

  it('comes along when the poses themselves leap, with no word of it', () => {
    const { t, ball } = holding();
    t.wall([3, 1, 0], [0.1, 3, 3]);
    t.step();
    t.right.position[0] += 6;
    t.run(0.3);
    expect(t.hands.right.held).toBe(ball);
    expectNear(placeOf(ball), [6, 1, -0.5]);
  });
});

describe('a hold when the input fails', () => {
  it('outlasts 200 ms of lost tracking, and the way back adds no speed', () => {
    const { t, ball } = holding();
    t.frame.right = undefined;
    t.run(0.2);
    expect(t.hands.right.tracked).toBe(false);
    t.frame.right = t.right;
    t.right.position[0] += 0.3;
    t.run(0.1);
    expectNear(placeOf(ball), [0.3, 1, -0.5], 0.005);
    t.press(t.right, 0);
    expect(t.kinds()).toEqual(['drop']);
    expect(speedOf(ball.body)).toBeLessThan(0.05);
  });

  it.each([
    ['a long loss', (t) => Object.assign(t.frame, { right: undefined })],
    ['the system menu', (t) => Object.assign(t.frame, { paused: true })],
    ['a cancelled press', (t) => Object.assign(t.right, { cancelled: true, squeeze: 0 })],
    ['a swap for a bare hand', (t) => Object.assign(t.frame, { right: { ...at([0.08, 1, -1.5]), source: 'hand' } })],
  ])('ends in mid-swing with one cancel and no speed on %s', (_, fail) => {
    const { t, ball } = holding();
    t.swing(t.right, [0, 0, -5], 0.2);
    fail(t);
    t.run(2);
    expect(t.kinds()).toEqual(['cancel']);
    expect(speedOf(ball.body)).toBeLessThan(0.05);
  });

  it('does not run physics for the length of a pause', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([5, 10, 0]);
    for (const time of [0, 0.011, 20]) {
      t.interaction.update({ time });
      t.interaction.stepPhysics();
    }
    expect(placeOf(ball)[1]).toBeGreaterThan(9.9);
  });
});

describe('occlusion', () => {
  function reachIntoBox(occlusion) {
    const t = setTable({ gravity: 0, settings: { occlusion } });
    t.frame.head = at([0, 1.5, 0.3]);
    const key = t.ball([0, 1, -0.5], { radius: 0.02 });
    for (const axis of [0, 1, 2]) {
      for (const side of [-0.1, 0.1]) {
        t.wall(vec3.add([], [0, 1, -0.5], [0, 0, 0].with(axis, side)), [0.1, 0.1, 0.1].with(axis, 0.005));
      }
    }
    t.run(0.1);
    t.glide(t.right, [0, 1, -0.48], 0.5);
    t.press(t.right);
    return t.hands.right.held === key;
  }

  it('keeps a key in a closed box from a hand that has passed through the wall', () => {
    expect(reachIntoBox(false)).toBe(true);
    expect(reachIntoBox(true)).toBe(false);
  });

  it('does not leave an object beyond a wall, by pushing or by a teleport', () => {
    for (const move of [
      (t) => t.glide(t.right, [0, 1, -0.85], 0.4),
      (t) => Object.assign(t.frame, { rig: at([5, 0, -0.4]) }),
    ]) {
      const { t, ball } = holding({ gravity: 0, settings: { occlusion: true } });
      t.frame.head = at([0, 1.5, 0]);
      t.wall([0, 1, -0.7], [10, 3, 0.01]);
      t.run(0.1);
      move(t);
      t.run(0.05);
      t.press(t.right, 0);
      t.run(0.3);
      expect(placeOf(ball)[2]).toBeGreaterThan(-0.7);
    }
  });
});

it.each([{ cancelled: true }, { source: 'hand' }])(
  'launches nothing when a hand jumps onto it as %j begins',
  (change) => {
    const t = setTable({ gravity: 0 });
    const box = t.box([15, 1, 0], [0.05, 0.05, 0.05]);
    t.run(0.1);
    Object.assign(t.right, { position: [15.05, 1, 0], ...change });
    t.step();
    t.right.cancelled = undefined;
    t.run(0.1);
    expect(speedOf(box.body)).toBeLessThan(0.01);
  },
);

import { describe, expect, it } from 'vitest';
import { expectNear, placeOf, setTable, speedOf } from './table.js';

/** A ball flies along X past the right hand, which is pressed `lateBy` seconds after it is nearest. */
function pitch({ speed = 8, miss = 0, lateBy = 0, phase = 0, rate = 72, settings = {} }) {
  const t = setTable({ gravity: 0, rate, settings });
  const arrival = 2.2 + phase / rate;
  const ball = t.ball([-speed * arrival, 1, miss], { velocity: [speed, 0, 0] });
  t.frame.left = undefined;
  t.run(2.8, (time) => {
    t.right.squeeze = time >= arrival + lateBy ? 1 : 0;
  });
  return { t, ball, caught: t.hands.right.held === ball };
}

const phases = [0, 0.25, 0.5, 0.75];

describe('catching', () => {
  it.each([
    [3, -0.1],
    [8, -0.1],
    [25, -0.1],
    [8, 0],
    [3, 0.05],
    [8, 0.05],
    [25, 0.05],
  ])('takes a %d m/s ball with a press %f s off, and brings it to the palm', (speed, lateBy) => {
    for (const phase of phases) {
      const { t, ball, caught } = pitch({ speed, lateBy, phase });
      expect(caught).toBe(true);
      expect(t.heard('grab')[0].kind).toBe('catch');
      expect(t.heard('haptic').at(-1).cause).toBe('catch');
      expectNear(placeOf(ball), [0, 1, 0], 0.04);
    }
  });

  it.each([
    ['a ball passing 25 cm away', { miss: 0.25 }],
    ['a fist closed for 2 s', { lateBy: -2 }],
    ['a press 300 ms late', { lateBy: 0.3 }],
    ['an early press with no assistance', { lateBy: -0.1, settings: { catchAssist: 0 } }],
  ])('misses with %s', (_, how) => {
    for (const phase of phases) expect(pitch({ ...how, phase }).caught).toBe(false);
  });

  it('does not take back its own throw with a quick second squeeze', () => {
    const t = setTable({ gravity: 0 });
    t.ball([0, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [0, 0, -3], 0.4, (time) => {
      t.right.squeeze = time > 0.2 && time < 0.25 ? 0 : 1;
    });
    expect(t.kinds()).toEqual(['throw']);
    expect(t.hands.right.held).toBeUndefined();
  });

  it('catches its own toss when that comes back down', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [0, 3, 0], 0.15, (time) => {
      t.right.squeeze = time < 0.14 ? 1 : 0;
    });
    t.run(0.52);
    t.press(t.right);
    t.run(0.3);
    expect(t.hands.right.held).toBe(ball);
  });

  it('catches an object with no body that the app flies by itself', () => {
    const t = setTable({ rate: 72 });
    const ball = t.ball([-10, 1, 0]);
    t.run(0.7, (time) => {
      if (!ball.heldBy.length) ball.setPose({ position: [-10.13 + 20 * time, 1, 0], orientation: [0, 0, 0, 1] });
      t.right.squeeze = time > 0.42 ? 1 : 0;
    });
    expect(t.hands.right.held).toBe(ball);
  });
});

describe('the open palm', () => {
  it.each([0.25, 0.5, 1])('does not knock away what it reaches for in %f s', (seconds) => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([0, 1, -0.45]);
    t.run(0.5);
    t.glide(t.right, [0, 1, -0.45], seconds);
    t.run(0.2);
    expectNear(placeOf(ball), [0, 1, -0.45]);
    t.press(t.right);
    expect(t.hands.right.held).toBe(ball);
  });

  it('bats a ball that it swings through', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([-0.6, 1, 0]);
    t.run(0.5);
    t.swing(t.right, [-4, 0, 0], 0.25);
    expect(ball.body.linvel().x).toBeLessThan(-3);
  });

  it('pushes a ball that it slowly goes on through', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([-0.3, 1, 0]);
    t.run(0.5);
    t.swing(t.right, [-0.5, 0, 0], 1.4);
    expect(placeOf(ball)[0]).toBeLessThan(-0.55);
  });

  it('pushes nothing when it is switched off', () => {
    const t = setTable({ gravity: 0, settings: { palm: false } });
    const ball = t.ball([-0.6, 1, 0]);
    t.run(0.5);
    t.swing(t.right, [-4, 0, 0], 0.25);
    expect(speedOf(ball.body)).toBe(0);
  });
});

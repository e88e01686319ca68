import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable } from './table.js';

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

  it.each([0.05, 0.12, 0.2])('does not take back its own throw with a second squeeze after %f s', (gap) => {
    const t = setTable({ gravity: 0 });
    t.ball([0, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [0, 0, -3], 0.7, (time) => {
      t.right.squeeze = time > 0.2 && time < 0.2 + gap ? 0 : 1;
    });
    expect(t.kinds()).toEqual(['throw']);
    expect(t.hands.right.held).toBeUndefined();
  });

  it('takes back at once what it has only dropped', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    t.run(0.2);
    t.press(t.right, 0);
    t.run(0.06);
    t.press(t.right);
    expect(t.heard('grab').map((event) => event.object)).toEqual([ball, ball]);
  });

  it('lets a partner catch just after the default player has fallen silent', () => {
    const t = setTable({ gravity: 0 });
    const partner = t.interaction.addPlayer();
    t.run(0.2);
    const ball = t.ball([0, 2, -1.2], { velocity: [0, 0, 8] });
    for (let i = 0; i < 20; i++) {
      partner.update({ time: i / 90, right: { ...at([0, 2, 0]), squeeze: i > 9 ? 1 : 0 } });
      t.interaction.beforeStep(1 / 90);
      t.world.step();
    }
    expect(partner.right.held).toBe(ball);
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

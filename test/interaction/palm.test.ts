import { describe, expect, it } from 'vitest';
import { expectNear, placeOf, setTable, speedOf } from './table.js';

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

  it.each([0.1, 0.5, 2, 4])('pushes a box across the table that it brushes at %f m/s', (speed) => {
    const t = setTable({ gravity: 9.81 });
    t.wall([0, 0.85, 0], [5, 0.1, 5]);
    const box = t.box([-0.2, 1, 0], [0.05, 0.05, 0.05]);
    t.run(0.3);
    t.swing(t.right, [-speed, 0, 0], 0.5 / speed);
    t.run(0.3);
    expect(placeOf(box)[0]).toBeLessThan(t.right.position[0]);
  });

  it('leaves a large ball alone when it comes to its surface, and pushes it when it goes on', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([0, 1, -0.7], { radius: 0.2 });
    t.glide(t.right, [0, 1, -0.52], 0.6);
    t.run(0.2);
    expectNear(placeOf(ball), [0, 1, -0.7]);
    t.swing(t.right, [0, 0, -0.5], 0.2);
    expect(ball.body.linvel().z).toBeLessThan(-0.5);
  });

  it('pushes a flat thing once it is past its centre, and not before', () => {
    const t = setTable({ gravity: 0 });
    const tray = t.box([-0.4, 1, 0], [0.2, 0.02, 0.2]);
    t.glide(t.right, [-0.42, 1, 0], 0.6);
    expect(speedOf(tray.body)).toBe(0);
    t.swing(t.right, [-0.5, 0, 0], 0.1);
    expect(tray.body.linvel().x).toBeLessThan(-0.5);
  });

  it('does not send a heavy thing flying', () => {
    const t = setTable({ gravity: 0 });
    const anvil = t.ball([-0.3, 1, 0], { mass: 50 });
    t.swing(t.right, [-1, 0, 0], 0.6);
    expect(speedOf(anvil.body)).toBeLessThan(0.2);
  });

  it.each([
    ['head-on', [0.15, 0, 0], [4, 0, 0]],
    ['across its path', [-0.06, 0, 0], [0, -4, 0]],
  ])('bats a flying ball %s', (_, offset, velocity) => {
    for (const speed of [1.5, 3, 6]) {
      const t = setTable({ gravity: 0 });
      const meeting = [-0.3 * speed, 1, 0];
      const ball = t.ball(
        meeting.map((x, i) => x + offset[i] - 0.3 * velocity[i]),
        { velocity },
      );
      t.swing(t.right, [-speed, 0, 0], 0.45);
      expect(ball.body.linvel().x).toBeLessThan(-speed / 2);
    }
  });

  it('does not hit a throw that it follows through after', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([-0.07, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [-5, 0, 0], 0.3);
    t.right.squeeze = 0;
    t.swing(t.right, [-5, 0, 0], 0.4);
    t.swing(t.right, [-5.3, 0, 0], 0.3);
    expect(speedOf(ball.body)).toBeCloseTo(5, 1);
  });

  it('does not knock what was torn from it as it comes back, still closed', () => {
    const t = setTable({ gravity: 0 });
    t.wall([0.2, 1, 0], [0.01, 1, 1]);
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    t.glide(t.right, [0.6, 1, 0], 1);
    t.glide(t.right, [-0.3, 1, 0], 1);
    expect(t.kinds()).toEqual(['break']);
    expect(speedOf(ball.body)).toBeLessThan(0.01);
  });
});

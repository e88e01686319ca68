import { quat } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

describe('choosing what to take', () => {
  it('hovers and takes the object whose surface is nearest', () => {
    const t = setTable();
    t.ball([0.09, 1, 0], { radius: 0.02 });
    const large = t.ball([-0.25, 1, 0], { radius: 0.2 });
    t.step();
    expect(t.hands.right.hovered).toBe(large);
    t.press(t.right);
    expect(t.hands.right.held).toBe(large);
    expect(large.heldBy.map(({ side }) => side)).toEqual(['right']);
    expect(t.log.map((event) => event.name).filter((name) => name !== 'haptic')).toEqual(['hover', 'unhover', 'grab']);
    expect(t.heard('grab')[0]).toMatchObject({ hand: 'right', kind: 'reach' });
    expect(t.heard('grab')[0].player).toBe(t.hands);
  });

  it('prefers a key to the crate that it lies in', () => {
    const t = setTable();
    t.box([0.2, 1, 0], [0.4, 0.4, 0.4]);
    const key = t.ball([0.005, 1, 0], { radius: 0.01 });
    t.press(t.right);
    expect(t.hands.right.held).toBe(key);
  });

  it.each([
    [{}, 0.13, true],
    [{}, 0.16, false],
    [{ reach: 0.3 }, 0.33, true],
    [{ reach: 0.3 }, 0.36, false],
  ])('with %o, a 4 cm ball at %f m is taken: %s', (settings, distance, taken) => {
    const t = setTable({ settings });
    const ball = t.ball([distance, 1, 0]);
    t.press(t.right);
    expect(t.hands.right.held === ball).toBe(taken);
  });

  it.each([0.1, 10])('scales reach once with a rig of scale %f', (scale) => {
    for (const [gap, taken] of [
      [0.09, true],
      [0.11, false],
    ]) {
      const t = setTable();
      t.frame.rig = { ...at([0, 0, 0]), scale };
      const ball = t.ball([0.04 + gap * scale, scale, 0]);
      t.press(t.right);
      expect(t.hands.right.held === ball).toBe(taken);
    }
  });

  it('finds one object among thousands, also after others are removed', () => {
    const t = setTable();
    const balls = Array.from({ length: 3000 }, (_, i) => t.ball([i - 2999, 1, 0]));
    for (const ball of balls.slice(0, 1500)) ball.remove();
    t.press(t.right);
    expect(t.hands.right.held).toBe(balls[2999]);
  });

  it('passes over a disabled object, and cancels a hold when its object is disabled', () => {
    const t = setTable();
    const off = t.ball([0, 1, 0], { enabled: false });
    const on = t.ball([0.1, 1, 0]);
    t.press(t.right);
    expect(t.hands.right.held).toBe(on);
    on.enabled = false;
    off.enabled = true;
    expect(t.kinds()).toEqual(['cancel']);
    t.press(t.right, 0);
    t.press(t.right);
    expect(t.hands.right.held).toBe(off);
  });

  it('takes the next nearest when a grab is vetoed, and asks once', () => {
    const t = setTable();
    const locked = t.ball([0, 1, 0]);
    const free = t.ball([0.1, 1, 0]);
    const asked = [];
    t.interaction.on('beforegrab', ({ object, veto }) => {
      asked.push(object);
      if (object === locked) veto();
    });
    t.press(t.right);
    expect(t.hands.right.held).toBe(free);
    expect(asked).toHaveLength(2);
  });

  it('never touches anything at the origin with a hand that comes and goes', () => {
    const t = setTable();
    t.ball([0, 0, 0]);
    t.left.squeeze = 1;
    for (let i = 0; i < 200; i++) {
      t.frame.left = i % 2 ? t.left : undefined;
      t.step();
    }
    expect(t.log).toEqual([]);
  });
});

describe('holding with no physics', () => {
  it.each([0, 0.001, 0.05])('moves nothing when grabbed from %f m, and turns with the wrist', (distance) => {
    const t = setTable();
    const ball = t.ball([distance, 1, 0]);
    t.press(t.right);
    t.run(0.3);
    expectNear(placeOf(ball), [distance, 1, 0], 1e-9);
    t.run(0.5, (time) => {
      t.right.orientation = turn([0, 1, 0], 180 * time);
    });
    expectNear(placeOf(ball), [0, 1, -distance], 1e-6);
    expect(quat.getAngle(poseOf(ball).orientation, turn([0, 1, 0], 90))).toBeLessThan(1e-4);
  });

  it('follows a hand under a rig far from the origin', () => {
    const t = setTable();
    t.frame.rig = at([20, 0, -7], turn([0, 1, 0], 90));
    const ball = t.ball([20, 1, -7]);
    t.press(t.right);
    t.glide(t.right, [0, 1, -0.1], 0.3);
    expectNear(placeOf(ball), [19.9, 1, -7], 1e-6);
  });

  it('does not move a near-held object when only the ray changes', () => {
    const t = setTable({ settings: { distanceGrab: true } });
    const ball = t.ball([0.03, 1, 0]);
    t.press(t.right);
    t.run(0.2, (time) => {
      t.right.ray = at([0, 1, time], turn([1, 0, 0], 300 * time));
    });
    expectNear(placeOf(ball), [0.03, 1, 0], 1e-9);
  });

  it('reports the velocity, and keeps events unchanged by later frames', () => {
    const t = setTable();
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [0, 2, -5], 0.3, (time) => {
      t.right.squeeze = time < 0.25 ? 1 : 0;
    });
    const [release] = t.heard('release');
    t.run(0.3);
    expect(release).toMatchObject({ kind: 'throw', hand: 'right' });
    expect(release.object).toBe(ball);
    expectNear(release.velocity, [0, 2, -5], 0.05);
  });
});

describe('what an app can do to a hand', () => {
  it('puts an object in an open hand, which keeps it until it has closed and opened', () => {
    const t = setTable();
    const ball = t.ball([5, 5, 5]);
    t.step();
    expect(t.hands.right.grab(ball)).toBe(true);
    t.run(0.5);
    expectNear(placeOf(ball), [0, 1, 0], 0.03);
    expect(t.heard('grab')[0].kind).toBe('given');
    t.press(t.right);
    expect(t.hands.right.held).toBe(ball);
    t.press(t.right, 0);
    expect(t.kinds()).toEqual(['drop']);
  });

  it('forces a release, and the still-closed hand does not take the object back', () => {
    const t = setTable();
    t.ball([0, 1, 0]);
    t.press(t.right);
    t.swing(t.right, [0, 0, -3], 0.2);
    t.hands.right.release();
    t.run(0.5);
    expect(t.kinds()).toEqual(['throw']);
    expectNear(t.heard('release')[0].velocity, [0, 0, -3], 0.05);
    expect(t.heard('grab')).toHaveLength(1);
  });

  it('launches the body with the velocity that a listener left', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([0, 1, 0]);
    t.interaction.on('beforerelease', (release) => {
      release.velocity = [4, 0, 0];
    });
    t.press(t.right);
    t.press(t.right, 0);
    expectNear(ball.getVelocity([0, 0, 0]), [4, 0, 0], 0.01);
    expect(t.heard('release')[0].velocity).toEqual([4, 0, 0]);
  });

  it('undoes an edit that is not finite, and says so', () => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball([0, 1, 0]);
    t.interaction.on('beforerelease', (release) => {
      release.velocity[0] = NaN;
    });
    t.press(t.right);
    t.press(t.right, 0);
    expectNear(ball.getVelocity([0, 0, 0]), [0, 0, 0], 0.01);
    expect(t.heard('error')[0].error.message).toMatch(/beforerelease.*finite/);
  });
});

describe('wrong arguments', () => {
  const sphere = { type: 'sphere', radius: 0.1 };
  it.each([
    ['nothing to hold', (i) => i.add({}), /body.*shape/],
    ['a body with no physics', (i) => i.add({ body: {} }), /rapierPhysics\(world\)/],
    ['a broken pose', (i) => i.add({ shape: sphere, pose: { position: [0, NaN, 0] } }), /pose must be/],
    ['a setting out of range', (i) => i.configure({ reach: 5 }), /"reach".*0 to 1 m/],
    ['a misspelt setting', (i) => i.configure({ raech: 0.2 }), /unknown setting "raech"/],
    ['a world-wide setting on an object', (i) => i.add({ shape: sphere, settings: { palm: false } }), /configure/],
    ['a misspelt event', (i) => i.on('throw', () => {}), /release/],
    ['no frame', (i) => i.update(), /InputFrame/],
    ["another interaction's object", (i) => i.player.left.grab(setTable().ball([0, 0, 0])), /add\(\)/],
  ])('%s gets an error that names the remedy', (_, mistake, message) => {
    expect(() => mistake(setTable().interaction)).toThrow(message);
  });
});

import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable } from './table.js';

const removals = {
  'from the interaction': (_, ball) => ball.remove(),
  'from the physics world': (t, ball) => ball.body.isValid() && t.world.removeRigidBody(ball.body),
};

describe.each(Object.entries(removals))('removing an object %s', (_, remove) => {
  it.each(['hovered', 'held', 'hover', 'beforegrab', 'grab', 'beforerelease', 'release'])(
    'is safe at: %s',
    (moment) => {
      const t = setTable({ gravity: 0 });
      const ball = t.ball([0, 1, 0]);
      const off = /^(hovered|held)$/.test(moment) ? undefined : t.interaction.on(moment, () => remove(t, ball));
      t.run(0.1);
      if (moment === 'hovered') remove(t, ball);
      t.press(t.right);
      if (moment === 'held') remove(t, ball);
      t.run(0.1);
      t.press(t.right, 0);
      off?.();
      expect(t.hands.right.hovered).toBeUndefined();
      expect(t.heard('release')).toHaveLength(t.heard('grab').length);
      expect(t.heard('unhover')).toHaveLength(t.heard('hover').length);

      t.glide(t.right, [1, 1, 0], 0.5);
      const next = t.ball([1, 1, 0]);
      t.press(t.right);
      t.glide(t.right, [1, 1.5, 0], 0.3);
      expectNear(placeOf(next), [1, 1.5, 0]);
      expect(t.heard('error')).toEqual([]);
    },
  );
});

describe('listeners', () => {
  it.each(['hover', 'beforegrab', 'grab', 'beforerelease', 'release'])(
    'one that throws on %s spoils neither the hold nor the others',
    (name) => {
      const t = setTable({ gravity: 0 });
      const ball = t.ball([0, 1, 0]);
      let later = 0;
      t.interaction.on(name, () => {
        throw new Error('mine');
      });
      t.interaction.on(name, () => later++);
      t.step();
      t.press(t.right);
      t.swing(t.right, [0, 0, -4], 0.3, (time) => {
        t.right.squeeze = time < 0.25 ? 1 : 0;
      });
      expectNear(ball.getVelocity([0, 0, 0]), [0, 0, -4], 0.05);
      expect(later).toBeGreaterThan(0);
      expect(t.heard('error')[0].error.message).toBe('mine');
    },
  );

  it('never run during a physics step or its preparation', () => {
    const t = setTable({ gravity: 0 });
    t.ball([0, 1, 0]);
    t.wall([0, 1, -0.3], [1, 1, 0.05]);
    t.right.squeeze = 1;
    for (let i = 0; i < 90; i++) {
      t.right.position[2] = -i / 90;
      t.interaction.update({ ...t.frame, time: i / 90 });
      const heard = t.log.length;
      t.interaction.stepPhysics();
      expect(t.log).toHaveLength(heard);
    }
    expect(t.heard('impact')[0].speed).toBeGreaterThan(0.5);
    expect(t.heard('haptic').map(({ cause }) => cause)).toContain('impact');
    expect(t.kinds()).toEqual(['break']);
  });

  it('stop when unsubscribed', () => {
    const t = setTable();
    t.ball([0, 1, 0]);
    let grabs = 0;
    const off = t.interaction.on('grab', () => grabs++);
    for (const value of [1, 0]) t.press(t.right, value);
    off();
    t.press(t.right);
    expect([grabs, t.heard('grab').length]).toEqual([1, 2]);
  });
});

describe('dispose', () => {
  it('cancels holds, and leaves no body or listener behind', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    const socketed = t.ball([3, 1, 0]);
    t.interaction.addSocket({ pose: at([3, 1, 0]) }).insert(socketed);
    t.press(t.right);
    t.run(0.5);
    expect(t.world.bodies.len()).toBeGreaterThan(2);
    t.interaction.dispose();
    t.interaction.dispose();
    expect(t.kinds()).toEqual(['cancel']);
    expect([t.world.bodies.len(), t.world.colliders.len()]).toEqual([2, 2]);
    const heard = t.log.length;
    t.press(t.right, 0);
    t.press(t.right);
    t.run(0.3);
    expect(t.log).toHaveLength(heard);
    for (const { body } of [ball, socketed]) expect(body.translation().y).toBeLessThan(0.6);
    expect(() => t.ball([0, 0, 0])).toThrow(/disposed/);
  });

  it.each(['beforegrab', 'grab', 'beforerelease'])('is safe inside a %s listener', (name) => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    t.interaction.on(name, () => t.interaction.dispose());
    t.press(t.right);
    t.press(t.right, 0);
    t.run(0.3);
    expect(t.heard('release')).toHaveLength(t.heard('grab').length);
    expect(t.world.bodies.len()).toBe(1);
    expect(ball.body.translation().y).toBeLessThan(0.6);
  });
});

describe('an object put elsewhere just before its launch', () => {
  const shelf = [0, 1, 0];

  it.each([
    ['setPose', (ball) => ball.setPose(at(shelf))],
    ['respawn', (ball) => ball.respawn()],
    ['a socket', (ball, t) => t.interaction.addSocket({ pose: at(shelf) }).insert(ball)],
  ])('by %s stays there, with its own settings', (_, put) => {
    const t = setTable({ gravity: 0 });
    const ball = t.ball(shelf);
    t.interaction.on('beforerelease', () => put(ball, t));
    t.press(t.right);
    t.swing(t.right, [0, 0, -3], 0.5, (time) => {
      t.right.squeeze = time < 0.3 ? 1 : 0;
    });
    ball.socket?.eject();
    t.run(0.1);
    expectNear(placeOf(ball), shelf);
    expect(ball.body.gravityScale()).toBe(1);
  });
});

import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable } from './table.js';

function carryTo(t, place) {
  t.press(t.right);
  t.glide(t.right, place, 0.5);
  t.run(0.2);
  t.press(t.right, 0);
}

describe.each([
  ['with Rapier', { gravity: 9.81 }],
  ['with no physics', {}],
])('a socket %s', (_, options) => {
  it('takes an object let go near it, keeps it, and gives it back', () => {
    const t = setTable(options);
    const ball = t.ball([0, 1, 0]);
    const socket = t.interaction.addSocket({ pose: at([0.5, 1.1, 0]) });
    carryTo(t, [0.45, 1, 0]);
    t.run(1);
    expect(t.kinds()).toEqual(['place']);
    expect(socket.held).toBe(ball);
    expect(ball.socket).toBe(socket);
    expectNear(placeOf(ball), [0.5, 1.1, 0]);
    carryTo(t, [0, 1, 0]);
    expect(socket.held).toBeUndefined();
    expect(t.kinds()).toEqual(['place', 'drop']);
    expect(t.heard('unsocket')[0].player).toBe(t.hands);
  });

  it('refuses what its filter refuses, and a second object', () => {
    const t = setTable(options);
    const [ball, first, second] = [0, 3, 4].map((x) => t.ball([x, 1, 0]));
    const socket = t.interaction.addSocket({ pose: at([0.5, 1, 0]), accepts: (object) => object !== ball });
    carryTo(t, [0.5, 1, 0]);
    expect(t.kinds()).toEqual(['drop']);
    expect([ball, first, second].map((object) => socket.insert(object))).toEqual([false, true, false]);
  });

  it('carries its object when it moves', () => {
    const t = setTable(options);
    const ball = t.ball([3, 1, 0]);
    const socket = t.interaction.addSocket({ pose: at([1, 1, 0]) });
    socket.insert(ball);
    t.run(0.5, (time) => socket.setPose(at([1 + time, 1, 0])));
    t.run(0.05);
    expectNear(placeOf(ball), [1.5, 1, 0]);
  });

  it('lets a throw pass', () => {
    const t = setTable(options);
    t.ball([0, 1, 0]);
    t.interaction.addSocket({ pose: at([0, 1, -1]), radius: 0.3 });
    t.press(t.right);
    t.swing(t.right, [0, 0, -5], 0.25, (time) => {
      t.right.squeeze = time < 0.2 ? 1 : 0;
    });
    expect(t.kinds()).toEqual(['throw']);
  });
});

it('drops the object of a socket that is removed', () => {
  const t = setTable({ gravity: 9.81 });
  const ball = t.ball([3, 1, 0]);
  const socket = t.interaction.addSocket({ pose: at([1, 1, 0]) });
  socket.insert(ball);
  t.run(0.3);
  socket.remove();
  t.run(0.3);
  expect(placeOf(ball)[1]).toBeLessThan(0.7);
});

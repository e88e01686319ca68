import { supply } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable } from './table.js';

describe.each([undefined, 9.81])('with gravity %s', (gravity) => {
  function setQuiver(options = undefined) {
    const t = setTable({ gravity });
    const made = [];
    const create = () => made[made.push(t.box([0, 0, 0], [0.01, 0.01, 0.3])) - 1];
    const quiver = t.interaction.addSocket({ pose: at([0, 1, 0]), behavior: supply(create, options) });
    t.step();
    function draw() {
      t.glide(t.right, [0, 1, 0], 0.5);
      t.press(t.right);
      const arrow = t.hands.right.held;
      t.glide(t.right, [0.6, 1, 0], 0.5);
      t.run(0.1);
      expectNear(placeOf(arrow), [0.6, 1, 0], 0.01);
      t.press(t.right, 0);
      return arrow;
    }
    return { ...t, made, quiver, draw };
  }

  it('a supply never runs out, and its next object does not strike the last', () => {
    const { draw, made, quiver, heard } = setQuiver();
    expect([draw(), draw(), draw(), quiver.held].map((arrow) => made.indexOf(arrow))).toEqual([0, 1, 2, 3]);
    expect(heard('impact')).toEqual([]);
  });

  it('a supply takes back its oldest object at its limit', () => {
    const { draw, made } = setQuiver({ limit: 2 });
    expect([draw(), draw(), draw(), draw()].map((arrow) => made.indexOf(arrow))).toEqual([0, 1, 0, 1]);
  });

  it('a supply lets an object be put straight back, and replaces one that is removed', () => {
    const { press, right, run, made, quiver } = setQuiver();
    press(right);
    run(1);
    press(right, 0);
    run(1);
    expect([made.length, made[0].socket]).toEqual([1, quiver]);
    made[0].remove();
    run(0.05);
    expect(made[1].socket).toBe(quiver);
  });

  it('a socket says what it would take, for as long as it would', () => {
    const t = setTable({ gravity });
    const ball = t.ball([0, 1, 0]);
    const places = [0.5, 0.7].map((x) => t.interaction.addSocket({ pose: at([x, 1, 0]) }));
    places.push(t.interaction.addSocket({ pose: at([0.3, 1, 0]), accepts: () => false }));
    const said = [];
    for (const name of ['sockethover', 'socketunhover', 'socket']) {
      t.interaction.on(name, ({ socket, object }) => object === ball && said.push(`${name} ${places.indexOf(socket)}`));
    }
    t.press(t.right);
    t.glide(t.right, [0.7, 1, 0], 1);
    expect(places.map(({ hovered }) => hovered === ball)).toEqual([false, true, false]);
    places[1].remove();
    t.glide(t.right, [0.55, 1, 0], 0.5);
    t.press(t.right, 0);
    expect(said.join()).toBe(
      'sockethover 0,socketunhover 0,sockethover 1,socketunhover 1,sockethover 0,socketunhover 0,socket 0',
    );
  });

  it('a locked socket keeps its object from hands, near and far', () => {
    const t = setTable({ gravity, settings: { distanceGrab: true } });
    const ball = t.ball([0, 1, 0]);
    const socket = t.interaction.addSocket({ pose: at([0, 1, 0]) });
    const misses = [];
    t.interaction.on('miss', ({ hand, cause }) => hand === 'right' && misses.push(cause));
    socket.insert(ball);
    socket.locked = true;
    t.left.ray = at([0, 1, 2]);
    t.press(t.left);
    t.press(t.right);
    t.run(0.4);
    expect([ball.heldBy.length, misses]).toEqual([0, ['locked']]);
    socket.locked = false;
    t.press(t.left, 0);
    t.press(t.left);
    expect(ball.heldBy).toHaveLength(1);
  });
});

it.each([
  ['must add an object', () => ({})],
  ['must accept', (t) => t.ball([0, 0, 0])],
  ['out of arrows', () => expect.fail('out of arrows')],
])('a supply that fails says so once: %s', (message, create) => {
  const t = setTable();
  t.interaction.addSocket({ pose: at([0, 1, 0]), accepts: () => false, behavior: supply(() => create(t)) });
  t.run(0.1);
  expect(t.heard('error').map(({ error }) => error.message)).toEqual([expect.stringContaining(message)]);
});

it('a supply refuses bad options', () => {
  expect(() => supply({})).toThrow('takes a function');
  expect(() => supply(() => undefined, { limit: 0 })).toThrow('1 or more');
});

import { quat } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

describe('buttons', () => {
  it.each([
    ['trigger', 'squeeze'],
    ['squeeze', 'trigger'],
  ])('the %s that grabbed decides the release, whatever the %s does', (first, second) => {
    const t = setTable();
    t.ball([0, 1, 0]);
    t.press(t.right, 1, first);
    for (const value of [1, 0, 1]) t.press(t.right, value, second);
    expect(t.kinds()).toEqual([]);
    t.press(t.right, 0, first);
    t.run(0.5);
    expect(t.kinds()).toEqual(['drop']);
    expect(t.heard('grab')).toHaveLength(1);
  });

  it('takes an object only with its own button', () => {
    const t = setTable({ settings: { grabWith: 'trigger' } });
    const tool = t.ball([0, 1, 0], { settings: { grabWith: 'squeeze' } });
    t.press(t.right, 1, 'trigger');
    expect(t.hands.right.held).toBeUndefined();
    t.press(t.right, 1, 'squeeze');
    expect(t.hands.right.held).toBe(tool);
  });

  it('keeps a toggled tool until the next press, which does not take it again', () => {
    const t = setTable();
    const tool = t.ball([0, 1, 0], { settings: { holdMode: 'toggle' } });
    t.press(t.right);
    t.press(t.right, 0);
    t.press(t.right, 1, 'trigger');
    t.press(t.right, 0, 'trigger');
    t.run(2);
    expect(t.hands.right.held).toBe(tool);
    t.press(t.right);
    t.run(0.5);
    t.press(t.right, 0);
    expect(t.kinds()).toEqual(['drop']);
    expect(t.heard('grab')).toHaveLength(1);
  });

  it('reports the analog trigger as use while the squeeze holds, and ends the use with the hold', () => {
    const t = setTable();
    t.ball([0, 1, 0]);
    t.press(t.right);
    for (const value of [0.1, 0.7, 0, 1]) t.press(t.right, value, 'trigger');
    expect(t.kinds()).toEqual([]);
    t.press(t.right, 0);
    expect(t.heard('use').map(({ value, pressed }) => [value, pressed])).toEqual([
      [0.1, false],
      [0.7, true],
      [0, false],
      [1, true],
      [0, false],
    ]);
  });

  it('asks for a vibration on hover, grab and release, as strong as the setting says', () => {
    const play = (haptics) => {
      const t = setTable({ settings: { haptics } });
      t.ball([0, 1, 0]);
      t.step();
      t.press(t.right);
      t.press(t.right, 0);
      return t.heard('haptic');
    };
    expect(play(1).map(({ cause }) => cause)).toEqual(['hover', 'grab', 'release']);
    expect(play(0.5)[1].intensity).toBeCloseTo(play(1)[1].intensity / 2);
    expect(play(0)).toEqual([]);
  });
});

describe('grip points', () => {
  const handle = { position: [0.06, 0, 0], orientation: turn([0, 1, 0], 30) };

  it('eases the nearest one into the hand', () => {
    const t = setTable();
    const mug = t.ball([-0.1, 1, 0], { gripPoints: [{ position: [-0.2, 0, 0] }, handle] });
    t.step();
    t.right.squeeze = 1;
    const path = [];
    t.run(0.3, () => path.push(placeOf(mug)));
    for (let i = 1; i < path.length; i++) expectNear(path[i], path[i - 1], 0.012);
    expect(quat.getAngle(poseOf(mug).orientation, turn([0, 1, 0], -30))).toBeLessThan(1e-4);
    expectNear(placeOf(mug), [-0.06 * Math.cos(Math.PI / 6), 1, -0.03]);
  });

  it('mirrors one for the left hand', () => {
    const t = setTable();
    const mug = t.ball([-2, 1, 0], { gripPoints: [handle] });
    t.press(t.left);
    t.run(0.3);
    expect(quat.getAngle(poseOf(mug).orientation, turn([0, 1, 0], 30))).toBeLessThan(1e-4);
    expectNear(placeOf(mug), [-2 + 0.06 * Math.cos(Math.PI / 6), 1, -0.03]);
  });
});

describe('distance grab', () => {
  function point(settings, prepare = undefined) {
    const t = setTable({ gravity: 0, settings });
    const ball = t.ball([0.1, 1, -3]);
    t.ball([1.5, 1, -3]);
    prepare?.(t);
    t.world.step();
    t.right.ray = at([0, 1, 0]);
    t.run(0.1);
    t.press(t.right);
    return { t, ball };
  }

  it('is off by default', () => {
    expect(point({}).t.log).toEqual([]);
  });

  it('flies the object pointed at into the hand', () => {
    const { t, ball } = point({ distanceGrab: true });
    expect(t.heard('hover')[0].object).toBe(ball);
    expect(t.heard('grab')[0].kind).toBe('distance');
    expect(placeOf(ball)[2]).toBeLessThan(-2);
    t.run(0.6);
    expect(t.hands.right.held).toBe(ball);
    expectNear(placeOf(ball), [0, 1, 0], 0.03);
  });

  it('does not reach past its limit or through a wall', () => {
    expect(point({ distanceGrab: true, distanceReach: 2 }).t.log).toEqual([]);
    expect(point({ distanceGrab: true }, (t) => t.wall([0, 1, -2], [2, 2, 0.02])).t.log).toEqual([]);
  });
});

describe('characters', () => {
  it('lets a claw handle the intents its own way', () => {
    const t = setTable();
    const ball = t.ball([0, 1, 0]);
    const intents = [];
    t.hands.character = {
      fingers: false,
      close(hand) {
        intents.push(`close ${hand.side}`);
        if (hand.held) hand.release();
        else hand.grab();
      },
      open: (hand) => intents.push(`open ${hand.side}`),
    };
    t.press(t.right);
    t.press(t.right, 0);
    expect(t.hands.right.held).toBe(ball);
    t.press(t.right);
    expect(t.kinds()).toEqual(['drop']);
    expect(intents).toEqual(['close right', 'open right', 'close right']);
  });

  it('cancels the hold when the input goes to another character, and works on', () => {
    const t = setTable();
    const ball = t.ball([0, 1, 0]);
    t.press(t.right);
    t.hands.character = { close: (hand) => hand.grab() };
    expect(t.kinds()).toEqual(['cancel']);
    t.press(t.right, 0);
    t.press(t.right);
    expect(t.hands.right.held).toBe(ball);
  });
});

import { vec3 } from 'gl-matrix';
import { keyhole, modelOf } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import { describe, expect, it } from 'vitest';
import { jointsOf, moved, PINCH, points, SIDES } from '../hand/support.js';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

const AT_LOCK = [0, 1, -0.42];

const CASES = SIDES.flatMap((side) => [
  { side, gravity: undefined, bare: false },
  { side, gravity: 9.81, bare: false },
  { side, gravity: 9.81, bare: true },
]);

describe.each(CASES)('a keyhole and the $side hand (gravity $gravity, bare $bare)', ({ side, gravity, bare }) => {
  /** The lock is set in a door at z = -0.5, and the key's blade goes 3 cm into it. */
  function setLock(options = undefined) {
    const t = setTable({ gravity });
    const hand = Object.assign(t[side], { position: [0, 1, 0.04] });
    t.frame[side === 'left' ? 'right' : 'left'] = undefined;
    const fingers = [jointsOf(side, 0.1), jointsOf(side, PINCH.with(1, 0.62))];
    if (bare) {
      t.frame[side] = {
        source: 'hand',
        get position() {
          return hand.position;
        },
        get orientation() {
          return hand.orientation;
        },
        get joints() {
          return moved(fingers[hand.squeeze], hand.position, hand.orientation);
        },
      };
    }
    if (t.world) t.wall([0, 1, -0.55], [0.5, 1, 0.05]);
    const turning = hinge({ axis: [0, 0, 1], range: [0, Math.PI] });
    const cylinder = t.box([0, 1, -0.5], [0.02, 0.02, 0.01], { behavior: turning });
    t.step();
    const key = t.box([0, 1, 0], [0.004, 0.012, 0.05], { mass: 0.03 });
    const socket = t.interaction.addSocket({ parent: cylinder, pose: at([0, 0, 0.03]), behavior: keyhole(options) });
    t.press(hand);
    let angle = 0;
    function twist(to) {
      const from = angle;
      t.run(0.5, (time) => (hand.orientation = turn([0, 0, 1], from + 2 * time * (to - from))));
      t.run(0.1);
      angle = to;
    }
    t.glide(hand, AT_LOCK, 0.8);
    t.run(0.2);
    return { ...t, hand, turning, cylinder, key, socket, twist, held: () => t.hands[side].held };
  }

  it('takes the key from a closed hand, which goes on to turn it', () => {
    const { socket, key, cylinder, held, twist, turning, kinds, heard } = setLock();
    expect([socket.held, held(), kinds()]).toEqual([key, cylinder, ['place']]);
    twist(90);
    expect(turning.value).toBeCloseTo(Math.PI / 2, 1);
    expectNear(poseOf(key).orientation, turn([0, 0, 1], 90), 0.03);
    expectNear(placeOf(key), [0, 1, -0.47]);
    expect(heard('error')).toEqual([]);
  });

  it('keeps a turned key, and gives it up once it is turned back', () => {
    const { socket, key, cylinder, held, twist, glide, hand, run, kinds } = setLock();
    twist(90);
    glide(hand, [0, 1, -0.32], 0.3);
    expect(socket.held).toBe(key);
    glide(hand, AT_LOCK, 0.3);
    twist(0);
    glide(hand, [0, 1, -0.1], 0.8);
    run(0.2);
    expect([socket.held, held(), cylinder.enabled]).toEqual([undefined, key, false]);
    expectNear(placeOf(key), [0, 1, -0.15], 0.02);
    glide(hand, AT_LOCK, 0.8);
    expect(socket.held).toBe(key);
    expect(kinds()).not.toContain('break');
  });

  it('is turned by a hand that closes on the key there, and keeps it while the app says so', () => {
    const { socket, key, cylinder, held, twist, glide, hand, press, turning, run } = setLock({ freeAt: 'any' });
    socket.locked = true;
    press(hand, 0);
    run(0.2);
    hand.position = [0, 1, -0.4];
    press(hand);
    expect(held()).toBe(cylinder);
    twist(60);
    expect(turning.value).toBeCloseTo(Math.PI / 3, 1);
    glide(hand, [0, 1, -0.3], 0.3);
    expect(socket.held).toBe(key);
    socket.locked = false;
    run(0.1);
    expect(held()).toBe(key);
  });

  it('does not turn with no key', () => {
    const { socket, key, held, hand, press, run, cylinder } = setLock();
    key.remove();
    press(hand, 0);
    run(0.2);
    press(hand);
    expect(held()).toBeUndefined();
    socket.remove();
    expect(cylinder.enabled).toBe(true);
  });
});

it.each(SIDES)('draws the %s hand on the key that it turns, and not on the cylinder', (side) => {
  const t = setTable();
  const parent = t.box([0, 1, -0.5], [0.02, 0.02, 0.01], { behavior: hinge({ axis: [0, 0, 1], range: [0, 2] }) });
  const key = t.ball([0, 1, 0], { radius: 0.02 });
  t.interaction.addSocket({ parent, pose: at([0, 0, 0.2]), behavior: keyhole() }).insert(key);
  t[side].position = [0, 1, -0.19];
  t.press(t[side]);
  t.run(0.5, () => modelOf(t.hands[side]).getJoints([]));
  const gaps = points(modelOf(t.hands[side]).getJoints([])).map((joint) => vec3.distance(joint, placeOf(key)) - 0.02);
  expect(t.hands[side].held).toBe(parent);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
  expect(gaps.filter((gap) => gap < 0.02).length).toBeGreaterThan(2);
});

it('refuses a keyhole that could not work', () => {
  const { interaction } = setTable();
  expect(() => keyhole({ freeAt: 0 })).toThrow('list of angles');
  expect(() => keyhole({ free: [0] })).toThrow('no option "free"');
  expect(() => interaction.addSocket({ pose: at([0, 0, 0]), behavior: keyhole() })).toThrow('cylinder');
  expect(() => interaction.addSocket({ pose: at([0, 0, 0]), behavior: keyhole })).toThrow('what keyhole() or supply()');
});

import { quat, vec3 } from 'gl-matrix';
import { hinge, slider } from 'handfeel/behaviors';
import { describe, expect, test } from 'vitest';
import { at, expectNear, placeOf, poseOf } from '../interaction/table.js';
import { arm, DOOR, DRAWER, KNOB, LEVER, setBench, turnBy, WHEEL, X, Y, Z } from './workbench.js';

const CENTER = [0, 1, 0];
const pulses = (bench) => bench.heard('haptic').filter(({ cause }) => cause === 'behavior');

describe('a hinge', () => {
  test.each(['left', 'right'])('follows the %s arm on a long lever, and ignores the wrist', (side) => {
    const bench = setBench();
    const lever = hinge({ axis: Z, range: [-1, 1] });
    const object = bench.mount(lever, LEVER);
    bench.take(bench[side], [0.03, 1.28, 0.02]);
    expect(object.changes).toEqual([]);
    bench.twist(bench[side], Z, 0.8, 0.3);
    expect(lever.value).toBeCloseTo(0, 6);
    bench.orbit(bench[side], CENTER, Z, 0.7, 0.5);
    expect(lever.value).toBeCloseTo(0.7, 5);
    expectNear(poseOf(object).orientation, turnBy(Z, 0.7));
    expectNear(placeOf(object), CENTER, 1e-9);
    expect(object.changes.at(-1)).toEqual({
      value: lever.value,
      previous: object.changes.at(-2).value,
      player: bench.hands,
      hand: side,
    });
  });

  test.each([
    [0, 0, 0],
    [0.02, 0, 0.02],
    [0, -0.06, 0.02],
  ])('follows the wrist on a knob that is gripped from %d, %d, %d', (x, y, z) => {
    const bench = setBench();
    const knob = hinge({ axis: Z });
    bench.mount(knob, KNOB);
    bench.take(bench.right, [x, 1 + y, z]);
    bench.twist(bench.right, Z, -1.5, 0.5);
    expect(knob.value).toBeCloseTo(-1.5, 5);
    bench.glide(bench.right, [x + 0.04, 1.03, z], 0.3);
    expect(knob.value).toBeCloseTo(-1.5, 5);
  });

  test.each([0.02, 0.05, 0.06, 0.08, 0.12, 0.2])(
    'turns once as far as a hand that is fixed to it, %d m out',
    (radius) => {
      const bench = setBench();
      const dial = hinge({ axis: Z });
      bench.mount(dial, { type: 'sphere', radius });
      bench.take(bench.right, [radius, 1, 0]);
      bench.orbit(bench.right, CENTER, Z, 8, 2, { wrist: true });
      expect(dial.value).toBeCloseTo(8, 4);
    },
  );

  test('stops at the end of its range with one bump, and waits there for the hand to come back', () => {
    const bench = setBench();
    const lever = hinge({ axis: Z, range: [-0.5, 0.5] });
    bench.mount(lever, LEVER);
    bench.take(bench.right, [0, 1.3, 0]);
    bench.orbit(bench.right, CENTER, Z, 1, 0.5, { wrist: true });
    expect(lever.value).toBe(0.5);
    expect(pulses(bench)).toHaveLength(1);
    expectNear(placeOf(bench.hands.right), [-0.3 * Math.sin(0.5), 1 + 0.3 * Math.cos(0.5), 0]);
    bench.orbit(bench.right, CENTER, Z, -0.4, 0.3);
    expect(lever.value).toBe(0.5);
    bench.orbit(bench.right, CENTER, Z, -0.4, 0.3);
    expect(lever.value).toBeCloseTo(0.2, 5);
  });

  test('is turned by two hands together, with no jump as they come and go', () => {
    const bench = setBench();
    const wheel = hinge({ axis: Z });
    const object = bench.mount(wheel, WHEEL);
    bench.take(bench.right, [0.2, 1, 0]);
    bench.take(bench.left, [-0.2, 1, 0]);
    expect(object.heldBy).toHaveLength(2);
    bench.orbit([bench.left, bench.right], CENTER, Z, 7, 2);
    expect(wheel.value).toBeCloseTo(7, 5);
    // Leaning on a wheel with both hands does not turn it.
    bench.swing([bench.left, bench.right], [-0.1 * Math.sin(7), 0.1 * Math.cos(7), 0], 0.3);
    bench.press(bench.right, 0);
    expect(wheel.value).toBeCloseTo(7, 5);
    bench.orbit(bench.left, CENTER, Z, 1, 0.5);
    expect(wheel.value).toBeCloseTo(8, 5);
    expect(object.changes.at(-1).hand).toBe('left');
  });

  test('lets a crank slip in the drawn hand, which stays on it', () => {
    const bench = setBench();
    bench.mount(hinge({ axis: Z }), LEVER);
    bench.take(bench.right, [0, 1.25, 0]);
    bench.orbit(bench.right, CENTER, Z, 3 * Math.PI, 2);
    const drawn = poseOf(bench.hands.right);
    expectNear(drawn.position, [0, 0.75, 0]);
    expect(quat.getAngle(drawn.orientation, bench.right.orientation)).toBeLessThan(1.01);
  });

  test('draws the hand at a grip point, and does not move for that', () => {
    const bench = setBench();
    const lever = hinge({ axis: Z });
    bench.mount(lever, LEVER, CENTER, { gripPoints: [{ position: [0, 0.28, 0] }] });
    bench.take(bench.right, [0.02, 1.22, 0]);
    bench.run(0.3);
    expectNear(placeOf(bench.hands.right), [0, 1.28, 0]);
    expect(lever.value).toBe(0);
  });
});

describe('a slider', () => {
  test("slides along the object's own axis, and keeps the drawn hand", () => {
    const bench = setBench();
    const drawer = slider({ axis: [0, 0, 5], range: [0, 0.3] });
    const object = bench.mount(drawer, DRAWER, CENTER, { pose: at(CENTER, turnBy(Y, Math.PI / 2)) });
    bench.take(bench.right, [0.15, 1, 0]);
    bench.glide(bench.right, [0.35, 1.1, 0.1], 0.4);
    expect(drawer.value).toBeCloseTo(0.2, 5);
    expectNear(placeOf(object), [0.2, 1, 0]);
    expectNear(placeOf(bench.hands.right), [0.35, 1, 0]);
  });

  test('lets go of a hand that has gone far away, but not for a glitch of one frame', () => {
    const bench = setBench();
    const object = bench.mount(slider({ axis: Z, range: [0, 0.3] }), DRAWER);
    bench.take(bench.right, CENTER);
    bench.right.position[1] += 0.6;
    bench.step();
    bench.right.position[1] -= 0.6;
    bench.run(0.3);
    expect(object.heldBy).toHaveLength(1);
    bench.glide(bench.right, [0, 1.7, 0], 0.6);
    expect(bench.heard('release')).toMatchObject([{ kind: 'cancel', cause: 'too-far' }]);
  });

  test.each([1, 30])('is not moved by a hand that tracking puts far out of its reach for %d frames', (frames) => {
    const bench = setBench();
    const object = bench.mount(slider({ axis: Z, range: [0, 0.3] }), DRAWER);
    bench.take(bench.right, CENTER);
    bench.right.position = [0, 0.2, 0.5];
    for (let frame = 0; frame < frames; frame++) bench.step();
    bench.right.position = [...CENTER];
    bench.run(0.1);
    expect(object.changes).toEqual([]);
    expect(object.heldBy).toHaveLength(frames === 1 ? 1 : 0);
  });

  test('follows a hand that jumps to another place within its reach', () => {
    const bench = setBench();
    const throttle = slider({ axis: Z, range: [0, 1] });
    bench.mount(throttle, DRAWER);
    bench.take(bench.right, CENTER);
    bench.right.position[2] += 0.6;
    bench.step();
    expect(throttle.value).toBeCloseTo(0.6, 5);
  });

  test('goes on from a value or a range that the app sets in a hold', () => {
    const bench = setBench();
    const drawer = slider({ axis: Z, range: [0, 0] });
    const object = bench.mount(drawer, DRAWER);
    bench.take(bench.right, CENTER);
    bench.glide(bench.right, [0, 1, 0.1], 0.2);
    drawer.range = [0, 0.3];
    bench.run(0.1);
    expect(drawer.value).toBe(0);
    drawer.value = 0.2;
    expect(object.changes).toEqual([{ value: 0.2, previous: 0, player: undefined, hand: undefined }]);
    bench.glide(bench.right, [0, 1, 0.15], 0.2);
    expect(drawer.value).toBeCloseTo(0.25, 5);
    drawer.range = [0, 0.1];
    expectNear(placeOf(object), [0, 1, 0.1]);
    drawer.value = -5;
    expect([drawer.value, object.heldBy.length]).toEqual([0, 1]);
  });
});

describe('between holds', () => {
  test('steps click once each in spite of tremor, and it settles on the nearest', () => {
    const bench = setBench();
    const throttle = slider({ axis: X, range: [0, 0.3], step: 0.05 });
    bench.mount(throttle, KNOB);
    bench.take(bench.right, CENTER);
    bench.run(2, (time) => {
      bench.right.position[0] = 0.08 * time + 0.002 * Math.sin(60 * time);
    });
    expect(pulses(bench)).toHaveLength(3);
    bench.press(bench.right, 0);
    bench.run(0.6);
    expect(throttle.value).toBe(3 * 0.05);
  });

  test('it springs back to rest without overshooting, and then falls silent', () => {
    const bench = setBench();
    const lever = hinge({ axis: Z, range: [-1, 1], rest: 0.2 });
    const object = bench.mount(lever, LEVER);
    expectNear(poseOf(object).orientation, turnBy(Z, 0.2));
    bench.take(bench.right, [-0.05, 1.25, 0]);
    bench.orbit(bench.right, CENTER, Z, 0.6, 0.3);
    bench.press(bench.right, 0);
    object.changes.length = 0;
    bench.run(0.7);
    expect(lever.value).toBe(0.2);
    expect(object.changes.every(({ value, previous, player }) => value < previous && !player)).toBe(true);
    object.changes.length = 0;
    bench.run(0.2);
    expect(object.changes).toEqual([]);
  });

  test('a value that the app sets in every frame is not sprung from', () => {
    const bench = setBench();
    const lever = hinge({ axis: Z, rest: 0 });
    const object = bench.mount(lever, LEVER);
    bench.run(0.3, () => {
      lever.value = 0.5;
    });
    expect(object.changes).toHaveLength(1);
    bench.run(0.8);
    expect(lever.value).toBe(0);
  });

  test.each([45, 72, 120])('a wheel coasts for its seconds, equally far at %d Hz', (rate) => {
    const bench = setBench({ rate });
    const wheel = hinge({ axis: Z, momentum: 1.5 });
    const object = bench.mount(wheel, WHEEL);
    bench.take(bench.right, [0.2, 1, 0]);
    let released: number;
    bench.interaction.on('release', () => {
      released = wheel.value;
    });
    const each = (time) => Object.assign(bench.right, { squeeze: +(time < 0.8) });
    bench.orbit(bench.right, CENTER, Z, 4, 1, { each });
    bench.run(1.5);
    expect(wheel.value - released).toBeCloseTo((4 * 1.5) / 2, 2);
    object.changes.length = 0;
    bench.run(0.2);
    expect(object.changes).toEqual([]);
  });

  test('a cancelled hold leaves it still, and a hand stops it', () => {
    const bench = setBench();
    const wheel = hinge({ axis: Z, momentum: true });
    bench.mount(wheel, WHEEL);
    for (const kind of ['cancel', undefined]) {
      bench.take(bench.right, [0.15, 1, 0]);
      bench.orbit(bench.right, CENTER, Z, 1, 0.3);
      bench.hands.right.release(kind);
      const { value } = wheel;
      bench.press(bench.right, 0);
      expect(wheel.value > value).toBe(!kind);
    }
    bench.take(bench.right, [0.15, 1, 0]);
    const { value } = wheel;
    bench.run(0.3);
    expect(wheel.value).toBe(value);
  });
});

describe('on a parent', () => {
  test.each(['left', 'right'])('a slider keeps still on what the %s hand waves about', (side) => {
    const bench = setBench();
    const [carrying, working] = side === 'left' ? [bench.left, bench.right] : [bench.right, bench.left];
    const bow = bench.ball(CENTER);
    const string = slider({ axis: Z, range: [0, 0.5], rest: 0 });
    const object = bench.mount(string, KNOB, [0, 1, 0.2], { parent: bow });
    bench.take(carrying, CENTER);
    bench.take(working, [0, 1, 0.2]);
    bench.glide(working, [0, 1, 0.5], 0.3);
    object.changes.length = 0;
    bench.orbit([carrying, working], [0, 1, 1], Y, Math.PI / 2, 0.6, { wrist: true });
    expect(object.changes).toEqual([]);
    expect(string.value).toBeCloseTo(0.3, 5);
    expectNear(placeOf(object), [-0.5, 1, 1]);
    bench.press(working, 0);
    bench.run(0.7);
    expectNear(placeOf(object), [-0.8, 1, 1]);
  });

  test('it rides on a rig that drives and grows, and can be taken there', () => {
    const bench = setBench();
    const throttle = slider({ axis: X, range: [0, 0.2] });
    const object = bench.mount(throttle, KNOB, CENTER, { parent: bench.hands });
    const rig = Object.assign(at([0, 0, 0]), { scale: 2 });
    bench.frame.rig = rig;
    const drive = () => vec3.add(rig.position, rig.position, [0.2, 0, 0]);
    bench.run(0.5, drive);
    bench.right.squeeze = 1;
    bench.run(0.1, drive);
    bench.glide(bench.right, [0.1, 1, 0], 0.3, drive);
    expect(throttle.value).toBeCloseTo(0.1, 5);
    expectNear(placeOf(object), [rig.position[0] + 0.2, 2, 0]);
  });

  test('it stays when its parent is removed, and `setPose` moves it with its value', () => {
    const bench = setBench();
    const box = bench.ball([0, 0.5, 0]);
    const drawer = slider({ axis: Z, value: 0.1 });
    const object = bench.mount(drawer, DRAWER, CENTER, { parent: box });
    box.setPose(at([1, 0.5, 0]));
    box.remove();
    bench.step();
    expectNear(placeOf(object), [1, 1, 0.1]);
    object.setPose(at([3, 1, 0]));
    drawer.value = 0;
    expectNear(placeOf(object), [3, 1, -0.1]);
  });

  test('two hinges make a joystick, which one hand tilts both ways', () => {
    const bench = setBench();
    const [pitch, roll] = [X, Z].map((axis) => hinge({ axis, range: [-0.6, 0.6], rest: 0 }));
    const gimbal = bench.mount(pitch, KNOB, CENTER, { enabled: false });
    const stick = bench.mount(roll, LEVER, CENTER, { parent: gimbal });
    bench.take(bench.right, [0, 1.25, 0]);
    const tip = vec3.transformQuat([], [0, 0.25, 0], quat.multiply([], turnBy(X, -0.4), turnBy(Z, 0.3)));
    bench.glide(bench.right, vec3.add(tip, tip, CENTER), 0.4);
    expect(pitch.value).toBeCloseTo(-0.4, 3);
    expect(roll.value).toBeCloseTo(0.3, 3);
    expectNear(placeOf(bench.hands.right), tip);
    expect(gimbal.changes.at(-1)).toMatchObject({ player: bench.hands, hand: 'right' });
    bench.press(bench.right, 0);
    bench.run(0.7);
    expect([pitch.value, roll.value]).toEqual([0, 0]);
    expectNear(poseOf(stick).orientation, [0, 0, 0, 1]);
  });

  test('a door opens by its handle, once that has been turned', () => {
    const bench = setBench();
    const swing = hinge({ axis: Y, range: [0, 0] });
    const latch = hinge({ axis: Z, range: [0, 0.8], rest: 0 });
    const door = bench.mount(swing, DOOR);
    const handle = bench.mount(latch, arm([0.06, 0.01, 0.01], [-0.06, 0, 0]), [0.7, 1, 0.07], { parent: door });
    latch.on('change', ({ value }) => {
      swing.range = value > 0.6 || swing.value < -0.02 ? [-1.6, 0] : [0, 0];
    });
    bench.take(bench.right, [0.6, 1, 0.07]);
    expect(bench.hands.right.held).toBe(handle);
    bench.glide(bench.right, [0.6, 1, 0.2], 0.2);
    bench.glide(bench.right, [0.6, 1, 0.07], 0.2);
    expect(swing.value).toBe(0);
    bench.orbit(bench.right, [0.7, 1, 0], Z, 0.75, 0.3, { wrist: true });
    expect(swing.value).toBeCloseTo(0, 3);
    bench.orbit(bench.right, CENTER, Y, -1.2, 0.8, { wrist: true });
    expect(swing.value).toBeCloseTo(-1.2, 3);
    expect(latch.value).toBeCloseTo(0.75, 2);
    bench.press(bench.right, 0);
    bench.run(0.7);
    expect([latch.value, swing.value]).toEqual([0, expect.closeTo(-1.2, 3)]);
  });
});

describe('slips', () => {
  test.each([
    [undefined, /options must be an object/],
    [{}, /axis must be/],
    [{ axis: [0, 0, 0] }, /axis is zero/],
    [{ axis: [0, Number.NaN, 1] }, /axis must be/],
    [{ axis: Z, range: [1, -1] }, /range \[1, -1\] is reversed/],
    [{ axis: Z, range: 2 }, /range must be/],
    [{ axis: Z, step: 0 }, /step must be/],
    [{ axis: Z, range: [0, 1], rest: 2 }, /rest 2 is outside/],
    [{ axis: Z, range: [0, 1], value: -1 }, /value -1 is outside/],
    [{ axis: Z, momentum: -1 }, /momentum must be/],
    [{ axis: Z, limits: [0, 1] }, /no option "limits"/],
  ])('%j is refused by name', (options, message) => {
    expect(() => hinge(options)).toThrow(message);
    expect(() => slider(options)).toThrow(/^handfeel: slider\(\)/);
  });

  test('a bad value or range is refused, and changes nothing', () => {
    const dial = hinge({ axis: Z, range: [1, 2] });
    expect(() => Object.assign(dial, { value: Number.NaN })).toThrow(/value must be/);
    expect(() => Object.assign(dial, { range: [2, 1] })).toThrow(/reversed/);
    expect([dial.value, dial.range]).toEqual([1, [1, 2]]);
  });

  test('one behavior is refused on two objects, but may move to another', () => {
    const bench = setBench();
    const drawer = slider({ axis: Z, value: 0.1 });
    const first = bench.mount(drawer, DRAWER);
    expect(() => bench.mount(drawer, DRAWER)).toThrow(/on another object already/);
    expect(() => bench.mount(slider({ axis: Z }), DRAWER, CENTER, { parent: {} })).toThrow(/`parent` must be/);
    drawer.value = 0.2;
    expectNear(placeOf(first), [0, 1, 0.2]);
    first.remove();
    expectNear(placeOf(bench.mount(drawer, DRAWER, [1, 1, 0])), [1, 1, 0.2]);
  });

  test("a listener's error is reported, and the hold goes on", () => {
    const bench = setBench();
    const drawer = slider({ axis: Z });
    drawer.on('change', () => {
      throw new Error('slip');
    });
    bench.mount(drawer, DRAWER);
    bench.take(bench.right, CENTER);
    bench.glide(bench.right, [0, 1, 0.1], 0.1);
    expect(bench.heard('error')[0].error.message).toBe('slip');
    expect(drawer.value).toBeCloseTo(0.1, 5);
  });
});

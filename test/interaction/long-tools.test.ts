import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { fromLocal, toLocal } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { between, SIDES, vectors } from '../hand/support.js';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

const SHAFT = { position: [0, 0, 0.5], end: [0, 0, -0.5] };
const RIFLE = [
  { name: 'stock', ...at([0, 0, 0.2]) },
  { name: 'fore', position: [0, 0, -0.2], aims: true },
];
const handOn = (object, hand) => toLocal([0, 0, 0], poseOf(object), placeOf(hand));
const aheadOf = (object) => vec3.transformQuat([0, 0, 0], [0, 0, -1], poseOf(object).orientation);

describe.each(SIDES.flatMap((side) => [undefined, 9.81].map((gravity) => ({ side, gravity }))))(
  'the $side hand, with gravity $gravity',
  ({ side, gravity }) => {
    const otherSide = side === 'left' ? 'right' : 'left';

    /** A rod along Z, with the first hand closed on it at `z`. */
    function take(z, options) {
      const t = setTable({ gravity });
      const [hand, other] = [t[side], t[otherSide]];
      hand.position = [0.03, 1, z];
      other.position = [2, 1, 0];
      t.step();
      const rod = t.box([0, 1, 0], [0.015, 0.015, 0.5], { mass: 0.5, ...options });
      t.press(hand);
      t.glide(hand, [0, 1, z], 0.3);
      t.run(0.2);
      function join(position) {
        t.glide(other, position, 1);
        t.press(other);
        t.run(0.3);
      }
      return { ...t, hand, other, rod, join, first: t.hands[side], second: t.hands[otherSide] };
    }

    it('takes a line where it meets it, and turns the line through its fist', () => {
      const { rod, first, hand, run } = take(0.3, { gripPoints: [SHAFT] });
      expectNear(handOn(rod, first), [0, 0, 0.3], 0.005);
      first.release('cancel');
      Object.assign(hand, { squeeze: 0, orientation: turn([0, 1, 0], 150) });
      run(0.03);
      hand.squeeze = 1;
      run(0.5);
      expectNear(aheadOf(rod), [0.5, 0, -0.866], 0.03);
    });

    it('slides while it is loose, stops at the end, and holds again when it tightens', () => {
      const { rod, first, hand, press, glide, kinds } = take(0.3, { gripPoints: [SHAFT] });
      press(hand, 0.5);
      glide(hand, [0, 1.1, -0.1], 0.6);
      expectNear(placeOf(rod), [0, 1.1, 0], 0.01);
      glide(hand, [0, 1.1, -0.7], 0.8);
      expectNear(handOn(rod, first), [0, 0, -0.5], 0.005);
      press(hand, 1);
      glide(hand, [0, 1.1, -0.3], 0.6);
      expectNear(handOn(rod, first), [0, 0, -0.5], 0.005);
      press(hand, 0.5);
      expect(kinds()).toEqual([]);
      press(hand, 0.1);
      expect(kinds()).toEqual(['drop']);
    });

    it('does not slide for the motion of a vehicle', () => {
      const { rod, first, hand, press, run, frame } = take(0.3, { gripPoints: [SHAFT] });
      press(hand, 0.5);
      run(1.5, (time) => (frame.rig = at([0, 0, -(time ** 2)])));
      expectNear(handOn(rod, first), [0, 0, 0.3], 0.03);
    });

    it('throws as soon as it opens, as it would with no line', () => {
      const { hand, swing, kinds } = take(0, { gripPoints: [SHAFT] });
      swing(hand, [0, 0, -3], 0.2);
      hand.squeeze = 0.6;
      swing(hand, [0, 0, -3], 1 / 90);
      expect(kinds()).toEqual(['throw']);
    });

    it('slides toward the other hand, which keeps its place', () => {
      const t = take(0.4, { gripPoints: [SHAFT], settings: { twoHands: 'share' } });
      t.join([0, 1.04, -0.3]);
      expectNear(handOn(t.rod, t.second), [0, 0, -0.3], 0.01);
      t.press(t.other, 0.5);
      t.glide(t.other, [0, 1, 0.2], 0.8);
      t.run(0.2);
      expectNear(handOn(t.rod, t.second), [0, 0, 0.2], 0.01);
      expectNear(handOn(t.rod, t.first), [0, 0, 0.4], 0.01);
      expectNear(placeOf(t.rod), [0, 1, 0], 0.015);
    });

    it('places a rifle while the other aims it, and has it back in line afterward', () => {
      const t = take(0.1, { gripPoints: RIFLE });
      t.join([0, 1.02, -0.3]);
      expect([t.first.gripPoint.name, t.second.gripPoint.name]).toEqual(['stock', 'fore']);
      t.glide(t.other, [0.4, 1, -0.3], 0.5);
      t.other.orientation = turn([0, 0, 1], 80);
      t.run(0.4);
      expectNear(aheadOf(t.rod), [Math.SQRT1_2, 0, -Math.SQRT1_2], 0.02);
      expectNear(fromLocal([0, 0, 0], poseOf(t.rod), [0, 0, 0.2]), t.hand.position, 0.005);
      expectNear(vec3.transformQuat([0, 0, 0], [0, 1, 0], poseOf(t.rod).orientation), [0, 1, 0], 0.02);
      expectNear(handOn(t.rod, t.second), [0, 0, -0.2], 0.005);
      t.other.squeeze = 0;
      t.step();
      t.step();
      expect(aheadOf(t.rod)[0]).toBeGreaterThan(0.6);
      t.run(0.5);
      expectNear(aheadOf(t.rod), [0, 0, -1], 0.02);
    });

    it('comes back to the stock of a rifle that the aiming hand has kept', () => {
      const t = take(0.2, { gripPoints: RIFLE });
      t.join([0, 1, -0.2]);
      t.press(t.hand, 0);
      t.glide(t.hand, [0.03, 1, 0.22], 0.2);
      t.press(t.hand);
      t.run(0.4);
      expect(t.rod.heldBy).toEqual([t.second, t.first]);
      expectNear(fromLocal([0, 0, 0], poseOf(t.rod), [0, 0, 0.2]), t.hand.position, 0.005);
    });

    it('draws a bow along an aiming line', () => {
      const t = take(0, { gripPoints: [at([0, 0, 0]), { position: [0, 0, 0.15], end: [0, 0, 0.6], aims: true }] });
      t.join([0, 1, 0.16]);
      t.glide(t.other, [0, 0.7, 0.4], 0.5);
      t.run(0.3);
      expectNear(handOn(t.rod, t.second), [0, 0, 0.5], 0.005);
      expectNear(aheadOf(t.rod), [0, 0.6, -0.8], 0.02);
      t.glide(t.other, [0, 1, 0.9], 0.5);
      expectNear(handOn(t.rod, t.second), [0, 0, 0.6], 0.005);
    });

    it('takes by the grips alone where that is set, and says why it missed', () => {
      const t = setTable({ gravity: gravity && 0 });
      const misses = [];
      t.interaction.on('miss', ({ cause }) => misses.push(cause));
      t[side].position = [0, 1, -0.4];
      t[otherSide].position = [2, 1, 0];
      const sword = t.box([0, 1, 0], [0.015, 0.015, 0.5], { gripPoints: RIFLE, settings: { gripsOnly: true } });
      t.interaction.configure({ palm: false });
      t.press(t[side]);
      t.run(0.4);
      expect([t.heard('hover').length, sword.heldBy.length, misses]).toEqual([0, 0, ['not-a-grip']]);
      t.press(t[side], 0);
      t.glide(t[side], [0, 1, 0.13], 0.5);
      t.press(t[side]);
      expect(t.hands[side].gripPoint.name).toBe('stock');
    });
  },
);

it('mirrors a line for the left hand, and keeps the orientation that it names', () => {
  const t = setTable();
  t.left.position = [-0.1, 1.05, 0];
  const gripPoints = [{ position: [0.1, -0.2, 0], end: [0.1, 0.2, 0], orientation: turn([1, 0, 0], 90) }];
  const axe = t.box([0, 1, 0], [0.1, 0.3, 0.02], { gripPoints });
  t.press(t.left);
  t.run(0.2);
  expectNear(handOn(axe, t.hands.left), [-0.1, 0.05, 0]);
  expectNear(aheadOf(axe), [0, -1, 0]);
});

it('does not pull from afar what has no grip for this hand', () => {
  const t = setTable({ settings: { distanceGrab: true, gripsOnly: true } });
  t.right.ray = at([0, 1, 0]);
  const ball = t.ball([0, 1, -2], { gripPoints: [{ position: [0, 0, 0], hand: 'left' }] });
  t.press(t.right);
  expect(ball.heldBy).toEqual([]);
  t.press(t.right, 0);
  ball.gripPoints = [{ position: [0, 0, 0] }];
  t.press(t.right);
  expect(ball.heldBy).toEqual([t.hands.right]);
});

it('keeps hands on their grips, whatever they do', () => {
  const move = fc.record({ side: fc.constantFrom(...SIDES), to: vectors(0.3), squeeze: between(0, 1) });
  const point = { position: [0, 0, 0.1], end: [0, 0, 0.1] };
  const grips = fc.constantFrom([SHAFT], [point], [SHAFT, { ...SHAFT, aims: true }]);
  const property = fc.property(grips, fc.array(move, { minLength: 10, maxLength: 30 }), (gripPoints, moves) => {
    const t = setTable({ settings: { twoHands: 'share', reach: 0.5 } });
    const rod = t.box([0, 0, 0], [0.015, 0.015, 0.5], { gripPoints });
    for (const { side, to, squeeze } of moves) {
      t[side].squeeze = squeeze;
      t.glide(t[side], to, 0.3);
      expect(placeOf(rod).every(Number.isFinite)).toBe(true);
      if (rod.heldBy.length < 2) continue;
      for (const hand of rod.heldBy) expect(Math.abs(handOn(rod, hand)[2])).toBeLessThan(0.5001);
    }
    expect(t.heard('error')).toEqual([]);
  });
  fc.assert(property, { seed: 14, numRuns: 30 });
});

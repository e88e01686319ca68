import fc from 'fast-check';
import { belt, keyhole, supply } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import { expect, it } from 'vitest';
import { SIDES } from '../hand/support.js';
import { at, placeOf, setTable, turn } from './table.js';

const LOCK = [0, 1, -0.3];
const POUCH = [0.3, 1, 0];
const PLACES = [LOCK, LOCK, POUCH, POUCH, [0, 1, -0.15], [-0.2, 0.96, 0.1]];
const MEDDLING = ['none', 'none', 'none', 'none', 'eject', 'lock', 'remove', 'disable', 'cancel', 'vanish'];

const move = fc.record({
  side: fc.constantFrom(...SIDES),
  to: fc.constantFrom(...PLACES),
  twist: fc.constantFrom(0, 0, 60),
  squeeze: fc.constantFrom(0, 0.5, 1, 1),
  meddling: fc.constantFrom(...MEDDLING),
});

it.each([undefined, 0])('keeps its books through any play with keys, with gravity %s', (gravity) => {
  let insertions = 0;
  const property = fc.property(fc.array(move, { minLength: 25, maxLength: 30 }), (moves) => {
    const t = setTable({ gravity, rate: 45 });
    t.frame.head = at([0, 1.6, 0]);
    const keys = [];
    const gripPoints = [{ position: [0, 0, 0], end: [0, 0, 0.02] }];
    const addKey = () => keys[keys.push(t.box([0, 0, 0], [0.01, 0.01, 0.03], { gripPoints })) - 1];
    const parent = t.box([0, 1, -0.35], [0.02, 0.02, 0.01], { behavior: hinge({ axis: [0, 0, 1], range: [0, 2] }) });
    const lock = t.interaction.addSocket({ parent, pose: at([0, 0, 0.05]), behavior: keyhole() });
    t.interaction.addSocket({ pose: at(POUCH), behavior: supply(addKey, { limit: 3 }) });
    t.interaction.addSocket({ parent: belt(t.hands), pose: at([-0.2, 0, 0]) });
    let hovers = 0;
    t.interaction.on('sockethover', () => hovers++);
    t.interaction.on('socketunhover', () => hovers--);
    for (const { side, to, twist, squeeze, meddling } of moves) {
      t.glide(t[side], to, 0.4);
      t[side].orientation = turn([0, 0, 1], twist);
      t.press(t[side], squeeze);
      if (meddling === 'eject') lock.eject();
      if (meddling === 'lock') lock.locked = !lock.locked;
      if (meddling === 'remove') (lock.held ?? t.hands[side].held)?.remove();
      if (meddling === 'disable' && lock.held) lock.held.enabled = !lock.held.enabled;
      if (meddling === 'cancel') t.hands[side].release('cancel');
      if (meddling === 'vanish') t.frame[side] = t.frame[side] ? undefined : t[side];
      t.step();
      for (const key of keys) {
        expect(key.socket && key.heldBy[0]).toBeUndefined();
        expect(placeOf(key).every(Number.isFinite)).toBe(true);
      }
      if (!lock.held) expect(parent.heldBy).toEqual([]);
    }
    insertions += t.heard('socket').filter(({ socket }) => socket === lock).length;
    t.interaction.dispose();
    const count = (name) => t.heard(name).length;
    expect([hovers, count('grab'), count('socket'), t.heard('error')]).toEqual([
      0,
      count('release'),
      count('unsocket'),
      [],
    ]);
  });
  fc.assert(property, { seed: 14, numRuns: gravity === undefined ? 25 : 4 });
  expect(insertions).toBeGreaterThan(0);
});

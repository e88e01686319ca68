import { modelOf } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, setTable } from '../interaction/table.js';
import { apart, curlsOf, jointsOf, PINCH, SIDES } from './support.js';

const closed = (side) => ({
  'a fist': { source: 'hand', joints: jointsOf(side, 1) },
  'a pinch': { source: 'hand', joints: jointsOf(side, PINCH) },
  'a half-closed hand': { source: 'hand', joints: jointsOf(side, 0.5) },
  'a squeezed controller': { source: 'controller', trigger: 1, squeeze: 1, touches: { index: 1, thumb: 1 } },
  'a controller with joints': { source: 'controller', trigger: 0.4, joints: jointsOf(side, 1) },
  'a pressed pointer': { source: 'pointer', trigger: 1 },
});
const resting = (side) => [
  { source: 'hand', joints: jointsOf(side, 0) },
  { source: 'hand', joints: new Array(75).fill(Number.NaN) },
  { source: 'hand', trigger: 0 },
  { source: 'controller', trigger: 0, squeeze: 0 },
  { source: 'pointer', trigger: 0 },
];

function play(side, ...inputs) {
  const { frame, hands, run } = setTable();
  const model = modelOf(hands[side]);
  for (const input of inputs) {
    frame[side] = { ...at([0, 1, 0]), ...input };
    run(0.6, () => model.getJoints([]));
  }
  const { gesture, pressure } = hands[side];
  return { gesture, pressure: pressure.value, curls: curlsOf(model), joints: model.getJoints([]) };
}

describe.each(SIDES)('the %s hand, on a new source', (side) => {
  it.each(Object.entries(closed(side)))('keeps nothing of %s', (_, before) => {
    for (const after of resting(side).filter(({ source }) => source !== before.source)) {
      const [changed, fresh] = [play(side, before, after), play(side, after, after)];
      expect(changed.gesture).toBe(fresh.gesture);
      expect(changed.pressure).toBeCloseTo(fresh.pressure, 6);
      for (const [f, curl] of fresh.curls.entries()) expect(changed.curls[f]).toBeCloseTo(curl, 4);
      expect(apart(changed.joints, fresh.joints)).toBeLessThan(1e-5);
    }
  });
});

// A JavaScript engine compiles a function when it is first called, and makes it quick only after many calls. Left to
// itself, it would do all that in the frame of a player's first throw, and drop it. So the first frames with a tracked
// hand each work out a small part of a made-up throw, once for the whole program, and discard the result.
import { createButton } from '../grip/button.js';
import { TRIGGER } from '../grip/tuning.js';
import { createCurveFitter } from '../motion/curve.js';
import { createRig, type Sample } from '../motion/history.js';
import { defaultsOf } from '../settings/definition.js';
import { throwSettingRules } from '../settings/throw-settings.js';
import { launch } from './launch.js';
import { readSwing } from './swing.js';

/** Enough poses to reach every stage of the estimate, and few enough that no part takes long. */
const POSES = 7;
/** Each round takes three frames. */
const ROUNDS = 24;
const FRAME = 1 / 90;

/** A hand on an arc, `framesAgo` before it has half opened. */
function sampleAt(framesAgo: number): Sample {
  const angle = (framesAgo + 1) / 10;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return {
    time: -framesAgo * FRAME,
    position: [0, cosine, sine],
    orientation: [sine, 0, 0, cosine],
    rig: createRig(),
    levels: [framesAgo ? 1 : 0.5],
  };
}

function* parts(): Generator<void> {
  // The very first frame has its own code to compile.
  yield;
  const settings = defaultsOf(throwSettingRules);
  const button = { ...createButton(TRIGGER), value: 0.5, analog: true };
  const history: Sample[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // A longer history reaches more of the code, so no one frame compiles much of it.
    if (round < POSES) history.unshift(sampleAt(round));
    const swing = readSwing(history, 0, button);
    yield;
    createCurveFitter(history.map(({ time }) => time))(history.map(({ position }) => position));
    yield;
    launch({ swing, hand: 'right', profiles: [], detectedAt: 0, rig: createRig() }, settings, () => undefined);
    yield;
  }
}

let remaining: Generator<void> | undefined = /* @__PURE__ */ parts();

/** Works out the next part, if any is left. */
export function rehearse(): void {
  if (remaining?.next().done) remaining = undefined;
}

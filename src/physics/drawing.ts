import { blendPoses, copyPose, createPose, type Pose } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { Drive } from './drive.js';
import { applyTwist, type Motion } from './motion.js';
import { slide } from './slide.js';
import type { Rigid } from './space.js';

/** A pose, and the number of the step that it belongs to. */
export interface StepPose extends Pose {
  step: number;
}

/** What decides where a body is drawn, besides where it is. */
export interface Drawing {
  drive: Drive | undefined;
  /** Where it was before that step. */
  before: StepPose | undefined;
  /** How it was drawn and moving when it left the hand. */
  parting: (Motion & { time: number }) | undefined;
}

const EASE_SECONDS = 0.09;
// Up to the first mass a held thing is drawn at the hand, and from the second where its body is.
const LIGHT = 2.2;
const HEAVY = 6;

const actual = createPose();
const ghost = createPose();

/** Between steps in flight, at the hand in a hold, and easing from one to the other; never in anything solid. */
export function draw(out: Pose, rigid: Rigid & Drawing): Pose {
  const { drive, before, parting, space, body, centerOfMass } = rigid;
  const { physics, clock, solids } = space;
  if (drive?.drawn.step === clock.steps) return copyPose(out, drive.drawn);
  physics.getPose(actual, body);
  if (before?.step === clock.steps) blendPoses(out, before, actual, clock.phase);
  else copyPose(out, actual);

  if (drive && !physics.isJointed(body)) {
    // Queries cannot keep the drawing out of something that only the engine feels.
    const unseen = drive.resisted > 1 && !drive.jammed;
    if (!unseen) blendPoses(out, drive.target, out, smoothstep((drive.mass - LIGHT) / (HEAVY - LIGHT)));
    slide(out, actual, rigid, drive.grip, solids);
    copyPose(drive.drawn, out);
    drive.drawn.step = clock.steps;
  } else if (parting && clock.time - parting.time < EASE_SECONDS) {
    const since = clock.time - parting.time;
    applyTwist(ghost, parting.pose, parting, centerOfMass, since);
    slide(blendPoses(out, ghost, out, smoothstep(since / EASE_SECONDS)), actual, rigid, centerOfMass, solids);
  }
  return out;
}

import { findController } from '../input/controllers.js';
import type { HandInput, Side } from '../input/frame.js';
import { copyPose, createPose } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import { measureHand } from './describe.js';
import { readGesture } from './gesture.js';
import type { Gesture } from './posing.js';
import { createPoints, findWrist } from './wrist-frame.js';

/** The least curl of a finger that rests on a touch sensor. */
export const RESTING_CURL = 0.2;
/** A trigger pulled this far has a finger on it, whatever its sensor says. */
const PULLED = 0.1;
/** Seconds that a new gesture must last to count, and that the old one outlives a loss of tracking. */
const GESTURE_DWELL = 0.08;
const LOSS_DWELL = 0.3;

/**
 * What a device says of one hand's fingers, and the gesture that they make. This is all that runs, and all that is
 * bundled, until someone asks for the hand's model.
 */
export class SensedHand {
  /** Set before each `read`: the frame's length, and how far the control that grabs is closed. */
  seconds = 0;
  closure = 0;
  tracked = false;
  /** Steady enough to fire an event on every change. */
  gesture: Gesture = 'none';
  /** Undefined until the hand is first tracked. */
  source: HandInput['source'];
  /** The device's grip and elbow, in tracking space. */
  readonly device = createPose();
  readonly elbow = createPose();
  hasElbow = false;
  /** Whether `points` and `wrist` are those of tracked joints, as `findWrist` gives them. */
  jointed = false;
  points = createPoints();
  readonly wrist = createPose();
  /** Measured on the joints, or else asked for by the controls. */
  readonly shape = { curls: [0, 0, 0, 0, 0], pinchGap: 1 };
  readonly touches = [0, 0, 0, 0, 0];
  /** The model, if there is one. */
  follower: { follow(): void } | undefined;
  private spare = createPoints();
  private candidate: Gesture = 'none';
  private candidateAge = 0;

  constructor(readonly side: Side) {}

  /** Of `input`, only its own pose has been checked. */
  read(input: HandInput | undefined): void {
    this.tracked = !!input;
    if (input) {
      this.source = input.source ?? 'controller';
      copyPose(this.device, input);
      this.hasElbow = isPose(input.elbow);
      if (input.elbow && this.hasElbow) copyPose(this.elbow, input.elbow);
      this.readJoints(input);
      if (!this.jointed) this.readControls(input);
    }
    const seen = input ? readGesture(this.shape, this.gesture) : 'none';
    this.candidateAge = seen === this.candidate ? this.candidateAge + this.seconds : 0;
    this.candidate = seen;
    if (this.candidateAge >= (input ? GESTURE_DWELL : LOSS_DWELL)) this.gesture = seen;
    this.follower?.follow();
  }

  private readJoints({ joints }: HandInput): void {
    const points = this.spare;
    if (findWrist(this.wrist, points, joints, this.side)) {
      this.spare = this.points;
      this.points = points;
      this.jointed = true;
      this.touches[0] = this.touches[1] = 0;
      measureHand(this.shape, points);
    } else if (this.source !== 'hand') {
      // A bare hand keeps its last good joints through a frame of bad ones.
      this.jointed = false;
    }
  }

  private readControls({ profiles, trigger, touches }: HandInput): void {
    const controller = findController(profiles);
    // A known model is believed over its runtime, which may report "not touched" for a sensor that is not there.
    const unknown = controller.profiles.length === 0;
    this.shape.pinchGap = 1;
    for (let f = 0; f < 5; f++) {
      const sensor = f < 2 && (unknown || (f ? controller.indexTouch : controller.thumbTouch?.length));
      const reading = sensor ? (f ? touches?.index : touches?.thumb) : undefined;
      const senses = typeof reading === 'number' && reading >= 0;
      const pull = f === 1 && typeof trigger === 'number' && trigger > 0 ? Math.min(1, trigger) : 0;
      const closure = Math.max(this.closure, pull);
      const touch = senses ? Math.min(1, Math.max(reading, pull / PULLED)) : 0;
      this.touches[f] = touch;
      this.shape.curls[f] = senses ? touch * (RESTING_CURL + (1 - RESTING_CURL) * closure) : closure;
    }
  }
}

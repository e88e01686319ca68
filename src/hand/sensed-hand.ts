import { findController } from '../input/controllers.js';
import type { HandInput, Side } from '../input/frame.js';
import { copyPose, createPose, relativePose } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { isPose } from '../math/valid.js';
import { readGesture } from './gesture.js';
import { measureHand } from './measure.js';
import { namedGestures } from './named-gestures.js';
import type { Gesture } from './posing.js';
import { asRight } from './situation.js';
import { createPoints, findWrist } from './wrist-frame.js';

/** The least curl of a finger that rests on a touch sensor. */
export const RESTING_CURL = 0.2;
/** A trigger pulled this far has a finger on it, whatever its sensor says. */
const PULLED = 0.1;
/** Seconds that a new gesture must last to count, and that the old one outlives a loss of tracking. */
const GESTURE_DWELL = 0.08;
const LOSS_DWELL = 0.3;

const grip = /* @__PURE__ */ createPose();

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
  /** Whether `points` and `wrist` are those of tracked joints. Both are a right hand's. */
  jointed = false;
  points = createPoints();
  /** In the grip's frame, so that it goes along with the grip while the joints are unusable. */
  readonly wrist = createPose();
  /** Measured on the joints, or else asked for by the controls. */
  readonly shape = { curls: [0, 0, 0, 0, 0], pinchGap: 1, pinchStrength: 0 };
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
    let known = false;
    if (input) {
      const source = input.source ?? 'controller';
      // The last good joints of one device say nothing about the next.
      if (source !== this.source) this.jointed = false;
      this.source = source;
      copyPose(this.device, input);
      this.hasElbow = isPose(input.elbow);
      if (input.elbow && this.hasElbow) copyPose(this.elbow, input.elbow);
      known = this.readJoints(input) || !this.jointed;
      if (!this.jointed) this.readControls(input);
    }
    const seen = known ? (namedGestures.read?.(this, this.gesture) ?? readGesture(this.shape, this.gesture)) : 'none';
    this.candidateAge = seen === this.candidate ? this.candidateAge + this.seconds : 0;
    this.candidate = seen;
    if (this.candidateAge >= (known ? GESTURE_DWELL : LOSS_DWELL)) this.gesture = seen;
    this.follower?.follow();
  }

  /** Says whether this frame's joints are usable. */
  private readJoints(input: HandInput): boolean {
    const { spare: points, wrist, side } = this;
    const usable = findWrist(wrist, points, input.joints, side);
    // A bare hand keeps its last good joints through bad ones.
    this.jointed = usable || (this.jointed && this.source === 'hand');
    if (!usable) return false;
    relativePose(wrist, asRight(grip, input, side), wrist);
    this.spare = this.points;
    this.points = points;
    this.touches[0] = this.touches[1] = 0;
    measureHand(this.shape, points);
    this.shape.pinchStrength = unit(input.pinchStrength);
    return true;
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
      const pull = f === 1 ? unit(trigger) : 0;
      const closure = Math.max(this.closure, pull);
      const touch = senses ? Math.min(1, Math.max(reading, pull / PULLED)) : 0;
      this.touches[f] = touch;
      this.shape.curls[f] = senses ? touch * (RESTING_CURL + (1 - RESTING_CURL) * closure) : closure;
    }
  }
}

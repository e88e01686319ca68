import { vec3 } from 'gl-matrix';
import {
  blendPoses,
  copyPose,
  createPose,
  fromLocal,
  type HandInput,
  type InputFrame,
  type Pose,
  type Rig,
  type Side,
  type Vec3,
} from '../../index.js';
import { angleBetween } from '../compare.js';
import type { PlayerPose } from '../protocol/messages.js';

type Part = 'rig' | 'head' | Side;

// A step is a jump, and is not smoothed, if it is longer than this many of the player's metres, and so many times as
// fast as the step before.
const LONGEST_STEP = { rig: 0.3, head: 0.5, left: 1, right: 1 };
const SUDDEN_RATIO = 3;
// In rad/s. A rig that turns faster has made a snap turn.
const FASTEST_TURN = 4.5;

const joint: Vec3 = [0, 0, 0];

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Makes input frames from between another player's poses. The frame is reused. */
export class Interpolator {
  readonly #frame: InputFrame = { time: 0 };
  readonly #rig: Rig = createPose();
  readonly #head = createPose();
  readonly #hands: Record<Side, HandInput> = { left: createPose(), right: createPose() };
  readonly #joints: Record<Side, number[]> = { left: [], right: [] };
  #before!: PlayerPose;
  #from!: PlayerPose;
  #to!: PlayerPose;
  #share = 0;

  /** `time` is between `from` and `to`. Any of the three poses may be the same one. */
  read(before: PlayerPose, from: PlayerPose, to: PlayerPose, time: number): InputFrame {
    const frame = this.#frame;
    this.#before = before;
    this.#from = from;
    this.#to = to;
    this.#share = to === from ? 0 : Math.max(0, (time - from.time) / (to.time - from.time));
    frame.rig = this.#blend(this.#rig, 'rig');
    this.#rig.scale = mix(from.rig.scale, to.rig.scale, this.#jumps('rig', from, to) ? 0 : this.#share);
    frame.head = this.#blend(this.#head, 'head');
    frame.left = this.#readHand('left');
    frame.right = this.#readHand('right');
    return frame;
  }

  #jumps(part: Part, from: PlayerPose, to: PlayerPose): boolean {
    const start = from[part];
    const end = to[part];
    const earlier = this.#before[part];
    if (!start || !end || from === to) return true;
    const seconds = to.time - from.time;
    const scale = part === 'rig' ? from.rig.scale : 1;
    const distance = vec3.distance(start.position, end.position);
    const speedBefore = earlier && vec3.distance(earlier.position, start.position) / (from.time - this.#before.time);
    if (distance > LONGEST_STEP[part] * scale && distance / seconds > SUDDEN_RATIO * (speedBefore || 0)) return true;
    return part === 'rig' && angleBetween(start, end) > FASTEST_TURN * seconds;
  }

  /** The position follows a parabola through three poses, so that a swing keeps its curve. */
  #blend(out: Pose, part: Part): Pose | undefined {
    const before = this.#before;
    const from = this.#from;
    const to = this.#to;
    const earlier = before[part];
    const start = from[part];
    const end = to[part];
    if (!start || !end || this.#jumps(part, from, to)) return start && copyPose(out, start);
    blendPoses(out, start, end, this.#share);
    if (!earlier || part === 'rig' || this.#jumps(part, before, from)) return out;
    const seconds = to.time - from.time;
    const weight = (this.#share * (this.#share - 1) * seconds ** 2) / (to.time - before.time);
    for (let axis = 0; axis < 3; axis++) {
      const speed = (end.position[axis] - start.position[axis]) / seconds;
      const speedBefore = (start.position[axis] - earlier.position[axis]) / (from.time - before.time);
      out.position[axis] += weight * (speed - speedBefore);
    }
    return out;
  }

  /** A mouse or a finger becomes a controller, so that the others see a hand. */
  #readHand(side: Side): HandInput | undefined {
    const hand = this.#hands[side];
    const start = this.#from[side];
    const share = this.#share;
    if (!start) return undefined;
    const end = this.#to[side] ?? start;
    this.#blend(hand, side);
    hand.source = start.bare ? 'hand' : 'controller';
    hand.trigger = mix(start.trigger, end.trigger, share);
    hand.squeeze = mix(start.squeeze, end.squeeze, share);
    hand.touches ??= {};
    hand.touches.index = start.indexTouch;
    hand.touches.thumb = start.thumbTouch;
    hand.joints = start.joints && this.#joints[side];
    for (let i = 0; start.joints && i < start.joints.length; i += 3) {
      const goal = end.joints ?? start.joints;
      for (let axis = 0; axis < 3; axis++) joint[axis] = mix(start.joints[i + axis], goal[i + axis], share);
      fromLocal(joint, hand, joint);
      for (let axis = 0; axis < 3; axis++) this.#joints[side][i + axis] = joint[axis];
    }
    return hand;
  }
}

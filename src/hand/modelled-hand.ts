import { quat, vec3 } from 'gl-matrix';
import { createWarn } from '../errors/warn.js';
import type { Side } from '../input/frame.js';
import { outPose } from '../math/out-argument.js';
import {
  composePoses,
  copyPose,
  createPose,
  createVec3,
  IDENTITY,
  type Pose,
  relativePose,
  type Vec3,
} from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { RADII } from './anatomy.js';
import { solveElbow } from './elbow.js';
import { CurlGroup, Digit } from './fingers.js';
import { HandPoser } from './hand-poser.js';
import { FINGER_NAMES, JOINTS } from './joints.js';
import type { HandModel } from './model.js';
import type { FingerName } from './posing.js';
import { RESTING_CURL, type SensedHand } from './sensed-hand.js';
import { asRight, type Situation } from './situation.js';
import { aim, chain, createSkeleton } from './skeleton.js';

/** 4.5 cm from the wrist, pitched 5 degrees toward the fingers' curl. */
const PALM: Pose = { position: [0, 0, -0.045], orientation: [-0.0436194, 0, 0, 0.9990482] };
const EYE_HEIGHT = 1.6;

const grip = /* @__PURE__ */ createPose();
const wrist = /* @__PURE__ */ createPose();
const device = /* @__PURE__ */ createPose();
const head = /* @__PURE__ */ createPose();
const forearm = /* @__PURE__ */ createVec3();
const placed = /* @__PURE__ */ createSkeleton();

/** The hand model. Each frame only eases its curls: joints and wraps wait until they are asked for. */
export class ModelledHand extends CurlGroup<Digit> implements HandModel {
  readonly fingers = Object.fromEntries(FINGER_NAMES.map((name, f) => [name, this.parts[f]])) as Record<
    FingerName,
    Digit
  >;
  followsDevice = true;
  weight = 0;
  desiredWeight = 1;
  curlTime = 0.08;
  weightTime = 0.4;
  private readonly warn = createWarn();
  private readonly poser: HandPoser;

  constructor(
    protected readonly sensed: SensedHand,
    private readonly situation: Situation,
  ) {
    super(FINGER_NAMES.map((_, f) => new Digit(f)));
    this.poser = new HandPoser(sensed, situation, this.parts);
    sensed.follower = this;
    // Made for a hand that is already there, it starts as if it had always followed it.
    this.follow(true);
  }

  get side(): Side {
    return this.sensed.side;
  }

  get tracked(): boolean {
    return this.sensed.tracked;
  }

  get scale(): number {
    this.poser.pose(this.followsDevice);
    return this.poser.size * this.situation.rig.scale;
  }

  /** Takes in the latest frame. Easing is exponential, which comes out the same however time is cut into frames. */
  follow(atOnce = false): void {
    const { seconds, tracked, jointed, shape, touches } = this.sensed;
    const driven = tracked && this.followsDevice;
    const eased = this.curlTime > 0 && !atOnce && !(driven && jointed);
    const curlLeft = eased ? Math.exp((-3 * seconds) / this.curlTime) : 0;
    for (let f = 0; f < 5; f++) {
      const digit = this.parts[f];
      if (driven) digit.touch = touches[f];
      const least = Math.max(0, digit.minCurl || 0, RESTING_CURL * digit.touch || 0);
      for (let b = 0; b < 3; b++) {
        const bone = digit.bones[b];
        if (driven) bone.desiredCurl = shape.curls[f];
        const goal = Math.min(1, Math.max(least, bone.desiredCurl || 0));
        bone.now = goal + (bone.now - goal) * curlLeft;
      }
    }
    const goal = tracked ? unit(this.desiredWeight) : 0;
    const left = this.weightTime > 0 && !atOnce ? (this.weight - goal) * Math.exp((-3 * seconds) / this.weightTime) : 0;
    this.weight = Math.abs(left) > 1e-3 ? goal + left : goal;
    this.poser.now += seconds;
    this.poser.frames++;
  }

  getWrist(given?: Pose): Pose {
    const out = outPose(this.warn, 'getWrist', given);
    return asRight(out, this.placeWrist(), this.side);
  }

  getPalm(given?: Pose): Pose {
    const out = outPose(this.warn, 'getPalm', given);
    this.placeWrist();
    copyPose(out, PALM).position[2] *= this.poser.size * this.situation.rig.scale;
    return asRight(out, composePoses(out, wrist, out), this.side);
  }

  getElbow(given?: Pose): Pose {
    const out = outPose(this.warn, 'getElbow', given);
    const { sensed, situation, side } = this;
    const { rig } = situation;
    this.placeWrist();
    if (sensed.hasElbow) {
      relativePose(out, asRight(device, sensed.device, side), asRight(out, sensed.elbow, side));
      return asRight(out, this.fromGrip(out, out), side);
    }
    asRight(head, situation.head ?? rig, side);
    if (!situation.head) head.position[1] += EYE_HEIGHT * rig.scale;
    // The solve is in the player's own metres.
    vec3.lerp(head.position, wrist.position, head.position, 1 / rig.scale);
    solveElbow(out.position, wrist, head);
    vec3.lerp(out.position, wrist.position, out.position, rig.scale);
    quat.copy(out.orientation, wrist.orientation);
    aim(out.orientation, vec3.subtract(forearm, wrist.position, out.position) as Vec3);
    return asRight(out, out, side);
  }

  getJoints(given?: number[], orientations?: number[], radii?: number[]): number[] {
    if (!given) this.warn('getJoints() writes into the list that it is given. Pass it [], and reuse that');
    const positions = given ?? [];
    const { poser, side } = this;
    this.placeWrist();
    const scale = poser.size * this.situation.rig.scale;
    // Chained about the wrist first, so that scaling leaves the wrist in place.
    chain(placed, this.situation.bend?.(poser.skeleton) ?? poser.skeleton, IDENTITY);
    for (let j = 0; j < JOINTS; j++) {
      const { position, orientation } = placed[j];
      for (let i = 0; i < 3; i++) position[i] *= scale;
      asRight(placed[j], composePoses(placed[j], wrist, placed[j]), side);
      for (let i = 0; i < 3; i++) positions[j * 3 + i] = position[i];
      if (orientations) for (let i = 0; i < 4; i++) orientations[j * 4 + i] = orientation[i];
      if (radii) radii[j] = (RADII[j] * scale) / 1000;
    }
    return positions;
  }

  /** The skeleton before anything bends it. */
  pose(): HandPoser {
    this.poser.pose(this.followsDevice);
    return this.poser;
  }

  /** Sets `grip` and `wrist`, in world space as a right hand's. */
  private placeWrist(): Pose {
    this.poser.pose(this.followsDevice);
    asRight(grip, this.situation.getDrawnGrip(grip), this.side);
    return this.fromGrip(wrist, this.poser.skeleton[0]);
  }

  private fromGrip(out: Pose, pose: Pose): Pose {
    copyPose(out, pose);
    for (let i = 0; i < 3; i++) out.position[i] *= this.situation.rig.scale;
    return composePoses(out, grip, out);
  }
}

import { quat, vec3 } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { composePoses, copyPose, createPose, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import { FINGER_NAMES, JOINTS, RADII } from './anatomy.js';
import { DrawnHand } from './drawn-hand.js';
import { solveElbow } from './elbow.js';
import { CurlGroup, Digit } from './fingers.js';
import type { HandModel } from './model.js';
import type { FingerName } from './posing.js';
import { asRight, SensedHand } from './sensed-hand.js';
import { aim, chain, createSkeleton } from './skeleton.js';

/** 4.5 cm from the wrist, pitched 5 degrees toward the fingers' curl. */
const PALM: Pose = { position: [0, 0, -0.045], orientation: [-0.0436194, 0, 0, 0.9990482] };

const origin = /* @__PURE__ */ createPose();
const grip = /* @__PURE__ */ createPose();
const wrist = /* @__PURE__ */ createPose();
const head = /* @__PURE__ */ createPose();
const forearm = /* @__PURE__ */ createVec3();
const placed = /* @__PURE__ */ createSkeleton();

/** The hand model. Its poser moves it through time; here it only says how it looks now. */
export class ModelledHand extends CurlGroup<Digit> implements HandModel {
  readonly fingers = Object.fromEntries(FINGER_NAMES.map((name, f) => [name, this.parts[f]])) as Record<
    FingerName,
    Digit
  >;
  tracked = false;
  followsDevice = true;
  weight = 0;
  desiredWeight = 1;
  curlTime = 0.08;
  weightTime = 0.4;
  readonly sensed: SensedHand;
  private readonly drawn = new DrawnHand();

  constructor(readonly side: Side) {
    super(FINGER_NAMES.map((_, f) => new Digit(f)));
    this.sensed = new SensedHand(side);
  }

  get scale(): number {
    this.drawn.pose(this.sensed, this.parts, this.followsDevice);
    return this.drawn.size * this.sensed.rigScale;
  }

  getWrist(out: Pose): Pose {
    return asRight(out, this.findWrist(), this.side);
  }

  getPalm(out: Pose): Pose {
    this.findWrist();
    copyPose(out, PALM).position[2] *= this.drawn.size * this.sensed.rigScale;
    return asRight(out, composePoses(out, wrist, out), this.side);
  }

  getElbow(out: Pose): Pose {
    const { sensed } = this;
    this.findWrist();
    if (sensed.hasElbow) return asRight(out, this.fromGrip(out, sensed.elbow), this.side);
    // The solve is in the player's own metres.
    copyPose(head, sensed.head);
    vec3.lerp(head.position, wrist.position, head.position, 1 / sensed.rigScale);
    solveElbow(out.position, wrist, head);
    vec3.lerp(out.position, wrist.position, out.position, sensed.rigScale);
    quat.copy(out.orientation, wrist.orientation);
    aim(out.orientation, vec3.subtract(forearm, wrist.position, out.position) as Vec3);
    return asRight(out, out, this.side);
  }

  getJoints(positions: number[], orientations?: number[], radii?: number[]): number[] {
    const { drawn, side } = this;
    this.findWrist();
    const scale = drawn.size * this.sensed.rigScale;
    // Chained about the wrist first, so that scaling leaves the wrist in place.
    chain(placed, drawn.skeleton, origin);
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

  /** Sets `grip` and `wrist`, in world space as a right hand's. */
  private findWrist(): Pose {
    const { sensed, drawn } = this;
    drawn.pose(sensed, this.parts, this.followsDevice);
    asRight(grip, sensed.getDrawnGrip(grip), this.side);
    return this.fromGrip(wrist, drawn.skeleton[0]);
  }

  private fromGrip(out: Pose, pose: Pose): Pose {
    copyPose(out, pose);
    for (let i = 0; i < 3; i++) out.position[i] *= this.sensed.rigScale;
    return composePoses(out, grip, out);
  }
}

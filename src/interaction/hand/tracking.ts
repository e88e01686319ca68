import { vec3 } from 'gl-matrix';
import type { Controls } from '../../grip/controls.js';
import { INDEX_TIP, JOINTS, POINTING_FINGERTIP, THUMB_TIP } from '../../hand/joints.js';
import type { HandInput, HandSource, InputFrame, Side } from '../../input/frame.js';
import { composePoses, createPose, createVec3, fromLocal, type Pose, underRig, type Vec3 } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import { JumpDetector } from '../../motion/jumps.js';
import type { ThrowSettings } from '../../settings/throw-settings.js';
import { createHandReader, type HandReader } from '../../throwing/hand-reader.js';
import type { Guard } from '../../throwing/launch.js';
import type { PlayerTracking } from '../player/tracking.js';

// In the player's metres. A fingertip that is farther than this from the grip is bad tracking.
const FARTHEST_FINGERTIP = 0.2;
// With no ray, a hand points about 45 degrees below its grip's -Z, as controllers do.
const RAY_IN_GRIP: Pose = { position: [0, 0, 0], orientation: [-0.3827, 0, 0, 0.9239] };
const HAND_LIMITS = { speed: 4, turn: 15 };

const thumbTip = createVec3();

/** Where one hand is and what its controls say, as of the latest frame. Every place is in world space. */
export class HandTracking {
  readonly reader: HandReader;
  /** The latest usable grip pose, under the latest rig. */
  readonly grip = createPose();
  readonly ray = createPose();
  /** False for a pointer with no ray of its own, since a mouse reaches for things itself. */
  canPoint = false;
  /** Between the tips of the thumb and the index finger on a bare hand, and otherwise the grip. */
  readonly pinchPoint = createVec3();
  /** The tip of the index finger, now and a frame ago. On a controller it is that of a pointing finger. */
  readonly fingertip = createVec3();
  readonly previousFingertip = createVec3();
  /** Whether the grip jumped: `world` for a teleport, snap turn or recentre, and `hand` for a tracking fault. */
  jump: 'none' | 'hand' | 'world' = 'none';
  /** Whether the hand did not travel to where it is, but jumped or appeared there. */
  jumped = false;
  readonly #jumps = new JumpDetector(HAND_LIMITS);

  constructor(
    private readonly side: Side,
    private readonly player: PlayerTracking,
    guard: Guard,
  ) {
    this.reader = createHandReader(side, player.reader, guard);
  }

  get tracked(): boolean {
    return this.reader.tracked;
  }

  get present(): boolean {
    return this.reader.present;
  }

  get interrupted(): HandReader['interrupted'] {
    return this.reader.interrupted;
  }

  get source(): HandSource {
    return this.reader.source;
  }

  get controls(): Controls {
    return this.reader.controls;
  }

  /** This hand's part of a frame that it has read, if that was usable. */
  inputIn(frame: InputFrame): HandInput | undefined {
    return this.tracked ? frame[this.side] : undefined;
  }

  read(frame: InputFrame, settings: ThrowSettings): void {
    const returned = !this.tracked;
    this.reader.update(frame, settings);
    this.#findJump(returned);
    underRig(this.grip, this.player.rig, this.reader.pose);
    const input = this.inputIn(frame);
    this.#findRay(input?.ray);
    this.#findFingertips(input?.joints);
  }

  #findJump(returned: boolean): void {
    const { reader, player } = this;
    if (reader.interrupted || (returned && reader.source === 'pointer')) this.#jumps.clear();
    const jump = reader.tracked ? this.#jumps.follow(reader.pose, player.reader.clock, returned) : 'none';
    // A hand that jumps along with the head has not been lost: tracking space has moved.
    if (player.teleported || jump === 'turn' || (jump === 'move' && player.headJumped)) this.jump = 'world';
    else this.jump = jump === 'move' ? 'hand' : 'none';
    // After an interruption there is no past to compare with, so the way here may have been a jump.
    this.jumped = this.jump !== 'none' || returned || !!reader.interrupted || player.rigSkipped;
  }

  #findRay(ray: Pose | undefined): void {
    const hasRay = isPose(ray);
    this.canPoint = hasRay || this.source !== 'pointer';
    if (hasRay) underRig(this.ray, this.player.rig, ray);
    else composePoses(this.ray, this.grip, RAY_IN_GRIP);
  }

  #findFingertips(joints: number[] | undefined): void {
    const { fingertip, grip, pinchPoint } = this;
    vec3.copy(this.previousFingertip, fingertip);
    if (this.#readJoint(fingertip, joints, INDEX_TIP) && this.#readJoint(thumbTip, joints, THUMB_TIP)) {
      vec3.lerp(pinchPoint, fingertip, thumbTip, 0.5);
    } else {
      vec3.copy(pinchPoint, grip.position);
      vec3.scale(fingertip, POINTING_FINGERTIP, this.source === 'pointer' ? 0 : this.player.rig.scale);
      if (this.side === 'left') fingertip[0] *= -1;
      fromLocal(fingertip, grip, fingertip);
    }
    if (this.jumped) vec3.copy(this.previousFingertip, fingertip);
  }

  /** Says whether the joint is there, made of numbers, and near the hand. */
  #readJoint(out: Vec3, joints: number[] | undefined, joint: number): boolean {
    if (joints?.length !== 3 * JOINTS) return false;
    const { rig } = this.player;
    for (let axis = 0; axis < 3; axis++) out[axis] = joints[3 * joint + axis] * rig.scale;
    return vec3.squaredDistance(fromLocal(out, rig, out), this.grip.position) < (FARTHEST_FINGERTIP * rig.scale) ** 2;
  }
}

import { vec3 } from 'gl-matrix';
import {
  blendPoses,
  composePoses,
  copyPose,
  createPose,
  fromLocal,
  type Grabbable,
  type Grasp,
  type Mount,
  type Pose,
  relativePose,
  toLocal,
  type Vec3,
} from '../../index.js';
import { clamp, wrap } from './numbers.js';
import type { Part } from './part.js';
import { twistAbout } from './turning.js';

// In the player's metres. A real hand that stays this far from the drawn one for this many seconds has let go.
const FARTHEST = 0.4;
const STRAYED_SECONDS = 0.1;
// In radians. The drawn hand turns with a lever this far past the real wrist, and from there the handle slips in it.
const WRIST_SLACK = 1;
const GRIP_POINT_SECONDS = 0.12;

const placed = /* @__PURE__ */ createPose();
const drawn = /* @__PURE__ */ createPose();
const real = /* @__PURE__ */ createPose();
const slip = /* @__PURE__ */ createPose();

/** The place on a part that one hand holds. It keeps the drawn hand there. */
export class Handle {
  /** Whether bad tracking has put the real hand out of the part's reach. It then moves nothing. */
  misplaced = false;
  /** The grip as it took hold, and the object's nearest point to it. Both move with the object. */
  readonly #grip = createPose();
  readonly #contact: Vec3;
  /** Where the hand is drawn instead, if the object has a grip point. */
  readonly #gripPoint: Pose | undefined;
  #heldSeconds = 0;
  #strayedSeconds = 0;
  /** How far the real wrist is twisted against the object. */
  #twist = 0;

  constructor(
    private readonly part: Part,
    private readonly mount: Mount,
    private readonly object: Grabbable,
    readonly grasp: Grasp,
  ) {
    const grip = mount.toLocal(this.#grip, grasp.grip);
    const contact = mount.nearestPoint([0, 0, 0], grip.position);
    this.#contact = toLocal(contact, this.#getPlaced(), contact);
    relativePose(grip, placed, grip);
    const { gripPoint, drawnGrip } = grasp;
    if (!gripPoint || gripPoint.end || !drawnGrip) return;
    const onObject = { position: gripPoint.position, orientation: gripPoint.orientation ?? drawnGrip.orientation };
    mount.toLocal(drawn, composePoses(drawn, object.getPose(drawn), onObject));
    this.#gripPoint = relativePose(createPose(), placed, drawn);
  }

  /** In the mount's frame. */
  getContact(out: Vec3): Vec3 {
    return fromLocal(out, this.#getPlaced(), this.#contact);
  }

  /** Where the grip would be if it had kept its place on the object, in world space. */
  getGrip(out: Pose): Pose {
    return this.mount.fromLocal(out, composePoses(out, this.#getPlaced(), this.#grip));
  }

  /** Call it in each frame before the part is moved. */
  judgeTracking(): void {
    const { part, mount, grasp } = this;
    if (!(this.misplaced || grasp.jumped) || !this.#mayStray) return;
    const { position } = mount.toLocal(real, grasp.grip);
    fromLocal(drawn.position, this.#getPlaced(), this.#grip.position);
    part.joint.poseAt(placed, part.limit(part.value + part.joint.between(drawn.position, position)));
    fromLocal(drawn.position, placed, this.#grip.position);
    this.misplaced = vec3.distance(drawn.position, position) * mount.scale > FARTHEST * grasp.scale;
  }

  draw(seconds: number): void {
    const { grasp, mount } = this;
    this.#heldSeconds += seconds;
    copyPose(drawn, this.#grip);
    if (this.#gripPoint) blendPoses(drawn, drawn, this.#gripPoint, Math.min(1, this.#heldSeconds / GRIP_POINT_SECONDS));
    else if (this.part.joint.kind === 'hinge' && grasp.hand.source !== 'pointer') this.#slipAboutContact(drawn);
    mount.fromLocal(drawn, composePoses(drawn, this.#getPlaced(), drawn));
    grasp.drawnGrip = relativePose(grasp.drawnGrip ?? createPose(), this.object.getPose(real), drawn);
  }

  /** Says whether the real hand has been too far away for too long. */
  hasStrayed(seconds: number): boolean {
    const { grip, scale } = this.grasp;
    const far = vec3.distance(this.getGrip(drawn).position, grip.position) > FARTHEST * scale;
    this.#strayedSeconds = far && this.#mayStray ? this.#strayedSeconds + seconds : 0;
    return this.#strayedSeconds > STRAYED_SECONDS;
  }

  /** A pointer has no depth, and a remote hand is judged by its own player. */
  get #mayStray(): boolean {
    const { hand } = this.grasp;
    return hand.source !== 'pointer' && !hand.player.character.passive;
  }

  #getPlaced(): Pose {
    return this.part.joint.poseAt(placed, this.part.value);
  }

  /** Without this, a hand on a crank would be drawn upside down for half of every turn. */
  #slipAboutContact(grip: Pose): void {
    const { joint } = this.part;
    relativePose(real, this.#getPlaced(), this.mount.toLocal(real, this.grasp.grip));
    const twist = this.#twist + wrap(twistAbout(joint.axis, grip.orientation, real.orientation) - this.#twist);
    this.#twist = twist;
    joint.poseAt(slip, twist - clamp(twist, -WRIST_SLACK, WRIST_SLACK));
    vec3.subtract(slip.position, this.#contact, fromLocal(real.position, slip, this.#contact));
    composePoses(grip, slip, grip);
  }
}

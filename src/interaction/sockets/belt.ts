import { quat, vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import {
  composePoses,
  createPose,
  createVec3,
  fromLocal,
  IDENTITY,
  type Pose,
  relativePose,
  underRig,
  type Vec3,
} from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { handsByHandle } from '../hand/by-handle.js';
import type { HandRecord } from '../hand/record.js';
import type { Player } from '../handles.js';
import type { Belt } from './behavior.js';

// Lengths are in the player's metres. The head turns about the neck, so a glance does not move that.
const NECK_IN_HEAD: Vec3 = [0, -0.08, 0.1];
// The waist lies this share of the neck's height below it, within limits that keep it above a seated player's lap.
const TORSO_SHARE = 0.37;
const SHORTEST_TORSO = 0.4;
const LONGEST_TORSO = 0.58;
// In radians. A neck turns no farther than this, so past it the body has turned.
const WIDEST_GLANCE = 1.3;
const ALIGNED = 0.15;
// A head that stays turned for this many seconds is not glancing, and the belt then comes round in about this time.
const GLANCE_SECONDS = 1.5;
const TURN_SECONDS = 0.25;
// The sine of 30 degrees. A player who looks farther down is looking for the belt, which must then keep still.
const LOOKING_DOWN = 0.5;
// In radians, and radians a second. Where a renderer turns tracking space, a snap turn shows as such a step of the head.
const SNAP_ANGLE = 0.2;
const SNAP_SPEED = 12;
// The middle of the hands shows where the body faces only when it is this far out from the neck.
const HANDS_OUT = 0.2;
const IN_VIEW: Pose = { position: [0, -0.19, -0.6], orientation: [0, 0, 0, 1] };

const head = /* @__PURE__ */ createPose();
const neck = /* @__PURE__ */ createVec3();
const point = /* @__PURE__ */ createVec3();

const turnTo = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

class BodyBelt implements Belt {
  inView = true;
  readonly tracked: Pose = { position: [0, 1, 0], orientation: [0, 0, 0, 1] };
  readonly #hands: HandRecord[];
  #time = Number.NaN;
  #yaw = 0;
  #headYaw = Number.NaN;
  #turnedFor = 0;

  constructor(
    readonly wearer: Player,
    hands: HandRecord[],
  ) {
    this.#hands = hands;
  }

  getPose(out: Pose): Pose {
    return underRig(out, this.#hands[0].player.tracking.rig, this.tracked);
  }

  follow(): void {
    const { tracking } = this.#hands[0].player;
    if (!tracking.head || tracking.time === this.#time) return;
    this.#time = tracking.time;
    relativePose(head, tracking.rig, tracking.head);
    vec3.scale(head.position, head.position, 1 / tracking.rig.scale);
    this.#findDevice();
    if (this.inView) {
      this.#headYaw = Number.NaN;
      composePoses(this.tracked, head, IN_VIEW);
      return;
    }
    fromLocal(neck, head, NECK_IN_HEAD);
    this.#turn(tracking.elapsed);
    vec3.copy(this.tracked.position, neck)[1] -= clamp(TORSO_SHARE * neck[1], SHORTEST_TORSO, LONGEST_TORSO);
    quat.rotateY(this.tracked.orientation, IDENTITY.orientation, this.#yaw);
  }

  /** Bare hands that go out of sight and a mouse that is over nothing leave the belt where it is. */
  #findDevice(): void {
    const left = this.#hands[0].tracking;
    const right = this.#hands[1].tracking;
    if (!left.tracked && !right.tracked) return;
    this.inView = (!left.tracked || left.source === 'pointer') && (!right.tracked || right.source === 'pointer');
  }

  #turn(seconds: number): void {
    const headYaw = 2 * Math.atan2(head.orientation[1], head.orientation[3]);
    const step = turnTo(this.#headYaw, headYaw);
    if (Number.isNaN(step)) this.#yaw = headYaw;
    else if (Math.abs(step) > Math.max(SNAP_ANGLE, SNAP_SPEED * seconds)) this.#yaw += step;
    this.#headYaw = headYaw;

    let glance = clamp(turnTo(this.#yaw, headYaw), -WIDEST_GLANCE, WIDEST_GLANCE);
    const lookingDown = vec3.transformQuat(point, vec3.set(point, 0, 0, 1), head.orientation)[1] > LOOKING_DOWN;
    this.#turnedFor = Math.abs(glance) > ALIGNED && !lookingDown ? this.#turnedFor + seconds : 0;
    const turned = this.#turnedFor > 0 && (this.#handsHaveTurned(headYaw) ?? this.#turnedFor > GLANCE_SECONDS);
    if (turned) glance *= Math.exp(-seconds / TURN_SECONDS);
    this.#yaw = headYaw - glance;
  }

  /** Whether the hands lie the way that the head faces, more than the way that the belt does. Undefined if unknown. */
  #handsHaveTurned(headYaw: number): boolean | undefined {
    const left = this.#hands[0].tracking;
    const right = this.#hands[1].tracking;
    vec3.subtract(point, vec3.lerp(point, left.reader.pose.position, right.reader.pose.position, 0.5), neck);
    if (!left.tracked || !right.tracked || point[0] ** 2 + point[2] ** 2 < HANDS_OUT ** 2) return undefined;
    const handsYaw = Math.atan2(-point[0], -point[2]);
    return Math.abs(turnTo(headYaw, handsYaw)) < Math.abs(turnTo(this.#yaw, handsYaw));
  }
}

const belts = /* @__PURE__ */ new WeakMap<Player, Belt>();

/**
 * A player's belt, to give sockets as their `parent`: the same one every time. It hangs under the head, and turns with
 * the body and not with each glance. With a mouse or a touch screen it lies along the bottom of the view.
 */
export function belt(player: Player): Belt {
  const hands = [player?.left, player?.right].map(
    (hand) => handsByHandle.get(hand)?.hand ?? refuse('belt() takes a player, such as hands.player'),
  );
  const worn = belts.get(player) ?? new BodyBelt(player, hands);
  belts.set(player, worn);
  return worn;
}

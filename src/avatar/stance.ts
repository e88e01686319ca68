import { quat, vec3 } from 'gl-matrix';
import type { HandModel } from '../hand/model.js';
import type { Rig } from '../input/frame.js';
import type { Hand, Player } from '../interaction/handles.js';
import { createPose, createQuat, createVec3, IDENTITY, relativePose, toTracking, type Vec3 } from '../math/pose.js';
import { clamp, smoothstep } from '../math/scalar.js';
import { EyeHeight } from './eye-height.js';
import { addReaching } from './reaching.js';

/** Radians that the head turns before it drags the body along. */
const MOST_TURN = 0.9;
/** Seconds in which the body makes 95 % of a turn that it is not dragged through. */
const TURN_TIME = 1.5;
/** The same for the chest's turn toward a far hand. */
const REACH_TIME = 0.15;
/** The share of the way that the body turns from the head toward hands that are held out. */
const HANDS_SHARE = 0.6;
/** Metres from the eyes back to the neck. */
const NECK = 0.1;
/** Metres that a body with no tracked head lets its hands go before it follows them. */
const TETHER = 0.45;

const inWorld = /* @__PURE__ */ createPose();
const wrist = /* @__PURE__ */ createPose();
const rotation = /* @__PURE__ */ createQuat();
const turn = /* @__PURE__ */ createVec3();
const hands = /* @__PURE__ */ createVec3();

const isOnDevice = ({ tracked, source }: Hand): boolean => tracked && source !== 'pointer';
const turnAboutUp = (point: Vec3, angle: number) =>
  vec3.transformQuat(point, point, quat.rotateY(rotation, IDENTITY.orientation, angle));
const wrapAngle = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Whom an avatar follows. */
export interface Wearer {
  player: Player;
  /** Left, then right. */
  models: HandModel[];
  /** Its `time` is the player's seconds of play. */
  clock: { readonly time: number };
}

/** How a player stands. It is kept in tracking space, so a rig that turns or teleports carries it at once. */
export class Stance {
  /** The last that was tracked, or else a guess. */
  readonly head = createPose();
  readonly eyeHeight = new EyeHeight();
  /** Radians about the vertical: the body's, and the head's from the body's. */
  heading = 0;
  headTurn = 0;
  /** The turn of the chest toward far hands, in the body's frame. */
  readonly reaching = createVec3();
  private seen = false;

  follow(seconds: number, rig: Required<Rig>, { player, models }: Wearer): void {
    const { head } = this;
    const worldHead = player.getHead(inWorld);
    const first = !this.seen && worldHead !== undefined;
    if (worldHead) {
      this.seen = true;
      vec3.scale(head.position, relativePose(head, rig, worldHead).position, 1 / rig.scale);
      quat.normalize(head.orientation, head.orientation);
    }
    this.eyeHeight.follow(seconds, worldHead && head.position[1], isOnDevice(player.left) || isOnDevice(player.right));
    if (!this.seen) head.position[1] = this.eyeHeight.value;

    this.findHands(rig, models);
    const apart = vec3.length(hands);
    if (!worldHead && apart > TETHER) vec3.scaleAndAdd(head.position, head.position, hands, 1 - TETHER / apart);

    // The twist about the vertical, unlike the line of sight, stays steady when the player looks straight up or down.
    const facing = 2 * Math.atan2(head.orientation[1], head.orientation[3]);
    turnAboutUp(hands, -facing);
    const ahead = Math.max(0, NECK - hands[2]);
    const wanted = HANDS_SHARE * smoothstep(ahead / 0.2) * Math.atan2(-hands[0], ahead + 0.2);
    const lag = first ? 0 : (wrapAngle(this.heading - facing) - wanted) * Math.exp((-3 * seconds) / TURN_TIME);
    this.headTurn = -clamp(wanted + lag, -MOST_TURN, MOST_TURN);
    this.heading = facing - this.headTurn;
    this.reach(first ? Infinity : seconds, rig, models);
  }

  private reach(seconds: number, rig: Required<Rig>, models: readonly HandModel[]): void {
    vec3.zero(turn);
    for (const model of models) {
      if (!model.tracked || !(model.desiredWeight > 0)) continue;
      const place = this.fromHead(rig, model);
      turnAboutUp(vec3.scale(place, place, 1 / this.eyeHeight.value) as Vec3, -this.heading);
      addReaching(turn, place, model.side === 'left' ? -1 : 1);
    }
    vec3.lerp(this.reaching, turn, this.reaching, Math.exp((-3 * seconds) / REACH_TIME));
  }

  private fromHead(rig: Required<Rig>, model: HandModel): Vec3 {
    const { position } = model.getWrist(wrist);
    return vec3.subtract(position, toTracking(position, rig, position), this.head.position) as Vec3;
  }

  /** Sets `hands` to the level way from the head to their middle. A hand that is not tracked counts as at the head. */
  private findHands(rig: Required<Rig>, models: readonly HandModel[]): void {
    vec3.zero(hands);
    for (const model of models) if (model.tracked) vec3.scaleAndAdd(hands, hands, this.fromHead(rig, model), 0.5);
    hands[1] = 0;
  }
}

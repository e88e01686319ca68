import type { Control } from '../../grip/controls.js';
import { clonePose, createVec3, type Pose } from '../../math/pose.js';
import type { Solid } from '../../shape/shape.js';
import type { Release } from '../../throwing/release.js';
import type { Grasp, Hold } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { Hand } from '../handles.js';

/** One hand's part in a hold. */
export interface GraspRecord {
  /** What the behavior sees. */
  readonly handle: Grasp;
  readonly hand: HandRecord;
  readonly hold: HoldRecord;
  /** The control that holds. It is undefined where the app put the object in an open hand, until that hand closes. */
  control: Control | undefined;
  /** The trigger, as the `use` event last reported it. */
  readonly use: { value: number; pressed: boolean };
  /** A bare hand's trigger finger: how long it has been ready, its last value, and where the other fingers lately were. */
  readonly indexFinger: { readyFor: number; lastValue: number; others: number };
  /** What the fingers lie on, with its pose in the held object's frame, if not that object: a key in its cylinder. */
  wrapped?: { solid: Solid; pose: Pose };
}

export class HoldRecord {
  /** What the behavior sees. */
  readonly handle: Hold & { grasps: Grasp[] };
  /** First come first. Both lists are replaced when they change, so a caller may keep them. */
  grasps: readonly GraspRecord[] = [];
  hands: readonly Hand[] = [];
  /** The behavior's target, as it was when last found to be usable. */
  readonly target: Pose;
  /** The middle of the real grips in the latest frame. */
  readonly gripCenter = createVec3();
  /** The throw that both hands made as the first let go, kept in case the second follows at once. */
  sharedThrow: Release | undefined;

  constructor(
    readonly grabbable: GrabbableRecord,
    start: Pose,
  ) {
    this.target = clonePose(start);
    this.handle = { object: grabbable.handle, grasps: [], target: clonePose(start) };
  }

  get ended(): boolean {
    return this.grasps.length === 0;
  }

  setGrasps(grasps: readonly GraspRecord[]): void {
    this.grasps = grasps;
    this.hands = grasps.map(({ hand }) => hand.handle);
    this.handle.grasps = grasps.map(({ handle }) => handle);
  }
}

/** Who holds what. */
export class HoldRegistry {
  readonly #holds = new Map<GrabbableRecord, HoldRecord>();
  readonly #grasps = new Map<HandRecord, GraspRecord>();

  of(grabbable: GrabbableRecord): HoldRecord | undefined {
    return this.#holds.get(grabbable);
  }

  graspOf(hand: HandRecord): GraspRecord | undefined {
    return this.#grasps.get(hand);
  }

  heldBy(hand: HandRecord): GrabbableRecord | undefined {
    return this.#grasps.get(hand)?.hold.grabbable;
  }

  add(grasp: GraspRecord): void {
    const { hold } = grasp;
    hold.setGrasps([...hold.grasps, grasp]);
    this.#grasps.set(grasp.hand, grasp);
    this.#holds.set(hold.grabbable, hold);
  }

  /** A hold ends with its last grasp. */
  remove(grasp: GraspRecord): void {
    const { hold } = grasp;
    hold.setGrasps(hold.grasps.filter((other) => other !== grasp));
    this.#grasps.delete(grasp.hand);
    if (hold.ended) this.#holds.delete(hold.grabbable);
  }
}

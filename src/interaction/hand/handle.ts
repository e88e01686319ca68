import type { ControlState } from '../../grip/controls.js';
import type { Gesture } from '../../hand/posing.js';
import type { HandSource, Side } from '../../input/frame.js';
import { outPose } from '../../math/out-argument.js';
import { copyPose, type Pose } from '../../math/pose.js';
import type { ReleaseCause } from '../../throwing/release.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Grabbable, GrabKind, GripPoint, Hand, Player } from '../handles.js';
import { takeHold } from '../holds/grab.js';
import { letGo } from '../holds/release.js';
import { startAttempt } from '../targeting/attempt.js';
import { gatherNearby } from '../targeting/reach.js';
import type { World } from '../world.js';
import { handsByHandle } from './by-handle.js';
import { getPlacedPose } from './placed-pose.js';
import { createPressureView } from './pressure.js';
import type { HandRecord } from './record.js';

function grabNearest(world: World, hand: HandRecord): boolean {
  if (world.holds.graspOf(hand)) return false;
  gatherNearby(world, hand);
  return startAttempt(world, hand);
}

function give(world: World, hand: HandRecord, grabbable: GrabbableRecord, kind: GrabKind = 'given'): boolean {
  const grasp = world.holds.graspOf(hand);
  if (grasp?.hold.grabbable === grabbable) return true;
  if (!grabbable.takeable) return false;
  if (grasp) letGo(world, grasp, { kind: 'cancel', cause: 'replaced' });
  return takeHold(world, hand, grabbable, kind);
}

/** The app's view of a hand. */
export class HandHandle implements Hand {
  readonly #world: World;
  readonly #hand: HandRecord;
  readonly #pressure: ControlState;

  constructor(world: World, hand: HandRecord) {
    this.#world = world;
    this.#hand = hand;
    this.#pressure = createPressureView(world, hand);
    handsByHandle.set(this, { world, hand });
  }

  get side(): Side {
    return this.#hand.side;
  }

  get player(): Player {
    return this.#hand.player.handle;
  }

  get tracked(): boolean {
    return this.#hand.tracking.tracked && !this.#hand.player.removed;
  }

  get source(): HandSource {
    return this.#hand.tracking.source;
  }

  get held(): Grabbable | undefined {
    return this.#world.holds.heldBy(this.#hand)?.handle;
  }

  get heldObject(): object | undefined {
    return this.#world.holds.heldBy(this.#hand)?.sceneObject;
  }

  get heldOffset(): Pose | undefined {
    return this.#world.holds.graspOf(this.#hand)?.handle.offset;
  }

  get gripPoint(): GripPoint | undefined {
    return this.#world.holds.graspOf(this.#hand)?.handle.gripPoint;
  }

  get hovered(): Grabbable | undefined {
    return this.#hand.hover.current?.handle;
  }

  get hoveredObject(): object | undefined {
    return this.#hand.hover.current?.sceneObject;
  }

  get pressure(): ControlState {
    return this.#pressure;
  }

  get gesture(): Gesture {
    return this.#hand.fingers.gesture;
  }

  getPose(given?: Pose): Pose {
    const out = outPose(this.#world.warn, 'getPose', given);
    const { solid } = this.#hand;
    // A held object may have been moved by a step since the frame.
    const isOnObject = solid.placement === 'held' && this.#world.holds.graspOf(this.#hand);
    if (solid.active && !isOnObject) return copyPose(out, solid.pose);
    return solid.ease(getPlacedPose(out, this.#world, this.#hand));
  }

  getRay(given?: Pose): Pose {
    const out = outPose(this.#world.warn, 'getRay', given);
    return copyPose(out, this.#hand.tracking.ray);
  }

  grab(...given: [object?: object, options?: { kind?: GrabKind }]): boolean {
    const world = this.#world;
    const hand = this.#hand;
    const [object, options] = given;
    if (given.length > 0 && !object) {
      world.warn('grab(undefined) takes whatever is nearest. Pass the object itself, or call grab() if you mean that');
    }
    const grabbable = object && world.grabbables.find(object);
    if (!hand.tracking.present || hand.player.removed) return false;
    return world.events.transact(() =>
      grabbable ? give(world, hand, grabbable, options?.kind) : grabNearest(world, hand),
    );
  }

  release(kind?: 'cancel', cause: ReleaseCause = 'app'): void {
    const world = this.#world;
    const grasp = world.holds.graspOf(this.#hand);
    this.#hand.attempt.stop();
    if (!grasp) return;
    const { alive } = grasp.hold.grabbable.mover;
    const forced = kind === 'cancel' || !alive;
    world.events.transact(() =>
      letGo(world, grasp, forced ? { kind: 'cancel', cause: alive ? cause : 'removed' } : undefined),
    );
  }
}

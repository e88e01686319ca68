import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose } from '../../math/pose.js';
import type { Touch } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { Nearby } from '../grabbable/registry.js';

/** A touch that its object has stopped. It lasts until the object or the hand ends it. */
interface StoppedTouch {
  readonly grabbable: GrabbableRecord;
  readonly touch: Touch;
}

/** What one hand remembers of its touches from one frame to the next. */
export class Touches {
  stopped: StoppedTouch | undefined;
  /** From where the hand is to where the object that stops it has it drawn, in world space. */
  readonly offset = createVec3();
  /** The place on the palm or the held object that is stopped, in the frame of the grip or of that object. */
  readonly point = createVec3();
  readonly nearHeld = new Nearby();
  /** As of the frame before: the grip, what the hand held, and where that was. */
  readonly previousGrip = createPose();
  previousHeld: GrabbableRecord | undefined;
  readonly previousHeldPose = createPose();
  #frame = 0;
  readonly #sightings = new WeakMap<GrabbableRecord, Pose & { frame: number }>();

  /** Returns the touch that was stopped until now. */
  stop(stopped: StoppedTouch | undefined): StoppedTouch | undefined {
    const before = this.stopped;
    this.stopped = stopped;
    const touch = stopped?.touch;
    if (touch?.stoppedAt && touch.part !== 'held') vec3.subtract(this.offset, touch.stoppedAt, touch.position);
    else vec3.zero(this.offset);
    return before;
  }

  /** Where a grabbable was a frame ago, if it was near the hand then. */
  previousPoseOf(grabbable: GrabbableRecord): Pose | undefined {
    const sighting = this.#sightings.get(grabbable);
    return sighting?.frame === this.#frame ? sighting : undefined;
  }

  /** Ends a frame. Call `notePose` after it. */
  advance(grip: Pose, held: GrabbableRecord | undefined): void {
    this.#frame++;
    copyPose(this.previousGrip, grip);
    this.previousHeld = held;
    if (held) copyPose(this.previousHeldPose, held.pose);
  }

  notePose(grabbable: GrabbableRecord): void {
    const sighting = this.#sightings.get(grabbable) ?? { ...createPose(), frame: 0 };
    copyPose(sighting, grabbable.pose);
    sighting.frame = this.#frame;
    this.#sightings.set(grabbable, sighting);
  }
}

import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import type { Palm, RigMotion } from '../dynamics.js';
import { ContactList, TOUCH_DISTANCE } from '../sweep/contact-list.js';
import { Sweep } from '../sweep/sweep.js';
import { SweptBody } from '../sweep/swept-body.js';
import type { PhysicsContext } from '../world/context.js';
import { drift } from '../world/reference-frame.js';
import { Drive } from './drive.js';

// In grip space, whose origin is the middle of a closed fist: the flat of an open hand lies a little behind it.
const HALF_EXTENTS: Vec3 = [0.015, 0.075, 0.045];
const BEHIND_GRIP = 0.02;
// In kilograms, with some of the arm behind it.
const MASS = 1;
// A palm that is held back with more newtons than this gives up, and the hand passes through.
const MAX_FORCE = 100;
// A palm that has begun a strike stays solid for this many seconds to finish it.
const FOLLOW_THROUGH_SECONDS = 0.03;
// To turn solid it must be this many of the player's metres from anything loose, and at most this deep in scenery.
const CLEARANCE = 0.005;
const MAX_DEPTH = 0.08;
// The box is made again once the rig's scale has changed by this share.
const RESIZE_SHARE = 0.1;
// A palm that is not solid waits far overhead. Switching a body off does not end its contacts in every engine.
const PARKING_HEIGHT = 5000;
const PARKING_GAP = 10;
const PARKING_PLACES = 100;

const target = createPose();
const sunk = createPose();
const start = createPose();
const rigVelocity = createVec3();
const offset = createVec3();
const nearby = new ContactList();

/** An open hand is a box, driven as a held body is, so it neither crushes things nor pushes through walls. */
export class PalmBody implements Palm {
  readonly #parkingPlace = createPose();
  #box: SweptBody | undefined;
  /** Present while the palm is solid. */
  #drive: Drive | undefined;
  #scale = 1;
  #wantedAt = 0;

  constructor(
    private readonly context: PhysicsContext,
    private readonly side: 'left' | 'right',
    /** How many palms were made before it. */
    index: number,
  ) {
    vec3.set(this.#parkingPlace.position, PARKING_GAP * (index % PARKING_PLACES), PARKING_HEIGHT, 0);
  }

  move(grip: Pose, rig: RigMotion, wanted: boolean, jumped: boolean): void {
    const { clock } = this.context;
    const { scale } = rig;
    if (this.#box && (Math.abs(scale / this.#scale - 1) > RESIZE_SHARE || !this.#box.alive)) this.dispose();
    if (wanted) this.#wantedAt = clock.time;
    const solid = wanted || (clock.time - this.#wantedAt <= FOLLOW_THROUGH_SECONDS && this.#drive?.method.striking);
    if (!solid || jumped || this.#drive?.broken) this.#park();
    // Until a world has been stepped, its queries may find nothing.
    if (!solid || !clock.steps) return;
    offset[0] = (this.side === 'right' ? BEHIND_GRIP : -BEHIND_GRIP) * scale;
    fromLocal(copyPose(target, grip).position, grip, offset);
    this.#box ??= this.#createBox(scale);
    if (this.#box) this.#drive ??= this.#tryToEnter(this.#box, rig);
    this.#drive?.steer(target, target.position, MAX_FORCE, false, rig);
  }

  dispose(): void {
    const { physics, palms, exclusions } = this.context;
    const box = this.#box;
    this.#park();
    if (!box) return;
    exclusions.update(box.body);
    palms.delete(box.body);
    if (box.alive) physics.remove(box.body);
    this.#box = undefined;
  }

  #park(): void {
    if (!this.#drive) return;
    this.#drive.end();
    this.#drive = undefined;
    if (this.#box?.alive) this.#box.teleport(this.#parkingPlace);
  }

  #createBox(scale: number): SweptBody | undefined {
    const body = this.context.physics.createBox(vec3.scale(createVec3(), HALF_EXTENTS, scale) as Vec3, MASS);
    if (body === undefined) return undefined;
    this.#scale = scale;
    this.context.palms.add(body);
    const box = new SweptBody(this.context, body);
    box.teleport(this.#parkingPlace);
    return box;
  }

  /** Brings the box to the hand and starts to drive it, unless it would overlap something there. */
  #tryToEnter(box: SweptBody, rig: RigMotion): Drive | undefined {
    const { context } = this;
    const { clock } = context;
    vec3.scale(rigVelocity, rig.velocity, clock.speedFactor);
    drift(sunk, target, rigVelocity, -clock.behind);
    if (!this.#isClear(box, copyPose(start, sunk), MAX_DEPTH * this.#scale)) return undefined;
    // A hand that skims a table has its palm partly in it, so the palm starts on top.
    new Sweep(box, (other) => context.isScenery(other) && !context.exclusions.isExcluded(other)).run(start, sunk, ZERO);
    if (!this.#isClear(box, start, TOUCH_DISTANCE)) return undefined;
    box.teleport(start, rigVelocity);
    return new Drive(box);
  }

  /** Whether the box could be at `pose`, away from anything loose and sunk in scenery by at most `depth`. */
  #isClear(box: SweptBody, pose: Pose, depth: number): boolean {
    const { context } = this;
    const { contacts, count } = box.findContacts(nearby, pose, CLEARANCE * this.#scale);
    for (let i = 0; i < count; i++) {
      const { other, distance } = contacts[i];
      if (!context.exclusions.isExcluded(other) && (distance < -depth || !context.isScenery(other))) return false;
    }
    return true;
  }
}

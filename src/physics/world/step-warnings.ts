import { vec3 } from 'gl-matrix';
import { createWarn } from '../../errors/warn.js';
import { createVec3 } from '../../math/pose.js';
import type { PhysicsContext } from './context.js';
import { type Body, createMotion, readMotion } from './motion.js';

// A hold goes on for this many frames or steps in a world that stands still before the app is told.
const STALL_LIMIT = 45;
// How many frames must point to a second step. A frame that does not takes a little of the evidence away.
const EVIDENCE_NEEDED = 8;
const EVIDENCE_DECAY = 0.2;
// A body slower than this many m/s shows too little of a step.
const SLOWEST_WITNESS = 0.05;
// The share by which a body's travel may differ from that of a whole number of steps.
const TRAVEL_TOLERANCE = 0.1;
// Looking through the awake bodies takes time, so it is done only once in this many frames.
const SEARCH_INTERVAL = 10;

const NOT_STEPPED =
  'a held body cannot move. Call stepPhysics() every frame, or beforeStep(seconds) and then world.step() for every step';
const STEPPED_TWICE =
  'the world is stepped twice, since stepPhysics() steps it too. Either call only stepPhysics(), or remove it and call beforeStep(seconds) before each of your own steps';

const motion = createMotion();
const travel = createVec3();
const stepTravel = createVec3();

/**
 * Warns once if the world is never stepped, or is stepped both by `stepPhysics` and by the app. No engine counts its
 * steps, so a second one shows only in a moving body, the witness, that travels on between two calls of `stepPhysics`.
 */
export class StepWarnings {
  readonly #warn = createWarn();
  readonly #witnessMotion = createMotion();
  #witness: Body | undefined;
  #unsteppedFrames = 0;
  #calls = 0;
  #appStepped = false;
  #evidence = 0;

  constructor(private readonly context: PhysicsContext) {}

  /** Only a warning, since a paused game does the same on purpose. */
  checkForStall(): void {
    const { drives, palms, clock } = this.context;
    for (let i = 0; i < drives.length; i++) {
      if (palms.has(drives[i].body)) continue;
      if ((clock.steps ? drives[i].stalledSteps : ++this.#unsteppedFrames) > STALL_LIMIT) this.#warn(NOT_STEPPED);
    }
  }

  noteBeforeStep(): void {
    this.#appStepped = true;
  }

  beforeStepPhysics(): void {
    const steppedByApp = this.#appStepped || this.#hasWitnessTravelled();
    this.#evidence = steppedByApp ? this.#evidence + 1 : Math.max(0, this.#evidence - EVIDENCE_DECAY);
    if (this.#evidence >= EVIDENCE_NEEDED) this.#warn(STEPPED_TWICE);
  }

  afterStepPhysics(): void {
    this.#appStepped = false;
    if (this.#witness !== undefined && !this.#canWitness(this.#witness)) this.#witness = undefined;
    if (this.#witness === undefined && this.#calls++ % SEARCH_INTERVAL === 0) {
      this.context.physics.forEachAwake(this.#listCandidate);
      this.#witness = this.#candidates.find(this.#canWitness);
      this.#candidates.length = 0;
    }
  }

  // The engine may be busy while it visits, so bodies are listed first and read afterwards.
  readonly #candidates: Body[] = [];
  readonly #listCandidate = (body: Body): void => {
    this.#candidates.push(body);
  };

  /** Leaves the body's motion in `#witnessMotion`. */
  readonly #canWitness = (body: Body): boolean => {
    const { physics } = this.context;
    if (!physics.exists(body) || !physics.isDynamic(body)) return false;
    return vec3.length(readMotion(this.#witnessMotion, physics, body).linear) > SLOWEST_WITNESS;
  };

  #hasWitnessTravelled(): boolean {
    const { physics, clock } = this.context;
    if (this.#witness === undefined || !physics.exists(this.#witness)) return false;
    const before = this.#witnessMotion;
    const now = readMotion(motion, physics, this.#witness);
    vec3.subtract(travel, now.center, before.center);
    vec3.scale(stepTravel, vec3.add(stepTravel, before.linear, now.linear), clock.step / 2);
    const steps = Math.round(vec3.dot(travel, stepTravel) / vec3.squaredLength(stepTravel));
    const miss = vec3.length(vec3.scaleAndAdd(travel, travel, stepTravel, -steps));
    return steps >= 1 && miss < TRAVEL_TOLERANCE * vec3.length(stepTravel);
  }
}

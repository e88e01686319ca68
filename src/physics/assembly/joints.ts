import { vec3 } from 'gl-matrix';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createTwist } from '../world/motion.js';

// In kilograms. A door does not bring its car along, although the car is a dynamic body.
const HEAVIEST_CARRIED = 200;

const freeAxes = createTwist();

/** What joints tie to one body, directly or through others. */
export class JointedParts {
  /** The dynamic bodies, without the one asked about. */
  readonly bodies: Body[] = [];
  mass = 0;
  /** Whether joints or locks tie the whole to the world, so that it cannot be carried away. */
  anchored = false;
  readonly #joined: (Body | undefined)[] = [];
  #joinedCount = 0;

  /** Walks the joints from `root`, which may be of any type itself. The walk stops at whatever anchors it. */
  find(context: PhysicsContext, root: Body): this {
    const { physics } = context;
    if (this.bodies.length) this.bodies.length = 0;
    this.mass = this.#joinedCount = 0;
    this.anchored = physics.isJointed(root);
    if (!this.anchored || !physics.forEachJoint) return this;
    this.anchored = cannotTravel(context, root);
    physics.forEachJoint(root, this.#note);
    for (let i = 0; i < this.#joinedCount && this.mass <= HEAVIEST_CARRIED; i++) {
      const body = this.#joined[i];
      if (body === root || this.bodies.includes(body)) continue;
      if (context.isScenery(body) || context.exclusions.isExcluded(body)) {
        this.anchored = true;
        continue;
      }
      this.bodies.push(body);
      this.mass += physics.getMass(body);
      this.anchored ||= cannotTravel(context, body);
      physics.forEachJoint(body, this.#note);
    }
    this.anchored ||= this.mass > HEAVIEST_CARRIED;
    return this;
  }

  readonly #note = (body: Body | undefined): void => {
    this.#joined[this.#joinedCount++] = body;
  };
}

/** The `parts` that cannot turn against `root`, since only welds and sliders lie between them. */
export function findRigidParts({ physics }: PhysicsContext, root: Body, parts: readonly Body[]): Body[] {
  const found = new Set([root]);
  for (const body of found)
    physics.forEachJoint?.(body, (other, rigid) => rigid && parts.includes(other) && found.add(other));
  return [...found].slice(1);
}

function cannotTravel({ physics }: PhysicsContext, body: Body): boolean {
  if (!physics.getFreeAxes) return false;
  physics.getFreeAxes(freeAxes.linear, freeAxes.angular, body);
  return vec3.squaredLength(freeAxes.linear) === 0;
}

import type { Physics } from '../port.js';
import { StepClock } from './clock.js';
import { Exclusions } from './exclusions.js';
import type { Body } from './motion.js';
import { VelocityOverrides } from './velocity-overrides.js';

/** A running drive, as the rest of the world sees it. */
export interface ActiveDrive {
  readonly body: Body;
  /** For how many steps in a row the engine has not moved the body at all. */
  readonly stalledSteps: number;
  beforeStep(): void;
}

/** What the holds, palms and flights of one physics world share. */
export class PhysicsContext {
  readonly clock = new StepClock();
  /** One for each held body and each solid palm. */
  readonly drives: ActiveDrive[] = [];
  readonly palms = new Set<Body>();
  readonly exclusions: Exclusions;
  readonly velocityOverrides: VelocityOverrides;

  constructor(readonly physics: Physics<Body>) {
    this.exclusions = new Exclusions(physics);
    this.velocityOverrides = new VelocityOverrides(physics, this.clock);
  }

  isDriven(body: Body): boolean {
    for (let i = 0; i < this.drives.length; i++) if (this.drives[i].body === body) return true;
    return false;
  }

  /** Whether nothing can push it: a fixed or kinematic body, or a collider that has no body. */
  isScenery(body: Body | undefined): boolean {
    return body === undefined || !this.physics.isDynamic(body);
  }
}

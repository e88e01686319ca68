import { createVec3 } from '../../math/pose.js';
import type { Physics } from '../port.js';
import { Attachments } from './attachments.js';
import { StepClock } from './clock.js';
import { Exclusions } from './exclusions.js';
import type { Body } from './motion.js';
import { VelocityOverrides } from './velocity-overrides.js';

/** A running drive, as the rest of the world sees it. */
export interface ActiveDrive {
  readonly body: Body;
  /** For how many steps in a row the engine has not moved the body at all. */
  readonly stalledSteps: number;
  /** The world's time has moved on by a frame. */
  advance(): void;
  beforeStep(): void;
}

/** A body in a socket, as the rest of the world sees it. */
export interface ActivePin {
  /** A hand is about to take `other`, which touches this body. */
  considerHeld(other: Body): void;
  beforeDrives(): void;
  afterDrives(): void;
}

/** What the holds, palms and flights of one physics world share. */
export class PhysicsContext {
  readonly clock = new StepClock();
  /** One for each held body and each solid palm. */
  readonly drives: ActiveDrive[] = [];
  readonly palms = new Set<Body>();
  /** The upturned palms, which act in each step. */
  readonly cradles = new Set<{ beforeStep(): void }>();
  readonly pins = new Map<Body, ActivePin>();
  /** The pins that need attention in each step. */
  readonly movingPins = new Set<ActivePin>();
  /** The bodies that the app has put somewhere since the last step. */
  readonly placed = new Set<Body>();
  /** How fast the player who keeps the time is being carried. A drive has its own player's velocity. */
  readonly rigVelocity = createVec3();
  readonly attachments: Attachments;
  /** The bodies added or set moving since the last step, which an engine may not list as awake until the next. */
  readonly woken = new Set<Body>();
  readonly exclusions: Exclusions;
  readonly velocityOverrides: VelocityOverrides;

  /** Told of each body that is moved along with another, so that it is not drawn on the way there. */
  onTeleport: (body: Body) => void = () => {};

  constructor(readonly physics: Physics<Body>) {
    this.attachments = new Attachments(physics);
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

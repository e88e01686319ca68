import { vec3 } from 'gl-matrix';
import { refuse } from '../errors/refuse.js';
import { BodyMover } from './body-mover.js';
import type { Dynamics } from './dynamics.js';
import { PalmBody } from './hold/palm.js';
import type { Physics } from './port.js';
import { Cradle } from './touch/cradle.js';
import { LooseBodies } from './touch/loose-bodies.js';
import { Surfaces } from './touch/surfaces.js';
import { createTracked } from './tracked.js';
import { PhysicsContext } from './world/context.js';
import { StepWarnings } from './world/step-warnings.js';

// In seconds. A shorter step moves nothing, and dividing by it would give huge velocities.
const SHORTEST_STEP = 1e-5;

export function createDynamics<Body>(physics: Physics<Body>): Dynamics<Body> {
  if (typeof physics.findContacts !== 'function') {
    refuse('`physics` must be an adapter, not the world itself: pass rapierPhysics(world) or havokPhysics(scene)');
  }
  const context = new PhysicsContext(physics as Physics<unknown>);
  const { clock, drives, palms, exclusions, attachments, movingPins, placed, velocityOverrides } = context;
  const tracked = createTracked(context);
  const warnings = new StepWarnings(context);
  const looseBodies = new LooseBodies(context);
  let palmCount = 0;
  let lookedAt: BodyMover | undefined;

  const blocksSight = (body: unknown): boolean =>
    body === undefined ||
    (body !== lookedAt?.body && !lookedAt?.passesThrough(body) && !palms.has(body) && !exclusions.isExcluded(body));

  function prepareStep(seconds: number): void {
    clock.beginStep(seconds);
    velocityOverrides.endAll();
    exclusions.update();
    attachments.update();
    if (placed.size) placed.clear();
    if (movingPins.size) for (const pin of movingPins) pin.beforeDrives();
    for (let i = 0; i < drives.length; i++) drives[i].beforeStep();
    if (movingPins.size) for (const pin of movingPins) pin.afterDrives();
    if (context.cradles.size) for (const cradle of context.cradles) cradle.beforeStep();
    tracked.beforeStep();
  }

  return {
    track: tracked.add,
    createPalm: (side) => new PalmBody(context, side, palmCount++),
    createCradle: () => new Cradle(context, looseBodies),
    surfaces: physics.findSurfaces && new Surfaces(context, tracked.has),
    looseBodies,
    advance(time, rigVelocity) {
      clock.advance(time);
      vec3.scale(context.rigVelocity, rigVelocity, clock.speedFactor);
      for (let i = 0; i < drives.length; i++) drives[i].advance();
      warnings.checkForStall();
    },
    refresh: tracked.refresh,
    beforeStep(seconds) {
      if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= 1)) {
        refuse(`beforeStep() takes the length of the coming step in seconds, such as 1 / 60, not ${seconds}`);
      }
      const length = physics.checkStep?.(seconds) ?? seconds;
      if (!(length > SHORTEST_STEP)) return;
      warnings.noteBeforeStep();
      prepareStep(length);
    },
    stepPhysics() {
      const seconds = physics.getTimestep();
      warnings.beforeStepPhysics();
      while (seconds > SHORTEST_STEP && clock.takeStep(seconds)) {
        prepareStep(seconds);
        physics.step();
      }
      warnings.afterStepPhysics();
    },
    getGravity(out) {
      physics.getGravity(out);
      return out;
    },
    occluded(from, to, except) {
      lookedAt = except instanceof BodyMover ? except : undefined;
      return physics.hitsBetween(from, to, blocksSight);
    },
    exclude(body) {
      if (!physics.exists(body)) refuse('exclude() takes a body of the same physics world');
      return exclusions.exclude(body);
    },
    dispose() {
      velocityOverrides.endAll();
      tracked.dispose();
    },
  };
}

import { refuse } from '../errors/refuse.js';
import { warnOfUnknownOptions } from '../errors/unknown-options.js';
import { createWarn } from '../errors/warn.js';
import { checkVec3 } from '../math/checks.js';
import { createDynamics } from '../physics/create-dynamics.js';
import type { Dynamics } from '../physics/dynamics.js';
import { applySettings, defaultsOf } from '../settings/definition.js';
import { settingRules } from '../settings/settings.js';
import { addGrabbable } from './grabbable/add.js';
import { removeGrabbable, resolveSettings } from './grabbable/lifecycle.js';
import { addAimTarget } from './holds/aim-assist.js';
import type { Interaction, InteractionOptions } from './interaction-api.js';
import { addPlayer } from './player/add.js';
import { addSocket } from './sockets/add.js';
import { createWorld, type World } from './world.js';

const OPTIONS = {
  owner: 'the interaction',
  names: ['physics', 'settings', 'bounds', 'gravity'],
  settings: settingRules,
};

function checkBounds(bounds: NonNullable<World['bounds']>): World['bounds'] {
  const min = checkVec3(bounds.min, 'bounds.min');
  const max = checkVec3(bounds.max, 'bounds.max');
  return min.every((low, axis) => low < max[axis])
    ? { min, max }
    : refuse('bounds.min must be below bounds.max on every axis');
}

function dispose(world: World): void {
  if (world.disposed) return;
  world.disposed = true;
  world.events.close();
  for (const player of [...world.players]) player.handle.remove();
  for (const grabbable of [...world.grabbables.all]) removeGrabbable(world, grabbable);
  for (const socket of [...world.sockets.all]) socket.handle.remove();
  world.aimTargets.clear();
  world.placedMovers.clear();
  world.dynamics?.dispose();
}

/** Hands for any engine: give it an `InputFrame` each frame, and it grabs, holds, throws and catches. */
export function createInteraction<Body = unknown>(options: InteractionOptions<Body> = {}): Interaction<Body> {
  const world = createWorld({
    settings: applySettings(settingRules, defaultsOf(settingRules), options.settings),
    bounds: options.bounds && checkBounds(options.bounds),
    gravity: checkVec3(options.gravity ?? [0, -9.81, 0], 'gravity'),
    dynamics: options.physics && (createDynamics(options.physics) as Dynamics<unknown>),
    warn: createWarn(),
  });
  const { dynamics, events } = world;
  warnOfUnknownOptions(world.warn, options, OPTIONS);
  const player = addPlayer(world, {}, true);
  const live = (): World => (world.disposed ? refuse('this interaction has been disposed; create a new one') : world);

  return {
    player,
    get settings() {
      return world.settings;
    },
    configure(changes) {
      world.settings = applySettings(settingRules, world.settings, changes);
      events.transact(() => {
        for (const grabbable of [...world.grabbables.all]) resolveSettings(world, grabbable);
      });
    },
    add: (object) => events.transact(() => addGrabbable(live(), object ?? {})),
    addPlayer: (other) => addPlayer(live(), other ?? {}, false),
    addSocket: (socket) => addSocket(live(), socket),
    addTarget: (target) => addAimTarget(live(), target),
    exclude: (body) => (live().dynamics ?? refuse('exclude() needs physics')).exclude(body),
    on: events.emitter.on,
    update: player.update,
    beforeStep(seconds) {
      if (!world.disposed) dynamics?.beforeStep(seconds);
    },
    stepPhysics() {
      if (!world.disposed) dynamics?.stepPhysics();
    },
    dispose: () => events.transact(() => dispose(world)),
  };
}

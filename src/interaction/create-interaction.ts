import { refuse } from '../errors/refuse.js';
import { checkVec3 } from '../math/checks.js';
import { createDynamics } from '../physics/create-dynamics.js';
import type { Dynamics } from '../physics/dynamics.js';
import { applySettings, defaultsOf } from '../settings/definition.js';
import { settingRules } from '../settings/settings.js';
import { addItem } from './add-item.js';
import { addSocket } from './add-socket.js';
import { addTarget } from './aim-assist.js';
import type { Interaction, InteractionOptions } from './interaction-api.js';
import { removeItem, resolveSettings } from './item-life.js';
import { addPlayer } from './player.js';
import { createWorld, transact, type World } from './world.js';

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
  for (const player of [...world.players]) player.handle.remove();
  for (const item of [...world.index.items]) removeItem(item);
  world.sockets.length = world.targets.length = world.drifting.length = 0;
  world.dynamics?.dispose();
}

/** Hands for any engine: give it an `InputFrame` each frame, and it grabs, holds, throws and catches. */
export function createInteraction<Body = unknown>(options: InteractionOptions<Body> = {}): Interaction<Body> {
  const world = createWorld({
    settings: applySettings(settingRules, defaultsOf(settingRules), options.settings),
    bounds: options.bounds && checkBounds(options.bounds),
    gravity: checkVec3(options.gravity ?? [0, -9.81, 0], 'gravity'),
    dynamics: options.physics && (createDynamics(options.physics) as Dynamics<unknown>),
  });
  const { dynamics } = world;
  const player = addPlayer(world, true);
  const live = (): World => (world.disposed ? refuse('this interaction has been disposed; create a new one') : world);

  return {
    player,
    get settings() {
      return world.settings;
    },
    configure(changes) {
      world.settings = applySettings(settingRules, world.settings, changes);
      transact(world, () => [...world.index.items].forEach(resolveSettings));
    },
    add: (object) => transact(world, addItem, live(), object ?? {}),
    addPlayer: (other) => addPlayer(live(), false, other?.character),
    addSocket: (socket) => addSocket(live(), socket),
    addTarget: (target) => addTarget(live(), target),
    exclude: (body) => (live().dynamics ?? refuse('exclude() needs physics')).exclude(body),
    on: world.emitter.on,
    update: player.update,
    beforeStep(seconds) {
      if (!world.disposed) dynamics?.beforeStep(seconds);
    },
    stepPhysics() {
      if (!world.disposed) dynamics?.stepPhysics();
    },
    dispose: () => transact(world, dispose, world),
  };
}

import { refuse } from '../../errors/refuse.js';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import { createWarn } from '../../errors/warn.js';
import { createEmitter } from '../../events/emitter.js';
import type { InputSource } from '../../input/frame.js';
import { createInteraction } from '../../interaction/create-interaction.js';
import type { Grabbable, Player } from '../../interaction/handles.js';
import { settingRules } from '../../settings/settings.js';
import { findInsecureContext } from '../webxr/problems.js';
import { createDrawnHands } from './drawn-hands.js';
import type { DrawnHand, SceneEngine } from './engine.js';
import { highlightHovered, onSceneEvent } from './events.js';
import { createSceneObjects } from './objects.js';
import { overlayHosts } from './overlay.js';
import { checkSource, createPlayerFeed } from './player-feed.js';
import type { SceneEvents, SceneHands, SceneHandsOptions } from './scene-hands-api.js';
import { createSceneSockets } from './sockets.js';

interface Member {
  player: Player;
  meshes: DrawnHand;
  input?: InputSource;
}

// An app may load or show a menu for a while before its first step.
const PATIENCE_FRAMES = 600;
// So many frames in a row, each shorter than this many milliseconds, were timed in seconds.
const SHORT_FRAMES = 30;
const SHORTEST_FRAME = 0.2;

const OPTIONS = {
  owner: 'createHands()',
  names: ['physics', 'settings', 'bounds', 'gravity', 'pointer', 'moveRig', 'showHands', 'highlight', 'ghost'],
  settings: settingRules,
};

function checkEngine<SceneObject>(engine: SceneEngine<SceneObject>): void {
  for (const name of ['getReferenceSpace', 'getView', 'getPose', 'setPose', 'getShape'] as const) {
    if (typeof engine?.[name] !== 'function') refuse(`createSceneHands() needs an engine with the function ${name}`);
  }
}

/** Everything that `createHands` does, for the renderer that `engine` describes. */
export function createSceneHands<SceneObject extends object, Body = unknown>(
  engine: SceneEngine<SceneObject>,
  options: SceneHandsOptions<SceneObject, Body> = {},
): SceneHands<SceneObject, Body> {
  checkEngine(engine);
  const { physics, settings, bounds, gravity } = options;
  const glow = (object: SceneObject, lit: boolean): void => engine.highlight?.(object, lit, objects.isSeparate);
  const { highlight = glow, pointer, showHands = true } = options;
  const warn = createWarn();
  warnOfUnknownOptions(warn, options, OPTIONS);
  const interaction = createInteraction({ physics, settings, bounds, gravity });
  const { player } = interaction;
  const objects = createSceneObjects(interaction, engine, warn);
  const { objectOf, grabbableOf } = objects;
  const sockets = createSceneSockets(interaction, engine, objects, options.ghost ?? true);
  const own = createEmitter<Pick<SceneEvents<SceneObject>, 'error'>>(['error']);
  const feed = createPlayerFeed(engine, { player, objects: objects.grabbables, pointer });
  const members = new Set<Member>();
  const overlays = new Set<() => void>();
  let seconds = 0;
  let latestTime: number | undefined;
  let unstepped = physics ? 0 : -Infinity;
  let shortFrames = 0;
  let appDraws = false;
  let disposed = false;

  const forSceneObject = (accepts?: (object: SceneObject) => boolean): ((object: Grabbable) => boolean) | undefined =>
    accepts && ((object) => accepts(objectOf(object)));

  function join(joined: Player, input?: InputSource): Player {
    const meshes = createDrawnHands(joined, engine.loadHand?.bind(engine), own.report);
    members.add({ player: joined, meshes, input });
    return joined;
  }

  const pollMember = (member: Member): void => member.input?.poll(seconds, member.player.update);

  function drawMember(member: Member): void {
    if (!member.player.removed) member.meshes.draw(hands.showHands);
    else if (members.delete(member)) member.meshes.dispose();
  }

  function draw(): void {
    objects.draw();
    members.forEach(drawMember);
    sockets.draw();
    for (const drawOverlay of overlays) drawOverlay();
  }

  const hands: SceneHands<SceneObject, Body> = {
    player: join(player),
    showHands,
    get settings() {
      return interaction.settings;
    },
    get input() {
      return feed.input;
    },
    set input(input) {
      feed.input = input;
    },
    configure: interaction.configure,
    exclude: interaction.exclude,
    add: objects.add,
    remove: objects.remove,
    reshape: objects.reshape,
    setGripPoints: objects.setGripPoints,
    objectOf,
    grabbableOf,
    addPlayer(given = {}) {
      const { input, character } = given;
      if ('poll' in given)
        warn('addPlayer(source) ignores the source. Pass it among the options: addPlayer({ input })');
      else warnOfUnknownOptions(warn, given, { owner: 'addPlayer()', names: ['input', 'character'] });
      checkSource(input);
      return join(interaction.addPlayer({ character }), input);
    },
    addSocket: sockets.add,
    addTarget: (target) => interaction.addTarget({ ...target, accepts: forSceneObject(target?.accepts) }),
    on(name, listener) {
      const stop = onSceneEvent(interaction, objectOf, name, listener);
      const stopOwn = name === 'error' ? own.on('error', listener as never) : undefined;
      return () => {
        stop();
        stopOwn?.();
      };
    },
    pulse: (side, intensity, duration) => feed.pulse(side, intensity * interaction.settings.haptics, duration),
    update(givenTime, frame) {
      // As a session ends, three's WebGPURenderer calls the loop once with no arguments. No time has passed then.
      const time = givenTime ?? latestTime;
      if (typeof time !== 'number') refuse("update() takes the animation loop's own arguments: update(time, frame)");
      if (disposed) return;
      shortFrames =
        latestTime !== undefined && time > latestTime && time - latestTime < SHORTEST_FRAME ? shortFrames + 1 : 0;
      if (shortFrames === SHORT_FRAMES) warn("update() seems to be given seconds. Pass the loop's own milliseconds");
      latestTime = time;
      if (++unstepped === PATIENCE_FRAMES) {
        warn('physics is never stepped. Call stepPhysics() after update(), or beforeStep() before each step');
      }
      seconds = time / 1000;
      objects.read();
      feed.update(time, frame);
      members.forEach(pollMember);
      // Once a frame is enough, and after the steps is the better time.
      if (!appDraws) draw();
      appDraws = false;
    },
    beforeStep(step) {
      unstepped = -Infinity;
      interaction.beforeStep(step);
    },
    stepPhysics() {
      unstepped = -Infinity;
      interaction.stepPhysics();
      hands.draw();
    },
    draw() {
      appDraws = true;
      draw();
    },
    dispose() {
      disposed = true;
      feed.dispose();
      interaction.dispose();
      own.clear();
      draw();
    },
  };

  overlayHosts.set(player, { engine, draws: overlays });
  if (highlight) highlightHovered(interaction, (object, lit) => highlight(objectOf(object), lit));
  interaction.on('haptic', (event) => {
    if (event.player === player && !feed.input) feed.pulse(event.hand, event.intensity, event.duration);
  });
  interaction.on('rigmove', (event) => {
    if (event.player !== player || options.moveRig === false || feed.moveRig(event.position)) return;
    warn('climbing needs a node that carries the player. Put the camera in a group, or pass `moveRig: false`');
  });
  const insecure = findInsecureContext();
  if (insecure) console.warn(`handfeel: ${insecure}`);
  return hands;
}

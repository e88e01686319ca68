import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import { handsByHandle } from '../../interaction/hand/by-handle.js';
import type { Player } from '../../interaction/handles.js';
import { createVec3 } from '../../math/pose.js';
import type { Overlay } from '../scene/engine.js';
import { overlayHosts } from '../scene/overlay.js';
import { Lines } from './lines.js';
import { createRespawnLog, logMiss, logRelease } from './log.js';
import { applyOptions, DEFAULT_OPTIONS, type DebugOptions } from './options.js';
import { type LegendEntry, type Throw, ThrowDrawing } from './throw-drawing.js';
import { drawWorld } from './world-drawing.js';

export interface DebugView {
  /** The colours of the last throw as it is drawn, with the speed and distance of each arc. */
  readonly legend: readonly LegendEntry[];
  configure(options: DebugOptions): void;
  /** Forgets the last throw. */
  clear(): void;
  /** Disposing the hands does this too. It may be passed on by itself, as a React effect's clean-up. */
  dispose(): void;
}

/** Draws what handfeel sees in the scene of these hands, and tells the console why grabs miss and holds end. */
export function showDebug(hands: { readonly player: Player }, options: DebugOptions = {}): DebugView {
  const player = hands?.player;
  const host = overlayHosts.get(player) ?? refuse('showDebug() takes what createHands() or useHands() returned');
  const loadOverlay = host.engine.loadOverlay ?? refuse('showDebug() needs a renderer whose engine has loadOverlay');
  const { world, hand } =
    handsByHandle.get(player.right) ?? refuse('showDebug() needs the hands themselves, not a copy');
  const { emitter } = world.events;
  const lines = new Lines();
  const logRespawns = createRespawnLog(world);
  let shown = applyOptions(DEFAULT_OPTIONS, options);
  let overlay: Overlay | undefined;
  let lastThrow: Throw | undefined;
  let drawing: ThrowDrawing | undefined;

  /** A throw is only worked through once it is shown. */
  function getDrawing(): ThrowDrawing | undefined {
    if (!shown.throws || !lastThrow) return undefined;
    drawing ??= new ThrowDrawing(lastThrow, shown.estimators);
    return drawing;
  }

  function draw(): void {
    if (world.disposed) view.dispose();
    if (!overlay) return;
    if (shown.log) logRespawns();
    const { head, rig } = hand.player.tracking;
    vec3.copy(lines.eye, (head ?? host.engine.getView().camera).position);
    lines.scale = rig.scale;
    lines.clear();
    getDrawing()?.draw(lines);
    drawWorld(lines, world, shown);
    overlay.draw(lines.vertexCount, lines.indexCount);
  }

  const subscriptions = [
    emitter.on('miss', (miss) => shown.log && miss.player === player && logMiss(world, miss)),
    emitter.on('release', (release) => {
      if (release.player !== player) return;
      if (shown.log) logRelease(world, release);
      if (release.kind !== 'throw' && release.kind !== 'drop') return;
      const gravity = world.dynamics?.getGravity(createVec3()) ?? world.gravity;
      lastThrow = { release, settings: release.object.settings, gravity };
      drawing = undefined;
    }),
  ];

  const view: DebugView = {
    get legend() {
      return getDrawing()?.legend ?? [];
    },
    configure(changes) {
      const { estimators } = shown;
      shown = applyOptions(shown, changes);
      if (shown.estimators !== estimators) drawing = undefined;
    },
    clear() {
      lastThrow = drawing = undefined;
    },
    dispose() {
      host.draws.delete(draw);
      for (const unsubscribe of subscriptions) unsubscribe();
      overlay?.dispose();
      overlay = undefined;
    },
  };

  host.draws.add(draw);
  loadOverlay.call(host.engine, lines.geometry).then((loaded) => {
    overlay = loaded;
    if (!host.draws.has(draw) || world.disposed) view.dispose();
  }, emitter.report);
  return view;
}

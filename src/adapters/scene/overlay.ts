import type { Player } from '../../interaction/handles.js';
import type { SceneEngine } from './engine.js';

/** What `handfeel/debug` needs of a scene. It is found by the default player, which every view of the hands shares. */
export interface OverlayHost {
  readonly engine: Pick<SceneEngine<never>, 'getView' | 'loadOverlay'>;
  /** Called whenever the scene's objects have been drawn, and once more when the hands are disposed. */
  readonly draws: Set<() => void>;
}

export const overlayHosts = /* @__PURE__ */ new WeakMap<Player, OverlayHost>();

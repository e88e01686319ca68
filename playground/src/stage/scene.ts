import type { World } from '@dimforge/rapier3d-compat';
import type { Hands } from 'handfeel/three';
import type { Group, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Actions } from './actions.js';
import type { SoundSwitch } from './sound-switch.js';

/** How a scene is seen on a flat screen, in the rig's space. A headset ignores it. */
export interface View {
  position: [number, number, number];
  target: [number, number, number];
  /** Degrees that stay in sight from top to bottom. Default 55. */
  fov?: number;
  /** Degrees that stay in sight from side to side, however narrow the screen. Default 50. */
  across?: number;
  /** The share of a narrow screen's extra height that goes to the top. Default 0.5. */
  headroom?: number;
}

/** A replay, as the stage sees it. */
export interface Driver {
  /** Whether the recorded player wore a headset, if the recording says. */
  readonly inHeadset: boolean | undefined;
  /** Moves the world on, once for every picture. Each `update` takes input from the hands' source. */
  drive(seconds: number, update: () => void): void;
}

/** What every scene is played on. */
export interface Stage {
  renderer: WebGLRenderer;
  scene: Scene;
  camera: PerspectiveCamera;
  /** The camera's parent: the player's place in the world. The floor is at y = 0 and the player faces -Z. */
  rig: Group;
  /** At 80 % of Earth's gravity until Labs changes it. */
  world: World;
  hands: Hands;
  /** A layer over the canvas for the scene's own page elements. */
  overlay: HTMLElement;
  params: URLSearchParams;
  sound: SoundSwitch;
  /** The factor on the world's time: 0 holds physics still. */
  timeScale: number;
  /** While false, frames run but nothing is drawn, which spares a test's software renderer. */
  drawing: boolean;
  /** While there is one, it alone moves the world, which is how a replay pauses, slows and scrubs it. */
  driver: Driver | undefined;
  /** Whether there is a driver. */
  readonly driven: boolean;
  /** Whether the player wears a headset, or in a replay, wore one. Rules ask this, and drawing asks the renderer. */
  readonly inHeadset: boolean;
  actions: Actions;
  recordable: Actions['recordable'];
  /** Steps physics up to the latest input frame, and runs the `onFrame` callbacks. */
  advance(seconds: number): void;
  /** Returns the view before it. */
  setView(view: View): View;
  /** Runs after hands and physics in every frame, with the world seconds passed. Returns a function that stops it. */
  onFrame(callback: (seconds: number) => void): () => void;
  /** Runs once before every picture, however many input frames led to it. */
  onDraw(callback: () => void): void;
  /** Shows a line of plain text, on the page and in the headset. */
  notify(text: string): void;
}

interface ResetOptions {
  /** The replay was recorded somewhere else, so its hands reach for things that are not here. */
  foreign?: boolean;
  /** The visitor has left a replay, and has their own hands again. */
  replayOver?: boolean;
}

export interface PlayScene {
  /** Puts everything back as it began, as a recording or a replay starts and as a replay ends. */
  reset(options?: ResetOptions): void;
  /** Other players share the scene, so it cannot be put back, recorded or replayed. */
  shared?: boolean;
  /** The player stands within an arm's length of walls, so Labs has to open nearer in a headset. */
  cramped?: boolean;
  /** Where an A/B trial aims, in scenes that have such a target. */
  trialTarget?: { position: [number, number, number]; radius: number };
}

export type CreateScene = (stage: Stage) => PlayScene | Promise<PlayScene>;

/** `window.playground`, for tests and the console. It is there once `<body>` has `data-state="ready"`. */
export interface Playground {
  stage: Stage;
  scene: PlayScene;
}

declare global {
  interface Window {
    playground: Playground;
  }
}

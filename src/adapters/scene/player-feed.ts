import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import { type InputFrame, type InputSource, SIDES, type Side } from '../../input/frame.js';
import type { Grabbable, Player } from '../../interaction/handles.js';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import { createPointerInput } from '../pointer/pointer-input.js';
import type { PointerView } from '../pointer/view.js';
import { createXRInput } from '../webxr/xr-input.js';
import type { SceneEngine } from './engine.js';
import type { SceneHandsOptions } from './scene-hands-api.js';

/** Feeds the default player from the app's own source, or else the headset, or else the page. */
export interface PlayerFeed {
  input: InputSource | undefined;
  update(time: number, frame: XRFrame | null | undefined): void;
  /** Puts the scene's rig at a place, unless the frames bring a rig of their own. Returns false if it cannot. */
  moveRig(position: Vec3): boolean;
  pulse(side: Side, intensity: number, seconds: number): void;
  dispose(): void;
}

interface FeedOptions extends Pick<SceneHandsOptions<never>, 'pointer'> {
  player: Player;
  objects: Iterable<Grabbable>;
}

const offset = /* @__PURE__ */ createVec3();

export const checkSource = (input: InputSource | undefined): InputSource | undefined =>
  !input || typeof input.poll === 'function' ? input : refuse('an input needs poll(time, feed), as a replay has');

export function createPlayerFeed(engine: SceneEngine<unknown>, options: FeedOptions): PlayerFeed {
  const { player, objects, pointer: wanted = true } = options;
  const { element } = engine;
  const getView = (): PointerView => engine.getView();
  const xr = createXRInput();
  const pointer = wanted ? createPointerInput({ ...(wanted as object), element, objects, getView }) : undefined;
  const fed: InputFrame = { time: 0 };
  let input: InputSource | undefined;
  let hasOwnRig = false;
  let fedBy: InputSource | XRSession | undefined;

  function feed(frame: InputFrame): void {
    fed.time = frame.time;
    fed.left = frame.left;
    fed.right = frame.right;
    fed.head = frame.head;
    hasOwnRig = !!(input && frame.rig);
    fed.rig = frame.rig ?? getView().rig;
    fed.jump = frame.jump;
    fed.paused = frame.paused;
    player.update(fed);
  }

  const letGo = (): void => SIDES.forEach((side) => void player[side].release('cancel', 'input-changed'));

  /** Ends the old source's presses in a frame of their own, so that a recording has that too. */
  function handOver(): void {
    const { left, right } = fed;
    pointer?.rest();
    if (left || right) {
      feed({ ...fed, left: left && { ...left, cancelled: true }, right: right && { ...right, cancelled: true } });
    }
    letGo();
  }

  return {
    get input() {
      return input;
    },
    set input(next) {
      if (checkSource(next) === input) return;
      input = next;
      letGo();
    },
    update(time, frame) {
      const space = frame && engine.getReferenceSpace();
      const source = input ?? (space ? frame.session : pointer);
      if (source !== fedBy) handOver();
      fedBy = source;
      // Read even while it is not heard, so that it keeps up with the session and can still vibrate.
      const live = space && xr.read(time, frame, space, getView().rig);
      if (input) input.poll(time / 1000, feed);
      else if (live) feed(live);
      else if (pointer) pointer.poll(time / 1000, feed);
      else feed({ time: time / 1000 });
    },
    moveRig(position) {
      if (hasOwnRig) return true;
      const moved = engine.moveRig?.(vec3.subtract(offset, position, getView().rig?.position ?? ZERO) as Vec3);
      // The further steps of a slow page's frame share the view, which this brings up to date.
      getView();
      return !!moved;
    },
    pulse: xr.pulse,
    dispose() {
      xr.dispose();
      pointer?.dispose();
    },
  };
}

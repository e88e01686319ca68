import type { Hand, Pose } from 'handfeel';
import {
  createSceneHands,
  type DrawnHand,
  type HandSkin,
  loadSkinnedHand,
  type PointerView,
  type SceneHands,
  type SceneHandsOptions,
} from 'handfeel/scene';

/** What a small renderer has: balls with world poses, a canvas, a camera and perhaps a session. */
export interface Ball extends Pose {
  radius: number;
  glows?: boolean;
}

export interface Renderer {
  canvas: HTMLElement;
  view: PointerView;
  referenceSpace: XRReferenceSpace | null;
}

function copy(to: Pose, { position, orientation }: Pose): Pose {
  Object.assign(to.position, position);
  Object.assign(to.orientation, orientation);
  return to;
}

// #region adapter
export function createHands(renderer: Renderer, options?: SceneHandsOptions<Ball>): SceneHands<Ball> {
  return createSceneHands<Ball>(
    {
      element: renderer.canvas,
      getReferenceSpace: () => renderer.referenceSpace,
      getView: () => renderer.view,
      getPose: (out, ball) => copy(out, ball),
      setPose: (ball, pose) => copy(ball, pose),
      getShape: (ball) => ({ type: 'sphere', radius: ball.radius }),
      highlight: (ball, glows) => Object.assign(ball, { glows }),
    },
    options,
  );
}
// #endregion

declare function createSkinnedMesh(skin: HandSkin): {
  opacity: number;
  setBones(bones: readonly Pose[], scale: number): void;
  remove(): void;
};

// #region hands
export async function loadHand(hand: Hand): Promise<DrawnHand> {
  const skinned = await loadSkinnedHand(hand);
  const mesh = createSkinnedMesh(skinned.skin);
  return {
    draw(shown) {
      mesh.opacity = shown ? skinned.update() : 0;
      mesh.setBones(skinned.bones, skinned.scale);
    },
    dispose: () => mesh.remove(),
  };
}
// #endregion

import { type Behavior, type BehaviorContext, carry, createMount, createPose, type Mount, type Pose } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands;
declare const [pump, piece, doorbell]: Object3D[];
declare const ring: () => void;

// #region plunger
function plunger(depth: number): Behavior {
  const [hand, pose] = [createPose(), createPose()];
  let mount: Mount;
  let context: BehaviorContext;
  let handToPlunger = 0;
  const heightOf = (grip: Pose) => mount.toLocal(hand, grip).position[1];
  function moveTo(height: number) {
    pose.position[1] = Math.min(0, Math.max(-depth, height));
    mount.place(pose);
  }
  return {
    attach(object, given) {
      mount = createMount(object);
      context = given;
    },
    grab(_, { grip }) {
      handToPlunger = pose.position[1] - heightOf(grip);
    },
    update: ({ grasps }) => moveTo(heightOf(grasps[0].grip) + handToPlunger),
    release: () => context.wake(),
    tick(seconds) {
      moveTo(pose.position[1] + 0.05 * seconds);
      return pose.position[1] < 0;
    },
  };
}

hands.add(pump, { behavior: plunger(0.2) });
// #endregion

// #region doorbell
let touchedAt = -Infinity;
hands.add(doorbell, {
  behavior: {
    touch() {
      if (performance.now() - touchedAt > 200) ring();
      touchedAt = performance.now();
    },
  },
});
// #endregion

// #region upright
const upright: Behavior = {
  ...carry,
  update(hold, seconds, teleported) {
    carry.update(hold, seconds, teleported);
    hold.target.orientation = [0, 0, 0, 1];
  },
};

hands.add(piece, { behavior: upright });
// #endregion

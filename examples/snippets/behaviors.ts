import { type Behavior, carry, type Pose } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands;
declare const [drawer, piece]: Object3D[];

// #region drawer
function slidesOut(length: number): Behavior {
  const closed: Pose = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
  let handToDrawer = 0;
  return {
    attach(object) {
      object.getPose(closed);
    },
    grab({ target }, { grip }) {
      handToDrawer = target.position[2] - grip.position[2];
    },
    update({ target, grasps }) {
      const wanted = grasps[0].grip.position[2] + handToDrawer;
      const back = closed.position[2];
      target.position[2] = Math.min(back + length, Math.max(back, wanted));
    },
  };
}

hands.add(drawer, { behavior: slidesOut(0.3) });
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

import { type Behavior, carry } from 'handfeel';
import type { Hands } from 'handfeel/three';
import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three';

declare const hands: Hands;
declare const [cabinet, drawer, piece, doorbell]: Object3D[];
declare const ring: () => void;

// #region drawer
function slidesOut(cabinet: Object3D, length: number): Behavior {
  const point = new Vector3();
  const turn = new Quaternion();
  const depthOf = (position: number[]) => cabinet.worldToLocal(point.fromArray(position)).z;
  let handToDrawer = 0;
  return {
    grab({ target }, { grip }) {
      handToDrawer = depthOf(target.position) - depthOf(grip.position);
    },
    update({ target, grasps }) {
      const depth = MathUtils.clamp(depthOf(grasps[0].grip.position) + handToDrawer, 0, length);
      cabinet.localToWorld(point.set(0, 0, depth)).toArray(target.position);
      cabinet.getWorldQuaternion(turn).toArray(target.orientation);
    },
  };
}

cabinet.add(drawer);
hands.add(drawer, { behavior: slidesOut(cabinet, 0.3) });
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

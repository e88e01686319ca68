import { belt, keyhole, supply } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import { Grabbable, Socket } from 'handfeel/react';
import type { Hands } from 'handfeel/three';
import type { ReactNode } from 'react';
import type { Object3D, Scene } from 'three';

declare const hands: Hands;
declare const scene: Scene;
declare const [gem, tray, mug, key, cylinder, arrowModel]: Object3D[];
declare const [Arrow, Holster, Cylinder]: (() => ReactNode)[];
declare function openDoor(): void;

// #region socket
const plinth = hands.addSocket({
  pose: { position: [0, 1, -1], orientation: [0, 0, 0, 1] },
  accepts: (object) => object === gem,
});
hands.on('socket', ({ socket }) => {
  if (socket === plinth) openDoor();
});
// #endregion

// #region riding
hands.addSocket({ parent: tray, pose: { position: [0, 0.05, 0], orientation: [0, 0, 0, 1] } }).insert(mug);
// #endregion

// #region belt
hands.addSocket({ parent: belt(hands.player), pose: { position: [0.22, 0, -0.1], orientation: [0, 0, 0, 1] } });
// #endregion

// #region supply
function addArrow() {
  const arrow = arrowModel.clone();
  scene.add(arrow);
  return hands.add(arrow);
}
hands.addSocket({
  pose: { position: [-0.4, 1, -0.3], orientation: [0, 0, 0, 1] },
  behavior: supply(addArrow, { limit: 20 }),
});
// #endregion

// #region keyhole
const turning = hinge({ axis: [0, 0, -1], range: [0, Math.PI / 2] });
hands.add(cylinder, { behavior: turning });
hands.addSocket({
  parent: cylinder,
  pose: { position: [0, 0, 0.03], orientation: [0, 0, 0, 1] },
  accepts: (object) => object === key,
  behavior: keyhole(),
});
turning.on('change', ({ value }) => {
  if (value > 1.5) openDoor();
});
// #endregion

// #region react
export const Gear = () => (
  <>
    <Socket belt position={[0.22, 0, -0.1]} onSocket={({ object }) => console.log(object.name)}>
      <Holster />
    </Socket>
    <Socket
      position={[-0.4, 1, -0.3]}
      limit={20}
      supply={
        <Grabbable>
          <Arrow />
        </Grabbable>
      }
    />
    <Grabbable behavior={turning}>
      <Cylinder />
      <Socket keyhole position={[0, 0, 0.03]} />
    </Grabbable>
  </>
);
// #endregion

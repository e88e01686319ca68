import type { RigidBody } from '@dimforge/rapier3d-compat';
import { captureGrip, parseGrips, type Quat, stringifyGrips } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands<RigidBody>;
declare const [mug, sword, spear, rifle, bow, drill]: Object3D[];
declare const mugBody: RigidBody;
declare const motor: { speed: number };
declare function save(name: string, text: string): void;

// #region mug
hands.add(mug, {
  body: mugBody,
  gripPoints: [{ position: [0, 0, 0.07], orientation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] }],
});
// #endregion

// #region nodes
const grabbable = hands.add(sword, { gripPoints: [{ node: 'Hilt' }], settings: { gripsOnly: true } });
// #endregion

// #region capture
const grip = captureGrip(hands.player.right, grabbable);
grabbable.gripPoints = [...grabbable.gripPoints, { ...grip, name: 'reversed' }];
// #endregion

// #region file
save('sword.grips.json', stringifyGrips(grabbable.gripPoints));

const response = await fetch('sword.grips.json');
grabbable.gripPoints = parseGrips(await response.text(), { name: 'sword.grips.json' });
// #endregion

// #region line
hands.add(spear, {
  gripPoints: [{ position: [0, -0.7, 0], end: [0, 0.5, 0] }],
  settings: { twoHands: 'share' },
});
// #endregion

// #region aim
const upright: Quat = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
hands.add(rifle, {
  gripPoints: [
    { position: [0, -0.08, 0.2], orientation: upright },
    { position: [0, -0.01, -0.15], aims: true },
  ],
});
hands.add(bow, {
  gripPoints: [
    { position: [0, 0, 0], orientation: upright },
    { name: 'string', position: [0, 0, 0.15], end: [0, 0, 0.65], aims: true },
  ],
});
// #endregion

// #region use
hands.add(drill, { settings: { grabWith: 'squeeze' } });
hands.on('use', ({ object, value }) => {
  if (object === drill) motor.speed = value;
});
// #endregion

import type { RigidBody } from '@dimforge/rapier3d-compat';
import type { InputSource } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands<RigidBody>;
declare const [mug, drill, pole, key, chest, tray]: Object3D[];
declare const [mugBody, drillBody, poleBody]: RigidBody[];
declare const replay: InputSource;
declare const motor: { speed: number };

// #region objects
hands.add(mug, { body: mugBody, gripPoints: [{ position: [0.06, 0, 0], orientation: [0, 0, 0, 1] }] });
hands.add(pole, { body: poleBody, settings: { twoHands: 'share' } });
hands.add(drill, { body: drillBody, settings: { holdMode: 'toggle', grabWith: 'squeeze' } });
hands.on('use', ({ object, value }) => {
  if (object === drill) motor.speed = value;
});
// #endregion

// #region steering
hands.on('beforegrab', ({ object, veto }) => {
  if (object === chest && !chest.userData.unlocked) veto();
});
hands.on('beforerelease', (release) => {
  release.velocity[1] += 1;
});
// #endregion

// #region giving
const { right } = hands.player;
right.grab(mug);
if (right.heldObject === mug) right.release();
// #endregion

// #region socket
const lock = hands.addSocket({
  pose: { position: [0, 1, -1], orientation: [0, 0, 0, 1] },
  accepts: (object) => object === key,
});
hands.on('socket', ({ socket }) => {
  if (socket === lock) chest.userData.unlocked = true;
});
// #endregion

// #region riding
hands.addSocket({ parent: tray, pose: { position: [0, 0.05, 0], orientation: [0, 0, 0, 1] } }).insert(mug);
hands.addSocket({ parent: hands.player, pose: { position: [0.25, 0.9, 0], orientation: [0, 0, 0, 1] } });
// #endregion

// #region target
hands.configure({ aimAssist: 0.6 });
const truck = hands.addTarget({ position: [0, 1, -8] });
truck.move([0.1, 1, -8], [2, 0, 0]);
// #endregion

// #region character
hands.player.character = {
  fingers: false,
  close: (hand) => (hand.held ? hand.release() : hand.grab()),
  open() {},
};
const partner = hands.addPlayer({ input: replay });
hands.on('grab', ({ player }) => console.log(player === partner ? 'theirs' : 'yours'));
// #endregion

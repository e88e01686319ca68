import type { RigidBody } from '@dimforge/rapier3d-compat';
import type { InputSource } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands<RigidBody>;
declare const [mug, drill, pole, chest]: Object3D[];
declare const [drillBody, poleBody]: RigidBody[];
declare const replay: InputSource;

// #region objects
hands.add(pole, { body: poleBody, settings: { twoHands: 'share' } });
hands.add(drill, { body: drillBody, settings: { holdMode: 'toggle' } });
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

import { getHands } from 'handfeel/aframe';
import { colyseusTransport } from 'handfeel/colyseus';
import { joinRoom } from 'handfeel/network';
import type { Object3D } from 'three';

declare const ball: { object3D: Object3D };

// #region join
const hands = await getHands(document.querySelector('a-scene'));
const room = joinRoom(hands, colyseusTransport('http://localhost:2567', 'garden'));
room.share('ball', ball.object3D);
// #endregion

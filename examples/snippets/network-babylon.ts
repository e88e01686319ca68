import type { Mesh, Scene } from '@babylonjs/core';
import { createHands, havokPhysics } from 'handfeel/babylon';
import { colyseusTransport } from 'handfeel/colyseus';
import { joinRoom } from 'handfeel/network';

declare const scene: Scene;
declare const ball: Mesh;

// #region join
const hands = createHands({ scene, physics: havokPhysics(scene) });
hands.add(ball);

const room = joinRoom(hands, colyseusTransport('http://localhost:2567', 'garden'));
room.share('ball', ball);
// #endregion

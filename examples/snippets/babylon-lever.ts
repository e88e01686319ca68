import * as BABYLON from '@babylonjs/core';
import type { Hands } from 'handfeel/babylon';
import { hinge } from 'handfeel/behaviors';

declare const hands: Hands;

// #region lever
const lever = new BABYLON.TransformNode('lever');
lever.position.set(0.35, 1, 0.4);
const rod = BABYLON.MeshBuilder.CreateBox('rod', { size: 0.04, height: 0.3 });
rod.parent = lever;
rod.position.y = 0.15;

const pull = hinge({ axis: [0, 0, -1], range: [-0.7, 0.7] });
pull.on('change', ({ value }) => console.log('lever at', value));
hands.add(lever, { behavior: pull });
// #endregion

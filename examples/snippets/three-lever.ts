import { hinge } from 'handfeel/behaviors';
import type { Hands } from 'handfeel/three';
import * as THREE from 'three';

declare const scene: THREE.Scene;
declare const hands: Hands;

// #region lever
const rod = new THREE.BoxGeometry(0.04, 0.3, 0.04).translate(0, 0.15, 0);
const lever = new THREE.Mesh(rod, new THREE.MeshNormalMaterial());
lever.position.set(0.5, 1, -0.4);
scene.add(lever);

const pull = hinge({ axis: [0, 0, -1], range: [-0.7, 0.7] });
pull.on('change', ({ value }) => console.log('lever at', value));
hands.add(lever, { behavior: pull });
// #endregion

import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { Material } from '@babylonjs/core/Materials/material.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { BONE_NAMES } from '../../../hand/rig/names.js';
import type { HandSkin } from '../../../hand/rig/skin.js';
import type { Hand } from '../../../interaction/handles.js';
import { clonePose, type Pose } from '../../../math/pose.js';
import type { DrawnHand } from '../../scene/engine.js';
import { createSkinnedHand, type HandBones } from '../../scene/skinned-hand.js';
import { flipPoints, flipPose } from '../handedness.js';

function buildMesh(name: string, skin: HandSkin, scene: Scene): Mesh {
  // A copy is flipped, since the hand and its ghost are built from one skin.
  const inScene = (points: Float32Array): Float32Array =>
    scene.useRightHandedSystem ? points : flipPoints(points.slice());
  const mesh = new Mesh(name, scene);
  Object.assign(new VertexData(), {
    indices: skin.indices,
    positions: inScene(skin.positions),
    normals: inScene(skin.normals),
    matricesIndices: Float32Array.from(skin.joints),
    matricesWeights: skin.weights,
  }).applyToMesh(mesh);

  const material = new StandardMaterial(name, scene);
  material.diffuseColor.set(0.72, 0.74, 0.78);
  material.specularColor.set(0.08, 0.08, 0.08);
  // A little light of its own keeps it from being a black shape in an unlit scene.
  material.emissiveColor.set(0.13, 0.15, 0.18);
  mesh.material = material;
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  // The mesh stays at the origin while its bones travel, so its bounds say nothing.
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  mesh.setEnabled(false);
  return mesh;
}

type HandMesh = DrawnHand & { mesh: Mesh };

function createSkinnedMesh(name: string, skin: HandSkin, skinned: HandBones, scene: Scene): HandMesh {
  const poses = skinned.bones;
  const mesh = buildMesh(name, skin, scene);
  const inScene = (pose: Pose): Pose => (scene.useRightHandedSystem ? pose : flipPose(pose));
  const skeleton = new Skeleton(name, name, scene);
  const bones = skin.rest
    .map(clonePose)
    .map((pose, j) => new Bone(BONE_NAMES[j], skeleton, null, Matrix.Translation(...inScene(pose).position)));
  const vector = new Vector3();
  const turn = new Quaternion();
  mesh.skeleton = skeleton;

  return {
    mesh,
    draw(shown) {
      mesh.visibility = shown ? skinned.update() : 0;
      mesh.setEnabled(mesh.visibility > 0);
      if (mesh.visibility === 0) return;
      for (let j = 0; j < poses.length; j++) {
        const { position, orientation } = inScene(poses[j]);
        bones[j].position = vector.fromArray(position);
        bones[j].rotationQuaternion = turn.fromArray(orientation);
        bones[j].setScale(vector.setAll(skinned.scale));
      }
    },
    dispose() {
      skeleton.dispose();
      mesh.dispose(false, true);
    },
  };
}

/** The default skinned hand, with 25 bones that have WebXR's names. Its ghost is made when it is first needed. */
export function createHandMesh(hand: Hand, scene: Scene): HandMesh {
  const skinned = createSkinnedHand(hand);
  const drawn = createSkinnedMesh(`${hand.side} hand`, skinned.skin, skinned, scene);
  let ghost: HandMesh | undefined;

  function createGhostMesh(): HandMesh {
    const made = createSkinnedMesh(`${hand.side} ghost hand`, skinned.skin, skinned.ghost, scene);
    (made.mesh.material as Material).depthFunction = Constants.ALWAYS;
    return made;
  }

  return {
    mesh: drawn.mesh,
    draw(shown) {
      drawn.draw(shown);
      if (ghost) ghost.draw(shown);
      else if (shown && skinned.ghost.update() > 0) ghost = createGhostMesh();
    },
    dispose() {
      drawn.dispose();
      ghost?.dispose();
    },
  };
}

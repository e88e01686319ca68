import type { Bone } from '@babylonjs/core/Bones/bone.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { refuse } from '../../../errors/refuse.js';
import type { RigNode, RigSource, Transform } from '../../../hand/rig/source.js';

const vector = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** A transform node, as a glTF file's bones have. */
class SceneNode implements RigNode {
  readonly name: string;

  constructor(
    private readonly node: TransformNode,
    readonly parent: RigNode | undefined,
    readonly isBone: boolean,
  ) {
    this.name = node.name;
  }

  read(out: Transform): void {
    const { position, rotation, rotationQuaternion, scaling } = this.node;
    position.toArray(out.position);
    (rotationQuaternion ?? Quaternion.FromEulerVectorToRef(rotation, turn)).toArray(out.orientation);
    scaling.toArray(out.scale);
  }

  write({ position, orientation, scale }: Transform): void {
    const { node } = this;
    node.position.copyFromFloats(position[0], position[1], position[2]);
    node.scaling.copyFromFloats(scale[0], scale[1], scale[2]);
    turn.fromArray(orientation);
    // Giving it a quaternion would switch off any animation of its angles.
    if (node.rotationQuaternion) node.rotationQuaternion.copyFrom(turn);
    else turn.toEulerAnglesToRef(node.rotation);
  }
}

/** A bone that no node drives. */
class BoneNode implements RigNode {
  readonly name: string;
  readonly isBone = true;

  constructor(
    private readonly bone: Bone,
    readonly parent: RigNode,
  ) {
    this.name = bone.name;
  }

  read(out: Transform): void {
    this.bone.position.toArray(out.position);
    this.bone.rotationQuaternion.toArray(out.orientation);
    this.bone.scaling.toArray(out.scale);
  }

  write({ position, orientation, scale }: Transform): void {
    this.bone.position = vector.fromArray(position);
    this.bone.rotationQuaternion = turn.fromArray(orientation);
    this.bone.scaling = vector.fromArray(scale);
  }
}

function listBones(bone: Bone, parent: RigNode): RigNode[] {
  const node = new BoneNode(bone, parent);
  return [node, ...bone.children.flatMap((child) => listBones(child, node))];
}

const SKIN_FAULT =
  "this model's skin follows nodes that are outside it. Pass the root that holds both, such as meshes[0], " +
  'and copy a model with instantiateModelsToScene(), not with clone()';

/** `owner` is the function that was given the model. */
export function rigSourceOf(root: TransformNode, owner: string): RigSource {
  if (!root?.getChildTransformNodes || !root.scaling) {
    refuse(`${owner} needs the node that holds the model, such as meshes[0], or the mesh that has the skeleton`);
  }
  const scene = root.getScene();
  const skins = [root as AbstractMesh, ...root.getChildMeshes()].filter(({ skeleton }) => skeleton);
  const linked = new Set(skins.flatMap(({ skeleton }) => skeleton?.bones.map((bone) => bone.getTransformNode())));

  function listNodes(transform: TransformNode, parent?: RigNode): RigNode[] {
    const node = new SceneNode(transform, parent, linked.has(transform));
    const { skeleton } = transform as AbstractMesh;
    // Meshes may share a skeleton, whose bones are then listed under the first.
    const isFirst = skins.find((skin) => skin.skeleton === skeleton) === transform;
    const bones = isFirst ? (skeleton?.getChildren() ?? []).filter((bone) => !bone.getTransformNode()) : [];
    const children = transform.getChildTransformNodes(true).flatMap((child) => listNodes(child, node));
    return [node, ...bones.flatMap((bone) => listBones(bone, node)), ...children];
  }

  const nodes = listNodes(root);
  return {
    root,
    skinFault: linked.size > 0 && !nodes.some(({ isBone }) => isBone) ? SKIN_FAULT : undefined,
    nodes,
    getParentMatrix(out) {
      (root.parent?.computeWorldMatrix(true) ?? Matrix.IdentityReadOnly).copyToArray(out);
      if (!scene.useRightHandedSystem) for (let i = 2; i < 16; i += 4) out[i] = -out[i];
    },
    // Babylon notices the changes by itself.
    commit() {},
    keepDrawn() {
      const culled = skins.filter((skin) => !skin.alwaysSelectAsActiveMesh);
      for (const skin of culled) skin.alwaysSelectAsActiveMesh = true;
      return () => {
        for (const skin of culled) skin.alwaysSelectAsActiveMesh = false;
      };
    },
  };
}

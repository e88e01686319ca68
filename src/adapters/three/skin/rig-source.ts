import type { Bone, Object3D, SkinnedMesh } from 'three';
import type { RigNode, RigSource, Transform } from '../../../hand/rig/source.js';

class ObjectNode implements RigNode {
  readonly name: string;
  isBone: boolean;

  constructor(
    readonly object: Object3D,
    readonly parent: RigNode | undefined,
  ) {
    this.name = object.name;
    this.isBone = !!(object as Bone).isBone;
  }

  read(out: Transform): void {
    const { matrix, matrixAutoUpdate, position, quaternion, scale } = this.object;
    if (!matrixAutoUpdate) matrix.decompose(position, quaternion, scale);
    position.toArray(out.position);
    quaternion.toArray(out.orientation);
    scale.toArray(out.scale);
  }

  write({ position, orientation, scale }: Transform): void {
    const { object } = this;
    object.position.fromArray(position);
    object.quaternion.fromArray(orientation);
    object.scale.fromArray(scale);
    if (!object.matrixAutoUpdate) object.updateMatrix();
  }
}

function listNodes(object: Object3D, parent?: RigNode): ObjectNode[] {
  const node = new ObjectNode(object, parent);
  return [node, ...object.children.flatMap((child) => listNodes(child, node))];
}

function findSkinFault(objects: Object3D[]): string | undefined {
  const skeletons = objects.flatMap((object) => (object as SkinnedMesh).skeleton ?? []);
  if (skeletons.length === 0 || skeletons.some(({ bones }) => bones.some((bone) => objects.includes(bone)))) return;
  return (
    "this model's skin follows bones that are outside it. Pass the object that holds both, " +
    'and copy a model with SkeletonUtils.clone(), not with its own clone()'
  );
}

export function rigSourceOf(root: Object3D): Omit<RigSource, 'nodes'> & { nodes: ObjectNode[] } {
  const nodes = listNodes(root);
  return {
    root,
    skinFault: findSkinFault(nodes.map(({ object }) => object)),
    nodes,
    getParentMatrix(out) {
      root.parent?.updateWorldMatrix(true, false);
      if (root.parent) root.parent.matrixWorld.toArray(out);
      else for (let i = 0; i < 16; i++) out[i] = i % 5 === 0 ? 1 : 0;
    },
    commit: () => root.updateMatrixWorld(true),
    keepDrawn() {
      const culled = nodes
        .map(({ object }) => object as SkinnedMesh)
        .filter((skin) => skin.isSkinnedMesh && skin.frustumCulled);
      for (const skin of culled) skin.frustumCulled = false;
      return () => {
        for (const skin of culled) skin.frustumCulled = true;
      };
    },
  };
}

import { Placement, PosedBone } from './posed-bone.js';
import type { RigNode, RigSource } from './source.js';

/** The nodes of a model that a rig has asked for, and those above them. */
export class BoneTree {
  private readonly parent = new Placement();
  private readonly byNode = new Map<RigNode, PosedBone>();
  private readonly bones: PosedBone[] = [];
  private disposed = false;
  private restoreCulling: (() => void) | undefined;

  constructor(private readonly source: RigSource) {
    this.read();
  }

  boneOf(node: RigNode): PosedBone {
    let bone = this.byNode.get(node);
    if (!bone) {
      bone = new PosedBone(node, node.parent ? this.boneOf(node.parent) : this.parent);
      bone.read();
      this.byNode.set(node, bone);
      this.bones.push(bone);
    }
    return bone;
  }

  keepDrawn(): void {
    this.restoreCulling ??= this.source.keepDrawn();
  }

  /** Lets `pose` work on the model's own pose, and writes the result to the model. */
  update(pose: () => void): void {
    if (this.disposed) return;
    this.read();
    pose();
    for (const bone of this.bones) bone.write();
    this.source.commit();
  }

  /** Gives the model back as it was. */
  dispose(): void {
    this.update(() => this.restoreCulling?.());
    this.disposed = true;
  }

  private read(): void {
    this.source.getParentMatrix(this.parent.matrix);
    this.parent.decompose();
    for (const bone of this.bones) bone.read();
  }
}

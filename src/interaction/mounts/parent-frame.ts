import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import {
  composePoses,
  copyPose,
  createPose,
  createVec3,
  IDENTITY,
  type Pose,
  relativePose,
  type Vec3,
} from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { SceneGraph } from '../mounting.js';
import type { PlayerRecord } from '../player/record.js';
import type { World } from '../world.js';

const nodePose = /* @__PURE__ */ createPose();
const carrierPose = /* @__PURE__ */ createPose();
const nodeScale = /* @__PURE__ */ createVec3();

/** Where a mounted object's parent is, and how large: a player's rig, a grabbable, a node of the scene, or the world. */
export class ParentFrame {
  readonly scale: Vec3 = [1, 1, 1];
  readonly player: PlayerRecord | undefined;
  /** The parent itself, or the grabbable that `node` is a part of. */
  carrier: GrabbableRecord | undefined;
  node: object | undefined;
  /** Whether `node` has been scaled to nothing. It has no pose then, and the mount stays where it was. */
  collapsed = false;
  /** In the frame of `carrier`, or with none in the world. */
  readonly #pose = createPose();
  /** The scene, unless the app has named the parent itself. */
  readonly #graph: SceneGraph | undefined;

  constructor(
    private readonly world: World,
    private readonly grabbable: GrabbableRecord,
  ) {
    const { parent, sceneGraph } = grabbable;
    if (parent === undefined) this.#graph = sceneGraph;
    else {
      this.player = [...world.players].find(({ handle }) => handle === parent);
      this.carrier = world.grabbables.lookUp(parent);
      if (!this.player && (!this.carrier || this.carrier.removed || this.carrier === grabbable)) {
        refuse('`parent` must be a player, or another object that has been added and is still there');
      }
    }
    this.read();
  }

  /** Looks at the rig or the scene again. */
  read(): void {
    if (this.player) {
      const { rig } = this.player.tracking;
      copyPose(this.#pose, rig);
      this.scale.fill(rig.scale);
    } else if (this.#graph) this.#readNode(this.#graph);
  }

  getPose(out: Pose): Pose {
    return this.carrier ? composePoses(out, this.carrier.handle.getPose(out), this.#pose) : copyPose(out, this.#pose);
  }

  #readNode(graph: SceneGraph): void {
    const node = graph.getParent?.(this.grabbable.sceneObject as object) ?? undefined;
    const carrier = this.#findCarrier(graph, node);
    const pose = node ? graph.getPose(nodePose, node) : copyPose(nodePose, IDENTITY);
    // A carrier's node is drawn after it has moved, so only the way from there to the parent is read from the scene.
    if (carrier) relativePose(pose, graph.getPose(carrierPose, carrier.sceneObject as object), pose);
    nodeScale.fill(1);
    if (node) graph.getScale?.(nodeScale, node);
    const volume = Math.abs(nodeScale[0] * nodeScale[1] * nodeScale[2]);
    this.collapsed = !isPose(pose) || !(volume > 0 && volume < Infinity);
    if (this.collapsed) return;
    this.node = node;
    this.carrier = carrier;
    copyPose(this.#pose, pose);
    vec3.set(this.scale, Math.abs(nodeScale[0]), Math.abs(nodeScale[1]), Math.abs(nodeScale[2]));
  }

  #findCarrier(graph: SceneGraph, node: object | null | undefined): GrabbableRecord | undefined {
    if (!node) return undefined;
    const found = this.world.grabbables.lookUp(node);
    return found && !found.removed ? found : this.#findCarrier(graph, graph.getParent?.(node));
  }
}

import type { Hand } from '../../interaction/handles.js';
import type { Pose, Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import type { PointerView } from '../pointer/view.js';

/** One drawn hand. */
export interface DrawnHand {
  draw(shown: boolean): void;
  dispose(): void;
}

/** A translucent copy of an object, which shows where a socket would put it. */
export interface Ghost {
  /** `pose` is reused, so copy it. */
  setPose(pose: Pose): void;
  dispose(): void;
}

/** Unlit triangles in world space, whose lists are refilled in every frame. */
export interface OverlayGeometry {
  /** Three numbers for each vertex. */
  readonly positions: Float32Array;
  /** Red, green and blue for each vertex, from 0 to 1 in sRGB. */
  readonly colors: Float32Array;
  readonly indices: Uint16Array;
  /** How strongly to draw the parts that lie behind something. */
  readonly hiddenOpacity: number;
}

/** The mesh in which `handfeel/debug` draws. */
export interface Overlay {
  /** Shows so much of the start of the geometry's lists. */
  draw(vertexCount: number, indexCount: number): void;
  dispose(): void;
}

/** All that `createSceneHands` needs of a renderer. Poses are in world space, right-handed. */
export interface SceneEngine<SceneObject> {
  /** The canvas, whose mouse and touch events grab outside a session. */
  element: HTMLElement;
  /** The space that the renderer draws in now; null outside a session. */
  getReferenceSpace(): XRReferenceSpace | null;
  /** May be reused. Its rig takes the reference space into the world. */
  getView(): PointerView;
  getPose(out: Pose, object: SceneObject): Pose;
  /** Leaves its parent and size alone. `pose` is reused, so copy it. */
  setPose(object: SceneObject, pose: Pose): void;
  /**
   * Whether it may have moved since the last call with this `memo`, in which the renderer may keep a number. It is
   * asked of every object in every frame. Without it, every object's pose is read in every frame.
   */
  hasMoved?(object: SceneObject, memo: { mark: number }): boolean;
  /** Its solid, at the size at which it is drawn. It leaves out each descendant that `isSeparate`, with all below that. */
  getShape(object: SceneObject, isSeparate: (descendant: SceneObject) => boolean): Shape | undefined;
  /** Writes its scale times that of all its ancestors. With this, an object's shape follows its size. */
  getScale?(out: Vec3, object: SceneObject): Vec3;
  /**
   * Writes -1 for each of the object's own axes that runs the other way in the frame of `getPose`, as Z does in a
   * left-handed scene, and 1 for the others. With this, a hinge's axis is read as the scene would read it.
   */
  getMirror?(out: Vec3, object: SceneObject): Vec3;
  /** Multiplies its own scale along each axis. With this, a behavior can resize it. */
  scaleBy?(object: SceneObject, factors: Vec3): void;
  /** Moves whatever carries the player by `offset`, and says whether there is such a thing. With this, players can climb. */
  moveRig?(offset: Vec3): boolean;
  /** With this, one grabbable may be the child of another. */
  getParent?(object: SceneObject): SceneObject | null | undefined;
  /** With this, an object that leaves the scene without being removed is warned of. */
  isInScene?(object: SceneObject): boolean;
  /** Shows or stops showing that the player could take it, leaving out what `getShape` does. */
  highlight?(object: SceneObject, lit: boolean, isSeparate: (descendant: SceneObject) => boolean): void;
  /** It leaves out what `getShape` does. Without it, sockets show no ghosts. */
  createGhost?(object: SceneObject, isSeparate: (descendant: SceneObject) => boolean): Ghost;
  /** The descendant with this name. With this, a grip can name its node. */
  findPart?(object: SceneObject, name: string): SceneObject | undefined;
  /** Called when a hand is first seen. Without it, no hands are drawn. */
  loadHand?(hand: Hand): Promise<DrawnHand>;
  /** Only `showDebug` needs it. */
  loadOverlay?(geometry: OverlayGeometry): Promise<Overlay>;
}

import {
  BackSide,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  type Scene,
} from 'three';
import { model, type Part, type Triple } from '../../stage/model.js';

/** A shape that any number of pieces share, in one draw call. */
export type Mould = InstancedMesh;

/** One moving copy of a mould. Its tint multiplies the mould's colours, so white takes the tint exactly. */
export class Piece extends Object3D {
  readonly tint = new Color('white');
  mould: Mould;

  constructor(mould: Mould, parent: Object3D, at: Triple = [0, 0, 0]) {
    super();
    this.mould = mould;
    this.position.set(...at);
    parent.add(this);
  }
}

export interface Puppets {
  /** Pieces hang under this, not in the scene. */
  root: Group;
  /** `most` is how many of its pieces can show at once. */
  mould(parts: Part[], most: number, finish?: 'lit' | 'glow' | 'shade' | 'outline'): Mould;
  /** Copies every visible piece into its mould, once a frame. */
  draw(): void;
}

/** Everything in the game that moves, drawn by instancing: a crowd costs no more draw calls than one of each. */
export function createPuppets(scene: Scene): Puppets {
  const finishes = {
    lit: new MeshLambertMaterial({ vertexColors: true, flatShading: true, emissive: '#241a18' }),
    glow: new MeshBasicMaterial({ vertexColors: true, side: DoubleSide }),
    outline: new MeshBasicMaterial({ vertexColors: true, side: BackSide }),
    shade: new MeshBasicMaterial({ vertexColors: true, transparent: true, opacity: 0.25, depthWrite: false }),
  };
  const root = new Group();
  const moulds: Mould[] = [];

  function stamp(piece: Object3D): void {
    if (!(piece instanceof Piece) || piece.mould.count === piece.mould.instanceMatrix.count) return;
    piece.mould.setColorAt(piece.mould.count, piece.tint);
    piece.mould.setMatrixAt(piece.mould.count++, piece.matrixWorld);
  }

  return {
    root,
    mould(parts, most, finish = 'lit') {
      const mould = new InstancedMesh(model(parts).geometry, finishes[finish], most);
      mould.instanceMatrix.setUsage(DynamicDrawUsage);
      mould.setColorAt(0, new Color());
      mould.frustumCulled = false;
      moulds.push(mould);
      scene.add(mould);
      return mould;
    },
    draw() {
      for (const mould of moulds) mould.count = 0;
      root.updateMatrixWorld();
      root.traverseVisible(stamp);
      for (const { count, instanceMatrix, instanceColor } of moulds) {
        if (count === 0 || !instanceColor) continue;
        instanceMatrix.needsUpdate = true;
        instanceColor.needsUpdate = true;
      }
    },
  };
}

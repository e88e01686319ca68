import { Color, InstancedMesh, MeshBasicMaterial, Object3D, TetrahedronGeometry, Vector3 } from 'three';
import { palette } from './palette.js';
import type { Stage } from './scene.js';

const PIECES = 160;
const LIFE = 0.9;
const COLORS = [palette.coral, palette.sun, palette.teal, palette.plum, palette.cream].map((hex) => new Color(hex));

/** `size` is about how far the pieces fly, in metres. */
export type Burst = (at: Vector3, size: number) => void;

/** Returns a function that throws a handful of confetti. The pieces are reused, oldest first. */
export function createConfetti(stage: Stage): Burst {
  const mesh = new InstancedMesh(new TetrahedronGeometry(), new MeshBasicMaterial(), PIECES);
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    mesh.setColorAt(index, COLORS[index % COLORS.length]);
    return { position: new Vector3(), velocity: new Vector3(), size: 0, left: 0 };
  });
  mesh.frustumCulled = false;
  mesh.visible = false;
  stage.scene.add(mesh);

  const placer = new Object3D();
  stage.onFrame((seconds) => {
    mesh.visible = pieces.some((piece) => piece.left > 0);
    if (!mesh.visible) return;
    pieces.forEach((piece, index) => {
      piece.left = Math.max(piece.left - seconds, 0);
      piece.velocity.multiplyScalar(Math.exp(-3 * seconds)).y -= 3 * piece.size * seconds;
      placer.position.copy(piece.position.addScaledVector(piece.velocity, seconds));
      placer.rotation.set(index + 9 * piece.left, 7 * piece.left, 0);
      placer.scale.setScalar(0.08 * piece.size * Math.sqrt(piece.left / LIFE));
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
    });
    mesh.instanceMatrix.needsUpdate = true;
  });

  let next = 0;
  return (at, size) => {
    for (let count = 0; count < 26; count++) {
      const piece = pieces[next++ % PIECES];
      piece.position.copy(at);
      piece.velocity.randomDirection().multiplyScalar(size * (1.5 + 2 * Math.random())).y += 2 * size;
      piece.size = size;
      piece.left = LIFE;
    }
  };
}

import { Color, CylinderGeometry, InstancedMesh, MeshBasicMaterial, Object3D, type Vector3 } from 'three';

const MOST = 512;

/** Thick lines of any colour, in one draw call. WebGL's own lines are too thin to read in a headset. */
export interface Rods {
  mesh: InstancedMesh;
  clear(): void;
  add(from: Vector3, to: Vector3, radius: number, color: string): void;
}

export function createRods(): Rods {
  const geometry = new CylinderGeometry(1, 1, 1, 6).translate(0, 0.5, 0).rotateX(Math.PI / 2);
  const mesh = new InstancedMesh(geometry, new MeshBasicMaterial({ toneMapped: false, fog: false }), MOST);
  const rod = new Object3D();
  const tint = new Color();
  mesh.frustumCulled = false;
  mesh.setColorAt(0, tint);
  mesh.count = 0;
  return {
    mesh,
    clear() {
      mesh.count = 0;
    },
    add(from, to, radius, color) {
      if (mesh.count === MOST || from.equals(to)) return;
      rod.position.copy(from);
      rod.lookAt(to);
      rod.scale.set(radius, radius, from.distanceTo(to));
      rod.updateMatrix();
      mesh.setMatrixAt(mesh.count, rod.matrix);
      mesh.setColorAt(mesh.count++, tint.set(color));
      for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) if (attribute) attribute.needsUpdate = true;
    },
  };
}

import type { Vec3 } from 'handfeel';
import * as THREE from 'three';

export const COLORS = {
  panel: '#5b5890',
  red: '#ff6b57',
  blue: '#6fbdf7',
  yellow: '#f2c14e',
  wood: '#a9774f',
  steel: '#c9cede',
};

export function solid(geometry: THREE.BufferGeometry, color: string, at: Vec3 = [0, 0, 0]): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.55 }));
  mesh.position.fromArray(at);
  return mesh;
}

export const box = (size: Vec3, color: string, at?: Vec3): THREE.Mesh =>
  solid(new THREE.BoxGeometry(...size), color, at);
export const ball = (radius: number, color: string, at?: Vec3): THREE.Mesh =>
  solid(new THREE.SphereGeometry(radius, 32, 16), color, at);

export function rod(axis: 'x' | 'y' | 'z', radius: number, length: number, color: string, at?: Vec3): THREE.Mesh {
  const geometry = new THREE.CylinderGeometry(radius, radius, length, 32);
  if (axis === 'x') geometry.rotateZ(Math.PI / 2);
  if (axis === 'z') geometry.rotateX(Math.PI / 2);
  return solid(geometry, color, at);
}

export function group(at: Vec3, ...parts: THREE.Object3D[]): THREE.Group {
  const made = new THREE.Group().add(...parts);
  made.position.fromArray(at);
  return made;
}

/** An arrow along a path, which is given for shares from 0 to 1. */
export function arrow(pathAt: (share: number) => Vec3, thickness = 0.003): THREE.Group {
  const points = Array.from({ length: 17 }, (_, i) => new THREE.Vector3(...pathAt(i / 16)));
  const curve = new THREE.CatmullRomCurve3(points);
  const material = new THREE.MeshBasicMaterial({ color: '#fff8ec' });
  const head = new THREE.Mesh(new THREE.ConeGeometry(3 * thickness, 7 * thickness), material);
  head.position.copy(curve.getPoint(1));
  head.quaternion.setFromUnitVectors(new THREE.Vector3(0, 1, 0), curve.getTangent(1));
  return new THREE.Group().add(new THREE.Mesh(new THREE.TubeGeometry(curve, 32, thickness), material), head);
}

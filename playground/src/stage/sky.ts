import {
  BackSide,
  BufferAttribute,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  type Light,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import type { Triple } from './model.js';
import { palette } from './palette.js';
import type { Stage } from './scene.js';

export interface SkyOptions {
  top?: string;
  horizon?: string;
  /** Where the sun casts shadows. With none there is no shadow pass. */
  shadows?: { center: Triple; radius: number };
}

/** A graded sky, haze toward the horizon, and daylight. Returns the lights. */
export function addSky({ scene, renderer }: Stage, options: SkyOptions = {}): Light[] {
  const { top = palette.sky, horizon = palette.haze, shadows } = options;
  const geometry = new SphereGeometry(300, 16, 32);
  const { position } = geometry.attributes;
  const colors = new Float32Array(position.count * 3);
  for (let i = 0; i < position.count; i++) {
    const height = MathUtils.clamp(position.getY(i) / 130, 0, 1) ** 0.7;
    new Color(horizon).lerp(new Color(top), height).toArray(colors, i * 3);
  }
  geometry.setAttribute('color', new BufferAttribute(colors, 3));
  const dome = new Mesh(geometry, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
  scene.fog = new Fog(horizon, 14, 130);

  const sun = new DirectionalLight('#fff3dc', 1.7);
  sun.target.position.set(...(shadows?.center ?? [0, 0, 0]));
  sun.position.set(-9, 20, 15).add(sun.target.position);
  if (shadows) {
    const { radius } = shadows;
    renderer.shadowMap.enabled = true;
    sun.castShadow = true;
    sun.shadow.mapSize.set(2048, 2048);
    sun.shadow.normalBias = radius / 500;
    sun.shadow.intensity = 0.8;
    Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius, near: 5, far: 50 });
  }
  const ambient = new HemisphereLight('#f2f6ff', '#f3e2cb', 2);
  scene.add(dome, ambient, sun, sun.target);
  return [ambient, sun];
}

import { quat, vec3 } from 'gl-matrix';
import type { Grabbable, Pose, Quat, Shape, Vec3 } from 'handfeel';
import { havok, rightHandedHavok } from '../support/havok.js';
import { oldRapier, rapier } from '../support/rapier.js';
import { type BodyOptions, box, type Scene, type SceneOptions } from '../support/worlds.js';

export const engines = [rapier, oldRapier, havok, rightHandedHavok];

/** For tests that no version of an engine and no handedness could change. */
export const mainEngines = [rapier, havok];

/** Between them, frames get 0, 1 and 2 steps, from every kind of loop. */
export const loops: SceneOptions[] = [
  { rate: 90 },
  { rate: 90, stepRate: 60 },
  { rate: 72, stepRate: 90 },
  { rate: 120, stepRate: 50, loop: 'stepPhysics' },
  { rate: 45, stepRate: 90, loop: 'stepPhysics' },
  { rate: 90, stepRate: 60, loop: 'once' },
  { rate: 72, stepRate: 90, loop: 'once' },
];

export const turn = (axis: Vec3, angle: number) => quat.setAxisAngle([0, 0, 0, 1], axis, angle) as Quat;
export const at = (...position: Vec3): Pose => ({ position, orientation: [0, 0, 0, 1] });
export const angleBetween = (a: Quat, b: Quat) => 2 * Math.acos(Math.min(1, Math.abs(quat.dot(a, b))));
export const smooth = (share: number) => (1 - Math.cos(Math.PI * Math.min(1, share))) / 2;
export const kinds = (scene: Scene) => scene.releases.map((release) => release.kind);

export const floor: BodyOptions = { shape: box(60, 1, 60), type: 'fixed', position: [0, -0.5, 0] };

/** A wall whose near face is at `z`, with the hand on its +Z side. */
export const wall = (z: number, thickness = 0.02): BodyOptions => ({
  shape: box(6, 6, thickness),
  type: 'fixed',
  position: [0, 1, z - thickness / 2],
});

/** An open box of 24 by 20 cm, with its origin in the middle of its floor. */
export const basket: Shape = {
  type: 'compound',
  parts: [
    { shape: box(0.24, 0.02, 0.24), pose: at(0, 0, 0) },
    ...[-0.11, 0.11].flatMap((side) => [
      { shape: box(0.02, 0.18, 0.24), pose: at(side, 0.1, 0) },
      { shape: box(0.24, 0.18, 0.02), pose: at(0, 0.1, side) },
    ]),
  ],
};

/** Closes the hand at once, and checks what it took. */
export function take(scene: Scene, object: Grabbable): void {
  scene.hand.trigger = 1;
  scene.run(0.03);
  if (scene.interaction.player.right.held !== object) throw new Error('The hand did not take the body.');
}

/** Moves the hand smoothly by an offset. */
export function moveBy(scene: Scene, by: Vec3, seconds: number, look?: () => void): void {
  const from: Vec3 = [...scene.hand.position];
  scene.run(seconds, (time) => vec3.scaleAndAdd(scene.hand.position, from, by, smooth(time / seconds)), look);
}

function corners({ position, orientation }: Pose, [x, y, z]: Vec3): Vec3[] {
  return Array.from({ length: 8 }, (_, i) => {
    const corner: Vec3 = [i & 1 ? x / 2 : -x / 2, i & 2 ? y / 2 : -y / 2, i & 4 ? z / 2 : -z / 2];
    return vec3.add(corner, vec3.transformQuat(corner, corner, orientation), position) as Vec3;
  });
}

/** How far a box of this size reaches past the face of a `wall` at `z`. */
export const depthIn = (z: number, pose: Pose, size: Vec3) =>
  z - Math.min(...corners(pose, size).map((corner) => corner[2]));

/** Speeds the hand up evenly to a velocity, opens it over `opening` seconds, and stops at the release. */
export function throwWith(scene: Scene, velocity: Vec3, opening = 0.02, look?: () => void): void {
  const start: Vec3 = [...scene.hand.position];
  const begun = scene.frame.time;
  const before = scene.releases.length;
  while (scene.releases.length === before) {
    const time = scene.frame.time + 1 / scene.rate - begun;
    vec3.scaleAndAdd(scene.hand.position, start, velocity, time < 0.1 ? (time * time) / 0.2 : time - 0.05);
    scene.hand.trigger = Math.min(1, Math.max(0, 1 - (time - 0.25) / opening));
    scene.tick();
    look?.();
  }
}

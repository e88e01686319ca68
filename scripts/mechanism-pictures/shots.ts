import type { Side, Vec3 } from 'handfeel';
import { button, climbable, hinge, slider, transformable } from 'handfeel/behaviors';
import type { Hands } from 'handfeel/three';
import { DodecahedronGeometry, type Scene, TorusGeometry } from 'three';
import { arrow, ball, box, COLORS, group, rod, solid } from './models.js';

/** What one hand does. With no `angles`, it is held out along -Z as for a handshake. */
export interface Move {
  pathAt(share: number): Vec3;
  /** About X, Y and Z. */
  angles?: Vec3;
  points?: boolean;
}

export interface Shot extends Partial<Record<Side, Move>> {
  build(scene: Scene, hands: Hands): void;
  eye: Vec3;
  target: Vec3;
}

const { panel, red, blue, yellow, wood, steel } = COLORS;
const { sin, cos } = Math;
const PALM_DOWN = Math.PI / 2;

export const shots: Record<string, Shot> = {
  hinge: {
    build(scene, hands) {
      const knob = group(
        [-0.2, 0.03, 0.02],
        rod('z', 0.035, 0.03, yellow),
        box([0.006, 0.025, 0.004], panel, [0, 0.02, 0.015]),
      );
      const lever = group(
        [0.42, -0.08, 0.02],
        rod('y', 0.008, 0.2, steel, [0, 0.1, 0]),
        ball(0.025, red, [0, 0.2, 0]),
        rod('x', 0.025, 0.05, steel),
      );
      const spokes = [
        rod('x', 0.007, 0.24, steel),
        rod('y', 0.007, 0.24, steel),
        rod('z', 0.02, 0.1, steel, [0, 0, -0.03]),
      ];
      const wheel = group([0.08, 0, 0.08], solid(new TorusGeometry(0.12, 0.013, 16, 48), blue), ...spokes);
      scene.add(box([0.85, 0.38, 0.02], panel, [0.1, 0, -0.01]), knob, lever, wheel);
      scene.add(arrow((share) => [0.08 + 0.16 * cos(1.1 + share), 0.16 * sin(1.1 + share), 0.08]));
      hands.add(knob, { behavior: hinge({ axis: [0, 0, -1], value: 0.8 }) });
      hands.add(lever, { behavior: hinge({ axis: [1, 0, 0], value: 0.6 }) });
      hands.add(wheel, { behavior: hinge({ axis: [0, 0, 1] }) });
    },
    right: { pathAt: (share) => [0.08 + 0.13 * cos(0.35 * share), 0.13 * sin(0.35 * share), 0.09] },
    left: { pathAt: (share) => [0.08 - 0.13 * cos(0.35 * share), -0.13 * sin(0.35 * share), 0.09] },
    eye: [-0.25, 0.3, 0.9],
    target: [0.08, 0, 0.05],
  },
  slider: {
    build(scene, hands) {
      const sides = [-0.145, 0.145].map((x) => box([0.01, 0.09, 0.3], yellow, [x, 0, -0.15]));
      const posts = [-0.06, 0.06].map((x) => rod('z', 0.006, 0.05, steel, [x, 0, 0.03]));
      const front = [box([0.32, 0.12, 0.015], wood), rod('x', 0.01, 0.15, steel, [0, 0, 0.055]), ...posts];
      const drawer = group([0, 0, 0.008], box([0.29, 0.01, 0.3], yellow, [0, -0.04, -0.15]), ...sides, ...front);
      scene.add(group([0, 0, 0], box([0.38, 0.18, 0.34], panel, [0, 0, -0.17]), drawer));
      scene.add(arrow((share) => [0.22, -0.03, 0.03 + 0.2 * share]));
      hands.add(drawer, { behavior: slider({ axis: [0, 0, 1], range: [0, 0.3] }) });
    },
    right: { pathAt: (share) => [0, 0.005, 0.068 + 0.2 * share], angles: [0, 0, PALM_DOWN] },
    eye: [0.85, 0.45, 0.55],
    target: [0, -0.01, 0.05],
  },
  button: {
    build(scene, hands) {
      scene.add(box([0.2, 0.14, 0.02], panel, [0, 0, -0.01]));
      for (let i = 0; i < 6; i++) {
        const cap = rod('z', 0.02, 0.016, i === 2 ? red : blue, [0.06 * ((i % 3) - 1), i < 3 ? 0.03 : -0.03, 0.008]);
        scene.add(cap);
        hands.add(cap, { behavior: button({ axis: [0, 0, -1], travel: 0.012 }) });
      }
    },
    right: { pathAt: (share) => [0.113, 0.011, 0.18 - 0.1 * share], angles: [0, 0, PALM_DOWN], points: true },
    eye: [-0.3, 0.16, 0.36],
    target: [0.04, 0, 0.06],
  },
  climbable: {
    build(scene, hands) {
      const rails = [-0.22, 0.22].map((x) => box([0.035, 1.6, 0.05], wood, [x, 0, 0]));
      const rungs = [-2, -1, 0, 1, 2].map((i) => rod('x', 0.015, 0.44, yellow, [0, 0.22 * i, 0]));
      const ladder = group([0, 0, 0], ...rails, ...rungs);
      scene.add(
        ladder,
        arrow((share) => [0.34, 0.2 * share, 0], 0.004),
      );
      hands.add(ladder, { behavior: climbable({ floor: -5 }) });
    },
    right: { pathAt: () => [0.1, 0.225, 0.005], angles: [0, -0.7, PALM_DOWN] },
    left: { pathAt: () => [-0.1, 0.005, 0.005], angles: [0, 0.7, -PALM_DOWN] },
    eye: [0.45, 0.25, 0.85],
    target: [0.03, 0.08, 0],
  },
  transformable: {
    build(scene, hands) {
      const model = solid(new DodecahedronGeometry(0.058).rotateY(0.5).rotateX(0.2), red);
      scene.add(model, ...[-1, 1].map((sign) => arrow((share) => [sign * (0.17 + 0.1 * share), 0.09, 0])));
      hands.add(model, { behavior: transformable() });
    },
    right: { pathAt: (share) => [0.055 + 0.065 * share, 0, 0.01] },
    left: { pathAt: (share) => [-0.055 - 0.065 * share, 0, 0.01] },
    eye: [0, 0.3, 0.75],
    target: [0, 0, 0.03],
  },
};

import { quat, vec3 } from 'gl-matrix';
import type { Quat, Shape, Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { type BodyOptions, box, createScene, type Engine, sphere } from '../support/worlds.js';
import { engines } from './support.js';

const STILL: Vec3 = [0, 0, 0];
const CRUISING: Vec3 = [30, 0, 40];
// A few are swept one by one, and many are left to the engine.
const FEW = 6;
const MANY = 24;

function createRandom(seed: number) {
  let state = seed;
  const between = (low: number, high: number): number => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
  const vector = (most: number) => [0, 0, 0].map(() => between(-most, most)) as Vec3;
  return { between, vector, turn: () => quat.normalize([0, 0, 0, 1], [...vector(1), between(-1, 1)]) as Quat };
}

interface Trial {
  shape: Shape;
  count: number;
  rate: number;
  /** Downward, as the panels see it. */
  speed: [number, number];
  spin?: number;
  panel?: Partial<BodyOptions>;
  /** Of the whole world. */
  velocity?: Vec3;
}

/** Sends each body at a level panel of its own, 2 cm thick, and counts those that end up under it. */
function countLost(engine: Engine, { shape, count, rate, speed, spin = 0, panel, velocity = STILL }: Trial): number {
  const random = createRandom(count + rate);
  const scene = createScene(engine, { rate, gravity: panel?.type === 'dynamic' ? 0 : 9.81 });
  scene.frame.right = undefined;
  const type = velocity === STILL ? 'fixed' : 'kinematic';
  const panels = Array.from({ length: count }, (_, i) =>
    scene.world.add({ shape: box(5, 0.02, 5), type, mass: 20, position: [9 * (i % 5), 0, 2 * i], ...panel }),
  );
  if (velocity !== STILL) for (const one of panels) one.setVelocity(velocity);
  scene.tick();
  const bodies = panels.map((one) => {
    const position = vec3.add([0, 0, 0], one.pose().position, [0.3, random.between(0.3, 0.7), 0]) as Vec3;
    const body = scene.addGrabbable({ shape, position, orientation: random.turn() });
    body.setVelocity([velocity[0], -random.between(...speed), velocity[2]], random.vector(spin));
    return body;
  });
  scene.run(0.7 / speed[0] + 0.1);
  const lost = bodies.filter((body, i) => {
    const { position, orientation } = panels[i].pose();
    const up = vec3.transformQuat([0, 0, 0], [0, 1, 0], orientation);
    return vec3.dot(vec3.subtract([0, 0, 0], body.pose().position, position), up) < 0;
  });
  scene.world.dispose();
  return lost.length;
}

describe.each(engines.slice(0, 3))('nothing is lost, on $name', (engine) => {
  test.each([
    { size: 0.016, rate: 90 },
    { size: 0.008, rate: 60 },
    { size: 0.04, rate: 50 },
  ])('dice of $size m stay on a thin floor at $rate Hz', ({ size, rate }) => {
    const dice = { shape: box(size), rate, speed: [3, 7] as [number, number] };
    for (const count of [FEW, MANY]) {
      expect(countLost(engine, { ...dice, count })).toBe(0);
      expect(countLost(engine, { ...dice, count, panel: { mesh: true } })).toBe(0);
    }
    expect(countLost(engine, { ...dice, count: MANY, velocity: CRUISING })).toBe(0);
  });

  test.each([{}, { mesh: true }, { type: 'dynamic' }] as const)(
    'spinning rods stay out of a panel with %o',
    (panel) => {
      const rods = { shape: box(0.02, 0.4, 0.02), speed: [18, 22] as [number, number], spin: 20, panel };
      expect(countLost(engine, { ...rods, count: FEW, rate: 60 })).toBe(0);
      expect(countLost(engine, { ...rods, count: 12, rate: 90 })).toBe(0);
      expect(countLost(engine, { ...rods, count: 12, rate: 60, velocity: CRUISING })).toBe(0);
    },
  );

  test('dice do not sink through a mesh that is 1 cm thick', () => {
    const random = createRandom(7);
    const scene = createScene(engine, { rate: 60 });
    scene.world.add({ shape: box(4, 0.01, 4), type: 'fixed', position: [3, -0.005, 0], mesh: true });
    const dice = Array.from({ length: FEW }, (_, i) =>
      scene.addGrabbable({ shape: box(0.016), position: [2 + 0.3 * i, 0.2, 0.1], orientation: random.turn() }),
    );
    scene.run(1.5);
    for (const die of dice) expect(die.pose().position[1]).toBeGreaterThan(0);
  });

  test('a die lands whatever the gap with which its last step begins', () => {
    const scene = createScene(engine, { gravity: 0 });
    scene.world.add({ shape: box(10, 0.02, 10), type: 'fixed', position: [0, -0.01, 0] });
    const half = 0.008;
    const orientation = createRandom(5).turn();
    const down = vec3.transformQuat([0, 0, 0], [0, 1, 0], quat.conjugate([0, 0, 0, 1], orientation));
    const lowest = half * (Math.abs(down[0]) + Math.abs(down[1]) + Math.abs(down[2]));
    // Rapier's range for contacts ends at 20 mm.
    for (const gap of [2, 10, 19, 19.8, 20.1, 20.3, 21, 25]) {
      const position: Vec3 = [2, lowest + gap / 1000 + 6 / 90, 0];
      const die = scene.addGrabbable({ shape: box(2 * half), position, orientation });
      die.setVelocity([0, -6, 0]);
      scene.run(0.06);
      expect(die.pose().position[1], `${gap} mm`).toBeGreaterThan(0);
      die.remove();
    }
  });

  test('a die that the app moves to just under a board stays there', () => {
    const scene = createScene(engine, { gravity: 0 });
    scene.world.add({ shape: box(1, 0.005, 1), type: 'fixed', position: [2, 0, 0] });
    const die = scene.addGrabbable({ shape: box(0.016), position: [2, 0.011, 0] });
    scene.run(0.05);
    scene.world.physics.setPose(die.body, { position: [2, -0.011, 0], orientation: [0, 0, 0, 1] });
    scene.run(0.05);
    expect(die.pose().position[1]).toBeLessThan(-0.005);
  });

  test('a ball that stands still in the world is hit by the wall of a vehicle', () => {
    for (let phase = 0; phase < 5; phase++) {
      const scene = createScene(engine, { gravity: 0 });
      const wall = scene.world.add({ shape: box(2, 2, 0.02), type: 'kinematic', position: [5, 0, 0] });
      wall.setVelocity([0, 0, 20]);
      const ball = scene.addGrabbable({ shape: sphere(0.03), position: [5, 0, 1 + 0.045 * phase] });
      scene.run(0.12);
      expect(ball.pose().position[2]).toBeGreaterThan(wall.pose().position[2]);
    }
  });
});

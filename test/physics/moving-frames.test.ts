import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { box, createScene, type Engine } from '../support/worlds.js';
import { AT_REST, type Frame, play, type Script } from './cabin.js';
import { at, kinds, loops, mainEngines, wall } from './support.js';

const scripts: fc.Arbitrary<Script> = fc.record({
  loop: fc.constantFrom(loops[0], loops[1], { loop: 'stepPhysics' as const }, { rate: 72 }),
  mass: fc.constantFrom(0.2, 1, 5),
  knock: fc.constantFrom(0.2, 0.5),
  breaks: fc.boolean(),
  ballSpeed: fc.integer({ min: 3, max: 7 }),
  socket: fc.constantFrom('player' as const, 'setPose' as const),
});
const component = fc.noBias(fc.integer({ min: -9, max: 9 }));
const velocities = fc
  .tuple(component, component, component, fc.constantFrom(3, 16, 50, 50))
  .map(([x, y, z, speed]) => vec3.scale([0, 0, 0], vec3.normalize([0, 0, 0], [x, y, z || 1]), speed) as Vec3);

function expectSamePlay(engine: Engine, frames: fc.Arbitrary<Frame>): void {
  const property = fc.property(frames, scripts, (frame, script) => {
    const atRest = play(engine, AT_REST, script);
    const { events, figures } = play(engine, frame, script);
    expect(atRest.events.join()).toBe(
      `grab by reach,impact,${script.breaks ? 'break' : 'drop'},grab by catch,place,socket,grab by reach,throw`,
    );
    expect(events.join()).toBe(atRest.events.join());
    // Speeds are in tens of metres a second, so that one bound fits all.
    for (const [name, values] of Object.entries(figures)) {
      const expected = atRest.figures[name];
      const error = Math.hypot(...values.map((value, i) => value - expected[i]));
      expect(error, `${name}: ${values} for ${expected}`).toBeLessThan(0.025);
    }
  });
  fc.assert(property, { seed: 13, numRuns: 5, endOnFailure: true, includeErrorInReport: true });
}

describe.each(mainEngines)('on $name', (engine) => {
  test('the same play gives the same events in a cabin that moves at up to 50 m/s', () => {
    expectSamePlay(engine, fc.record({ velocity: velocities, scale: fc.constant(1) }));
  });

  test('the same play gives the same events at rig scales from 0.1 to 10', () => {
    expectSamePlay(
      engine,
      fc.record({ velocity: fc.constant<Vec3>([0, 0, 0]), scale: fc.constantFrom(0.1, 10, 0.3, 3) }),
    );
  });

  test('a wall of a fast cabin is no nearer for uneven frame times, where each frame gets one step', () => {
    const scene = createScene(engine, { gravity: 0, loop: 'once' });
    const rig = at(0, 0, 0);
    const travel = (frames: number, look?: () => void) => {
      for (let i = 0; i < frames; i++) {
        rig.position[2] -= 50 / 90;
        scene.tick(1 / 90 + (look ? 0.002 * (-1) ** i : 0));
        look?.();
      }
    };
    scene.frame.rig = rig;
    travel(5);
    const windscreen = scene.world.add({ ...wall(rig.position[2] - 0.07), type: 'kinematic' });
    const cube = scene.addGrabbable({ shape: box(0.1), position: [0, 1, rig.position[2]] });
    for (const body of [windscreen, cube]) body.setVelocity([0, 0, -50]);
    scene.hand.trigger = 1;
    travel(5);
    travel(20, () => {
      for (const { position } of [cube.pose(), cube.drawn()]) expect(position[2]).toBeCloseTo(rig.position[2], 2);
    });
    expect(scene.interaction.player.right.held).toBe(cube.object);
  });

  test('what the app puts in a hand or a socket of a fast cabin travels along at once', () => {
    const scene = createScene(engine, { gravity: 0, settings: { palm: false } });
    const rig = at(0, 0, 0);
    const travel = (seconds: number, look?: () => void) =>
      scene.run(seconds, () => vec3.set(rig.position, 0, 0, rig.position[2] - 50 / 90), look);
    scene.frame.rig = rig;
    travel(0.05);
    const cubes = [2, 3].map((x) => scene.addGrabbable({ shape: box(0.1), position: [x, 1, rig.position[2]] }));
    for (const cube of cubes) cube.setVelocity([0, 0, -50]);
    scene.interaction.player.right.grab(cubes[0].object);
    scene.interaction.addSocket({ pose: at(1, 1, 0), parent: scene.interaction.player }).insert(cubes[1].object);
    travel(0.05, () => {
      for (const cube of cubes) {
        expect(cube.pose().position[2]).toBeCloseTo(rig.position[2], 2);
        expect(cube.velocity()[2]).toBeCloseTo(-50, 1);
      }
    });
  });

  test('a wall that stands in the world still stops what a moving player holds', () => {
    const scene = createScene(engine, { gravity: 0 });
    const rig = at(0, 0, 0);
    scene.frame.rig = rig;
    scene.world.add(wall(-1));
    const cube = scene.hold({ shape: box(0.1) });
    scene.run(0.6, (time) => vec3.set(rig.position, 0, 0, -3 * time));
    expect(kinds(scene)).toEqual(['break']);
    expect(cube.pose().position[2]).toBeCloseTo(-0.95, 2);
  });
});

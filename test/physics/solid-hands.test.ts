import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { createInteraction, modelOf, type Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { ruler } from '../hand/ruler.js';
import { box, sphere } from '../support/worlds.js';
import { createSolidScene, overTable, type SolidScene, TABLE_TOP, table, watch } from './solid-support.js';
import { at, engines, loops, mainEngines, turn } from './support.js';

const DEEPEST = -0.003;
const apart = (scene: SolidScene) => vec3.distance(scene.drawn(), scene.input.position);

/** Presses the hand 12 cm into the table. */
function press(scene: SolidScene, look?: () => void): void {
  scene.run(0.05);
  scene.go([0, TABLE_TOP - 0.12, 0], 0.3, look);
  scene.run(0.2, undefined, look);
}

describe.each(engines)('a solid hand, on $name', (engine) => {
  test.each([
    ['a table', 0.4, false, { side: 'right' }, 0],
    ['a thin panel', 0.002, false, { side: 'left', bare: true }, 0.6],
    ['a mesh', 0.05, true, { side: 'left' }, 1.1],
  ] as const)('rests on %s, slides along it and leaves it', (_, thickness, mesh, setup, pitch) => {
    const scene = createSolidScene(engine, setup);
    scene.world.add(table(thickness, mesh));
    scene.aim(pitch);
    const moving = watch(scene);
    press(scene, moving.look);
    const resting = watch(scene);
    scene.run(0.2, undefined, resting.look);
    expect(resting.gap).toBeLessThan(0.002);
    expect(resting.step).toBeLessThan(0.0001);
    scene.go([0.2, TABLE_TOP - 0.12, 0.1], 0.2, moving.look);
    expect(Math.hypot(scene.drawn()[0] - 0.2, scene.drawn()[2] - 0.1)).toBeLessThan(0.002);
    scene.go([0.2, 1.05, 0.1], 0.25, moving.look);
    expect(moving.gap).toBeGreaterThan(DEEPEST);
    expect(apart(scene)).toBeLessThan(1e-9);
  });

  test('keeps out of the corner of a room that is one mesh, however it is turned and curled', () => {
    const parts = [
      { shape: box(2, 0.4, 2), pose: at(0, 0.6, 0) },
      { shape: box(2, 1, 0.02), pose: at(0, 1, -0.2) },
      { shape: box(0.02, 1, 2), pose: at(-0.14, 1, 0) },
    ];
    const distance = ruler({ type: 'compound', parts }, at(0, 0, 0));
    const hundredths = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 100);
    fc.assert(
      fc.property(hundredths(-30, 170), hundredths(-300, 300), hundredths(0, 100), (pitch, roll, trigger) => {
        const scene = createSolidScene(engine);
        scene.world.add({ type: 'fixed', mesh: true, shape: { type: 'compound', parts } });
        scene.aim(pitch, roll);
        Object.assign(scene.input, { position: [0.05, 1, 0.05], trigger });
        scene.run(0.03);
        const seen = watch(scene, distance);
        scene.go([-0.13, 0.77, -0.17], 0.25, seen.look);
        expect(seen.gap).toBeGreaterThan(DEEPEST);
        expect(apart(scene)).toBeGreaterThan(0.03);
        scene.world.dispose();
      }),
      { seed: 15, numRuns: 4 },
    );
  });
});

describe.each(mainEngines)('a solid hand, on $name', (engine) => {
  test('is off by default', () => {
    const scene = createSolidScene(engine, { settings: { solidHands: undefined } });
    scene.world.add(table());
    press(scene);
    expect(apart(scene)).toBe(0);
  });

  test('keeps its grip out with no model, and its fingers once it is given one', () => {
    const scene = createSolidScene(engine, { modelless: true });
    scene.world.add(table(0.01));
    scene.aim(0.9);
    press(scene);
    expect(overTable(scene.drawn())).toBeGreaterThan(0);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
    expect(scene.gapTo(overTable)).toBeLessThan(0.003);
  });

  test('bends its fingers before it is held back, and straightens them afterwards', () => {
    const scene = createSolidScene(engine, { bare: true });
    scene.world.add(table());
    scene.aim(0.3);
    scene.run(0.05);
    const span = () => vec3.subtract([0, 0, 0], scene.joints()[14].center, scene.joints()[0].center);
    const free = span();
    scene.go([0, 1 - scene.gapTo(overTable) - 0.02, 0], 0.4);
    expect(apart(scene)).toBeLessThan(0.006);
    expect(span()[1] - free[1]).toBeGreaterThan(0.012);
    scene.go([0, 1, 0], 0.3);
    expect(vec3.distance(span(), free)).toBeLessThan(1e-6);
  });

  test('lays its fingers over a thin edge, which does not slip between their joints', () => {
    const scene = createSolidScene(engine);
    scene.world.add({ shape: box(1, 0.6, 0.003), type: 'fixed', position: [0, 0.5, -0.045] });
    press(scene);
    const joints = scene.joints().map(({ center }) => center);
    const crossings = [6, 11, 16].flatMap((knuckle) =>
      [0, 1, 2].flatMap((bone) => {
        const [from, to] = [joints[knuckle + bone], joints[knuckle + bone + 1]];
        const share = (-0.045 - from[2]) / (to[2] - from[2]);
        return share >= 0 && share <= 1 ? [from[1] + share * (to[1] - from[1])] : [];
      }),
    );
    expect(crossings.length).toBe(3);
    expect(Math.min(...crossings)).toBeGreaterThan(TABLE_TOP + 0.004);
  });

  test.each([0, 0.4])('keeps out of the very corner of a box that is turned by %f', (angle) => {
    const scene = createSolidScene(engine);
    const pose = { position: [0, 0.6, 0] as Vec3, orientation: turn([0.6, 0, 0.8], 0.8 + angle) };
    scene.world.add({ shape: box(0.2), type: 'fixed', ...pose });
    const seen = watch(scene, ruler(box(0.2), pose));
    scene.go([0.01, 0.68, 0.03], 0.5, seen.look);
    expect(seen.gap).toBeGreaterThan(-0.001);
    expect(seen.gap).toBeLessThan(0.001);
  });

  test('comes to rest on a globe, where it could slip to and fro for ever', () => {
    const scene = createSolidScene(engine, { side: 'left', rate: 120 });
    const { input } = scene;
    scene.world.add({ shape: sphere(0.15), type: 'fixed', position: [0, 0.7, 0] });
    const [from, to] = [
      [0.979, 0.142, 0.149, 0.008],
      [-0.319, -0.052, 0.107, 0.94],
    ] as const;
    Object.assign(input, { position: [0.05, 1.15, 0.05], orientation: [...from], squeeze: 0 });
    scene.run(0.1);
    scene.go([-0.013, 0.73, -0.009], 0.1);
    scene.run(0.4, (time) => {
      vec3.lerp(input.position, [-0.013, 0.73, -0.009], [0.056, 0.73, 0.023], time / 0.4);
      quat.slerp(input.orientation, from, to, time / 0.4);
    });
    scene.run(1);
    const resting = watch(scene);
    scene.run(0.2, undefined, resting.look);
    expect(apart(scene)).toBeGreaterThan(0.05);
    expect(resting.step).toBeLessThan(0.0001);
  });

  test('follows exactly in free air, at the speed of a throw and close over a table', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    scene.input.position = [-0.9, 0.87, 0];
    scene.run(0.05);
    scene.go([0.9, 0.87, 0], 0.3, () => expect(apart(scene)).toBeLessThan(1e-9));
  });

  test('stops a punch, and a fist that closes on a panel stays above it', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table(0.002, true));
    scene.input.position[1] = 1.3;
    scene.run(0.05);
    const seen = watch(scene);
    scene.go([0, 0.65, 0], 0.13, seen.look);
    for (const trigger of [1, 0]) scene.run(0.2, () => Object.assign(scene.input, { trigger }), seen.look);
    expect(seen.gap).toBeGreaterThan(DEEPEST);
  });

  test.each([1, 0.2, 5])('at size %f, gives way past 25 cm with one jump, and comes back through', (scale) => {
    const scene = createSolidScene(engine, { gravity: 0 });
    scene.frame.rig = { ...at(0, TABLE_TOP * (1 - scale), 0), scale };
    scene.world.add(table(0.01 * scale));
    const between = scene.world.add({ shape: box(0.05 * scale), position: [0, TABLE_TOP - 0.1 * scale, 0] });
    const height = () => overTable(scene.drawn()) / scale;
    const real = () => scene.input.position[1] - TABLE_TOP;
    let solidUntil = 0;
    scene.run(0.05);
    scene.go([0, 0.4, 0], 0.8, () => {
      if (height() > 0) solidUntil = height() - real();
      else expect(height()).toBeCloseTo(real(), 6);
    });
    expect(solidUntil).toBeGreaterThan(0.25);
    expect(vec3.length(between.velocity())).toBe(0);
    between.remove();
    scene.go([0, 1, 0], 0.4, () => expect(height()).toBeCloseTo(real(), 6));
    scene.go([0, 0.7, 0], 0.3);
    expect(height()).toBeGreaterThan(0);
  });

  test('stays solid with its grip 25 cm deep, even fingers first', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    scene.aim(Math.PI / 2);
    const seen = watch(scene);
    scene.go([0, TABLE_TOP - 0.25, 0], 0.5, seen.look);
    expect(seen.gap).toBeGreaterThan(DEEPEST);
  });

  test.each(loops.slice(0, 4))('is pushed back by a moving wall, with %j', (loop) => {
    const scene = createSolidScene(engine, loop);
    const wall = scene.world.add({ shape: box(2, 0.01, 2), type: 'kinematic', position: [0, 0.8, 0] });
    scene.run(0.05);
    wall.setVelocity([0, 0.8, 0]);
    const top = () => wall.pose().position[1] + 0.005;
    const seen = watch(scene, (point) => point[1] - top());
    scene.run(0.4, undefined, seen.look);
    expect(seen.gap).toBeGreaterThan(DEEPEST);
    expect(apart(scene)).toBeGreaterThan(0.1);
  });

  test.each([loops[0], loops[1]])('rests on the dashboard of a fast vehicle, with %j', (loop) => {
    const velocity: Vec3 = [3, 0, -25];
    const scene = createSolidScene(engine, loop);
    const rig = at(0, 0, 0);
    scene.frame.rig = rig;
    const dashboard = scene.world.add({ shape: box(1, 1, 0.01), type: 'kinematic', position: [0, 1, -0.305] });
    dashboard.setVelocity(velocity);
    const drive = () => vec3.scaleAndAdd(rig.position, rig.position, velocity, 1 / scene.rate);
    scene.run(0.3, drive);
    const seen = watch(scene, (point) => point[2] - rig.position[2] + 0.3);
    const reach = (time: number) => {
      drive();
      scene.input.position[2] = -Math.min(0.35, time);
    };
    scene.run(0.6, reach, seen.look);
    expect(seen.gap).toBeGreaterThan(DEEPEST);
    expect(scene.gapTo((point) => point[2] - rig.position[2] + 0.3)).toBeLessThan(0.005);
  });

  test('stops at a wall that the player walks into', () => {
    const scene = createSolidScene(engine);
    const rig = at(0, 0, 0);
    scene.frame.rig = rig;
    scene.world.add({ shape: box(2, 2, 0.01), type: 'fixed', position: [0, 1, -0.605] });
    const seen = watch(scene, (point) => point[2] + 0.6);
    scene.run(0.5, (time) => rig.position.splice(2, 1, -Math.min(0.68, 2 * time)), seen.look);
    expect(seen.gap).toBeGreaterThan(DEEPEST);
  });

  test('comes along at once on a teleport, and lands on the near side of a wall', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    scene.world.add({ shape: box(2, 2, 0.01), type: 'fixed', position: [10, 1, 0.025] });
    scene.frame.head = at(0, 1.2, 0.5);
    press(scene);
    scene.frame.rig = at(5, 0, 0);
    scene.tick();
    expect(vec3.distance(scene.drawn(), [5, 0.68, 0])).toBeLessThan(1e-9);
    scene.run(0.2);
    scene.frame.rig = at(10, 0, 0);
    scene.tick();
    expect(scene.gapTo((point) => point[2] - 0.03)).toBeGreaterThan(DEEPEST);
  });

  test('stays where it was drawn while it is lost, and is solid when it comes back inside a table', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    press(scene);
    const before = scene.drawn();
    scene.frame.right = undefined;
    scene.run(0.6);
    expect(vec3.distance(scene.drawn(), before)).toBeLessThan(1e-6);
    scene.frame.right = scene.input;
    scene.input.position = [0.6, 0.75, 0];
    scene.tick();
    expect(scene.drawn()[0]).toBeCloseTo(0.6, 2);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
  });

  test('comes out of a table that it starts in', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    scene.input.position[1] = 0.7;
    scene.run(0.05);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
  });

  test("stays solid after a teleport with the head inside the player's own capsule", () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    scene.world.add({ shape: sphere(0.2), type: 'kinematic', position: [0, 1.5, 0.5] });
    scene.frame.head = at(0, 1.5, 0.5);
    scene.run(0.05);
    scene.frame.jump = true;
    scene.tick();
    scene.frame.jump = false;
    press(scene);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
  });

  test('eases across when the setting is switched off and on', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    press(scene);
    const seen = watch(scene);
    scene.interaction.configure({ solidHands: false });
    scene.run(0.2, undefined, seen.look);
    expect(apart(scene)).toBe(0);
    scene.interaction.configure({ solidHands: true });
    scene.run(0.2, undefined, seen.look);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
    expect(seen.step).toBeLessThan(0.03);
  });

  test('takes a thing from the table that it presses on and puts it back, with no jump', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    const ball = scene.addGrabbable({ shape: sphere(0.03), position: [0, 0.83, 0] });
    scene.run(0.05);
    scene.go([0, 0.82, 0], 0.3);
    scene.go([0, 0.805, 0], 0.2);
    let before = scene.drawn();
    const look = () => {
      expect(vec3.distance(scene.drawn(), before)).toBeLessThan(0.015);
      before = scene.drawn();
    };
    scene.run(0.3, () => Object.assign(scene.input, { trigger: 1 }), look);
    expect(scene.handle.held).toBe(ball.object);
    scene.go([0, 0.72, 0], 0.3, look);
    scene.run(0.4, () => Object.assign(scene.input, { trigger: 0 }), look);
    expect(scene.gapTo(overTable)).toBeGreaterThan(DEEPEST);
    expect(scene.gapTo(overTable)).toBeLessThan(0.003);
  });

  test('stops at a heavy crate and still pushes it, and passes through what is excluded', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    const crate = scene.world.add({ shape: box(0.4), position: [-0.35, 1, 0], mass: 3 });
    const own = scene.world.add({ shape: box(0.5), type: 'kinematic', position: [0.2, 1, 0] });
    scene.interaction.exclude(own.body);
    scene.aim(0, -Math.PI / 2);
    scene.run(0.1);
    expect(apart(scene)).toBe(0);
    const seen = watch(scene, (point) => point[0] - crate.pose().position[0] - 0.2);
    scene.go([-0.4, 1, 0], 1, seen.look);
    expect(crate.pose().position[0]).toBeLessThan(-0.55);
    expect(seen.gap).toBeGreaterThan(-0.008);
  });

  test("holds a second player's hand back too", () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    const guest = scene.interaction.addPlayer();
    const model = modelOf(guest.left);
    scene.run(0.5, undefined, (time) => guest.update({ time, left: at(0.5, 1 - 0.6 * time, 0) }));
    expect(Math.min(...model.getJoints([]).filter((_, i) => i % 3 === 1))).toBeGreaterThan(TABLE_TOP);
    expect(apart(scene)).toBe(0);
  });
});

test('with no physics there is nothing to stop at', () => {
  const interaction = createInteraction({ settings: { solidHands: true } });
  interaction.add({ shape: box(1), pose: at(0, 1, 0) });
  interaction.update({ time: 0, right: at(0, 1, 0) });
  expect(interaction.player.right.getPose(at(0, 0, 0)).position).toEqual([0, 1, 0]);
});

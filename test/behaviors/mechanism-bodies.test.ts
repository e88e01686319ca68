import { vec3 } from 'gl-matrix';
import { hinge, slider } from 'handfeel/behaviors';
import { describe, expect, test } from 'vitest';
import { expectNear, placeOf } from '../interaction/table.js';
import { angleBetween, engines, floor, loops, mainEngines, moveBy, take } from '../physics/support.js';
import { box, createScene, sphere } from '../support/worlds.js';
import { createRoom, ENGINES } from './poke-support.js';
import { DOOR, DRAWER, turnBy, X, Y, Z } from './workbench.js';

function mount(scene, behavior, body, more = {}) {
  const made = scene.world.add({ position: [0, 1, 0], ...body });
  return { ...made, object: scene.interaction.add({ body: made.body, behavior, ...more }) };
}

function takeAt(scene, object, position) {
  scene.hand.position = position;
  scene.run(0.2);
  take(scene, object);
}

/** Takes the hand round the vertical through the origin. */
function swing(scene, angle, seconds, look = undefined) {
  const from = [...scene.hand.position];
  const move = (time) => vec3.transformQuat(scene.hand.position, from, turnBy(Y, (angle * time) / seconds));
  scene.run(seconds, move, look);
}

describe.each(engines)('with $name', (engine) => {
  test.each(['dynamic', 'kinematic', 'fixed'])(
    'a %s drawer stays on its axis, and is itself again afterwards',
    (type) => {
      const scene = createScene(engine);
      const drawer = slider({ axis: Z, range: [0, 0.3] });
      const made = scene.world.add({ shape: DRAWER, type, position: [0, 1, 0] });
      const before = made.settings();
      const object = scene.interaction.add({ body: made.body, behavior: drawer });
      scene.world.add({ shape: sphere(0.05), position: [0.1, 1.5, 0.1], mass: 5 });
      scene.run(0.6);
      expectNear(made.pose().position, [0, 1, 0]);
      takeAt(scene, object, [0, 1, 0.15]);
      moveBy(scene, [0.1, -0.1, 0.2], 0.4, () => expectNear(made.pose().position, [0, 1, drawer.value]));
      scene.hand.trigger = 0;
      scene.run(0.5);
      expectNear(made.pose().position, [0, 1, 0.2]);
      object.remove();
      expect(made.settings()).toEqual(before);
    },
  );

  test('a door pushes a loose box, stops at a post, and comes away from it again', () => {
    const scene = createScene(engine);
    scene.world.add(floor);
    const loose = scene.world.add({ shape: box(0.1), position: [0.75, 0.05, -0.15] });
    scene.world.add({ shape: box(0.02, 1, 0.02), type: 'fixed', position: [0.4, 1.5, -0.4] });
    const swinging = hinge({ axis: Y, range: [0, 1.6] });
    const door = mount(scene, swinging, { shape: DOOR, mass: 20 });
    takeAt(scene, door.object, [0.6, 1, 0]);
    swing(scene, 1.2, 0.6);
    // The post's corner meets the door's face. Havok rounds that corner off by a few millimetres.
    const touching = Math.atan2(0.39, 0.41) - Math.asin(0.02 / Math.hypot(0.39, 0.41));
    expect(Math.abs(swinging.value - touching)).toBeLessThan(0.012);
    expect(angleBetween(door.pose().orientation, turnBy(Y, swinging.value))).toBeLessThan(0.003);
    expect(loose.pose().position[2]).toBeLessThan(-0.45);
    swing(scene, -0.9, 0.4);
    expect(swinging.value).toBeCloseTo(0.3, 4);
  });
});

describe.each(mainEngines)('with $name', (engine) => {
  test.each(loops)('a drawer carries what lies on it, and no yank takes it through a thin wall (%o)', (loop) => {
    const scene = createScene(engine, loop);
    scene.world.add({ shape: box(1, 1, 0.004), type: 'fixed', position: [0, 1, 0.452] });
    const drawer = slider({ axis: Z, range: [0, 1] });
    const { object, pose } = mount(scene, drawer, { shape: DRAWER, friction: 1 });
    const key = scene.world.add({ shape: box(0.06, 0.02, 0.06), position: [0, 1.06, 0], friction: 1 });
    takeAt(scene, object, [0.1, 1, 0.15]);
    moveBy(scene, [0, 0, 0.2], 1);
    scene.run(0.1);
    expectNear(key.pose().position, [0, 1.06, 0.2], 0.015);
    moveBy(scene, [0, 0, 0.45], 0.05);
    scene.run(0.1);
    expect(drawer.value).toBeCloseTo(0.3, 2);
    expectNear(pose().position, [0, 1, drawer.value]);
  });

  test('a drawer slides in a solid cabinet, and is stopped by a box that is wedged against a wall', () => {
    const scene = createScene(engine);
    scene.world.add({ shape: box(0.4, 0.4, 0.3), type: 'fixed', position: [0, 1, 0] });
    scene.world.add({ shape: box(1, 0.1, 1), type: 'fixed', position: [0, 0.85, 0.7] });
    scene.world.add({ shape: box(1, 1, 0.1), type: 'fixed', position: [0, 1, 0.55] });
    const crate = scene.world.add({ shape: box(0.15), position: [0, 0.975, 0.3], mass: 1 });
    const drawer = slider({ axis: Z, range: [0, 0.5] });
    const { object } = mount(scene, drawer, { shape: DRAWER });
    takeAt(scene, object, [0, 1, 0.16]);
    moveBy(scene, [0, 0, 0.4], 1);
    scene.run(0.3);
    expect(Math.abs(drawer.value - 0.2)).toBeLessThan(0.025);
    expectNear(crate.pose().position, [0, 0.975, 0.425], 0.025);
    moveBy(scene, [0, 0, -0.4], 0.5);
    expect(drawer.value).toBeCloseTo(0, 5);
  });

  test.each([0.003, 0.012])('a drawer is stopped by a wall that is %d m from it at its zero', (gap) => {
    const scene = createScene(engine);
    scene.world.add({ shape: box(1, 1, 0.1), type: 'fixed', position: [0, 1, 0.2 + gap] });
    const drawer = slider({ axis: Z });
    takeAt(scene, mount(scene, drawer, { shape: DRAWER }).object, [0, 1, 0]);
    moveBy(scene, [0, 0, 0.2], 0.3);
    expect(drawer.value).toBeCloseTo(gap, 2);
  });

  test('a spring waits at what is in its way, and goes on once that has gone', () => {
    const scene = createScene(engine);
    const gate = slider({ axis: X, rest: 0, value: 1 });
    const { pose } = mount(scene, gate, { shape: box(0.2) });
    const wedge = scene.world.add({ shape: box(0.2), type: 'fixed', position: [0.4, 1, 0] });
    scene.run(0.6);
    expect(gate.value).toBeCloseTo(0.6, 2);
    wedge.remove();
    scene.run(0.8);
    expectNear(pose().position, [0, 1, 0]);
  });

  test('a slider rides on a held body, pushes a ball from there, and falls with that body', () => {
    const scene = createScene(engine);
    scene.world.add(floor);
    const gun = scene.hold({ shape: box(0.1), mass: 1 });
    const bolt = slider({ axis: X, range: [0, 0.3] });
    const part = mount(scene, bolt, { shape: box(0.06), position: [0.05, 1, 0] }, { parent: gun.object });
    moveBy(scene, [0, 0.3, -0.5], 0.5, () =>
      expectNear(placeOf(part.object), vec3.add([], gun.drawn().position, [0.05, 0, 0])),
    );
    scene.run(0.1);
    expectNear(part.pose().position, [0.05, 1.3, -0.5], 0.005);
    const ball = scene.world.add({ shape: sphere(0.03), position: [0.2, 1.3, -0.5], gravityScale: 0 });
    scene.run(0.2, (time) => Object.assign(bolt, { value: time }));
    expect(ball.velocity()[0]).toBeGreaterThan(0.9);
    bolt.value = 0;
    scene.hand.trigger = 0;
    scene.run(1.2);
    expect(gun.pose().position[1]).toBeLessThan(0.08);
    expect(vec3.distance(part.pose().position, gun.pose().position)).toBeCloseTo(0.05, 2);
  });

  test('a drawer in a cabin at 20 m/s stops at the same place against a wall that travels along', () => {
    const scene = createScene(engine, { gravity: 0 });
    const rig = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
    scene.frame.rig = rig;
    scene.tick();
    const wall = scene.world.add({ shape: box(1, 1, 0.1), type: 'kinematic', position: [0, 1, 0.4] });
    const drawer = slider({ axis: Z, range: [0, 0.5] });
    const { object, pose } = mount(scene, drawer, { shape: DRAWER }, { parent: scene.interaction.player });
    let speed = 0;
    function drive() {
      speed = Math.min(20, speed + 0.5);
      rig.position[2] += speed / 90;
      wall.setVelocity([0, 0, speed]);
    }
    scene.run(0.8, drive);
    scene.hand.trigger = 1;
    scene.run(0.1, drive);
    expect(object.heldBy).toHaveLength(1);
    scene.run(0.6, (time) => {
      drive();
      scene.hand.position[2] = time / 2;
    });
    expect(drawer.value).toBeCloseTo(0.2, 2);
    expectNear(pose().position, [0, 1, rig.position[2] + 0.2], 0.005);
  });
});

describe.each(ENGINES)('in a teleport with $name', ({ engine }) => {
  test.each(['a held bow', 'the player', 'the world'])('a drawn string on %s stays drawn if it comes along', (on) => {
    const room = createRoom({ engine });
    const bow = room.add(box(0.04, 0.6, 0.04), [0, 1, -0.5]);
    const string = slider({ axis: Z, range: [0, 0.4] });
    const parent = { 'a held bow': bow, 'the player': room.player }[on];
    const nock = room.add(sphere(0.02), [0, 1, -0.3], { behavior: string, parent });
    room.put(room.left, [0, 1, -0.5]);
    room.put(room.right, [0, 1, -0.3]);
    for (const hand of [room.left, room.right]) room.squeeze(hand);
    room.move(room.right, [0, 0, 0.2]);
    Object.assign(room.rig, { position: [4, 0, 0], orientation: turnBy(Y, 0.8) });
    room.run(0.2, () => expect(string.value).toBeCloseTo(0.2, 3));
    expect(room.releases.map(({ cause }) => cause)).toEqual(parent ? [] : ['teleported']);
    if (parent) expectNear(placeOf(nock), [4 - 0.1 * Math.sin(0.8), 1, -0.1 * Math.cos(0.8)], 0.002);
  });
});

import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { type BodyOptions, box, createScene, type Engine, type TestWorld } from '../support/worlds.js';
import { engines, kinds, moveBy, smooth, take, turn } from './support.js';

type Joint = Parameters<TestWorld['join']> extends [unknown, ...infer Rest] ? Rest : never;

function holdJointed(engine: Engine, body: BodyOptions, ...joint: Joint) {
  const scene = createScene(engine, { stepRate: 60 });
  const thing = scene.addGrabbable({ damping: 0.5, ...body });
  scene.world.join(thing, ...joint);
  scene.run(0.05);
  scene.hand.trigger = 1;
  scene.run(0.05);
  expect(scene.interaction.player.right.held).toBe(thing.object);
  const angleAbout = (axis: number) => 2 * Math.atan(thing.pose().orientation[axis] / thing.pose().orientation[3]);
  const follow = (seconds: number, path: (share: number) => Vec3) =>
    scene.run(seconds + 0.4, (time) => vec3.copy(scene.hand.position, path(smooth(time / seconds))));
  return { scene, thing, angleAbout, follow };
}

describe.each(engines)('a body on a joint, on $name', (engine) => {
  test.each([0.05, 5, 25])('a door of %d kg swings with a hand that neither turns nor keeps to the arc', (mass) => {
    const door: BodyOptions = { shape: box(0.8, 2, 0.04), position: [-0.35, 1, -0.05], mass };
    const { scene, thing, angleAbout, follow } = holdJointed(engine, door, 'hinge', [-0.75, 1, -0.05], [0, 1, 0]);
    follow(1.2, (share) => [
      -0.75 * share - 0.05 * share,
      1 + 0.05 * share,
      0.72 * share + 0.1 * Math.sin(Math.PI * share),
    ]);
    expect(kinds(scene)).toEqual([]);
    expect(angleAbout(1)).toBeCloseTo(-Math.PI / 2, 1);
    const rest = angleAbout(1);
    scene.run(0.2, undefined, () => expect(angleAbout(1)).toBeCloseTo(rest, 2));
    expect(vec3.distance(thing.drawn().position, [-0.75, 1, 0.35])).toBeLessThan(0.03);
  });

  test.each([0.02, 2])('a drawer of %d kg comes out as far as it goes, and then out of the hand', (mass) => {
    const drawer: BodyOptions = { shape: box(0.4, 0.12, 0.4), position: [0, 1, -0.23], mass };
    const { scene, thing, follow } = holdJointed(engine, drawer, 'slider', [0, 1, -0.23], [0, 0, 1], [0, 0.3]);
    follow(0.5, (share) => [0.04 * share, 1, 0.2 * share]);
    expect(vec3.distance(thing.pose().position, [0, 1, -0.03])).toBeLessThan(0.01);
    follow(0.5, (share) => [0.04, 1, 0.2 + 0.2 * share]);
    expect(kinds(scene)).toEqual([]);
    follow(0.5, (share) => [0.04, 1, 0.4 + 0.3 * share]);
    expect(kinds(scene)).toEqual(['break']);
    expect(vec3.distance(thing.pose().position, [0, 1, 0.07])).toBeLessThan(0.02);
  });

  test('a thin lever follows a hand beside it', () => {
    const lever: BodyOptions = { shape: box(0.02, 0.5, 0.02), position: [0.06, 0.8, 0], mass: 0.5 };
    const { scene, angleAbout, follow } = holdJointed(engine, lever, 'hinge', [0.06, 0.55, 0], [1, 0, 0]);
    follow(0.4, (share) => [0, 0.55 + 0.45 * Math.cos(0.9 * share), 0.45 * Math.sin(0.9 * share)]);
    expect(angleAbout(0)).toBeCloseTo(0.9, 1);
    expect(kinds(scene)).toEqual([]);
  });

  test('a wheel turns by its rim, and a knob with the wrist', () => {
    const disc = (radius: number): BodyOptions['shape'] => ({ type: 'cylinder', radius, halfHeight: 0.02 });
    const wheel = holdJointed(
      engine,
      { shape: disc(0.3), position: [-0.3, 1, 0], mass: 3 },
      'hinge',
      [-0.3, 1, 0],
      [0, 1, 0],
    );
    wheel.follow(0.8, (share) => [0.3 * Math.cos(2 * share) - 0.3, 1, -0.3 * Math.sin(2 * share)]);
    expect(wheel.angleAbout(1)).toBeCloseTo(2, 1);

    const knob = holdJointed(engine, { shape: disc(0.03), position: [0, 0.97, 0] }, 'hinge', [0, 0.97, 0], [0, 1, 0]);
    knob.scene.run(0.8, (time) => {
      knob.scene.hand.orientation = turn([0, 1, 0], smooth(time / 0.4));
    });
    expect(knob.angleAbout(1)).toBeCloseTo(1, 1);
  });

  test.each([0.025, 0.06])('a knob gripped %f m off its axis follows a wrist that rolls in place', (off) => {
    const knob: BodyOptions = { shape: box(0.06, 0.06, 0.03), position: [0, 1 - off, -0.04], mass: 0.1, damping: 3 };
    const { scene, angleAbout } = holdJointed(engine, knob, 'hinge', [0, 1 - off, -0.04], [0, 0, 1]);
    scene.run(0.8, (time) => {
      scene.hand.orientation = turn([0, 0, 1], 1.5 * smooth(time / 0.5));
    });
    expect(angleAbout(2)).toBeCloseTo(1.5, 1);
  });

  test('a small wheel is cranked, and a small switch flicked, by a stiff wrist', () => {
    const disc: BodyOptions = { shape: { type: 'cylinder', radius: 0.07, halfHeight: 0.01 }, position: [-0.07, 1, 0] };
    const wheel = holdJointed(engine, disc, 'hinge', [-0.07, 1, 0], [0, 1, 0]);
    wheel.follow(0.8, (share) => [0.07 * Math.cos(8 * share) - 0.07, 1, -0.07 * Math.sin(8 * share)]);
    expect(Math.abs(wheel.angleAbout(1) + 2 * Math.PI - 8)).toBeLessThan(0.15);

    const toggle: BodyOptions = { shape: box(0.015, 0.08, 0.015), position: [0, 0.96, 0], mass: 0.05 };
    const lever = holdJointed(engine, toggle, 'hinge', [0, 0.92, 0], [1, 0, 0]);
    lever.follow(0.4, (share) => [0, 0.92 + 0.08 * Math.cos(share), 0.08 * Math.sin(share)]);
    expect(Math.abs(lever.angleAbout(0) - 1)).toBeLessThan(0.15);
  });

  test('a light lever handle turns, and then pulls its heavy door open', () => {
    const scene = createScene(engine);
    const door = scene.world.add({ shape: box(0.8, 2, 0.04), position: [-0.3, 1, -0.08], mass: 25, damping: 1 });
    scene.world.join(door, 'hinge', [-0.7, 1, -0.08], [0, 1, 0]);
    const handle = scene.addGrabbable({
      shape: box(0.12, 0.02, 0.02),
      position: [0, 1, 0],
      mass: 0.1,
      gravityScale: 0,
    });
    scene.world.link(door, handle, 'hinge', [0.06, 1, 0], [0, 0, 1], [0, 0.8]);
    scene.run(0.03);
    take(scene, handle.object);
    moveBy(scene, [0.015, -0.04, 0], 0.4);
    expect(2 * Math.asin(handle.pose().orientation[2])).toBeGreaterThan(0.62);
    moveBy(scene, [-0.28, 0, 0.48], 1);
    scene.run(0.3);
    expect(kinds(scene)).toEqual([]);
    expect(2 * Math.asin(door.pose().orientation[1])).toBeCloseTo(-0.8, 1);
  });

  test('a door that is flung goes on swinging, on its hinge', () => {
    const door: BodyOptions = { shape: box(0.8, 2, 0.04), position: [-0.35, 1, -0.05], mass: 8 };
    const { scene, thing } = holdJointed(engine, door, 'hinge', [-0.75, 1, -0.05], [0, 1, 0]);
    scene.run(0.35, (time) => {
      scene.hand.position[2] = 1.2 * time;
      scene.hand.trigger = time < 0.25 ? 1 : 0;
    });
    expect(thing.spin()[1]).toBeLessThan(-1.1);
    expect(thing.spin()[1]).toBeGreaterThan(-2);
    expect(vec3.distance(thing.pose().position, [-0.75, 1, -0.05])).toBeCloseTo(0.4, 2);
  });
});

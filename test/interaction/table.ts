import RAPIER from '@dimforge/rapier3d-compat';
import { quat, vec3 } from 'gl-matrix';
import { createInteraction } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { expect } from 'vitest';

await RAPIER.init();

const EVENTS = 'hover unhover grab release use impact haptic socket unsocket stray unstray respawn error'.split(' ');

export const at = (position, orientation = [0, 0, 0, 1]) => ({
  position: [...position],
  orientation: [...orientation],
});
export const turn = (axis, degrees) => [...quat.setAxisAngle([0, 0, 0, 1], axis, (degrees * Math.PI) / 180)];
export const poseOf = (thing) => thing.getPose(at([0, 0, 0]));
export const placeOf = (thing) => poseOf(thing).position;
export const speedOf = (body) => Math.hypot(body.linvel().x, body.linvel().y, body.linvel().z);
export const expectNear = (actual, wanted, within = 1e-3) =>
  expect(vec3.distance(actual, wanted), `${actual} should be near ${wanted}`).toBeLessThanOrEqual(within);

/**
 * An interaction and a script to play it with. Tests change `frame`, `left` and `right` in place, and `run` plays them.
 * With `gravity` there is a Rapier world, stepped once a frame.
 */
export function setTable({ gravity = undefined, rate = 90, ...options } = {}) {
  const world = gravity === undefined ? undefined : new RAPIER.World({ x: 0, y: -gravity, z: 0 });
  if (world) world.timestep = 1 / rate;
  const interaction = createInteraction({ ...options, physics: world && rapierPhysics(world) });
  const left = { ...at([-2, 1, 0]), trigger: 0, squeeze: 0 };
  const right = { ...at([0, 1, 0]), trigger: 0, squeeze: 0 };
  const frame = { time: 0, left, right };
  const log = [];
  for (const name of EVENTS) interaction.on(name, (event) => log.push({ name, at: frame.time, ...event }));

  function step() {
    frame.time += 1 / rate;
    interaction.update(frame);
    if (!world) return;
    interaction.beforeStep(1 / rate);
    world.step();
  }

  /** `each` is called before every frame, with the seconds since the start. */
  function run(seconds, each = undefined) {
    for (let i = 1; i <= Math.round(seconds * rate); i++) {
      each?.(i / rate);
      step();
    }
  }

  function addBody(collider, position, { mass = 0.2, velocity = [0, 0, 0], fixed = false } = {}) {
    const description = fixed ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.dynamic().setLinvel(...velocity);
    const body = world.createRigidBody(description.setTranslation(...position));
    world.createCollider(collider.setMass(mass), body);
    return body;
  }

  function addObject(shape, collider, position, { mass = undefined, velocity = undefined, ...own } = {}) {
    const body = world && addBody(collider, position, { mass, velocity });
    return Object.assign(interaction.add(body ? { body, ...own } : { shape, pose: at(position), mass, ...own }), {
      body,
    });
  }

  return {
    world,
    interaction,
    hands: interaction.player,
    frame,
    left,
    right,
    log,
    step,
    run,
    heard: (name) => log.filter((event) => event.name === name),
    /** The kinds of the releases so far. */
    kinds: () => log.filter((event) => event.name === 'release').map((event) => event.kind),
    /** Sets a button and plays a few frames. */
    press(hand, value = 1, button = 'squeeze') {
      hand[button] = value;
      run(3 / rate);
    },
    /** Moves a hand to a place with a smooth start and stop. */
    glide(hand, to, seconds, each = undefined) {
      const from = [...hand.position];
      run(seconds, (t) => {
        vec3.lerp(hand.position, from, to, (1 - Math.cos((Math.PI * t) / seconds)) / 2);
        each?.(t);
      });
    },
    /** Moves hands at a steady velocity. */
    swing(hands, velocity, seconds, each = undefined) {
      run(seconds, (t) => {
        for (const hand of [hands].flat()) vec3.scaleAndAdd(hand.position, hand.position, velocity, 1 / rate);
        each?.(t);
      });
    },
    ball: (position, { radius = 0.04, ...rest } = {}) =>
      addObject({ type: 'sphere', radius }, RAPIER.ColliderDesc.ball(radius), position, rest),
    box: (position, half, rest = {}) =>
      addObject({ type: 'box', halfExtents: half }, RAPIER.ColliderDesc.cuboid(...half), position, rest),
    /** A dynamic box that has not been added. */
    body: (half, position, mass) => addBody(RAPIER.ColliderDesc.cuboid(...half), position, { mass }),
    wall: (position, half) => addBody(RAPIER.ColliderDesc.cuboid(...half), position, { fixed: true }),
    floor: () => addBody(RAPIER.ColliderDesc.cuboid(50, 0.5, 50), [0, -0.5, 0], { fixed: true }),
  };
}

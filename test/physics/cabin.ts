import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import {
  type BodyOptions,
  box,
  createScene,
  type Engine,
  type SceneOptions,
  sphere,
  type TestBody,
} from '../support/worlds.js';
import { at, smooth } from './support.js';

export interface Frame {
  velocity: Vec3;
  scale: number;
}

export interface Script {
  loop: SceneOptions;
  mass: number;
  /** Seconds in which the hand goes to the wall. */
  knock: number;
  breaks: boolean;
  ballSpeed: number;
  socket: 'player' | 'setPose';
}

export const AT_REST: Frame = { velocity: [0, 0, 0], scale: 1 };

/**
 * Plays in a cabin that moves steadily and is scaled, gravity included. Returns the events, and places and speeds in
 * the cabin's own measure.
 */
export function play(engine: Engine, { velocity, scale }: Frame, script: Script) {
  const scene = createScene(engine, { ...script.loop, gravity: 9.81 * scale });
  const { interaction, hand } = scene;
  const rig = { ...at(0, 0, 0), scale };
  scene.frame.rig = rig;
  const events: string[] = [];
  const figures: Record<string, number[]> = {};
  const inWorld = (point: Vec3) => vec3.scaleAndAdd([0, 0, 0], rig.position, point, scale) as Vec3;
  const inCabin = (vector: Vec3, origin = rig.position) => vector.map((value, i) => (value - origin[i]) / scale);
  let everyFrame = () => {};

  /** Adds a body that travels with the cabin. The bodies' time may be short of the frame's. */
  function add(size: Vec3 | number, place: Vec3, options: Partial<BodyOptions>, own: Vec3 = [0, 0, 0]) {
    const shape = typeof size === 'number' ? sphere(size * scale) : box(...(size.map((x) => x * scale) as Vec3));
    const position = vec3.scaleAndAdd([0, 0, 0], inWorld(place), velocity, -scene.owed()) as Vec3;
    const body = scene.world.add({ shape, position, ...options });
    body.setVelocity(vec3.scaleAndAdd([0, 0, 0], velocity, own, scale) as Vec3);
    return body;
  }

  const placeOf = (body: TestBody) =>
    inCabin(vec3.scaleAndAdd([0, 0, 0], body.pose().position, velocity, scene.owed()) as Vec3);

  function go(to: Vec3, seconds: number, trigger = hand.trigger): void {
    const from: Vec3 = [...hand.position];
    hand.trigger = trigger;
    scene.run(seconds, (time) => {
      vec3.scaleAndAdd(rig.position, rig.position, velocity, 1 / scene.rate);
      vec3.lerp(hand.position, from, to, smooth(time / seconds));
      everyFrame();
    });
  }
  const wait = (seconds: number, trigger?: number) => go([...hand.position], seconds, trigger);

  interaction.on('grab', ({ kind }) => events.push(`grab by ${kind}`));
  interaction.on('socket', () => events.push('socket'));
  interaction.on('release', ({ kind }) => events.push(kind));
  interaction.on('impact', ({ speed }) => {
    events.push('impact');
    figures.impact ??= [speed / scale / 10];
  });

  hand.position = [0.3, 1.2, 0];
  wait(0.2);
  add([2, 0.1, 1], [0, 0.85, 0], { type: 'kinematic' });
  add([2, 1, 0.05], [0, 1.4, -0.325], { type: 'kinematic' });
  const mugBody = add([0.08, 0.1, 0.08], [0.3, 0.95, 0], { mass: script.mass });
  const mug = interaction.add({ body: mugBody.body });
  const drawn = (object = mug) => inCabin(object.getPose(at(0, 0, 0)).position);

  go([0.3, 1, 0], 0.2);
  wait(0.1, 1);
  go([0.3, 1.2, 0], 0.2);
  wait(0.05);
  figures.lifted = drawn();
  go([0.3, 1.2, -0.36], script.knock);
  wait(0.1);
  figures.pressed = drawn();
  if (script.breaks) {
    go([0.3, 1.2, -0.55], 0.2);
    wait(0.05);
    figures.afterBreak = [placeOf(mugBody)[0], inCabin(mugBody.velocity(), velocity)[0] / 10];
  }
  go([0.3, 1.2, 0], 0.25);
  wait(0.3, 0);

  const ballBody = add(0.04, [0.3 - 0.25 * script.ballSpeed, 1.2, 0], { gravityScale: 0 }, [script.ballSpeed, 0, 0]);
  const ball = interaction.add({ body: ballBody.body });
  wait(0.2);
  wait(0.3, 1);
  figures.caught = drawn(ball);

  const seat: Vec3 = [0.1, 1.3, 0];
  const socket = interaction.addSocket({
    radius: 0.15 * scale,
    ...(script.socket === 'player'
      ? { pose: at(...seat), parent: interaction.player }
      : { pose: at(...inWorld(seat)) }),
  });
  if (script.socket === 'setPose') everyFrame = () => socket.setPose(at(...inWorld(seat)));
  go([0.13, 1.3, 0], 0.2);
  wait(0.1);
  wait(0.2, 0);
  figures.socketed = drawn(ball);
  wait(0.15, 1);
  everyFrame = () => hand.position[1] > 1.6 && Object.assign(hand, { trigger: 0 });
  go([0.13, 1.9, 0.3], 0.3);
  figures.flown = placeOf(ballBody);
  figures.thrown = inCabin(ballBody.velocity(), velocity).map((value) => value / 10);

  go([0.1, 1, 0.2], 0.3);
  const crate = add([0.3, 0.2, 0.3], [-0.15, 1, 0.2], { mass: 1 });
  go([-0.2, 1, 0.2], 0.6);
  figures.pushed = [placeOf(crate)[0]];
  scene.world.dispose();
  return { events, figures };
}

import { readFileSync } from 'node:fs';
import { vec3 } from 'gl-matrix';
import type { InputFrame, Vec3 } from 'handfeel';
import { recordingPath } from '../support/recordings.js';
import {
  type BodyOptions,
  box,
  createScene,
  type Engine,
  type Scene,
  type SceneOptions,
  sphere,
} from '../support/worlds.js';
import { depthIn, kinds, smooth, turn, wall } from './support.js';

// Trials that the tests judge and that figures.ts reports.

const STICK: Vec3 = [0.02, 1, 0.02];

/** Holds a box and moves the hand, with a wall at Z = -0.3. Depths are the worst of any frame, in metres. */
function againstWall(
  scene: Scene,
  size: Vec3,
  held: Partial<BodyOptions>,
  seconds: number,
  move: (time: number) => void,
) {
  const thing = scene.hold({ shape: box(...size), ...held });
  const worst = { body: 0, drawn: 0, leaving: 0 };
  scene.interaction.on('release', () => {
    worst.leaving = vec3.length(thing.velocity());
  });
  scene.run(seconds, move, () => {
    if (scene.releases.length) return;
    worst.body = Math.max(worst.body, depthIn(-0.3, thing.pose(), size));
    worst.drawn = Math.max(worst.drawn, depthIn(-0.3, thing.drawn(), size));
  });
  const result = { ...worst, after: vec3.length(thing.velocity()), kinds: kinds(scene) };
  scene.world.dispose();
  return result;
}

export function pushCube(
  engine: Engine,
  loop: SceneOptions,
  speed: number,
  obstacle: BodyOptions,
  mass = 0.5,
  tilt = 0,
) {
  const scene = createScene(engine, { ...loop, gravity: 0 });
  scene.world.add(obstacle);
  const held = { mass, orientation: turn([0.6, 0.8, 0], tilt), restitution: 0.5 };
  return againstWall(scene, [0.1, 0.1, 0.1], held, 0.75 / speed + 0.3, (time) => {
    scene.hand.position[2] = -Math.min(0.75, speed * time);
  });
}

/** Turns an upright 1 m stick, held by its end, a third of a turn toward the wall. */
export function leverStick(engine: Engine, loop: SceneOptions, seconds: number, obstacle: BodyOptions, mass = 0.5) {
  const scene = createScene(engine, { ...loop, gravity: 0 });
  scene.world.add(obstacle);
  return againstWall(scene, STICK, { mass, position: [0, 1.45, 0] }, seconds + 0.3, (time) => {
    scene.hand.orientation = turn([1, 0, 0], -2.1 * smooth(time / seconds));
  });
}

/** Takes the hand from rest to 10 m/s in 0.1 s. `trail` is the body's worst lag at full speed, in steps. */
export function sweep(engine: Engine, loop: SceneOptions, mass: number) {
  const scene = createScene(engine, loop);
  const thing = scene.hold({ shape: box(0.08), mass });
  const worst = { drawn: 0, trail: 0 };
  scene.run(
    0.6,
    (time) => {
      scene.hand.position[0] = time < 0.1 ? 50 * time * time : 10 * (time - 0.05);
    },
    () => {
      worst.drawn = Math.max(worst.drawn, vec3.distance(thing.drawn().position, scene.hand.position));
      const lag = vec3.distance(thing.pose().position, scene.hand.position);
      worst.trail = Math.max(worst.trail, (lag / 10) * (loop.stepRate ?? scene.rate));
    },
  );
  scene.world.dispose();
  return { ...worst, kinds: kinds(scene) };
}

/** Fires a body at a 2 cm panel from twenty distances, and counts those that end up behind it. */
export function fireAtPanel(
  engine: Engine,
  loop: SceneOptions,
  panel: Partial<BodyOptions>,
  speed: number,
  shot: Partial<BodyOptions> = {},
) {
  let through = 0;
  const scene = createScene(engine, { ...loop, gravity: 0 });
  for (let phase = 0; phase < 20; phase++) {
    const target = scene.world.add({ ...wall(-2), shape: box(2, 2, 0.02), mass: 5, ...panel });
    const ball = scene.addGrabbable({ shape: sphere(0.03), position: [0, 1, -1 + phase * 0.0171], ...shot });
    ball.setVelocity([0, 0, -speed], [phase, 3, 0]);
    scene.run(1.4 / speed + 0.06);
    if (ball.pose().position[2] < target.pose().position[2]) through++;
    ball.remove();
    target.remove();
  }
  scene.world.dispose();
  return through;
}

/** Plays every real swing with a 1 m stick in the hand. `drawn` is the farthest that it is drawn from its place. */
export function swingStick(engine: Engine, loop: SceneOptions, mass: number) {
  const lines = readFileSync(recordingPath('swings/quest2.jsonl'), 'utf8').trim().split('\n');
  const scene = createScene(engine, loop);
  const stick = scene.addGrabbable({ shape: box(0.02, 0.02, 1), mass, gravityScale: 0 });
  const { player } = scene.interaction;
  const place: Vec3 = [0, 0, 0];
  let drawn = 0;
  for (const line of lines.slice(1)) {
    const frame: InputFrame = JSON.parse(line);
    const { position, orientation } = (frame.right ?? frame.left) as NonNullable<InputFrame['right']>;
    vec3.add(place, position, vec3.transformQuat(place, [0, 0, -0.45], orientation));
    if (!stick.object.heldBy.length) stick.object.setPose({ position: place, orientation });
    Object.assign(scene.frame, { left: undefined, right: undefined, ...frame, time: scene.frame.time });
    const gap = frame.time - scene.frame.time;
    if (gap > 0.2) scene.frame.time = frame.time - 0.1;
    scene.tick(Math.min(gap, frame.time - scene.frame.time));
    if (player.left.held || player.right.held) drawn = Math.max(drawn, vec3.distance(stick.drawn().position, place));
  }
  scene.world.dispose();
  return { drawn, kinds: kinds(scene) };
}

import { quat, vec3 } from 'gl-matrix';
import { createInteraction } from 'handfeel';
import { expect, onTestFinished } from 'vitest';
import { at } from '../interaction/table.js';
import { havok, rightHandedHavok } from '../support/havok.js';
import { rapier } from '../support/rapier.js';

export const ENGINES = [undefined, rapier, havok, rightHandedHavok].map((engine) => ({
  name: engine?.name ?? 'no physics',
  engine,
}));

/** Two hands and a rig that follows `rigmove`, with or without physics. No callback may throw. */
export function createRoom({ engine = undefined, rate = 90, follows = true, ...options } = {}) {
  const world = engine?.createWorld([0, -9.81, 0], 1 / rate);
  const interaction = createInteraction({ ...options, physics: world?.physics });
  const left = { ...at([-2, 1, 0]), squeeze: 0 };
  const right = { ...at([2, 1, 0]), squeeze: 0 };
  const rig = { ...at([0, 0, 0]), scale: 1 };
  const frame = { time: 0, left, right, rig, head: at([0, 1.6, 0]) };
  const [errors, moves, releases, frames] = [[], [], [], []];
  interaction.on('error', ({ error }) => errors.push(error));
  interaction.on('release', (release) => releases.push(release));
  interaction.on('rigmove', (move) => {
    moves.push(move);
    if (follows) rig.position = [...move.position];
  });
  onTestFinished(() => {
    interaction.dispose();
    world?.dispose();
    expect(errors).toEqual([]);
  });

  function step(seconds = 1 / rate) {
    frame.time += seconds;
    frames.push(structuredClone(frame));
    interaction.update(frame);
    interaction.stepPhysics();
  }
  function run(seconds, each = undefined) {
    for (let i = 1; i <= Math.max(1, Math.round(seconds * rate)); i++) {
      each?.(i / rate);
      step();
    }
  }
  /** Moves each hand by its own way, with a smooth start and stop. */
  function shift(ways, seconds = 0.4, each = undefined) {
    const starts = ways.map(([hand]) => [...hand.position]);
    run(seconds, (time) => {
      const share = (1 - Math.cos(Math.PI * Math.min(1, time / seconds))) / 2;
      for (const [i, [hand, by]] of ways.entries()) vec3.scaleAndAdd(hand.position, starts[i], by, share);
      each?.(share);
    });
  }

  return {
    ...{ world, interaction, player: interaction.player, left, right, rig, frame, frames, errors, moves, releases },
    ...{ step, run, shift },
    move: (hand, by, seconds = 0.4, each = undefined) => shift([[hand, by]], seconds, each),
    /** Loses a hand for a moment, and finds it at a place. */
    put(hand, position, orientation = hand.orientation) {
      const side = hand === left ? 'left' : 'right';
      frame[side] = undefined;
      run(0.1);
      frame[side] = Object.assign(hand, at(position, orientation));
      run(0.1);
    },
    squeeze(hand, value = 1) {
      hand.squeeze = value;
      run(0.05);
    },
    add(shape, position, own = {}, { orientation = [0, 0, 0, 1], type = 'dynamic' } = {}) {
      if (!world) return interaction.add({ shape, pose: at(position, orientation), ...own });
      return interaction.add({ body: world.add({ shape, position, orientation, type, gravityScale: 0 }).body, ...own });
    },
  };
}

/** The angle in degrees between two orientations. */
export const degreesBetween = (a, b) => (Math.acos(Math.min(1, Math.abs(quat.dot(a, b)))) * 360) / Math.PI;

import { quat, vec3 } from 'gl-matrix';
import { createInteraction, createPose } from 'handfeel';
import { hinge, slider } from 'handfeel/behaviors';
import { createRecorder, readRecording } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/simulation/random.js';
import { at } from '../interaction/table.js';
import { mainEngines } from '../physics/support.js';
import { box } from '../support/worlds.js';
import { DRAWER, KNOB, LEVER, WHEEL, Z } from './workbench.js';

const WILD = [Number.NaN, Infinity, -Infinity, 1e6, -1e30, 0, undefined];

function createDice(seed) {
  const { next, between, pick } = createRandom(seed);
  return {
    between,
    chance: (share) => next() < share,
    oneOf: pick,
    vector: (size) => [0, 0, 0].map(() => between(-size, size)),
  };
}

/** Five mechanisms of any kind within reach, each on the world, the rig, a ball or an earlier one. */
function buildMachine(dice, engine = undefined) {
  const world = engine?.createWorld([0, -9.81, 0], 1 / 90);
  const interaction = createInteraction({ physics: world?.physics });
  const add = (shape, more) => {
    const position = vec3.add([], dice.vector(0.25), [0, 1, 0]);
    return interaction.add({
      ...(world ? { body: world.add({ shape, position }).body } : { shape, pose: at(position) }),
      ...more,
    });
  };
  world?.add({ shape: box(4, 0.1, 4), type: 'fixed', position: [0, 0.4, 0] });
  const parents = [undefined, undefined, interaction.player, add(KNOB, {})];
  const parts = Array.from({ length: 5 }, () => {
    const range = dice.oneOf([undefined, [dice.between(-8, 0), dice.between(0, 8)], [0, 0.2], [0, 0]]);
    const mechanism = dice.oneOf([hinge, slider])({
      axis: dice.vector(3),
      range,
      step: dice.oneOf([undefined, 0.001, 0.3, 50]),
      rest: dice.oneOf([undefined, undefined, 0]),
      momentum: dice.oneOf([false, true, 0.001, 1000]),
    });
    const object = add(dice.oneOf([KNOB, LEVER, WHEEL, DRAWER]), { behavior: mechanism, parent: dice.oneOf(parents) });
    parents.push(object);
    return { mechanism, object };
  });
  return { interaction, parts };
}

/** Frames of hands that wander, shake, jump, vanish and change their kind, with bad numbers among them if `wild`. */
function* wander(dice, count, wild) {
  const createHand = () => ({ ...at([0, 1, 0]), trigger: 0, source: 'controller' });
  const hands = [createHand(), createHand()];
  const rig = { ...at([0, 0, 0]), scale: 1 };
  for (let time = 0, i = 0; i < count; i++) {
    time += wild && dice.chance(0.03) ? dice.oneOf([0, -1, 1e-9, 0.3, 50]) : dice.between(0.007, 0.02);
    if (dice.chance(0.005)) Object.assign(rig, { position: dice.vector(0.2), scale: dice.between(0.8, 1.2) });
    const [left, right] = hands.map((hand) => {
      vec3.lerp(hand.position, vec3.add([], hand.position, dice.vector(dice.chance(0.02) ? 1 : 0.03)), [0, 1, 0], 0.03);
      quat.normalize(
        hand.orientation,
        quat.multiply([], [...dice.vector(dice.chance(0.02) ? 9 : 0.1), 1], hand.orientation),
      );
      if (dice.chance(0.05)) hand.trigger = +dice.chance(0.7);
      if (dice.chance(0.01)) hand.source = dice.oneOf(['controller', 'hand', 'pointer']);
      const shown = structuredClone(hand);
      if (wild && dice.chance(0.03)) dice.oneOf([shown.position, shown.orientation])[1] = dice.oneOf(WILD);
      return dice.chance(0.01) ? undefined : shown;
    });
    yield { time, left, right, rig: structuredClone(rig) };
  }
}

function playWildly(seed, frames, engine = undefined) {
  const dice = createDice(seed);
  const { interaction, parts } = buildMachine(dice, engine);
  const faults = [];
  const other = interaction.addPlayer();
  const others = wander(dice, frames, true);
  let moves = 0;
  interaction.on('error', ({ error }) => faults.push(error));
  const heard = parts.map(({ mechanism }, i) => {
    mechanism.on('change', ({ value, previous, hand }) => {
      if (previous !== heard[i] || value === previous) faults.push(`${previous} to ${value} came after ${heard[i]}`);
      heard[i] = value;
      if (hand) moves++;
    });
    return mechanism.value;
  });
  for (const frame of wander(dice, frames, true)) {
    interaction.update(frame);
    other.update(others.next().value);
    interaction.stepPhysics();
    const edited = dice.oneOf(parts);
    if (dice.chance(0.01)) edited.mechanism.value = dice.between(-20, 20);
    if (dice.chance(0.01)) edited.mechanism.range = [dice.between(-1, 0), dice.between(0, 1)];
    if (dice.chance(0.01)) edited.object.enabled = dice.chance(0.7);
    if (dice.chance(0.001)) edited.object.remove();
    for (const [i, { mechanism, object }] of parts.entries()) {
      const { value, range } = mechanism;
      const { position, orientation } = object.getPose(createPose());
      const finite = [value, ...position, ...orientation].every(Number.isFinite);
      if (!finite || value < range[0] || value > range[1] || value !== heard[i]) faults.push(`${value} in ${range}`);
    }
  }
  expect(faults, `seed ${seed}`).toEqual([]);
  return moves;
}

test('values stay finite and in range under any input, and every change is told', () => {
  let moves = 0;
  for (let seed = 1; seed <= 40; seed++) moves += playWildly(seed, 400);
  expect(moves).toBeGreaterThan(2000);
});

test.each(mainEngines)('they do with bodies on $name too', (engine) => {
  let moves = 0;
  for (let seed = 101; seed <= 103; seed++) moves += playWildly(seed, 200, engine);
  expect(moves).toBeGreaterThan(100);
});

test.each([1, 2, 3])('a recording replays to exactly the same changes (seed %d)', async (seed) => {
  function play(frames) {
    const { interaction, parts } = buildMachine(createDice(seed));
    const values = [];
    for (const { mechanism } of parts) mechanism.on('change', ({ value, hand }) => values.push([value, hand]));
    for (const frame of frames) interaction.update(frame);
    return values;
  }
  const live = [...wander(createDice(seed + 50), 600, false)];
  const recorder = createRecorder();
  for (const frame of live) recorder.add(frame);
  const values = play(live);
  expect(values.length).toBeGreaterThan(100);
  expect(play((await readRecording(recorder.text())).frames)).toEqual(values);
});

test('a bare hand pulls a drawer', () => {
  const interaction = createInteraction();
  const drawer = slider({ axis: Z, range: [0, 0.3] });
  interaction.add({ shape: DRAWER, pose: at([0.2, 1.1, -0.5]), behavior: drawer });
  const player = createSimulatedPlayer({ source: 'hand' });
  player.right.moveTo([0.2, 1.1, -0.35]).close().moveTo([0.2, 1.1, -0.15]).wait(0.2).open();
  player.run(4, interaction.update);
  expect(interaction.player.right.source).toBe('hand');
  expect(drawer.value).toBeCloseTo(0.2, 1);
});

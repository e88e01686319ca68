import type { InputFrame, InputSource, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../playground/src/common/random.js';
import { createBrigade } from '../../playground/src/rescue/art/firefighter.js';
import { createKit } from '../../playground/src/rescue/art/kit.js';
import { createPlaces, updatePlaces } from '../../playground/src/rescue/havens/index.js';
import { createAutopilot } from '../../playground/src/rescue/play/autopilot.js';
import { createField } from '../../playground/src/rescue/play/create-field.js';
import type { Field } from '../../playground/src/rescue/play/field.js';
import type { GameEvent } from '../../playground/src/rescue/rules/game.js';
import { LEAST_GAP } from '../../playground/src/rescue/rules/waves.js';
import type { Stage } from '../../playground/src/stage/scene.js';
import { createSet } from '../three/set.js';

const GRAVITY = 0.8 * 9.81;

/** The square with real hands in it, and nothing drawn. */
function createSquare() {
  const set = createSet({ showHands: false, gravity: [0, -GRAVITY, 0] });
  const stage = { ...set, world: { gravity: { y: -GRAVITY } } } as unknown as Stage;
  const kit = createKit(set.scene);
  const events: GameEvent[] = [];
  const field: Field = createField(stage, createPlaces(kit, createBrigade(kit)), {
    cue() {},
    event: (event) => events.push(event),
    step: (seconds) => updatePlaces(field, seconds),
  });
  set.hands.on('frame', field.step);
  field.start({ seed: 1 });
  let now = 0;

  function play(input: InputSource, until: () => boolean): void {
    set.hands.input = input;
    for (const end = now + 900_000; now < end && !until(); now += 50) set.hands.update(now);
  }
  const count = (type: GameEvent['type']) => events.filter((event) => event.type === type).length;
  return { field, state: field.game.state, hands: set.hands, events, play, count };
}

/** One right hand that never kisses. `sloppiness` scales errors of up to 12 cm, 0.25 s, 25 % of speed and 15 degrees. */
function createPerson(field: Field, eyeHeight: number, sloppiness: number, seed: number): InputSource {
  const player = createSimulatedPlayer({ eyeHeight, seed, rate: 72, noise: 0.0005 });
  const hand = player.right;
  const random = createRandom(seed);
  const error = (most: number): number => (random() * 2 - 1) * most * sloppiness;

  function think(): void {
    const next = field.tots.find(({ phase, flight, age }) => phase === 'gliding' && flight.seconds - age < 0.7);
    if (field.player.right.held) {
      const [x, y, z] = field.places[0].position.toArray().map((value, axis) => value - hand.position[axis]);
      const [gain, bearing] = [1 + error(0.25), Math.atan2(x, -z) + error(0.26)];
      const level = Math.hypot(x, z) * gain;
      hand.throw([level * Math.sin(bearing), (y + GRAVITY / 2) * gain, -level * Math.cos(bearing)]);
    } else if (hand.closed) hand.open();
    else if (next) {
      const place = next.flight.to.map((value) => value + error(0.12)) as Vec3;
      hand
        .moveTo(place, Math.max(next.flight.seconds - next.age + error(0.25), 0))
        .close()
        .wait(0.25);
    }
  }

  return {
    poll: (time, feed) =>
      player.poll(time, (frame) => {
        feed({ ...frame, left: undefined });
        if (!hand.busy) think();
      }),
  };
}

describe.each([
  ['seated', 1.1],
  ['standing', 1.9],
])('a %s player with one hand', (_, eyeHeight) => {
  it('can clear twelve waves without a miss', () => {
    const { field, state, play, count } = createSquare();
    play(createPerson(field, eyeHeight, 0, 1), () => state.wave > 12 || state.phase === 'over');
    expect([state.wave, count('miss')]).toEqual([13, 0]);
  });

  it('lasts five waves as a clumsy beginner, but not twenty', () => {
    const { field, state, play } = createSquare();
    play(createPerson(field, eyeHeight, 1, 1), () => state.wave > 20 || state.phase === 'over');
    expect(state.phase).toBe('over');
    expect(state.wave).toBeGreaterThan(5);
  });
});

it('has a simulated player that kisses, and hits the net, the cart and the moving truck', () => {
  const { field, state, events, play, count } = createSquare();
  play(createAutopilot(field, [0, 1.6, 0]), () => state.wave > 10 || state.phase === 'over');
  // At the highest multiplier, which is five.
  const paid = events.flatMap((event) => (event.type === 'rescue' ? event.points : [])).slice(-30);
  expect(new Set(paid)).toEqual(new Set([500, 750, 1500]));
  expect(count('kiss')).toBeGreaterThan(15);
  expect(count('miss')).toBe(0);
});

it('keeps arrivals apart although pauses send held ones round again', () => {
  const { field, state, play, count } = createSquare();
  const person = createPerson(field, 1.6, 0, 1);
  const interrupted = new Set<unknown>();
  const fresh = () => field.tots.find((tot) => tot.phase === 'held' && !interrupted.has(tot));
  let leastGap = Number.POSITIVE_INFINITY;
  function measure(): void {
    const gliding = field.tots.filter(({ phase }) => phase === 'gliding');
    const arrivals = gliding.map(({ flight, age }) => flight.seconds - age).sort((a, b) => a - b);
    leastGap = Math.min(leastGap, ...arrivals.slice(1).map((due, i) => due - arrivals[i]));
  }

  while (state.wave < 7 && state.phase === 'playing') {
    play(person, () => {
      measure();
      return fresh() !== undefined || state.wave === 7 || state.phase === 'over';
    });
    interrupted.add(fresh());
    field.game.setPaused(true);
    play(person, () => !field.player.right.held);
    field.game.setPaused(false);
  }
  expect(interrupted.size).toBeGreaterThan(35);
  expect(count('miss')).toBe(0);
  expect(leastGap).toBeGreaterThan(LEAST_GAP - 0.05);
});

it('gives the same game again for the same input frames', () => {
  const live = createSquare();
  const frames: InputFrame[] = [];
  live.hands.on('frame', (frame) => frames.push(structuredClone(frame)));
  live.play(createPerson(live.field, 1.6, 1.6, 2), () => live.state.wave > 2 || live.state.phase === 'over');

  const again = createSquare();
  again.play({ poll: (_, feed) => frames.splice(0, 500).forEach(feed) }, () => frames.length === 0);
  expect(live.count('rescue')).toBeGreaterThan(2);
  expect(again.events).toEqual(live.events);
});

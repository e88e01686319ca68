import type { Device } from '../../stage/device.js';
import type { PuzzleState, Step } from '../rules/puzzle.js';
import type { Secrets } from '../rules/secrets.js';

interface Words {
  goal: string;
  /** What the player is told for nothing. */
  clue: string;
  /** The first hint says how it is done, on a screen or in a headset. */
  screen: string;
  headset: string;
  /** The second gives the answer away. */
  answer(secrets: Secrets): string;
}

const WORDS: Record<Exclude<Step, 'free'>, Words> = {
  lever: {
    goal: 'Get the power on',
    clue: 'The door has slammed, and the lights are out.',
    screen: 'Drag the red lever down.',
    headset: 'Take hold of the red lever, and pull it down.',
    answer: () => 'It has to go all the way down.',
  },
  model: {
    goal: 'Find the code',
    clue: 'There is tiny writing on the model ship. If only it were bigger.',
    screen: 'Scroll over the ship, or spread two fingers on it.',
    headset: 'Take the ship in both hands, and pull them apart.',
    answer: ({ code }) => `The sail says ${code}. Press that on the keypad.`,
  },
  keypad: {
    goal: 'Enter the code',
    clue: 'Now the sail can be read.',
    screen: 'Press the sail’s three digits on the keypad.',
    headset: 'Poke the sail’s three digits into the keypad.',
    answer: ({ code }) => `The code is ${code}.`,
  },
  dial: {
    goal: 'Crack the safe',
    clue: 'The tinker counts everything: apples, then bottles, then books.',
    screen: 'Count the apples. Drag the dial round to that number, and wait for the light.',
    headset: 'Count the apples. Twist the dial to that number, and wait for the light.',
    answer: ({ combination }) => `Stop the dial on ${combination.join(', then ')}.`,
  },
  drawer: {
    goal: 'Search the safe',
    clue: 'There is a drawer inside.',
    screen: 'Drag the drawer down, toward you.',
    headset: 'Take hold of the knob, and pull.',
    answer: () => 'Pull it out as far as it goes.',
  },
  holster: {
    goal: 'Pocket the key',
    clue: 'Put it in the holster on your belt.',
    screen: 'Drag the key to the leather holster, and let go.',
    headset: 'Take the key, and let go of it by your right hip.',
    answer: () => 'Let go when the key’s outline shows in the holster.',
  },
  lock: {
    goal: 'Unlock the door',
    clue: 'The key is in your holster.',
    screen: 'Drag the key to the lock and let go. Then drag it round to the right.',
    headset: 'Put the key in the lock. Then take hold of it, and twist to the right.',
    answer: () => 'The key needs a quarter turn, clockwise.',
  },
  door: {
    goal: 'Open the door',
    clue: 'It opens outward.',
    screen: 'Drag the green handle to the left.',
    headset: 'Take hold of the door, and push.',
    answer: () => 'Push it by the green handle, and keep going.',
  },
  bow: {
    goal: 'Bring the ladder down',
    clue: 'Its rope is tied to the target. Put an arrow on the bow, and shoot.',
    screen: 'Drag an arrow to the bow. Pull the string toward you, and let go.',
    headset: 'Put an arrow on the bow, pull the string back, and let go.',
    answer: () => 'On its stand, the bow aims at the middle. Draw it fully.',
  },
  ladder: {
    goal: 'Climb out',
    clue: 'Freedom is over the wall.',
    screen: 'Drag a high rung down, and then another.',
    headset: 'Take a high rung and pull it down, hand over hand.',
    answer: () => 'Keep going until you can see over the wall.',
  },
};

/** A heading and a line under it. */
export type Goal = readonly [heading: string, line: string];

export function goalOf({ step, hint, secrets }: PuzzleState, device: Device): Goal | undefined {
  if (step === 'free') return undefined;
  const { goal, clue, screen, headset, answer } = WORDS[step];
  const how = device === 'mouse' || device === 'touch' ? screen : headset;
  return [goal, [clue, how, answer(secrets)][hint]];
}

export const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

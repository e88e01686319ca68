import { note, type Tone, tune } from '../stage/sound.js';

const clunk = (delay = 0): Tone[] => [
  { pitch: 170, to: 60, seconds: 0.16, volume: 0.5, delay },
  { pitch: 2200, seconds: 0.03, wave: 'noise', volume: 0.5, delay },
];
const rattle = (count: number, gap: number): Tone[] =>
  Array.from({ length: count }, (_, i) => ({
    pitch: 900 + 40 * i,
    seconds: 0.04,
    wave: 'noise',
    volume: 0.5,
    delay: gap * i,
  }));

export const SOUNDS = {
  press: [{ pitch: 520, to: 880, seconds: 0.07, volume: 0.25 }],
  lightsOut: [...clunk(), { pitch: 240, to: 40, seconds: 0.9, sustain: 0.4, wave: 'sawtooth', volume: 0.06 }],
  power: [...clunk(), { pitch: 50, to: 240, seconds: 0.9, sustain: 0.6, wave: 'sawtooth', volume: 0.06 }],
  dead: [{ pitch: 180, to: 120, seconds: 0.05, volume: 0.2 }],
  wrong: tune([-8, -11], 0.12, 'square', 0.07),
  click: [{ pitch: 3000, seconds: 0.02, wave: 'noise', volume: 0.6 }],
  tick: [{ pitch: 1500, seconds: 0.015, wave: 'noise', volume: 0.15 }],
  clunk: clunk(),
  shutter: [...rattle(14, 0.07), ...clunk(1)],
  creak: [{ pitch: 190, to: [330, 260, 420], seconds: 0.8, sustain: 0.6, wave: 'sawtooth', volume: 0.05 }],
  jingle: tune([28, 33, 31], 0.04, 'sine', 0.1),
  twang: [
    { pitch: 200, to: 120, seconds: 0.3, wave: 'triangle', volume: 0.45 },
    { pitch: 2400, to: 700, seconds: 0.25, wave: 'noise', volume: 0.35 },
  ],
  ladder: [...rattle(12, 0.07), ...clunk(0.9)],
  hint: tune([19, 24], 0.1, 'sine', 0.14),
  solved: tune([12, 16, 19], 0.07),
  free: tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.12),
} satisfies Record<string, Tone[]>;

export const beep = (digit: number): Tone[] => [
  { pitch: note(12 + digit), seconds: 0.1, sustain: 0.6, wave: 'square', volume: 0.05 },
];

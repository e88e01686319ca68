import { note, type Tone, tune } from '../../stage/sound.js';
import type { Kind } from '../rules/waves.js';

/** Voices and slides keep their loudness, where a note dies away. */
const held = (tone: Tone): Tone => ({ sustain: 0.7, ...tone });
const twice = (tone: Tone): Tone[] => [held(tone), held({ ...tone, delay: (tone.seconds ?? 0) + 0.07 })];

export const VOICES: Record<Kind, Tone[]> = {
  baby: [held({ pitch: 420, to: [620, 560, 600, 430], seconds: 0.55, wave: 'triangle', volume: 0.3 })],
  kitten: [held({ pitch: 700, to: [1100, 1000, 620], seconds: 0.45, wave: 'sawtooth', volume: 0.13 })],
  puppy: twice({ pitch: 330, to: [560, 280], seconds: 0.11, wave: 'square', volume: 0.16 }),
  duckling: twice({ pitch: 1900, to: [2700, 2100], seconds: 0.09, volume: 0.25 }),
  piglet: twice({ pitch: 130, to: [240, 110], seconds: 0.16, wave: 'sawtooth', volume: 0.3 }),
  bunny: twice({ pitch: 1200, to: 1700, seconds: 0.07, volume: 0.25 }),
};

export const EFFECTS = {
  jump: [held({ pitch: 500, to: [1300, 600], seconds: 0.6, volume: 0.25 })],
  umbrella: [{ pitch: 300, to: 1200, seconds: 0.12, sustain: 0.6, wave: 'noise', volume: 1 }],
  catch: [{ pitch: 240, to: 110, seconds: 0.09, volume: 0.6 }, ...tune([19, 16, 19, 16], 0.06, 'sine', 0.12)],
  kiss: [
    { pitch: 2500, to: 5000, seconds: 0.1, wave: 'noise', volume: 0.5 },
    { pitch: 600, to: 1900, seconds: 0.07, delay: 0.09, volume: 0.4 },
    { pitch: note(24), seconds: 0.3, delay: 0.2, volume: 0.12 },
    { pitch: note(28), seconds: 0.4, delay: 0.3, volume: 0.12 },
  ],
  throw: [
    { pitch: 1600, to: 500, seconds: 0.25, wave: 'noise', volume: 0.4 },
    held({ pitch: 620, to: [1050, 900], seconds: 0.6, wave: 'triangle', volume: 0.14 }),
  ],
  bounce: [held({ pitch: 110, to: [330, 170, 300, 210, 270], seconds: 0.4, wave: 'triangle', volume: 0.5 })],
  miss: tune([-2, -3, -4], 0.16, 'sawtooth', 0.08),
  wave: tune([24, 19, 24, 19, 24, 19], 0.08, 'sine', 0.16),
  siren: [held({ pitch: 620, to: [620, 830, 830, 620, 620, 830, 830, 620], seconds: 2, wave: 'square', volume: 0.1 })],
  over: tune([7, 4, 0, -1, 0], 0.24),
  record: tune([0, 4, 7, 12, 7, 12, 16], 0.13),
  press: [{ pitch: 520, to: 880, seconds: 0.07, volume: 0.25 }],
} satisfies Record<string, Tone[]>;

/** A cheer that climbs with the combo. */
export const cheer = (multiplier: number): Tone[] => [
  ...EFFECTS.bounce,
  ...tune(
    [10, 14, 17, 22].map((pitch) => pitch + multiplier * 2),
    0.07,
  ),
  held({ pitch: 900, to: [1700, 1200], seconds: 0.7, wave: 'noise', volume: 0.25 }),
];

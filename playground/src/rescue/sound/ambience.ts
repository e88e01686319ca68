import { note, type PlaySound } from '../../stage/sound.js';
import { FIRE } from '../layout.js';

/** A little polka, in semitones above middle C. Each bar has four beats, and null is a rest. */
const MELODY = [
  [12, 16, 19, 16],
  [12, null, 7, null],
  [11, 14, 17, 14],
  [11, null, 7, null],
  [9, 12, 17, 21],
  [19, 16, 12, 16],
  [14, 17, 11, 14],
  [12, null, null, 7],
].flat();
const ROOTS = [0, 0, -5, -5, -7, 0, -5, 0];

/** Returns a function for every frame: the fire crackles, and from wave 1 a band plays, faster in every wave. */
export function createAmbience(play: PlaySound): (seconds: number, wave: number) => void {
  let untilCrackle = 0;
  let untilBeat = 0;
  let beat = 0;

  function playBeat(delay: number): void {
    const bass = ROOTS[Math.floor(beat / 4)] + [-12, -5, -17, -5][beat % 4];
    const melody = MELODY[beat];
    play([{ pitch: note(bass), seconds: 0.25, sustain: 0.3, wave: 'triangle', volume: 0.09, delay }]);
    if (melody !== null) play([{ pitch: note(melody), seconds: 0.25, sustain: 0.3, volume: 0.035, delay }]);
    beat = (beat + 1) % MELODY.length;
  }

  return (seconds, wave) => {
    if (seconds === 0) return;
    untilCrackle -= seconds;
    if (untilCrackle < 0) {
      untilCrackle = 0.2 + Math.random() * 0.3;
      const snap = 1500 + Math.random() * 3000;
      play(
        [
          { pitch: 140, to: 200, seconds: 0.9, sustain: 0.5, wave: 'noise', volume: 0.3 },
          { pitch: snap, seconds: 0.02, wave: 'noise', volume: 0.4, delay: Math.random() * 0.2 },
        ],
        FIRE,
      );
    }
    if (wave < 1) return;
    // Beats are booked a little ahead, so that uneven frames do not make the band stumble.
    untilBeat = Math.max(untilBeat - seconds, 0);
    if (untilBeat > 0.1) return;
    playBeat(untilBeat);
    untilBeat += Math.max(0.3 - wave * 0.01, 0.18);
  };
}

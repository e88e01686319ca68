import { Vector3 } from 'three';
import type { Stage } from './scene.js';

export interface Tone {
  /** Hertz. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  seconds?: number;
  /** Seconds until it begins. */
  delay?: number;
  volume?: number;
  wave?: OscillatorType;
}

export type PlaySound = (tones: readonly Tone[], at: Vector3) => void;

/** Notes one after another. */
export const chime = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, delay: 0.08 * index, seconds: 0.35, wave: 'triangle' }));

/** Returns a function that plays synthesised tones at a place in the world. It is silent until the first press. */
export function createSound({ camera }: Stage): PlaySound {
  let audio: AudioContext | undefined;
  const heard = new Vector3();
  // Browsers allow sound only after a gesture, and the press on Enter VR is one.
  addEventListener('pointerup', wake, true);
  addEventListener('mousedown', wake, true);
  function wake(): void {
    audio ??= new AudioContext();
    void audio.resume();
  }

  return (tones, at) => {
    if (audio?.state !== 'running') return;
    // The tones are short, so each is placed once, relative to the head.
    const { x: positionX, y: positionY, z: positionZ } = camera.worldToLocal(heard.copy(at));
    const panner = new PannerNode(audio, { panningModel: 'HRTF', refDistance: 4, positionX, positionY, positionZ });
    panner.connect(audio.destination);
    for (const { pitch, to = pitch, seconds = 0.15, delay = 0, volume = 0.2, wave = 'sine' } of tones) {
      const start = audio.currentTime + delay;
      const voice = new OscillatorNode(audio, { type: wave });
      const envelope = new GainNode(audio, { gain: 0 });
      const { gain } = envelope;
      voice.connect(envelope).connect(panner);
      voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + seconds);
      gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
      gain.exponentialRampToValueAtTime(0.0001, start + seconds);
      voice.start(start);
      voice.stop(start + seconds);
    }
  };
}

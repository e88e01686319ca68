import { Vector3 } from 'three';
import type { Stage } from './scene.js';

export interface Tone {
  /** Hertz. */
  pitch: number;
  /** The pitch that it slides to, or several that it slides through. */
  to?: number | number[];
  seconds?: number;
  /** Seconds until it begins. */
  delay?: number;
  volume?: number;
  /** The share of its time for which it stays loud. With none it is plucked. */
  sustain?: number;
  /** `noise` is a hiss, filtered around the pitch. */
  wave?: OscillatorType | 'noise';
}

/** With no place, the tones sound inside the head. */
export type PlaySound = (tones: readonly Tone[], at?: Vector3) => void;

/** Notes one after another. */
export const chime = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, delay: 0.08 * index, seconds: 0.35, wave: 'triangle' }));

/** Hertz of the note this many semitones above middle C. */
export const note = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** Notes, in semitones above middle C, that begin `step` seconds apart. */
export const tune = (notes: number[], step: number, wave: Tone['wave'] = 'triangle', volume = 0.25): Tone[] =>
  notes.map((pitch, index) => ({
    pitch: note(pitch),
    seconds: step * 3,
    sustain: 0.25,
    delay: index * step,
    wave,
    volume,
  }));

let noise: AudioBuffer | undefined;

/** What starts and stops a sound, and the node that its pitch is set on and that it comes out of. */
function createVoice(
  audio: AudioContext,
  wave: Tone['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass' });
  source.connect(filter);
  return [source, filter];
}

function playTone(audio: AudioContext, tone: Tone, output: AudioNode): void {
  const { pitch, to = pitch, seconds = 0.15, delay = 0, volume = 0.2, sustain = 0, wave = 'sine' } = tone;
  const start = audio.currentTime + delay;
  const [source, voice] = createVoice(audio, wave);
  const envelope = new GainNode(audio, { gain: 0 });
  const { gain } = envelope;
  voice.connect(envelope).connect(output);
  voice.frequency.setValueAtTime(pitch, start);
  const slide = [to].flat();
  for (const [i, next] of slide.entries()) {
    voice.frequency.exponentialRampToValueAtTime(next, start + (seconds * (i + 1)) / slide.length);
  }
  gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  gain.setValueAtTime(volume, start + 0.005 + seconds * sustain).exponentialRampToValueAtTime(0.0001, start + seconds);
  source.start(start);
  source.stop(start + seconds);
}

/** Returns a function that plays synthesised tones at a place in the world. It is silent until the first press. */
export function createSound({ camera, sound }: Stage): PlaySound {
  let speakers: DynamicsCompressorNode | undefined;
  let audio: AudioContext | undefined;
  const heard = new Vector3();
  // Browsers allow sound only after a gesture, and the press on Enter VR is one.
  for (const gesture of ['pointerup', 'mousedown', 'keydown']) addEventListener(gesture, wake, true);
  function wake(): void {
    if (!audio) {
      audio = new AudioContext();
      speakers = new DynamicsCompressorNode(audio);
      speakers.connect(audio.destination);
    }
    void audio.resume();
  }

  return (tones, at) => {
    if (!sound.on || audio?.state !== 'running' || !speakers) return;
    let output: AudioNode = speakers;
    if (at) {
      // The tones are short, so each is placed once, relative to the head.
      const { x: positionX, y: positionY, z: positionZ } = camera.worldToLocal(heard.copy(at));
      output = new PannerNode(audio, { panningModel: 'HRTF', refDistance: 4, positionX, positionY, positionZ });
      output.connect(speakers);
    }
    for (const tone of tones) playTone(audio, tone, output);
  };
}

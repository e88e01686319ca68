import type { InputFrame } from '../../input/frame.js';
import { quote } from '../../parsing/format.js';
import { isRecord } from '../../parsing/record.js';
import type { Reading } from '../reading.js';
import { buttonValues } from './aframe-buttons.js';
import { sidesOf } from './aframe-sides.js';
import { readTrack, type Track } from './aframe-track.js';

// WebVR's layout, which is not WebXR's.
const TRIGGER = 1;
const GRIP = 2;

const isTrack = (value: unknown): boolean => isRecord(value) && 'poses' in value;

/** A capture is an object of tracks by entity, one track by itself, or only the list of one track's poses. */
function tracksIn(capture: unknown): [name: string, track: unknown][] {
  if (Array.isArray(capture)) return isRecord(capture[0]) && 'rotation' in capture[0] ? [['', { poses: capture }]] : [];
  if (!isRecord(capture)) return [];
  return isTrack(capture) ? [['', capture]] : Object.entries(capture).filter(([, value]) => isTrack(value));
}

export const isAFrameCapture = (value: unknown): boolean => tracksIn(value).length > 0;

function typicalStep({ times }: Track): number {
  const steps = times.slice(1).map((time, i) => time - times[i]);
  return Math.max(0, steps.sort((a, b) => a - b)[steps.length >> 1] ?? 0);
}

function mergeHands(hands: Track[], camera: Track | undefined, reading: Reading): InputFrame[] {
  const sides = sidesOf(hands, camera);
  const cursors = hands.map((track, i) => ({
    track,
    side: sides[i],
    triggers: buttonValues(track, TRIGGER, reading),
    squeezes: buttonValues(track, GRIP, reading),
    at: 0,
  }));
  // Tracks usually share their timestamps. Where they do not, poses within half a step are one frame.
  const together = Math.min(...hands.map(typicalStep)) / 2;
  const frames: InputFrame[] = [];
  let headAt = 0;
  for (;;) {
    const time = Math.min(...cursors.map(({ track, at }) => track.times[at] ?? Number.POSITIVE_INFINITY));
    if (!Number.isFinite(time)) return frames;
    const frame: InputFrame = { time: time / 1000 };
    for (const cursor of cursors) {
      const { track, side, triggers, squeezes, at } = cursor;
      if (!(track.times[at] <= time + together)) continue;
      frame[side] = { ...track.poses[at], trigger: triggers[at], squeeze: squeezes[at] };
      cursor.at++;
    }
    if (camera) {
      while (camera.times[headAt + 1] <= time) headAt++;
      frame.head = camera.poses[headAt];
    }
    frames.push(frame);
  }
}

/** Turns a capture of aframe-motion-capture-components into frames, on the capture's own clock. */
export function importAFrame(capture: unknown, reading: Reading): InputFrame[] {
  const tracks = tracksIn(capture)
    .map(([name, value]) => readTrack(name, value, reading))
    .filter(({ poses }) => poses.length > 0);
  const camera = tracks.find(({ name, hasGamepad }) => /camera|head/i.test(name) && !hasGamepad);
  const likeness = (track: Track) => Number(track.hasGamepad) + 2 * Number(track.events.length > 0);
  const others = tracks.filter((track) => track !== camera).sort((a, b) => likeness(b) - likeness(a));
  if (others.length > 2) {
    const names = others.slice(2, 12).map(({ name }) => quote(name));
    reading.warn(`there are more than two hands, so these tracks were left out: ${names.join(', ')}.`);
  }
  if (others.length > 0) return mergeHands(others.slice(0, 2), camera, reading);
  reading.warn('the capture has no hands in it.');
  return camera?.poses.map((head, i) => ({ time: camera.times[i] / 1000, head })) ?? [];
}

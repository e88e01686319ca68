import { createInteraction, type InputFrame, type Settings, type Vec3 } from 'handfeel';
import { createRecorder, type RecorderOptions } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import type { Control } from '../../playground/src/labs/controls.js';
import { createPreferences } from '../../playground/src/labs/settings/preferences.js';
import { createSettingControls } from '../../playground/src/labs/settings/setting-controls.js';
import { createTuning } from '../../playground/src/labs/settings/tuning.js';

/** One visit to a scene, in a browser whose storage holds `items`. */
export function visit(items = new Map<string, string>(), settings: Partial<Settings> = {}) {
  const messages: string[] = [];
  const keeping = {
    notify: (message: string) => void messages.push(message),
    storage: () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) }),
  };
  const hands = createInteraction({ settings });
  const world = { gravity: { x: 0, y: -9.81 / 2, z: 0 } };
  const [tuning, preferences] = [createTuning(hands, keeping), createPreferences(world, keeping)];
  const controls: Control[] = Object.values(createSettingControls(tuning, preferences)).flat();
  return { items, messages, hands, world, tuning, preferences, controls };
}

/** A simulated player who closes an empty hand and throws, once for each velocity. */
export function throwingFrames(
  velocities: Vec3[],
  options?: Parameters<typeof createSimulatedPlayer>[0],
): InputFrame[] {
  const player = createSimulatedPlayer(options);
  const frames: InputFrame[] = [];
  for (const velocity of velocities) player.right.wait(0.5).close().throw(velocity);
  while (player.right.busy) player.run(0.1, (frame) => frames.push(structuredClone(frame)));
  return frames;
}

export function recordingOf(frames: InputFrame[], options?: RecorderOptions): string {
  const recorder = createRecorder(options);
  for (const frame of frames) recorder.add(frame);
  return recorder.text();
}

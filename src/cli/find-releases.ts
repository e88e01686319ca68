import { SIDES } from '../input/frame.js';
import { isPose } from '../math/valid.js';
import { streamRecording } from '../recording/read.js';
import { type ThrowSettings, throwSettingRules } from '../settings/throw-settings.js';
import type { Release } from '../throwing/release.js';
import { createThrowTracker } from '../throwing/tracker.js';
import { openFile } from './files.js';
import { warn } from './messages.js';
import { createProgress } from './progress.js';

export type FoundRelease = Omit<Release, 'trace'>;

/** What one file holds. */
export interface Findings {
  /** In the order they were noticed. */
  releases: FoundRelease[];
  frameCount: number;
  /** Whether any frame has a hand with a usable pose. */
  hasHands: boolean;
  /** Whether a hand is still closed in the last frame. */
  endsClosed: boolean;
}

/** The part of any settings that bears on a throw. */
export const throwSettingsIn = (settings: object): Partial<ThrowSettings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => Object.hasOwn(throwSettingRules, name)));

/** Finds every release in a file. `overrides` win over the recording's own settings. */
export async function findReleases(path: string, overrides: Partial<ThrowSettings>, quiet: boolean): Promise<Findings> {
  const file = openFile(path);
  const progress = quiet ? undefined : createProgress(file);
  const releases: FoundRelease[] = [];
  const trackers = SIDES.map((hand) => createThrowTracker({ hand }));
  for (const tracker of trackers) {
    tracker.on('release', ({ hand, kind, time, detectedAt, position, velocity, angularVelocity, confidence }) => {
      releases.push({ hand, kind, time, detectedAt, position, velocity, angularVelocity, confidence });
    });
  }
  function configure(settings: object): void {
    for (const tracker of trackers) tracker.configure({ ...throwSettingsIn(settings), ...overrides });
  }

  let frameCount = 0;
  let hasHands = false;
  try {
    const { settings, frames } = await streamRecording(file.bytes, {
      name: file.name,
      onProgress: (bytes) => progress?.update(bytes, frameCount),
      onWarning(message) {
        progress?.clear();
        warn(message);
      },
    });
    configure(settings);
    for await (const frame of frames) {
      if (frame.configure) configure(frame.configure);
      for (const tracker of trackers) tracker.update(frame);
      frameCount++;
      hasHands ||= isPose(frame.left) || isPose(frame.right);
    }
  } finally {
    progress?.clear();
  }
  return { releases, frameCount, hasHands, endsClosed: trackers.some(({ closed }) => closed) };
}

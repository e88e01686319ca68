import type { InputFrame, InputSource, Settings } from 'handfeel';
import type { LabsContext } from '../context.js';
import { correctBodies } from './body-track.js';
import type { Loaded } from './load.js';

/** A recording that does not name one of these was made before there was such a setting. */
const AT_FIRST: Partial<Settings> = { solidHands: false, gripsOnly: false, respawnDistance: 0 };

/** One run through a recording, from its first frame. */
export interface Take {
  /** How many frames have been played. */
  readonly played: number;
  readonly inHeadset: boolean | undefined;
  /** Feeds the frames that the recorded page took in for one picture. A slow page's pointer gives several. */
  feed(feed: Parameters<InputSource['poll']>[1]): void;
  /** Does what that page did next: it moved the world on, and perhaps a button was clicked. */
  act(): void;
}

/** `asRecorded` applies the recording's settings and gravity, and keeps the bodies on their recorded paths. */
export function startTake(loaded: Loaded, asRecorded: boolean, context: LabsContext): Take {
  const { stage, tuning, preferences, bodies } = context;
  const { frames, notes } = loaded;
  const gravityFrom = new Map(notes?.gravity.map(({ frame, value }) => [frame, value]));
  const correct = correctBodies(bodies, notes?.bodies ?? []);
  let settings: Partial<Settings> = { ...AT_FIRST, ...loaded.settings };
  let preferred = { gravity: gravityFrom.get(0), respawn: true };

  function impose(index: number): void {
    const { configure, notes } = frames[index];
    if (configure) {
      settings = { ...settings, ...configure };
      tuning.impose(settings);
    }
    if (gravityFrom.has(index) || notes.respawn !== undefined) {
      preferred = { gravity: gravityFrom.get(index) ?? preferred.gravity, respawn: notes.respawn ?? preferred.respawn };
      preferences.impose(preferred);
    }
    // The last frames have no notes, and there the bodies go their own way.
    if (index < loaded.length) correct(notes.bodies);
  }

  const take = {
    played: 0,
    inHeadset: frames[0].notes.headset,
    feed(feed: (frame: InputFrame) => void) {
      do {
        const frame = frames[take.played];
        if (asRecorded) impose(take.played);
        take.inHeadset = frame.notes.headset ?? take.inHeadset;
        take.played++;
        feed(frame);
      } while (take.played < frames.length && !frames[take.played].notes.actions);
    },
    act: () => frames[take.played]?.notes.actions?.forEach(stage.actions.perform),
  };
  tuning.impose(asRecorded ? settings : undefined);
  preferences.impose(asRecorded ? preferred : undefined);
  return take;
}

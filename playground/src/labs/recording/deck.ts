import { messageOf } from '../../common/message-of.js';
import type { LabsContext } from '../context.js';
import { type Loaded, loadRecording } from './load.js';
import { type Playback, startPlayback } from './playback.js';
import { createRecording, type Recording } from './recording.js';
import { createSafeguard, type Safeguard } from './safeguard.js';

/** Records or replays, never both at once. */
export interface Deck {
  readonly recording: Recording;
  readonly safeguard: Safeguard;
  readonly playback: Playback | undefined;
  /** That a file is being read, or why it could not be. */
  readonly message: string;
  /** A bad file leaves everything as it was. */
  replay(file: File): Promise<void>;
  /** Also gives up a file that is still being read. */
  leaveReplay(): void;
}

export function describeLoaded({ name, throws, throwTimes }: Loaded): string {
  const { length } = throwTimes ?? throws;
  const count = length === 1 ? '1 throw' : `${length || 'no'} throws`;
  return `${name}: ${throwTimes || length === 0 ? count : `up to ${count}`}.`;
}

export function createDeck(context: LabsContext): Deck {
  const { stage, sceneName } = context;
  let latest: File | undefined;

  const recording = createRecording(context);
  const deck = {
    recording,
    safeguard: createSafeguard(recording),
    playback: undefined as Playback | undefined,
    message: '',
    async replay(file: File) {
      latest = file;
      deck.message = `Reading ${file.name}...`;
      const loaded = await loadRecording(file, sceneName).catch(messageOf);
      // Another file was chosen, or a trial begun, while this one was being read.
      if (file !== latest) return;
      deck.message = typeof loaded === 'string' ? loaded : '';
      if (typeof loaded === 'string') return stage.notify(loaded);
      recording.stop();
      deck.leaveReplay();
      deck.playback = startPlayback(loaded, context);
      // In a headset the notice would cover the panel, which says the same.
      if (stage.renderer.xr.isPresenting) return;
      stage.notify([`Replaying ${describeLoaded(loaded)}`, ...loaded.warnings].join(' '));
    },
    leaveReplay() {
      latest = undefined;
      deck.message = '';
      deck.playback?.stop();
      deck.playback = undefined;
    },
  };
  return deck;
}

import { createRecorder, type Recorder } from 'handfeel/recording';
import { SIDES } from '../../common/sides.js';
import { cancelPress } from '../cancel-press.js';
import type { LabsContext } from '../context.js';
import { differences } from '../settings/tuning.js';
import type { TrialRecord } from '../trial/trial.js';
import { bytesOf, MOST_BYTES } from './memory.js';
import type { Notes } from './notes.js';

/** Records the player, with every change of settings or gravity along the way. */
export interface Recording {
  readonly running: boolean;
  /** The length of the running or the last recording. */
  readonly seconds: number;
  /** `trial` is saved as it stands when the file is made. */
  start(trial?: TrialRecord): void;
  stop(): void;
  /** Whether there is a finished recording to download. */
  readonly ready: boolean;
  file(): File;
}

export function createRecording({ stage, sceneName, reset, preferences }: LabsContext): Recording {
  const { hands } = stage;
  let recorder: Recorder = createRecorder();
  let name = '';
  let unsubscribe: (() => void) | undefined;

  function start(trial?: TrialRecord): void {
    stop();
    reset();
    const notes: Notes = { playground: 1, scene: sceneName, gravity: [], trial };
    let settings = hands.settings;
    let bytes = 0;
    let startedAt: number | undefined;
    recorder = createRecorder({ settings, notes });
    name = `handfeel-${sceneName}-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.jsonl`;
    recording.seconds = 0;

    unsubscribe = hands.on('frame', (frame) => {
      if (hands.settings !== settings) recorder.configure(differences(hands.settings, settings));
      settings = hands.settings;
      if (notes.gravity.at(-1)?.value !== preferences.gravity) {
        notes.gravity.push({ frame: recorder.frameCount, value: preferences.gravity });
      }
      // A press from before the start cannot be replayed, so it is ended, for the player and the replay alike.
      if (startedAt === undefined) for (const side of SIDES) cancelPress(frame, side);
      recorder.add(frame);
      startedAt ??= frame.time;
      recording.seconds = frame.time - startedAt;
      bytes += bytesOf(frame);
      if (bytes < MOST_BYTES) return;
      stop();
      stage.notify('The recording has stopped, as it is as long as memory allows. It can be downloaded from Labs.');
    });
  }

  function stop(): void {
    unsubscribe?.();
    unsubscribe = undefined;
  }

  const recording = {
    get running() {
      return unsubscribe !== undefined;
    },
    get ready() {
      return unsubscribe === undefined && recorder.frameCount > 0;
    },
    seconds: 0,
    start,
    stop,
    file: () => new File([recorder.blob()], name),
  };
  return recording;
}

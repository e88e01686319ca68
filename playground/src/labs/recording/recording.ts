import type { InputFrame } from 'handfeel';
import { createRecorder, type Recorder } from 'handfeel/recording';
import { download } from '../../common/files.js';
import { SIDES } from '../../common/sides.js';
import { cancelPress } from '../cancel-press.js';
import type { LabsContext } from '../context.js';
import { differences } from '../settings/tuning.js';
import type { TrialRecord } from '../trial/trial.js';
import { alignSteps } from './align-steps.js';
import { namesOf } from './body-track.js';
import { bytesOf, MOST_BYTES } from './memory.js';
import { noteFrames } from './note-frames.js';
import type { Notes } from './notes.js';

/** Records the player, with every change of settings or gravity along the way. */
export interface Recording {
  readonly running: boolean;
  /** Its file's. */
  readonly name: string;
  /** The length of the running or the last recording. */
  readonly seconds: number;
  /** `trial` is saved as it stands when the file is made. */
  start(trial?: TrialRecord): void;
  stop(): void;
  /** Whether there is a finished recording to download. */
  readonly ready: boolean;
  /** Whether there is one, running or finished, that has been neither downloaded nor given up. */
  readonly unsaved: boolean;
  file(): File;
  /** Stops it first. */
  download(): void;
  /** The user has agreed to lose it. */
  giveUp(): void;
}

export function createRecording(context: LabsContext): Recording {
  const { stage, sceneName, reset, preferences, bodies } = context;
  const { hands } = stage;
  let recorder: Recorder = createRecorder();
  let wanted = false;
  let throws: number[] = [];
  let stops: (() => void)[] = [];

  // It listens from the first, and so before a trial, whose last throw ends the recording.
  hands.on('release', ({ kind, player, time }) => {
    if (recording.running && kind === 'throw' && player === hands.player) throws.push(time);
  });

  function start(trial?: TrialRecord): void {
    stop();
    alignSteps(hands);
    reset();
    throws = [];
    const notes: Notes = { playground: 1, scene: sceneName, gravity: [], trial, bodies: namesOf(bodies), throws };
    const noter = noteFrames(context);
    let settings = hands.settings;
    let bytes = 0;
    let startedAt: number | undefined;
    recorder = createRecorder({ settings, notes });
    recording.name = `handfeel-${sceneName}-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.jsonl`;
    recording.seconds = 0;
    wanted = true;

    function add(frame: InputFrame): void {
      if (hands.settings !== settings) recorder.configure(differences(hands.settings, settings));
      settings = hands.settings;
      if (notes.gravity.at(-1)?.value !== preferences.gravity) {
        notes.gravity.push({ frame: recorder.frameCount, value: preferences.gravity });
      }
      // A press from before the start cannot be replayed, so it is ended, for the player and the replay alike.
      if (startedAt === undefined) for (const side of SIDES) cancelPress(frame, side);
      const frameNotes = noter.take();
      recorder.add({ ...frame, notes: frameNotes });
      startedAt ??= frame.time;
      recording.seconds = frame.time - startedAt;
      bytes += bytesOf(frame, frameNotes);
      if (bytes < MOST_BYTES) return;
      stop();
      stage.notify('The recording has stopped, as it is as long as memory allows. It can be downloaded from Labs.');
    }

    stops = [noter.stop, hands.on('frame', add)];
  }

  function stop(): void {
    for (const stopOne of stops.splice(0)) stopOne();
  }

  const recording: Recording & { name: string; seconds: number } = {
    get running() {
      return stops.length > 0;
    },
    get ready() {
      return !recording.running && recorder.frameCount > 0;
    },
    get unsaved() {
      return wanted && recorder.frameCount > 0;
    },
    name: '',
    seconds: 0,
    start,
    stop,
    file: () => new File([recorder.blob()], recording.name),
    download() {
      stop();
      download(recording.file());
      wanted = false;
    },
    giveUp() {
      wanted = false;
    },
  };
  return recording;
}

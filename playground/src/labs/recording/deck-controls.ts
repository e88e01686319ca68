import { chooseFile } from '../../common/files.js';
import { button, type Control, text, when } from '../controls.js';
import { describeTrial } from '../trial/trial.js';
import { type Deck, describeLoaded } from './deck.js';
import type { Playback } from './playback.js';

const SPEEDS = [0.1, 0.25, 0.5, 1];
/** Seconds of wind-up that are shown before a throw. */
const LEAD = 1;

const throwTimesOf = ({ loaded }: Playback): number[] => loaded.throwTimes ?? loaded.throws.map(({ time }) => time);

function describeClock({ time, seekingAt, duration }: Playback): string {
  const [now, goal, end] = [seekingAt ?? time, time, duration].map((seconds) => seconds.toFixed(1));
  return `${now} of ${end} s${seekingAt === undefined ? '' : `, on the way to ${goal} s`}`;
}

/** Goes to the next throw, and from the last to the first. */
function skipToThrow(playback: Playback): void {
  const starts = throwTimesOf(playback).map((time) => time - playback.loaded.frames[0].time - LEAD);
  playback.paused = false;
  playback.time = starts.find((start) => start > playback.time + 1e-6) ?? starts[0];
}

/** For use while `playback` gives one. */
function replayControls(playback: () => Playback, leave: () => void): Control[] {
  const pause = (paused: boolean) => () => {
    playback().paused = paused;
  };
  return [
    text('Replay', () => {
      const { loaded } = playback();
      const origin = loaded.foreign ? ['It was recorded elsewhere, so its hands are lent balls.'] : [];
      return [describeLoaded(loaded), ...origin, ...loaded.warnings].join(' ');
    }),
    {
      type: 'number',
      label: 'Position',
      help: 'Scrubbing plays every frame on the way, so the scene is as it was.',
      min: 0,
      max: 100,
      step: 0.1,
      unit: '%',
      get: () => Math.round((1000 * playback().time) / playback().duration) / 10 || 0,
      set(percent) {
        // Playing on would run past a slider that is held still, and rewind again and again.
        playback().paused = true;
        playback().time = (percent / 100) * playback().duration;
      },
    },
    text('Clock', () => describeClock(playback())),
    {
      type: 'choice',
      label: 'Speed',
      choices: SPEEDS.map((speed) => `${speed}x`),
      get: () => `${playback().speed}x`,
      set(choice) {
        playback().speed = Number.parseFloat(choice);
      },
    },
    {
      type: 'toggle',
      label: 'As recorded',
      help: "On: the recording's settings, gravity and bounces. Off: your settings, to see the same throws go another way.",
      visible: () => Object.keys(playback().loaded.settings).length > 0,
      get: () => playback().asRecorded,
      set(asRecorded) {
        playback().asRecorded = asRecorded;
      },
    },
    button('Pause', pause(true), { visible: () => !playback().paused }),
    button('Play', pause(false), { visible: () => playback().paused }),
    button('Next throw', () => skipToThrow(playback()), { visible: () => throwTimesOf(playback()).length > 0 }),
    button('Leave replay', leave, { help: 'Gives you your hands back.' }),
    text('Recorded trial', () => {
      const trial = playback().loaded.notes?.trial;
      return trial ? describeTrial(trial) : '';
    }),
  ];
}

export function createDeckControls(deck: Deck): Control[] {
  const { recording, safeguard } = deck;
  const record = () => safeguard.confirm('record again', recording.start);
  const idle = () => !deck.playback && !recording.running;
  return [
    text('Message', () => deck.message),
    ...when(idle, button('Record', record, { help: 'Starts the scene again. It replaces the last recording.' })),
    ...when(
      () => recording.running,
      button('Stop recording', recording.stop),
      text('Length', () => `Recording: ${recording.seconds.toFixed(1)} s`),
    ),
    ...when(() => deck.playback !== undefined, ...replayControls(() => deck.playback as Playback, deck.leaveReplay)),
    ...when(
      () => recording.ready,
      ...when(
        idle,
        button('Replay recording', () => deck.replay(recording.file())),
      ),
      button('Download recording', recording.download, {
        help: 'For this page, or for handfeel throws.',
      }),
    ),
    button('Load a recording', () => chooseFile(deck.replay), {
      help: "handfeel's own, or an A-Frame or IWER capture.",
      visible: () => !recording.running,
      pageOnly: true,
    }),
  ];
}

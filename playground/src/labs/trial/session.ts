import { Box3, Vector3 } from 'three';
import { landingOf } from '../../common/ballistics.js';
import { download } from '../../common/files.js';
import type { PlayScene } from '../../stage/scene.js';
import type { LabsContext } from '../context.js';
import type { Deck } from '../recording/deck.js';
import { isAttempt } from './attempt.js';
import { type Contender, createTrial, describeTrial, type Trial } from './trial.js';

/** Runs blind trials on the player's throws, and records each. */
export interface TrialSession {
  /** The one that is running. */
  readonly trial: Trial | undefined;
  /** The last one's outcome, in words. */
  readonly result: string;
  start(contenders: [Contender, Contender], throwsEach: number): void;
  /** Ends it early, with the throws so far. */
  stop(): void;
  /** Downloads the last one's recording. */
  download(): void;
}

export function createTrialSession(
  context: LabsContext,
  deck: Deck,
  target: NonNullable<PlayScene['trialTarget']>,
): TrialSession {
  const { stage, tuning } = context;
  const { hands, world } = stage;
  let file: File | undefined;

  hands.on('release', (release) => {
    const { trial } = session;
    const { player, hand, object, position, velocity, time } = release;
    if (!trial || player !== hands.player || !isAttempt(release, player[hand].source, target.position)) return;
    const [x, y, z] = target.position;
    const radius = Math.min(...new Box3().setFromObject(object).getSize(new Vector3())) / 2;
    const landing = landingOf({ position, velocity, gravity: -world.gravity.y }, y + radius);
    trial.add(time, [landing.x - x, landing.z - z]);
    if (trial.next) return tuning.impose(trial.next);
    session.stop();
    stage.notify('The trial is over. Its results are in Labs.');
  });

  const session = {
    trial: undefined as Trial | undefined,
    result: '',
    start(contenders: [Contender, Contender], throwsEach: number) {
      deck.leaveReplay();
      const trial = createTrial(contenders, { throwsEach, radius: target.radius });
      tuning.impose(trial.next);
      deck.recording.start(trial.record);
      session.trial = trial;
      stage.notify(`Throw ${trial.length} balls at the rings on the grass.`);
    },
    stop() {
      if (!session.trial) return;
      session.result = describeTrial(session.trial.record);
      session.trial = undefined;
      deck.recording.stop();
      file = deck.recording.file();
      tuning.impose();
    },
    download() {
      // Another recording may have been made since.
      if (file?.name === deck.recording.name) deck.recording.download();
      else if (file) download(file);
    },
  };
  return session;
}

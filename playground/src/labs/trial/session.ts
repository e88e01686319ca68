import { type Release, reestimate } from 'handfeel';
import { Box3, Vector3 } from 'three';
import { landingOf } from '../../common/ballistics.js';
import type { PlayScene } from '../../stage/scene.js';
import type { LabsContext } from '../context.js';
import type { Deck } from '../recording/deck.js';
import { type Contender, createTrial, describeTrial, type Trial } from './trial.js';

/** In m/s. A slower hand was putting something down. */
const LEAST_SWING = 2;

/** Judged by the hand alone. By the release's own speed, settings that fumble a throw would escape the miss. */
function wasSwung(release: Release): boolean {
  const plain = {
    estimator: 'peak',
    estimatorWindow: 0.25,
    leverage: 0,
    centersOfMass: {},
    boost: 1,
    weight: 0,
  } as const;
  return Math.hypot(...reestimate(release, plain).velocity) >= LEAST_SWING;
}

/** Runs blind trials on the player's throws, and records each. */
export interface TrialSession {
  /** The one that is running. */
  readonly trial: Trial | undefined;
  /** The last one's outcome, in words. */
  readonly result: string;
  /** The last one's recording. */
  readonly file: File | undefined;
  start(contenders: [Contender, Contender], throwsEach: number): void;
  /** Ends it early, with the throws so far. */
  stop(): void;
}

export function createTrialSession(
  context: LabsContext,
  deck: Deck,
  target: NonNullable<PlayScene['trialTarget']>,
): TrialSession {
  const { stage, tuning } = context;
  const { hands, world } = stage;

  hands.on('release', (release) => {
    const { trial } = session;
    const { player, kind, object, position, velocity, time } = release;
    if (!trial || player !== hands.player || (kind !== 'throw' && kind !== 'drop') || !wasSwung(release)) return;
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
    file: undefined as File | undefined,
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
      session.file = deck.recording.file();
      tuning.impose();
    },
  };
  return session;
}

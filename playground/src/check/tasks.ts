import { createPose, type Hand, type Side } from 'handfeel';
import { type Object3D, Quaternion, Vector3 } from 'three';
import { SIDES } from '../common/sides.js';
import type { Stage } from '../stage/scene.js';
import { chime } from '../stage/sound.js';
import { type Task, workedIf } from './task.js';

const THROWS = 6;
const LOBS = 5;
const LOB_INTERVAL = 4;
/** In metres. A ball that is lower has landed, and a hand that is this far behind the eyes is behind the back. */
const LANDED = 0.1;
const BEHIND = 0.15;
const BEHIND_SECONDS = 1;

/** Where the eyes are, and the level direction in which they look. */
function viewOf({ camera }: Stage): { eye: Vector3; ahead: Vector3 } {
  const ahead = new Vector3(0, 0, -1).applyQuaternion(camera.getWorldQuaternion(new Quaternion()));
  return { eye: camera.getWorldPosition(new Vector3()), ahead: ahead.setY(0).normalize() };
}

export const holdStill: Task = {
  title: 'Hold still',
  instruction: 'Hold both hands still in front of you.',
  limit: 7,
  start({ stage }) {
    const seen = new Set<Side>();
    return {
      update() {
        for (const side of SIDES) if (stage.hands.player[side].tracked) seen.add(side);
        return false;
      },
      outcome: () => workedIf(seen.size === 2, `${seen.size} of 2 hands seen`),
    };
  },
};

const grab: Task = {
  title: 'Grab',
  instruction: 'Pick up a ball with each hand.',
  limit: 15,
  start({ on }) {
    const grabbed = new Set<Side>();
    on('grab', ({ hand }) => grabbed.add(hand));
    return {
      update: () => grabbed.size === 2,
      outcome: () => workedIf(grabbed.size === 2, `${grabbed.size} of 2 hands`),
    };
  },
};

const throwAtTargets: Task = {
  title: 'Throw',
  instruction: `Throw ${THROWS} balls at the rings, some gently and some hard.`,
  limit: 33,
  start({ on, course }) {
    const flying = new Set<Object3D>();
    let [thrown, hits] = [0, 0];
    on('grab', ({ object }) => flying.delete(object));
    on('release', ({ kind, object }) => {
      if (kind !== 'throw') return;
      thrown++;
      flying.add(object);
    });
    return {
      update() {
        for (const ball of flying) {
          if (ball.position.y > LANDED) continue;
          flying.delete(ball);
          if (!course.isOnTarget(ball.position)) continue;
          hits++;
          course.cheer('On the rings!', ball.position, chime(523, 784));
        }
        return thrown >= THROWS && flying.size === 0;
      },
      outcome: () => workedIf(thrown >= THROWS / 2, `${thrown} thrown, ${hits} on the rings`),
    };
  },
};

const catchLobs: Task = {
  title: 'Catch',
  instruction: 'Catch the purple ball each time that it is lobbed to you.',
  limit: LOB_INTERVAL * (LOBS + 1),
  start({ on, stage, course }) {
    let [lobs, lastCaught, caught] = [0, 0, 0];
    on('grab', ({ object, kind }) => {
      if (object !== course.lobbed.mesh || kind !== 'catch' || lastCaught === lobs) return;
      lastCaught = lobs;
      caught++;
    });
    return {
      update(seconds) {
        if (lobs < LOBS && seconds >= LOB_INTERVAL * (lobs + 1)) {
          const chest = viewOf(stage).eye.add(new Vector3(lobs++ % 2 ? -0.15 : 0.15, -0.3, -0.35));
          course.lob(chest);
          course.play(chime(392), course.lobbed.mesh.position);
        }
        return lastCaught === LOBS;
      },
      outcome: () => workedIf(caught > 0, `${caught} of ${lobs} caught`),
    };
  },
};

const behindTheBack: Task = {
  title: 'Behind the back',
  instruction: 'Hold a ball behind your back, count to two, and bring it round again.',
  limit: 17,
  start({ on, stage }) {
    const pose = createPose();
    /** When each hand went out of sight with a ball. */
    const hiddenAt = new Map<Hand, number>();
    let cameBack = false;
    let lost: string | undefined;
    on('release', ({ player, hand, kind, cause }) => {
      if (hiddenAt.delete(player[hand]) || cause) lost = `the ball was lost (${cause ?? kind})`;
    });
    return {
      update(seconds) {
        const { eye, ahead } = viewOf(stage);
        for (const hand of SIDES.map((side) => stage.hands.player[side]).filter(({ held }) => held)) {
          const forward = new Vector3(...hand.getPose(pose).position).sub(eye).dot(ahead);
          if (forward < -BEHIND || !hand.tracked) hiddenAt.set(hand, hiddenAt.get(hand) ?? seconds);
          else if (forward > 0) {
            cameBack ||= seconds - (hiddenAt.get(hand) ?? seconds) >= BEHIND_SECONDS;
            hiddenAt.delete(hand);
          }
        }
        return cameBack;
      },
      outcome: () => workedIf(cameBack, cameBack ? 'the ball was kept' : (lost ?? 'no ball went behind and came back')),
    };
  },
};

const bareHands: Task = {
  title: 'Bare hands',
  instruction: 'Put down any controllers. Then pick up a ball with your fingers, and throw it.',
  limit: 24,
  start({ on, stage }) {
    const offered = stage.renderer.xr.getSession()?.enabledFeatures?.includes('hand-tracking') ?? true;
    const { left, right } = stage.hands.player;
    let [seen, grabbed, thrown] = [false, false, false];
    on('grab', ({ player, hand }) => (grabbed ||= player[hand].source === 'hand'));
    on('release', ({ player, hand, kind }) => (thrown ||= kind === 'throw' && player[hand].source === 'hand'));
    return {
      update() {
        seen ||= [left, right].some(({ tracked, source }) => tracked && source === 'hand');
        return thrown || !offered;
      },
      outcome() {
        if (!offered) return { result: 'unavailable', detail: 'this browser offers no hand tracking' };
        if (grabbed) return workedIf(thrown, thrown ? 'grabbed and threw' : 'grabbed, but did not throw');
        return workedIf(false, seen ? 'hands were seen, but took nothing' : 'no bare hand was seen');
      },
    };
  },
};

/** Their limits add up to two minutes. */
export const TASKS: readonly Task[] = [holdStill, grab, throwAtTargets, catchLobs, behindTheBack, bareHands];

import type { Vec3 } from 'handfeel';
import { type Object3D, Vector3 } from 'three';
import { createPose } from '../../common/pose.js';
import type { Effects } from '../../stage/effects.js';
import type { Stage } from '../../stage/scene.js';
import { chime } from '../../stage/sound.js';
import { addStatus } from '../../stage/status.js';
import { onBench } from '../layout.js';
import { addCatcher, HOME, MITT } from './catcher.js';
import { addRobot } from './robot.js';

const ADVICE = ['Try everything', 'Drag things about, or flick a ball to the robot.'] as const;
const INVITATION = 'Throw me a ball!';
/** A throw toward it at this many m/s was meant for it. */
const HARD = 5;
const PRAISE = ['Got it!', 'Nice throw!', 'Coming back!'];
/** On a screen it lobs onto the mat, so that a pointer has the ball in sight the whole way. */
const ON_SCREEN = onBench(0.1, 0.04, 0.17);
/** From the eyes. */
const BEFORE_CHEST = new Vector3(0.1, -0.35, -0.4);

/** The robot who plays catch, and counts the rally. Returns a function that starts it afresh. */
export function addPartner(stage: Stage, { cheer, play }: Effects): () => void {
  const { hands, camera } = stage;
  const robot = addRobot(stage);
  hands.addTarget({ position: HOME.clone().add(MITT).toArray() });

  const setStatus = addStatus(stage, ...ADVICE);
  const small = matchMedia('(max-width: 860px), (max-height: 420px)');
  function say(words: string, lasting = false): void {
    robot.say(words, lasting);
    // Over its head they are too small to read there.
    if (small.matches) setStatus('The robot says', words);
  }

  function aim(): Vec3 {
    const head = stage.inHeadset && hands.player.getHead(createPose());
    return head ? new Vector3(...head.position).add(BEFORE_CHEST).toArray() : ON_SCREEN;
  }

  let catcher = addCatcher(stage, aim);
  let inPlay: Object3D | undefined;
  let rally = 0;

  hands.on('release', ({ kind, object, player, velocity }) => {
    if (kind !== 'throw' || player === catcher.player) return;
    const grabbable = hands.grabbableOf(object);
    if (grabbable && catcher.chase(grabbable)) inPlay = object;
    else if (velocity[2] < -HARD) say('Whoa! A bit softer?', true);
  });

  hands.on('grab', ({ kind, object, player }) => {
    if (object !== inPlay) return;
    if (player === catcher.player) {
      say(PRAISE[rally % PRAISE.length]);
      play(chime(587, 880), object.position);
    } else if (kind === 'catch') {
      say(++rally > 1 ? `${rally} in a row!` : 'Good catch!');
      if (rally % 5 === 0) cheer('Rally!', catcher.position.clone().setY(1.2), chime(523, 659, 784, 1047));
    } else rally = 0;
  });

  function invite(): void {
    inPlay = undefined;
    rally = 0;
    robot.say(INVITATION, true);
    setStatus(...ADVICE);
  }
  hands.on('stray', ({ object }) => object === inPlay && invite());

  stage.onFrame(() => {
    robot.root.position.copy(catcher.position);
    const watching = inPlay && inPlay.position.z > catcher.position.z + 0.6 && inPlay.position.z < -1;
    if (inPlay && watching) robot.gaze.copy(inPlay.position);
    else camera.getWorldPosition(robot.gaze);
  });

  invite();
  return () => {
    catcher.remove();
    catcher = addCatcher(stage, aim);
    invite();
  };
}

import { type InputFrame, SIDES } from '../../input/frame.js';
import { clonePose, createPose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import { createRandom } from '../random.js';
import { checkGravity, checkRange, checkSeconds, demand } from './arguments.js';
import { createSimulatedHand } from './hand.js';
import { type Body, BUTTON, createLimb, FIST } from './limb.js';
import type { SimulatedPlayer, SimulatedPlayerOptions } from './player-api.js';
import { addNoise, trackBareHand, trackController } from './tracking.js';

// A longer gap between polls is a hidden tab or a breakpoint. The player waits it out, and does not hurry after.
const LONGEST_POLL = 1;

/** A person with two controllers or bare hands, who moves, throws and catches on command. */
export function createSimulatedPlayer(options: SimulatedPlayerOptions = {}): SimulatedPlayer {
  const { seed = 1, rate = 90, noise = 0, rig, eyeHeight = 1.6, gravity = 9.81 } = options;
  const { source = 'controller', button = 'trigger' } = options;
  demand(Number.isFinite(seed), '`seed` as a number');
  checkRange(rate, 'rate', 10, 1000, 'Hz');
  checkRange(noise, 'noise', 0, 0.05, 'm');
  checkRange(eyeHeight, 'eyeHeight', 0.5, 3, 'm');
  checkGravity(gravity);
  demand(rig === undefined || (isPose(rig) && (rig.scale ?? 1) > 0), '`rig` as { position, orientation, scale }');
  demand(source === 'controller' || source === 'hand', '`source` as controller or hand');
  demand(button === 'trigger' || button === 'squeeze', '`button` as trigger or squeeze');

  const random = createRandom(seed);
  const origin = createPose();
  const body: Body = {
    step: 1 / rate,
    random,
    noise,
    fingers: source === 'hand' ? FIST : BUTTON,
    button,
    get rig() {
      return player.rig ?? origin;
    },
    get gravity() {
      return player.gravity;
    },
  };
  const limbs = [-1, 1].map((side) => createLimb(body, [side * 0.22, eyeHeight - 0.5, -0.3]));
  const [left, right] = limbs.map((limb, i) => createSimulatedHand(limb, SIDES[i]));
  const track = (i: number) => (source === 'hand' ? trackBareHand(limbs[i], SIDES[i]) : trackController(limbs[i]));
  // `owed`: seconds since `start` that frames have been asked for.
  const clock = { start: 0, owed: 0, made: 0, polledAt: Number.NaN };

  function makeFrames(seconds: number, feed: (frame: InputFrame) => void): void {
    clock.owed += seconds;
    while (clock.made <= clock.owed * rate + 1e-6) {
      if (clock.made++ > 0) {
        left.advance();
        right.advance();
      }
      const frame: InputFrame = {
        time: player.time,
        left: track(0),
        right: track(1),
        head: addNoise(player.head, noise, random),
      };
      if (player.rig) frame.rig = { ...player.rig, ...clonePose(player.rig) };
      feed(frame);
    }
  }

  const player: SimulatedPlayer = {
    left: left.hand,
    right: right.hand,
    head: { position: [0, eyeHeight, 0], orientation: [0, 0, 0, 1] },
    rig,
    gravity,
    get time() {
      return clock.start + Math.max(0, clock.made - 1) / rate;
    },
    poll(time, feed) {
      if (!Number.isFinite(time)) return;
      if (clock.made === 0) clock.start = time;
      const elapsed = time - clock.polledAt;
      clock.polledAt = time;
      makeFrames(elapsed > 0 ? Math.min(elapsed, LONGEST_POLL) : 0, feed);
    },
    run(seconds, feed) {
      checkSeconds(seconds ?? Number.NaN);
      makeFrames(seconds, feed);
    },
  };
  return player;
}

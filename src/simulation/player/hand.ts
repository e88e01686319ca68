import { quat, vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import { createQuat, createVec3, type Quat, toTracking } from '../../math/pose.js';
import { isQuat } from '../../math/valid.js';
import { checkGravity, checkObject, checkRange, checkSeconds, demand, vector } from './arguments.js';
import { catchObject, pickUp } from './catching.js';
import { type Action, along, close, isClosed, type Limb, open, pass, reachFor, toWorld, turn } from './limb.js';
import type { SimulatedHand } from './player-api.js';
import { poke } from './poking.js';
import { throwAt, throwWith } from './throwing.js';

const HALT_SECONDS = 0.12;

/** The commands of one hand, and the function that carries them out for one frame. */
export function createSimulatedHand(limb: Limb, side: Side): { hand: SimulatedHand; advance(): void } {
  const { body, path } = limb;
  // A command starts, and reads the world, only when its turn comes.
  let queue: (() => Action | undefined)[] = [];
  let running: Action | undefined;

  function enqueue(command: () => Action | undefined): SimulatedHand {
    queue.push(command);
    return hand;
  }

  const hand: SimulatedHand = {
    get busy() {
      return running !== undefined || queue.length > 0;
    },
    get closed() {
      return isClosed(limb);
    },
    get position() {
      return toWorld(body, path.position);
    },
    moveTo(point, seconds) {
      const goal = vector(point, 'point');
      checkSeconds(seconds);
      return enqueue(() => pass(limb, reachFor(limb, toTracking(createVec3(), body.rig, goal), seconds)));
    },
    turnTo(orientation, seconds = 0.3) {
      demand(isQuat(orientation), '`orientation` as [x, y, z, w]');
      checkSeconds(seconds);
      const goal = quat.normalize(createQuat(), orientation);
      const inTracking = () => quat.multiply(goal, quat.conjugate(createQuat(), body.rig.orientation), goal) as Quat;
      return enqueue(() => turn(limb, inTracking(), seconds));
    },
    close: () => enqueue(() => close(limb)),
    open: () => enqueue(() => open(limb)),
    pickUp(object, seconds) {
      checkObject(object);
      checkSeconds(seconds);
      return enqueue(() => pickUp(limb, object, seconds));
    },
    poke(point, direction) {
      const [place, way] = [vector(point, 'point'), vector(direction, 'direction')];
      demand(vec3.length(way) > 0, 'a `direction` that is not zero');
      return enqueue(() => poke(limb, side, place, way));
    },
    throw(velocity, { from } = {}) {
      const wanted = vector(velocity, 'velocity');
      const options = { from: from && vector(from, 'from') };
      return enqueue(() => throwWith(limb, wanted, options));
    },
    throwAt(point, given = {}) {
      const target = vector(point, 'point');
      const options = { ...given, from: given.from && vector(given.from, 'from') };
      checkRange(options.flightTime, 'flightTime', 0.01, 60, 's');
      checkGravity(options.gravity);
      if (options.object) checkObject(options.object);
      return enqueue(() => throwAt(limb, target, options));
    },
    catch(object, given = {}) {
      const { near, aimError } = given;
      const options = {
        ...given,
        near: near && vector(near, 'near'),
        aimError: aimError && vector(aimError, 'aimError'),
      };
      checkObject(object);
      checkRange(options.timingError, 'timingError', -5, 5, 's');
      checkRange(options.reach, 'reach', 0, 100, 'm');
      checkSeconds(options.timeout, 'timeout');
      checkGravity(options.gravity);
      return enqueue(() => catchObject(limb, object, options));
    },
    wait(seconds) {
      checkSeconds(seconds ?? Number.NaN);
      return enqueue(() => pass(limb, seconds));
    },
    call(callback) {
      demand(typeof callback === 'function', 'a function to `call`');
      return enqueue(() => void callback());
    },
    stop() {
      queue = [];
      running = undefined;
      path.plan(along(path.position, path.velocity, HALT_SECONDS / 2), HALT_SECONDS);
      // A press or release that was only intended never happens.
      const { ramp } = limb;
      if (ramp.elapsed <= 0) ramp.to = ramp.from;
      return hand;
    },
  };

  function advance(): void {
    // Only as many commands start as were waiting, so a callback that queues itself cannot hang a frame.
    for (let starts = queue.length; running?.next().done !== false; starts--) {
      running = undefined;
      if (starts === 0 || queue.length === 0) break;
      running = queue.shift()?.();
    }
    path.advance(body.step);
    limb.ramp.elapsed += body.step;
  }

  return { hand, advance };
}

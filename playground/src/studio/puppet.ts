import { createHandModel, type HandInput, type InputFrame, type InputSource, type Pose, type Side } from 'handfeel';
import { Euler, Quaternion } from 'three';
import { SIDES } from '../common/sides.js';

/** Where the studio shows the right hand's grip, and the head that it belongs to. */
const SPOT = [0.12, 1.3, -0.36];
export const HEAD: Pose = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };
export const spotOf = (side: Side): Pose['position'] => [side === 'left' ? -SPOT[0] : SPOT[0], SPOT[1], SPOT[2]];

/** Radians about X from a grip that hangs straight down to one that is held up to be looked at. */
export const RAISED = 2.3;

/** What the sliders say. */
export interface Strings {
  squeeze: number;
  trigger: number;
  index: number;
  thumb: number;
  /** Degrees that the palms turn up. */
  turn: number;
  tracked: boolean;
}

/** A pretended device, worked by the sliders. */
export interface Puppet extends InputSource {
  /** A controller's input profile. With none, the hands are bare and tracked. */
  profile: string | undefined;
}

export function createPuppet(strings: Strings): Puppet {
  // A tracker is played by a second pair of hands, whose joints are passed on as if they had been seen.
  const doubles = { left: createHandModel('left'), right: createHandModel('right') };
  const angles = new Euler();
  const rotation = new Quaternion();
  let last: number | undefined;

  function handOf(side: Side, seconds: number): HandInput {
    const { squeeze, trigger, index, thumb } = strings;
    const sign = side === 'left' ? -1 : 1;
    angles.set(RAISED, (sign * -strings.turn * Math.PI) / 180, 0, 'XYZ');
    const grip: Pose = { position: spotOf(side), orientation: rotation.setFromEuler(angles).toArray() };
    const controls = { squeeze, trigger, squeezePressed: squeeze > 0.5, touches: { index, thumb } };
    if (puppet.profile) return { ...grip, ...controls, profiles: [puppet.profile] };
    doubles[side].update(seconds, { ...grip, ...controls });
    return { ...grip, source: 'hand', joints: doubles[side].getJoints([]) };
  }

  const puppet: Puppet = {
    profile: undefined,
    poll(time, feed) {
      const frame: InputFrame = { time, head: HEAD };
      if (strings.tracked) for (const side of SIDES) frame[side] = handOf(side, time - (last ?? 0));
      last = time;
      feed(frame);
    },
  };
  return puppet;
}

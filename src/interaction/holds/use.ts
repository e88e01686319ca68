import { unit } from '../../math/scalar.js';
import { type HandRecord, handEvent } from '../hand/record.js';
import type { World } from '../world.js';
import type { GraspRecord } from './registry.js';

// Finer changes of the trigger are sensor noise.
const USE_STEP = 0.01;
// A bare index finger pulls a trigger from 0 to 1 between these curls. One at rest has 0.3.
const SLACK_CURL = 0.35;
const PULLED_CURL = 0.65;
// It presses above the first of these values, and is off the trigger again below the second.
const PRESS = 0.7;
const UNPRESS = 0.35;
// It counts only once it has been off the trigger for this many seconds, since in a grab it may close after the others.
const READY_SECONDS = 0.2;
// In the player's metres a second. The whole hand clenches in a swing, so no pull begins above this speed.
const FASTEST_PULL = 1.5;
// A hand that closes or opens moves its other fingers too. They may stray this far from where they lately were.
const STEADY_CURL = 0.25;
const STEADY_SECONDS = 0.15;
// In palm lengths. A finger whose tip is this near the thumb's, while the others are open, is pinching.
const PINCH_GAP = 0.4;

const finger = { value: 0, closed: false };

/** A bare index finger as a trigger. The result is reused. */
function readIndexFinger({ hand, use, indexFinger: state }: GraspRecord): typeof finger {
  const { curls, pinchGap } = hand.fingers.shape;
  const { elapsed } = hand.player.tracking;
  const value = unit((curls[1] - SLACK_CURL) / (PULLED_CURL - SLACK_CURL));
  const others = (curls[2] + curls[3]) / 2;
  const steady = Math.abs(others - state.others) < STEADY_CURL && hand.motion.smoothedSpeed < FASTEST_PULL;
  state.others += (others - state.others) * Math.min(1, elapsed / STEADY_SECONDS);
  const pinching = pinchGap < PINCH_GAP && others < (SLACK_CURL + PULLED_CURL) / 2;
  if (!hand.tracking.tracked || !hand.fingers.jointed || pinching || !(steady || use.pressed)) state.readyFor = 0;
  else if (value < UNPRESS) state.readyFor += elapsed;
  else if (state.readyFor < READY_SECONDS) state.readyFor = 0;
  // A press needs two frames in a row, since fingers that hide each other are often misread for one.
  const pulled = Math.min(value, state.lastValue);
  state.lastValue = value;
  finger.value = state.readyFor < READY_SECONDS ? 0 : pulled;
  finger.closed = finger.value > (use.pressed ? UNPRESS : PRESS);
  return finger;
}

/** Whether a bare index finger should be left free. A hand near an object takes it so only if that was set for it. */
function isAtTool(hand: HandRecord, grasp: GraspRecord | undefined): boolean {
  return (grasp?.hold.grabbable.settings ?? hand.hover.current?.ownSettings)?.grabWith === 'squeeze';
}

/** Whatever the hand has free to work a tool with. A mouse holds by its `trigger`, and its right button is `squeeze`. */
function readTrigger(grasp: GraspRecord): typeof finger | undefined {
  const { source, controls } = grasp.hand.tracking;
  const { grabWith } = grasp.hold.grabbable.settings;
  if (source === 'hand') return grabWith === 'squeeze' ? readIndexFinger(grasp) : undefined;
  if ((grasp.control ?? grabWith) === 'squeeze') return controls.trigger;
  return source === 'pointer' && grabWith === 'squeeze' ? controls.squeeze : undefined;
}

/** Sends `use` as the hand works what it holds. */
export function reportUse(world: World, hand: HandRecord): void {
  const grasp = world.holds.graspOf(hand);
  hand.tracking.reader.atTool = isAtTool(hand, grasp);
  if (!grasp) return;
  const { use, hold } = grasp;
  const trigger = readTrigger(grasp);
  if (!trigger) return;
  const { value, closed } = trigger;
  const reachedEnd = value !== use.value && (value === 0 || value === 1);
  if (Math.abs(value - use.value) < USE_STEP && !reachedEnd && closed === use.pressed) return;
  use.value = value;
  use.pressed = closed;
  world.events.announce('use', { ...handEvent(hand, hold.grabbable), ...use });
}

import { type ControlState, hardestPressed } from '../../grip/controls.js';
import type { World } from '../world.js';
import type { HandRecord } from './record.js';

/** The control that holds, or else the one pressed hardest among those that could grab. */
export function pressureOf(world: World, hand: HandRecord): ControlState {
  const { controls, source } = hand.tracking;
  const { grabWith } = hand.hover.current?.settings ?? world.settings;
  const holding = world.holds.graspOf(hand)?.control ?? hand.press.closedBy;
  return controls[holding ?? hardestPressed(controls, source, grabWith)];
}

const UNPRESSED: ControlState = { value: 0, peak: 0, releaseBelow: 0, closed: false };

/** A control keeps its last value while its hand is unseen, which counts only for as long as it stays closed. */
function shownPressure(world: World, hand: HandRecord): ControlState {
  const pressure = pressureOf(world, hand);
  return !hand.player.removed && (hand.tracking.tracked || pressure.closed) ? pressure : UNPRESSED;
}

/** One object for the app to keep, whichever control it shows. */
export const createPressureView = (world: World, hand: HandRecord): ControlState => ({
  get value() {
    return shownPressure(world, hand).value;
  },
  get peak() {
    return shownPressure(world, hand).peak;
  },
  get releaseBelow() {
    return shownPressure(world, hand).releaseBelow;
  },
  get closed() {
    return shownPressure(world, hand).closed;
  },
});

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

/** One object for the app to keep, whichever control it shows. */
export const createPressureView = (world: World, hand: HandRecord): ControlState => ({
  get value() {
    return pressureOf(world, hand).value;
  },
  get peak() {
    return pressureOf(world, hand).peak;
  },
  get releaseBelow() {
    return pressureOf(world, hand).releaseBelow;
  },
  get closed() {
    return pressureOf(world, hand).closed;
  },
});

import { type ControlSet, grabbingControl, setOf } from '../../grip/controls.js';
import type { ReleaseCause } from '../../throwing/release.js';
import { hasSlippedOff, loosen } from '../holds/loosen.js';
import type { GraspRecord } from '../holds/registry.js';
import { letGo } from '../holds/release.js';
import { continueAttempt, startAttempt } from '../targeting/attempt.js';
import { endTouch } from '../targeting/touch.js';
import type { World } from '../world.js';
import type { HandRecord } from './record.js';

/** Passes an intent to the player's character. Returns false if the character leaves that intent to the default. */
function tellCharacter(world: World, hand: HandRecord, intent: 'close' | 'open'): boolean {
  const { character } = hand.player;
  if (!character[intent]) return false;
  world.events.emitter.guard(() => character[intent]?.(hand.handle));
  return true;
}

const isToggled = (grasp: GraspRecord): boolean => grasp.hold.grabbable.settings.holdMode === 'toggle';

function open(world: World, hand: HandRecord): void {
  hand.press.open(() => {
    if (tellCharacter(world, hand, 'open')) return;
    const grasp = world.holds.graspOf(hand);
    // A pointer is gone once its press ends, so it cannot keep a toggled object.
    if (grasp && (!isToggled(grasp) || hand.tracking.source === 'pointer') && !loosen(grasp)) letGo(world, grasp);
  });
}

/** An open hand may hold a toggled or given object. Only the control that took it, if any did, closes the hand again. */
function pressWhileHolding(world: World, grasp: GraspRecord, pressed: ControlSet): void {
  const { hand } = grasp;
  if (hand.press.closedBy) return;
  if (hasSlippedOff(grasp) && !pressed) {
    letGo(world, grasp);
    return;
  }
  const candidates = grasp.control ? pressed & setOf(grasp.control) : pressed;
  const control = grabbingControl(candidates, hand.tracking.source, grasp.hold.grabbable.settings.grabWith);
  if (!control) return;
  grasp.control = control;
  grasp.handle.loose = false;
  hand.press.closeWith(control);
  if (!tellCharacter(world, hand, 'close') && isToggled(grasp)) letGo(world, grasp);
}

function pressWhileEmpty(world: World, hand: HandRecord, pressed: ControlSet): void {
  const { grabWith } = hand.hover.current?.settings ?? world.settings;
  const control = hand.press.closedBy ? undefined : grabbingControl(pressed, hand.tracking.source, grabWith);
  hand.attempt.addControls(pressed);
  if (control) hand.press.closeWith(control);
  if (!hand.player.character.close) startAttempt(world, hand);
  else if (control) tellCharacter(world, hand, 'close');
}

/** Turns this frame's presses and openings into close and open intents. */
export function actOnControls(world: World, hand: HandRecord): void {
  const { press, tracking } = hand;
  const pressed = press.read(tracking.controls);
  hand.attempt.keepControls(press.closedControls);
  if (press.closedBy && !tracking.controls[press.closedBy].closed) open(world, hand);

  const grasp = world.holds.graspOf(hand);
  if (grasp) pressWhileHolding(world, grasp, pressed);
  else if (pressed) pressWhileEmpty(world, hand, pressed);
  else continueAttempt(world, hand);
}

/** Cancels the hand's hold and whatever it was about to take, as when the system takes the input. */
export function interrupt(world: World, hand: HandRecord, cause: ReleaseCause): void {
  hand.attempt.stop();
  hand.hover.forgetPassed();
  endTouch(world, hand);
  const grasp = world.holds.graspOf(hand);
  if (grasp) letGo(world, grasp, { kind: 'cancel', cause });
  if (hand.press.closedBy) open(world, hand);
}

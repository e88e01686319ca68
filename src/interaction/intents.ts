import type { Control } from '../throwing/hand-state.js';
import { continueClosing, startClosing, stopClosing } from './closing.js';
import { CONTROLS, firstAllowed } from './controls.js';
import type { HandRecord } from './hand-record.js';
import { letGo } from './let-go.js';

/** Hands an intent to the character. False if it leaves that intent to the default. */
function tellCharacter(hand: HandRecord, intent: 'close' | 'open'): boolean {
  const { character } = hand.player;
  if (!character[intent]) return false;
  hand.world.emitter.guard(() => character[intent]?.(hand.handle));
  return true;
}

function open(hand: HandRecord, control: Control): void {
  hand.control = undefined;
  hand.clenched = false;
  hand.opening = control;
  // A pointer is gone once its press ends, so it cannot keep a toggled object.
  const keeps = hand.grasp?.item.settings.holdMode === 'toggle' && hand.state.source !== 'pointer';
  if (!tellCharacter(hand, 'open') && hand.grasp && !keeps) letGo(hand.grasp);
  hand.opening = undefined;
}

/** A press while holding counts only if it is the grabbing control, come back to a hold that outlasted it. */
function pressWhileHolding(hand: HandRecord, pressed: number): void {
  const { grasp } = hand;
  if (!grasp || hand.control) return;
  const control = firstAllowed(
    hand,
    grasp.control ? pressed & (1 << CONTROLS.indexOf(grasp.control)) : pressed,
    grasp.item.settings,
  );
  if (!control) return;
  hand.control = grasp.control = control;
  if (!tellCharacter(hand, 'close') && grasp.item.settings.holdMode === 'toggle') letGo(grasp);
}

function pressWhileEmpty(hand: HandRecord, pressed: number): void {
  hand.presses |= pressed;
  const control = firstAllowed(hand, pressed, hand.hovered?.settings ?? hand.world.settings);
  const closes = control !== undefined && !hand.control;
  if (closes) hand.control = control;
  if (!hand.player.character.close) startClosing(hand);
  else if (closes) tellCharacter(hand, 'close');
}

/** Turns this frame's presses and openings into close and open intents. */
export function actOnControls(hand: HandRecord): void {
  const { controls } = hand.state;
  let closed = 0;
  for (let i = 0; i < CONTROLS.length; i++) if (controls[CONTROLS[i]].closed) closed |= 1 << i;
  const pressed = closed & ~hand.closedControls;
  hand.closedControls = closed;

  if (hand.presses && !(hand.presses & closed)) stopClosing(hand);
  hand.presses &= closed;
  if (hand.control && !controls[hand.control].closed) open(hand, hand.control);

  if (hand.grasp) pressWhileHolding(hand, pressed);
  else if (pressed) pressWhileEmpty(hand, pressed);
  else continueClosing(hand);
}

/** Takes everything out of the hand's grip and mind, as when the system takes the input. */
export function interrupt(hand: HandRecord): void {
  stopClosing(hand);
  hand.passed = undefined;
  if (hand.grasp) letGo(hand.grasp, 'cancel');
  if (hand.control) open(hand, hand.control);
}

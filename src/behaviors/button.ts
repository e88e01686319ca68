import { vec3 } from 'gl-matrix';
import { createMount, createPose, type Hand, type Mount, type Touch } from '../index.js';
import { Attachment } from './attachment.js';
import type { Button, ButtonEvents, ButtonOptions } from './button-api.js';
import { type CapContact, CapGauge } from './button-contact.js';
import { checkAxis, checkBoolean, checkNumber, checkOptions } from './checks.js';

// As shares of the travel: where a push counts, where it is over, and where a latched cap rests.
const PRESS = 0.8;
const RELEASE = 0.3;
const LATCHED = 0.5;
// In the player's metres. A push is over no sooner than a tremor could explain, however short the travel is.
const TREMOR = 0.005;
// A push that has counted may slip this much farther off the cap's edge, and go this far through it.
const SLIP = 0.012;
const OVERSHOOT = 0.15;
const RETURN_SECONDS = 0.06;
const CLICK = { down: 0.6, up: 0.25, seconds: 0.015 };

const cap = /* @__PURE__ */ createPose();
const rig = { .../* @__PURE__ */ createPose(), scale: 1 };

/** A button that a fingertip, a palm, a held object or a mouse pushes in along `axis`. The object is its cap. */
export function button(options: ButtonOptions): Button {
  checkOptions('button', options, ['axis', 'travel', 'latch', 'grab']);
  const axis = checkAxis('button', options.axis);
  const travel = checkNumber('button', options.travel, 'travel', 0);
  const latch = checkBoolean('button', options.latch ?? false, 'latch');
  const grab = checkBoolean('button', options.grab ?? false, 'grab');
  const attachment = new Attachment<ButtonEvents>('button', ['press', 'unpress']);
  const contacts = new Map<Hand, CapContact>();
  /** The hands whose push has counted and is not yet over. */
  const pushing = new Set<Hand>();
  let mount: Mount | undefined;
  let gauge: CapGauge;
  let pressed = false;
  let depth = 0;

  /** A pressed button that no hand is on was latched, or pressed by the app. */
  const restingDepth = (): number => (pressed && (latch || !pushing.size) ? travel * (latch ? LATCHED : 1) : 0);

  function moveCap(wanted: number): void {
    for (const contact of contacts.values()) wanted = Math.max(wanted, Math.min(travel, contact.depth));
    if (wanted === depth) return;
    depth = wanted;
    vec3.scale(cap.position, axis, depth);
    mount?.place(cap);
  }

  function setPressed(next: boolean, hand?: Hand): void {
    if (next === pressed) return;
    pressed = next;
    attachment.emit(next ? 'press' : 'unpress', { player: hand?.player, hand: hand?.side });
  }

  function push(hand: Hand): void {
    if (pushing.has(hand) || pushing.add(hand).size > 1) return;
    attachment.context?.vibrate(hand, CLICK.down, CLICK.seconds);
    setPressed(!latch || !pressed, hand);
  }

  function endPush(hand: Hand): void {
    if (!pushing.delete(hand) || pushing.size > 0) return;
    attachment.context?.vibrate(hand, CLICK.up, CLICK.seconds);
    if (!latch) setPressed(false, hand);
  }

  function leave(hand: Hand): void {
    contacts.delete(hand);
    endPush(hand);
    attachment.context?.wake();
  }

  function touch(touch: Touch): void {
    const { hand, part } = touch;
    // A mouse that only hovers has a fingertip on the cap too.
    if (!mount || (hand.source === 'pointer' && part !== 'held')) return;
    gauge.read(touch, depth);
    const contact = contacts.get(hand) ?? gauge.begin();
    if (!contact) return;
    const metre = hand.player.getRig(rig).scale / mount.scale;
    const counted = pushing.has(hand);
    const before = contact.depth;
    // The hand behind a finger that sweeps by from the side must not wedge the cap in.
    if (part === 'palm' && !counted && contacts.has(hand)) gauge.ignoreSlope(contact);
    contact.depth = gauge.depthOf(contact);
    if (contact.depth < Math.min(RELEASE * travel, PRESS * travel - TREMOR * metre)) endPush(hand);
    const slipped = gauge.overhangAt(contact, PRESS * travel) > (counted ? SLIP * metre : 0);
    const through = Math.min(before, contact.depth) > travel + OVERSHOOT * metre;
    if (slipped || through || (contact.depth < restingDepth() && contact.depth < before && !pushing.has(hand))) return;
    contacts.set(hand, contact);
    if (contact.depth >= PRESS * travel) push(hand);
    moveCap(contacts.size === 1 && contact.depth < before ? restingDepth() : depth);
    attachment.context?.wake();
    touch.stoppedAt = gauge.drawnBack(Math.max(0, contact.depth - travel));
  }

  return {
    touchedBy: ['fingertip', 'palm', 'held'],
    atDistance: true,
    on: attachment.on,
    get value() {
      return depth / travel;
    },
    get pressed() {
      return pressed;
    },
    set pressed(next) {
      setPressed(checkBoolean('button', next, 'pressed'));
      moveCap(restingDepth());
    },
    attach(object, context) {
      attachment.attach(object, context);
      mount = createMount(object, { holdMode: 'hold', twoHands: 'share' });
      // A press often removes the button. Left in, its cap would be further in each time that it was added.
      mount.poseAfterRemoval = createPose();
      gauge = new CapGauge(mount, axis);
      depth = 0;
      moveCap(restingDepth());
    },
    detach() {
      for (const hand of [...contacts.keys()]) leave(hand);
      attachment.detach();
      if (!attachment.object) mount = undefined;
      moveCap(restingDepth());
    },
    tick(seconds) {
      const rest = restingDepth();
      moveCap(Math.max(rest, depth - (travel * seconds) / RETURN_SECONDS));
      return depth > rest;
    },
    touch,
    untouch: ({ hand }) => leave(hand),
    accepts: ({ source, player }, kind) =>
      grab || kind === 'distance' || source === 'pointer' || player.character.fingers === false,
    grab(_hold, grasp) {
      grasp.drawnGrip = undefined;
      contacts.set(grasp.hand, { face: 0, margin: 0, depth: travel });
      push(grasp.hand);
      moveCap(travel);
    },
    release: (_hold, { hand }) => leave(hand),
  };
}

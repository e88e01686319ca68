import { vec3 } from 'gl-matrix';
import type { InputFrame, InputSource, Side } from '../../input/frame.js';
import { behaviorOf } from '../../interaction/behavior-of.js';
import type { Grabbable } from '../../interaction/handles.js';
import { createPose, IDENTITY, relativePose, toTracking } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { createCanvas } from './canvas.js';
import { flickVelocity, type Mark } from './flick.js';
import { type Pick, pick } from './pick.js';
import { WheelPinch } from './pinch.js';
import { advanceReach, createReach, followHandover, type Reach } from './reach.js';
import { TurningDrag } from './turn.js';
import type { PointerView } from './view.js';

export interface PointerOptions {
  /** The canvas. */
  element: HTMLElement;
  /** What may be picked. It is gone through afresh each time, so an array or set may change. */
  objects: Iterable<Grabbable>;
  getView(): PointerView;
  /** Multiplies the speed of flicks. Default 1. */
  strength?: number;
}

/** Mouse and touch as hands. It gives a frame on every `poll`, in which each pointer takes a free side, right first. */
export interface PointerInput extends InputSource {
  /** Forgets every press, and ignores the page until the next `poll`. */
  rest(): void;
  dispose(): void;
}

// How far off a press may be, in CSS pixels.
const MOUSE_MISS = 16;
const FINGER_MISS = 32;
// A slow page's frames are cut into steps no longer than this, so that a swing has the same shape there.
const LONGEST_STEP = 0.021;
const HOVER_SECONDS = 0.05;
const TRAIL_LENGTH = 256;
const SECOND_BUTTON = 2;

const takes = (picked: Pick | undefined, gesture: 'turn' | 'pinch'): picked is Pick =>
  !!picked && !!behaviorOf(picked.object).mouseGestures?.includes(gesture);

export function createPointerInput({ element, objects, getView, strength = 1 }: PointerOptions): PointerInput {
  if (!(strength > 0 && strength <= 4)) throw new RangeError('handfeel: strength must be above 0 and at most 4.');
  const { listen, markOf, showCursor, stop } = createCanvas(element, () => polledAt !== undefined);
  const hands: Partial<Record<Side, Reach>> = {};
  const pressed = new Map<number, Reach>();
  const head = createPose();
  const frame: InputFrame = { time: 0, head };
  let carried: Reach | undefined;
  let pinch: WheelPinch | undefined;
  let turned = false;
  let mouse: Mark | undefined;
  let polledAt: number | undefined;
  let pickedAt = -Infinity;
  let frameSeconds = 1 / 60;

  // A locked pointer is hidden and never moves, so it points at nothing.
  const pickAt = (mark: Mark, pixels: number): Pick | undefined =>
    element.ownerDocument?.pointerLockElement
      ? undefined
      : pick(objects, getView(), mark, pixels / element.clientHeight);

  function press(mark: Mark, pixels: number): Reach | undefined {
    const kept = carried;
    carried = undefined;
    kept?.trail.splice(0, Infinity, mark);
    if (kept) return kept;
    const side = (['right', 'left'] as const).find((side) => (hands[side]?.phase ?? 'over') === 'over');
    const picked = side && pickAt(mark, pixels);
    if (!picked) return undefined;
    hands[side] = createReach(picked, mark, 'taking');
    return hands[side];
  }

  function beginTurn(mark: Mark): Reach | undefined {
    const reach = !carried && takes(pickAt(mark, MOUSE_MISS), 'turn') ? press(mark, MOUSE_MISS) : undefined;
    if (reach) reach.turning = new TurningDrag(mark);
    return reach;
  }

  function spread(mark: Mark, factor: number): boolean {
    const picked = pinch ? undefined : pickAt(mark, 0);
    if (takes(picked, 'pinch') && !hands.left && (hands.right?.phase ?? 'over') === 'over') {
      pinch = new WheelPinch(picked, getView());
    }
    pinch?.spread(factor);
    return !!pinch;
  }

  function lift(event: PointerEvent): void {
    passSecondButton(event);
    const reach = pressed.get(event.pointerId);
    if (!reach) return;
    pressed.delete(event.pointerId);
    const view = getView();
    const cancelled = event.type !== 'pointerup';
    const flicks = !cancelled && behaviorOf(reach.pick.object).throws;
    const velocity = flicks ? flickVelocity(reach.trail, event.timeStamp / 1000, frameSeconds, view) : undefined;
    if (velocity) vec3.scale(velocity, velocity, strength * (view.rig?.scale ?? 1));
    if (reach.sticky && !velocity && !cancelled && !carried) carried = reach;
    else reach.end = { velocity, cancelled, seconds: 0 };
    reach.sticky = false;
  }

  /** The right button works a held tool. Says whether the pointer has one. */
  function passSecondButton({ pointerId, buttons }: PointerEvent): boolean {
    const reach = pressed.get(pointerId) ?? carried;
    if (reach?.holder?.held?.settings.grabWith !== 'squeeze') return false;
    reach.input.squeeze = buttons & SECOND_BUTTON ? 1 : 0;
    return true;
  }

  listen('pointerdown', (event) => {
    if (event.button === 2 && passSecondButton(event)) return true;
    // A press whose end was never heard.
    lift(event);
    const mark = markOf(event);
    let reach = event.button === 2 || (event.shiftKey && !event.button) ? beginTurn(mark) : undefined;
    turned = !!reach;
    if (!event.button) reach ??= press(mark, event.pointerType === 'touch' ? FINGER_MISS : MOUSE_MISS);
    if (!reach) return false;
    pinch?.end();
    pressed.set(event.pointerId, reach);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    return true;
  });
  listen('pointermove', (event) => {
    // A button that changes while another is down is reported as a move.
    passSecondButton(event);
    const mark = markOf(event);
    const trail = (pressed.get(event.pointerId) ?? carried)?.trail;
    mouse = event.pointerType === 'touch' || (event.buttons && !trail) ? undefined : mark;
    if (trail && trail.push(mark) > TRAIL_LENGTH) trail.splice(1, 1);
    // Orbit controls that follow one finger would take another's moves for it.
    return pressed.has(event.pointerId);
  });
  for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) listen(name, lift);
  listen('pointerleave', () => {
    mouse = undefined;
  });
  // Keeps the page from scrolling under a held thing, and leaves it free to scroll otherwise.
  listen('touchstart', () => pressed.size);
  listen('contextmenu', () => turned || hands.right?.input.squeeze !== undefined);
  listen('wheel', (event) => {
    const factor = Math.exp(clamp(-event.deltaY, -100, 100) / 1000);
    const moved = carried ? [carried] : [...pressed.values()];
    for (const reach of moved) reach.depth *= factor;
    return moved.length || spread(markOf(event), factor);
  });

  function hover(time: number): void {
    if ((hands.right?.phase ?? 'over') !== 'over' || Math.abs(time - pickedAt) < HOVER_SECONDS) return;
    pickedAt = time;
    const picked = mouse && pressed.size === 0 && pickAt(mouse, MOUSE_MISS);
    hands.right = mouse && picked ? createReach(picked, mouse, 'over') : undefined;
  }

  function advance(side: Side, view: PointerView, seconds: number): void {
    // One frame without the hand comes between two presses.
    if (hands[side]?.phase === 'gone') hands[side] = undefined;
    if (hands[side]) followHandover(hands[side], side, objects, view);
    frame[side] = hands[side] && advanceReach(hands[side], side, view, seconds);
  }

  function rest(): void {
    hands.left = hands.right = carried = pinch = mouse = polledAt = undefined;
    pressed.clear();
    showCursor();
  }

  return {
    poll(time, feed) {
      const view = getView();
      frameSeconds = clamp(time - (polledAt ?? time - 1 / 60), 1e-3, 0.5);
      polledAt = time;
      if (carried?.phase === 'holding' && !carried.pick.object.heldBy.length) {
        carried.end = { seconds: 0 };
        carried = undefined;
      }
      hover(time);
      showCursor(pressed.size || carried ? 'grabbing' : hands.right?.phase === 'over' ? 'grab' : undefined);
      frame.rig = view.rig;
      relativePose(head, view.rig ?? IDENTITY, view.camera);
      toTracking(head.position, view.rig, view.camera.position);

      const moving = pinch || hands.left || (hands.right && hands.right.phase !== 'over');
      const steps = moving ? Math.ceil(frameSeconds / LONGEST_STEP) : 1;
      for (let step = steps - 1; step >= 0; step--) {
        frame.time = time - (frameSeconds * step) / steps;
        if (!pinch) {
          advance('left', view, frameSeconds / steps);
          advance('right', view, frameSeconds / steps);
        } else if (!pinch.advance(frame, frameSeconds / steps)) pinch = undefined;
        feed(frame);
      }
    },
    rest,
    dispose() {
      rest();
      stop();
    },
  };
}

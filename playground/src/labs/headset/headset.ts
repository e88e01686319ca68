import type { Side } from 'handfeel';
import { SIDES } from '../../common/sides.js';
import type { Stage } from '../../stage/scene.js';
import { cancelPress } from '../cancel-press.js';
import type { Section } from '../controls.js';
import { createKeys } from './keys.js';
import { createOpener } from './opener.js';
import type { HeadsetPanel } from './panel.js';
import { createPointer } from './pointer.js';

/** B on a right controller and Y on a left one. */
const MENU_BUTTON = 5;

export interface Headset {
  /** The section on view, if the panel is open. */
  readonly showing: Section | undefined;
  /** Whether the player's hand is busy with the panel. */
  engages(side: Side): boolean;
  /** Once in every drawn frame. */
  update(): void;
  /** Shows the controls' present values. */
  refresh(): void;
}

/** Labs inside a headset: the button that opens it, the panel, and the hands that press both. */
export function createHeadset(stage: Stage, sections: Section[], status: () => string, cramped = false): Headset {
  const { xr } = stage.renderer;
  const keys = createKeys(stage);
  const pointers = { left: createPointer(stage, 'left', keys), right: createPointer(stage, 'right', keys) };
  const opener = createOpener(stage, () => show(true));
  const selecting = new Set<XRInputSource>();
  let loading: Promise<void> | undefined;
  let panel: HeadsetPanel | undefined;
  let open = false;
  let menuWasPressed = false;
  let framesInSession = 0;

  const surface = () => (open && panel ? panel : opener);
  const engages = (side: Side) => pointers[side].engaged && !stage.hands.input && !stage.hands.player[side].held;

  function show(shown: boolean): void {
    open = shown;
    if (open) void load();
  }

  function load(): Promise<void> {
    loading ??= import('./panel.js').then(
      ({ createHeadsetPanel }) => {
        panel = createHeadsetPanel(stage, opener.anchor, sections, () => show(false), cramped);
      },
      () => {
        loading = undefined;
        open = false;
        stage.notify('The Labs panel could not be loaded. Check the connection, and try again.');
      },
    );
    return loading;
  }

  /** A source that is pressing comes first: a Vision Pro pinch is one of its own, beside the tracked hand. */
  function sourceOf(session: XRSession, side: Side): XRInputSource | undefined {
    let found: XRInputSource | undefined;
    for (const source of session.inputSources) {
      const sideOfSource = source.handedness === 'left' ? 'left' : 'right';
      if (sideOfSource === side && (!found || selecting.has(source))) found = source;
    }
    return found;
  }

  function readMenuButton(session: XRSession): void {
    let pressed = false;
    for (const { hand, gamepad } of session.inputSources) pressed ||= !hand && !!gamepad?.buttons[MENU_BUTTON]?.pressed;
    if (pressed && !menuWasPressed) show(!open);
    menuWasPressed = pressed;
  }

  // A throw sweeps across the panel, and a hand about to take something is not aiming at the little button.
  function isOccupied(side: Side): boolean {
    const { held, hovered } = stage.hands.player[side];
    return !stage.hands.input && Boolean(held ?? (surface() === opener && hovered));
  }

  function point(session: XRSession | null, side: Side): void {
    const source = session ? sourceOf(session, side) : undefined;
    const selects = source !== undefined && selecting.has(source);
    pointers[side].update(isOccupied(side) ? undefined : source, selects, surface());
  }

  // A press on the panel is not a grab. Saying so in the frame itself lets a replay know it too.
  stage.hands.on('frame', (frame) => {
    for (const side of SIDES) if (engages(side)) cancelPress(frame, side);
  });
  xr.addEventListener('sessionstart', () => {
    const session = xr.getSession();
    session?.addEventListener('selectstart', ({ inputSource }) => selecting.add(inputSource));
    session?.addEventListener('selectend', ({ inputSource }) => selecting.delete(inputSource));
    framesInSession = 0;
  });
  xr.addEventListener('sessionend', () => {
    selecting.clear();
    open = false;
  });

  return {
    get showing() {
      return open ? panel?.section : undefined;
    },
    engages,
    update() {
      const session = xr.isPresenting ? xr.getSession() : null;
      opener.anchor.visible = session !== null;
      if (session) {
        // The camera takes the headset's pose only once a frame has been drawn.
        opener.follow(framesInSession++ < 3);
        readMenuButton(session);
        keys.update(surface(), isOccupied);
      }
      for (const side of SIDES) point(session, side);
      opener.object.visible = !(open && panel);
      panel?.update(open, pointers.left.hovered, pointers.right.hovered);
    },
    refresh() {
      if (xr.isPresenting) opener.setStatus(status());
      if (open) panel?.refresh();
    },
  };
}

import { measureFingers } from '../../grip/fingers.js';
import { FIST, PINCH } from '../../grip/tuning.js';
import { gripFromJoints } from '../../hand/grip-from-joints.js';
import { findController, isBareHand } from '../../input/controllers.js';
import type { HandInput, Side } from '../../input/frame.js';
import { composePoses, copyPose, createPose, mirrorPose, type Pose } from '../../math/pose.js';
import { type Actions, readControllerButtons, readHandButtons } from './buttons.js';
import { HandGrip } from './hand-grip.js';
import { createJointReader, type JointReader, readPose } from './poses.js';

// Above a resting finger, and below any grab.
const BUSY_BUTTON = 0.1;
const BUSY_FINGERS = 0.6;

const correction = /* @__PURE__ */ createPose();
const runtimeGrip = /* @__PURE__ */ createPose();
const jointsGrip = /* @__PURE__ */ createPose();
const levels = [0, 0, 0, 0];

/** One XR input source, and what is remembered of it. */
export class Device {
  readonly input: HandInput;
  readonly actions: Actions = { select: false, squeeze: false };
  tracked = false;
  /** Whether the player is pressing or closing it at all. */
  busy = false;
  /** Whether the system has ended a press since the last frame. */
  cancelled = false;
  readonly #profiles: string[];
  readonly #ray = createPose();
  readonly #touches = {};
  #joints: JointReader | undefined;
  #handGrip = new HandGrip();
  /** Whether it, or a source that it replaced, has had joints. */
  #hadJoints = false;
  /** The number of buttons by which it was last told to be a hand or a controller. */
  #judgedButtons: number | undefined;
  /** Whether a controller that loses its pose has a last one to go on with, and buttons that can be believed. */
  #outlastsPose = false;
  #pressed = false;
  #wasConnected = false;

  constructor(readonly source: XRInputSource) {
    const transient = source.targetRayMode === 'transient-pointer';
    this.#profiles = [...source.profiles];
    this.input = { ...createPose(), source: transient ? 'pointer' : 'controller', profiles: this.#profiles };
    this.actions.select = transient;
    this.refresh();
  }

  get hasJoints(): boolean {
    return this.#joints !== undefined;
  }

  /** Notices what has changed in the source with no event, and says whether it has gained joints. */
  refresh(): boolean {
    const { source, input } = this;
    if (input.source === 'pointer') return false;
    const hadReader = this.hasJoints;
    if (source.hand?.size) this.#joints ??= createJointReader(source.hand);
    const gained = this.hasJoints && !hadReader;
    if (gained) this.#noteJoints();
    const buttons = source.gamepad?.buttons.length ?? 0;
    // A change of kind would cancel a hold, so it waits for the press to end.
    if (buttons !== this.#judgedButtons && !this.busy) {
      input.source = isBareHand(this.#profiles, this.#hadJoints, buttons) ? 'hand' : 'controller';
      this.#judgedButtons = buttons;
    }
    return gained;
  }

  /** Carries on from a source that has left, if it is the same device. Chromium swaps sources as joints come and go. */
  takeOverFrom(previous: Device): void {
    if (previous.#hadJoints && previous.#profiles[0] === this.#profiles[0]) this.#noteJoints();
    this.refresh();
    if (previous.input.source !== this.input.source) return;
    copyPose(this.input, previous.input);
    this.#handGrip = previous.#handGrip;
    this.#outlastsPose = previous.#outlastsPose;
  }

  /** Brings `input` up to this frame. */
  read(side: Side, frame: XRFrame, base: XRSpace): void {
    const { source, input } = this;
    const wasPressed = this.#pressed;
    this.#readButtons();
    this.#readJoints(frame, base);
    input.ray = readPose(this.#ray, frame.getPose(source.targetRaySpace, base)) ? this.#ray : undefined;
    const pose = source.gripSpace && frame.getPose(source.gripSpace, base);
    const hasGrip = readPose(runtimeGrip, pose);
    input.emulated = (hasGrip && pose?.emulatedPosition) || undefined;
    input.poseLost = undefined;
    if (input.source === 'hand') this.#placeHand(side, hasGrip, wasPressed);
    else this.#placeController(side, hasGrip);

    // Losing tracking cancels a press too, and a hold outlasts that.
    input.cancelled = (this.cancelled && (this.tracked || input.source === 'pointer')) || undefined;
    this.cancelled = false;
  }

  #noteJoints(): void {
    this.#hadJoints = true;
    this.#judgedButtons = undefined;
  }

  #readButtons(): void {
    const { input, actions } = this;
    const buttons = input.source === 'pointer' ? undefined : this.source.gamepad?.buttons;
    if (input.source === 'hand') readHandButtons(input, buttons, actions);
    else readControllerButtons(input, this.#touches, buttons, actions);
    this.#pressed = Math.max(input.trigger ?? 0, input.squeeze ?? 0, +!!input.squeezePressed) > BUSY_BUTTON;
  }

  #readJoints(frame: XRFrame, base: XRSpace): void {
    const { input } = this;
    const seen = this.source.hand && this.#joints?.read(frame, base) ? this.#joints : undefined;
    input.joints = seen?.positions;
    input.jointOrientations = seen?.orientations;
    input.jointRadii = seen?.radii;
  }

  #placeHand(side: Side, hasGrip: boolean, wasPressed: boolean): void {
    const { input } = this;
    if (input.joints && gripFromJoints(jointsGrip, input.joints, side) && measureFingers(levels, input.joints)) {
      this.tracked = true;
      this.busy = this.#pressed || Math.max(levels[PINCH], levels[FIST]) > BUSY_FINGERS;
      this.#handGrip.followJoints(jointsGrip, hasGrip ? runtimeGrip : undefined, this.busy);
      input.emulated = undefined;
    } else {
      // A source that still offers joints but cannot place them has lost the hand, unless its press lives on.
      const pressLives = (this.#pressed || wasPressed) && !this.cancelled;
      this.tracked = hasGrip && (!this.source.hand || pressLives);
      if (this.tracked || !this.source.hand) this.busy = this.#pressed;
      if (this.tracked) this.#handGrip.followRuntime(this.#correct(side));
    }
    copyPose(input, this.#handGrip.pose);
  }

  #placeController(side: Side, hasGrip: boolean): void {
    const { input } = this;
    // The emulator never sets this flag, so it counts only on a gamepad that has had it.
    const flagged = this.source.gamepad?.connected !== false;
    this.#wasConnected ||= flagged;
    const connected = flagged || !this.#wasConnected;
    this.busy = this.#pressed;
    this.tracked = hasGrip && (connected || !input.emulated);
    if (this.tracked) {
      copyPose(input, this.#correct(side));
      this.#outlastsPose = input.source === 'controller';
      return;
    }
    // Buttons that the system has let go of say nothing about the player's fingers.
    if (this.cancelled) this.#outlastsPose = false;
    if (this.#outlastsPose && connected && this.source.gamepad) input.poseLost = input.emulated = true;
  }

  /** The runtime's grip, with any correction that its model needs. */
  #correct(side: Side): Pose {
    const { gripCorrection } = findController(this.#profiles);
    if (!gripCorrection) return runtimeGrip;
    const mirrored = side === 'left' ? mirrorPose(correction, gripCorrection) : gripCorrection;
    return composePoses(runtimeGrip, runtimeGrip, mirrored);
  }
}

import { findController } from '../input/controllers.js';
import type { HandInput, Side } from '../input/frame.js';
import { RESTING_CURL, unit } from './fingers.js';
import { readGesture } from './gesture.js';
import { ModelledHand } from './hand.js';
import type { HandModel } from './model.js';
import type { Gesture, PoseStep } from './posing.js';

export interface HandPoser {
  readonly model: HandModel;
  /** Steady enough to fire an event on every change. */
  readonly gesture: Gesture;
  update(step: PoseStep): void;
}

/** Seconds that a new gesture must last to count, and that the old one outlives a loss of tracking. */
const GESTURE_DWELL = 0.08;
const LOSS_DWELL = 0.3;
/** A trigger pulled this far has a finger on it, whatever its sensor says. */
const PULLED = 0.1;

class Poser implements HandPoser {
  readonly model: ModelledHand;
  gesture: Gesture = 'none';
  private candidate: Gesture = 'none';
  private candidateAge = 0;
  private readonly curled = { curls: [0.5, 0.5, 0.5, 0.5, 0.5], pinchGap: 1.5 };

  constructor(side: Side) {
    this.model = new ModelledHand(side);
  }

  update(step: PoseStep): void {
    const { model } = this;
    const { input } = step;
    model.sensed.read(step);
    model.tracked = !!input;
    if (input && model.followsDevice) {
      if (model.sensed.jointed) this.followJoints();
      else this.followControls(input, step);
    }
    this.ease(step);

    const shape = model.sensed.jointed && model.followsDevice ? model.sensed.shape : this.curled;
    const seen = input ? readGesture(shape, this.gesture) : 'none';
    this.candidateAge = seen === this.candidate ? this.candidateAge + step.seconds : 0;
    this.candidate = seen;
    if (this.candidateAge >= (input ? GESTURE_DWELL : LOSS_DWELL)) this.gesture = seen;
  }

  private followJoints(): void {
    const { parts, sensed } = this.model;
    for (let f = 0; f < 5; f++) {
      const { bones } = parts[f];
      parts[f].touch = 0;
      for (let b = 0; b < 3; b++) bones[b].now = bones[b].desiredCurl = sensed.shape.curls[f];
    }
  }

  private followControls(input: HandInput, step: PoseStep): void {
    const controller = findController(input.profiles);
    // A known model is believed over its runtime, which may report "not touched" for a sensor that is not there.
    const unknown = controller.profiles.length === 0;
    const trigger = unit(input.trigger);
    for (let f = 0; f < 5; f++) {
      const digit = this.model.parts[f];
      const sensor = f === 0 ? controller.thumbTouch?.length : f === 1 && controller.indexTouch;
      const reading = f < 2 && (sensor || unknown) ? (f ? input.touches?.index : input.touches?.thumb) : undefined;
      const senses = typeof reading === 'number' && reading >= 0;
      const pull = f === 1 ? trigger : 0;
      digit.touch = senses ? Math.min(1, Math.max(reading, pull / PULLED)) : 0;
      const closure = Math.max(step.closure, pull);
      const curl = senses ? digit.touch * (RESTING_CURL + (1 - RESTING_CURL) * closure) : closure;
      for (let b = 0; b < 3; b++) digit.bones[b].desiredCurl = curl;
    }
  }

  /** Exponential easing, which comes out the same however time is cut into frames. */
  private ease({ seconds }: PoseStep): void {
    const { model } = this;
    const curlLeft = model.curlTime > 0 ? Math.exp((-3 * seconds) / model.curlTime) : 0;
    for (let f = 0; f < 5; f++) {
      const { bones, touch, minCurl } = model.parts[f];
      let sum = 0;
      for (let b = 0; b < 3; b++) {
        const bone = bones[b];
        const goal = Math.min(1, Math.max(0, bone.desiredCurl || 0, minCurl || 0, RESTING_CURL * touch || 0));
        bone.now = goal + (bone.now - goal) * curlLeft;
        sum += bone.now;
      }
      this.curled.curls[f] = sum / 3;
    }
    const goal = model.tracked ? unit(model.desiredWeight) : 0;
    const left = model.weightTime > 0 ? (model.weight - goal) * Math.exp((-3 * seconds) / model.weightTime) : 0;
    model.weight = Math.abs(left) > 1e-3 ? goal + left : goal;
  }
}

/** Moves one hand's model through time. Each frame costs little: joints and wraps wait until they are asked for. */
export const createHandPoser = (side: Side): HandPoser => new Poser(side);

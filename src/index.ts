export { createEmitter, type Emitter } from './events/emitter.js';
export type { ControlState } from './grip/controls.js';
export { describeHand, type HandDescription } from './hand/describe.js';
export type { Curling, Finger, FingerBone, HandModel, StandaloneHandModel } from './hand/model.js';
export type { FingerName, FingerPose, Gesture, NamedGestures } from './hand/posing.js';
export { type GestureOptions, type RecordedGesture, registerGesture } from './hand/register-gesture.js';
export { createHandModel } from './hand/standalone.js';
export { type ControllerModel, listControllers, registerController } from './input/controllers.js';
export type { HandInput, HandSource, InputFrame, InputSource, Rig, Side } from './input/frame.js';
export type { Behavior, BehaviorContext, Grasp, Hold, Touch, TouchPart } from './interaction/behavior.js';
export { behaviorOf } from './interaction/behavior-of.js';
export { carry } from './interaction/behaviors/carry.js';
export { createInteraction } from './interaction/create-interaction.js';
export type {
  GrabEvent,
  GrabKind,
  HandEvent,
  InteractionEvents,
  MissCause,
  OtherBody,
  ReleaseEvent,
} from './interaction/events.js';
export { captureGrip } from './interaction/grips/capture.js';
export { parseGrips, stringifyGrips } from './interaction/grips/file.js';
export { captureGesture } from './interaction/hand/capture-gesture.js';
export type {
  AimTarget,
  Character,
  Grabbable,
  GripPoint,
  Hand,
  Player,
  Socket,
} from './interaction/handles.js';
export type { Interaction, InteractionOptions } from './interaction/interaction-api.js';
export { modelOf } from './interaction/model-of.js';
export type { Mount } from './interaction/mount.js';
export { createMount } from './interaction/mounts/create-mount.js';
export type { AimTargetOptions, GrabbableOptions, SocketOptions } from './interaction/options.js';
export type { Belt, SocketBehavior } from './interaction/sockets/behavior.js';
export { belt } from './interaction/sockets/belt.js';
export { type KeyholeOptions, keyhole } from './interaction/sockets/keyhole.js';
export { type SupplyOptions, supply } from './interaction/sockets/supply.js';
export {
  blendPoses,
  composePoses,
  copyPose,
  createPose,
  fromLocal,
  type Pose,
  type Quat,
  relativePose,
  toLocal,
  type Vec3,
} from './math/pose.js';
export type { Estimator, MotionSample } from './motion/estimator.js';
export { FormatError } from './parsing/format.js';
export type { Motion } from './physics/dynamics.js';
export type { Contact, Physics } from './physics/port.js';
export type { SettingRule } from './settings/definition.js';
export { type SettingDefinition, settingDefinitions } from './settings/described.js';
export { parseSettings, stringifySettings } from './settings/file.js';
export type { Settings } from './settings/settings.js';
export type { ThrowSettings } from './settings/throw-settings.js';
export type { Shape } from './shape/shape.js';
export { reestimate } from './throwing/reestimate.js';
export type { Release, ReleaseCause, ReleaseKind, ReleaseTrace } from './throwing/release.js';
export {
  createThrowTracker,
  type ThrowTracker,
  type ThrowTrackerEvents,
  type ThrowTrackerOptions,
} from './throwing/tracker.js';

import type { BoneName } from '../hand/rig/names.js';
import type { RetargetOptions } from '../hand/rig/retarget.js';
import type { Side } from '../input/frame.js';
import type { Pose } from '../math/pose.js';
import type { HumanBoneName } from './body-names.js';

export interface HandRigOptions extends RetargetOptions {
  /** The rig's own name for any bone that is not named as in WebXR, Mixamo, VRM, Unreal or Godot. */
  bones?: Partial<Record<BoneName, string>>;
}

/** A skeleton that follows a hand model. */
export interface HandRig {
  /** Once per frame, after the hands and after the rig's own animation. */
  update(): void;
  /** Gives the bones back as they were. */
  dispose(): void;
}

export interface AvatarRigOptions {
  /** The model's own name for any bone that is not named as in Mixamo, VRM, Unreal or Godot. */
  bones?: Partial<Record<HumanBoneName, string>>;
  /** Metres from the floor to the player's eyes when standing. Default: the highest that the head has stayed. */
  eyeHeight?: number;
  /** Shrinks the head away, for the player who looks out of it. */
  hideHead?: boolean;
  /** Folds the legs when the player crouches. Default: the legs are the animation's alone, and sink into the floor. */
  bendKnees?: boolean;
}

/** A humanoid that follows a player. */
export interface AvatarRig {
  /** 1, the default, shows the player's pose, and 0 the avatar's own animation where the player stands. */
  weight: number;
  hideHead: boolean;
  /** The standing height of the eyes that the avatar is fitted to, in the player's own metres. */
  readonly eyeHeight: number;
  /** Fits the avatar to this height of the eyes, or with none measures the player again. */
  fit(eyeHeight?: number): void;
  /** Where the avatar's own wrist is, with a hand model's axes. It falls short of a hand that is out of reach. */
  getWrist(side: Side, out: Pose): Pose;
  /** Once per frame, after the hands and after the avatar's own animation. */
  update(): void;
  /** Gives the root and the bones back as they were. */
  dispose(): void;
}

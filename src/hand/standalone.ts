import { refuse } from '../errors/refuse.js';
import type { HandInput, Side } from '../input/frame.js';
import { copyPose, createPose, type Pose } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { isPose } from '../math/valid.js';
import type { StandaloneHandModel } from './model.js';
import { ModelledHand } from './modelled-hand.js';
import type { Gesture } from './posing.js';
import { SensedHand } from './sensed-hand.js';

class StandaloneHand extends ModelledHand implements StandaloneHandModel {
  private readonly seen: { head: Pose | undefined };
  private readonly head = createPose();

  constructor(side: Side) {
    const sensed = new SensedHand(side);
    const situation = {
      rig: { ...createPose(), scale: 1 },
      head: undefined,
      held: undefined,
      authored: undefined,
      getHeldOffset: (out: Pose) => out,
      getDrawnGrip: (out: Pose) => copyPose(out, sensed.device),
    };
    super(sensed, situation);
    this.seen = situation;
  }

  get gesture(): Gesture {
    return this.sensed.gesture;
  }

  update(seconds: number, input?: HandInput, head?: Pose): void {
    const { sensed } = this;
    sensed.seconds = seconds > 0 ? Math.min(seconds, 60) : 0;
    sensed.closure = Math.max(unit(input?.trigger), unit(input?.squeeze));
    this.seen.head = isPose(head) ? copyPose(this.head, head) : undefined;
    sensed.read(isPose(input) ? input : undefined);
  }
}

/** A hand model for an app that does its own grabbing, or poses a hand itself. Its world is the input's space. */
export function createHandModel(side: Side): StandaloneHandModel {
  if (side !== 'left' && side !== 'right') refuse("createHandModel needs 'left' or 'right'");
  return new StandaloneHand(side);
}

import { vec3 } from 'gl-matrix';
import type { HandModel } from '../../hand/model.js';
import { ModelledHand } from '../../hand/modelled-hand.js';
import { copyPose, createPose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import { handsByHandle } from '../hand/by-handle.js';
import type { Hand } from '../handles.js';

/** The real hand, to be drawn faintly where the drawn hand has been held back. */
export interface Ghost {
  readonly model: HandModel;
  /** Brings the model up to date, and returns its opacity. */
  update(): number;
}

// In the player's metres: the ghost fades in between these distances from the drawn hand.
const APPEARS = 0.02;
const FULLY_SHOWN = 0.08;
const OPACITY = 0.25;

const drawn = /* @__PURE__ */ createPose();

/** A hand model that stands alone has no ghost. */
export function createGhost(hand: Hand | HandModel): Ghost | undefined {
  const found = handsByHandle.get(hand as Hand);
  if (!found) return undefined;
  const { fingers, tracking, solid, player, handle } = found.hand;
  const { rig } = player.tracking;
  const { follower } = fingers;
  const model = new ModelledHand(fingers, {
    rig,
    head: undefined,
    held: undefined,
    authored: undefined,
    getHeldOffset: (out) => out,
    getDrawnGrip: (out) => copyPose(out, tracking.grip),
  });
  // The frames go on driving the drawn model. This one follows only when it is asked to.
  fingers.follower = follower;
  return {
    model,
    update() {
      if (!solid.active || !handle.tracked) return 0;
      model.follow(true);
      const distance = vec3.distance(handle.getPose(drawn).position, tracking.grip.position) / rig.scale;
      return OPACITY * smoothstep((distance - APPEARS) / (FULLY_SHOWN - APPEARS));
    },
  };
}

import { quat, vec3 } from 'gl-matrix';
import { applyTurn, createQuat, createVec3, type Vec3 } from '../../math/pose.js';
import type { PointerView, Spot } from './view.js';

// In radians for half of the canvas's height, and in rad/s. A faster start would be taken for a snap turn.
const GAIN = 2.5;
const FASTEST = 10;

const step = /* @__PURE__ */ createVec3();
const turned = /* @__PURE__ */ createQuat();

/** A drag that turns the hand and does not move it, as a ball under the pointer would roll. */
export class TurningDrag {
  /** In the camera's frame. */
  readonly turn = createQuat();
  readonly #reached: Spot;

  constructor({ x, y }: Spot) {
    this.#reached = { x, y };
  }

  follow(to: Spot, { projection }: PointerView, seconds: number): void {
    const reached = this.#reached;
    vec3.set(step, GAIN * (reached.y - to.y), (GAIN * (to.x - reached.x) * projection[5]) / projection[0], 0);
    const share = Math.min(1, (FASTEST * seconds) / vec3.length(step));
    reached.x += (to.x - reached.x) * share;
    reached.y += (to.y - reached.y) * share;
    quat.copy(this.turn, applyTurn(turned, this.turn, vec3.scale(step, step, share) as Vec3));
  }
}

import { quat, vec3 } from 'gl-matrix';
import type { Mount, Quat, Vec3 } from '../index.js';
import type { TransformHandle } from './transform-handle.js';
import type { LimitedTransform } from './transform-limits.js';

// In the player's metres. Hands that are nearer than this only shake the line between them.
const SHORTEST_SPAN = { hands: 0.05, pointers: 0.01 };
// As a share of the object's radius. A shorter lever would spin it wildly.
const SHORTEST_LEVER = 0.3;

const center: Vec3 = [0, 0, 0];
const line: Vec3 = [0, 0, 0];
const turn: Vec3 = [0, 0, 0];
const lever: Vec3 = [0, 0, 0];
const moved: Vec3 = [0, 0, 0];
const growth: Vec3 = [0, 0, 0];
const applied: Quat = [0, 0, 0, 1];

/** Turns the motion of one or two handles into that of the object. Everything is in the mount's frame. */
export class TransformGesture {
  handles: readonly TransformHandle[] = [];
  /** As of the frame before: the middle of the handles' points, and the line from the first hand to the second. */
  readonly #center: Vec3 = [0, 0, 0];
  readonly #line: Vec3 = [0, 0, 0];
  /** From that middle to the object's origin, if no limit were in the way. */
  readonly #arm: Vec3 = [0, 0, 0];
  /** From the origin to that middle, as the hands took hold. */
  readonly #firstLever: Vec3 = [0, 0, 0];
  /** The size that the hands have asked for, if no limit were in the way. */
  #wantedScale = 1;

  constructor(
    private readonly transform: LimitedTransform,
    private readonly mount: Mount,
  ) {}

  /** Goes on from where the hands and the object are now, so that nothing jumps. */
  restart(handles = this.handles): void {
    this.handles = handles;
    if (handles.length === 0) return;
    this.#measure(this.#center, this.#line);
    vec3.subtract(this.#arm, this.transform.pose.position, this.#center);
    vec3.negate(this.#firstLever, this.#arm);
    this.#wantedScale = this.transform.scale;
  }

  advance(): void {
    const { transform, handles } = this;
    const [first] = handles;
    let jumped = false;
    // A mouse is never lost, however abruptly it moves.
    for (const { grasp } of handles) jumped ||= grasp.jumped && grasp.hand.source !== 'pointer';
    for (const handle of handles) handle.read(jumped);
    if (jumped) {
      this.restart();
      return;
    }
    this.#measure(center, line);
    const { size, pose } = transform;
    vec3.copy(growth, size);
    quat.conjugate(applied, pose.orientation);
    if (handles.length > 1) this.#followTwo(first, handles[1]);
    else if (transform.moves) transform.turnBy(first.turn);
    else this.#followLever(first);
    // A mouse turns the object about its origin, since it cannot follow the place that it holds round to the back.
    if (handles.length > 1 || first.grasp.hand.source !== 'pointer') {
      vec3.transformQuat(
        this.#arm,
        this.#arm,
        quat.normalize(applied, quat.multiply(applied, pose.orientation, applied)),
      );
    }
    this.#growArm(vec3.divide(growth, size, growth) as Vec3);
    transform.moveTo(vec3.add(moved, center, this.#arm) as Vec3);
    vec3.copy(this.#center, center);
    vec3.copy(this.#line, line);
  }

  /** The object grows along its own axes, and the place that is held stays under the hands. */
  #growArm(factors: Vec3): void {
    const arm = this.#arm;
    const { orientation } = this.transform.pose;
    vec3.transformQuat(arm, arm, quat.conjugate(applied, orientation));
    vec3.transformQuat(arm, vec3.multiply(arm, arm, factors), orientation);
  }

  #measure(outCenter: Vec3, outLine: Vec3): void {
    const [first] = this.handles;
    const last = this.handles[this.handles.length - 1];
    vec3.lerp(outCenter, first.point, last.point, 0.5);
    vec3.subtract(outLine, last.hand.position, first.hand.position);
  }

  /** The line between the hands turns and scales the object, and the wrists roll it about that line. */
  #followTwo(first: TransformHandle, second: TransformHandle): void {
    const { transform } = this;
    const { hand, scale } = first.grasp;
    const shortest = (SHORTEST_SPAN[hand.source === 'pointer' ? 'pointers' : 'hands'] * scale) / this.mount.scale;
    const span = vec3.length(line);
    const before = vec3.length(this.#line);
    vec3.lerp(turn, first.turn, second.turn, 0.5);
    if (Math.min(span, before) >= shortest) {
      const roll = vec3.dot(turn, line) / span ** 2;
      vec3.scaleAndAdd(turn, this.#findSwing(turn, this.#line, line), line, roll);
      this.#scaleBy(span / before);
    }
    transform.turnBy(turn);
  }

  /** One hand on an object that cannot move turns it about its origin, or failing that scales it. */
  #followLever(handle: TransformHandle): void {
    const { transform } = this;
    const { onlyAxis, turns, pose } = transform;
    vec3.subtract(moved, center, this.#center);
    // A ray or a mouse keeps the lever that it began with, and so can spin the object round and round.
    if (handle.isRemote && turns) vec3.copy(lever, this.#firstLever);
    else vec3.subtract(lever, this.#center, pose.position);
    if (onlyAxis !== undefined) lever[onlyAxis] = moved[onlyAxis] = 0;
    const shortest = SHORTEST_LEVER * this.mount.radius;
    const length = Math.max(vec3.length(lever), shortest);
    if (!turns) {
      this.#scaleBy(Math.max(vec3.distance(center, pose.position), shortest) / length);
      return;
    }
    vec3.scale(turn, vec3.cross(turn, lever, moved), 1 / length ** 2);
    if (handle.grasp.hand.source === 'pointer') vec3.add(turn, turn, handle.turn);
    else vec3.scaleAndAdd(turn, turn, lever, vec3.dot(handle.turn, lever) / length ** 2);
    transform.turnBy(turn);
  }

  /** Hands that go past a limit and return leave the size as it was. A mouse's wheel has no place to return to. */
  #scaleBy(factor: number): void {
    const { transform } = this;
    const byPointer = this.handles[0].grasp.hand.source === 'pointer';
    this.#wantedScale = (byPointer ? transform.scale : this.#wantedScale) * factor;
    transform.scaleTo(this.#wantedScale);
  }

  #findSwing(out: Vec3, from: Vec3, to: Vec3): Vec3 {
    const angle = Math.atan2(vec3.length(vec3.cross(out, from, to)), vec3.dot(from, to));
    return vec3.scale(out, vec3.normalize(out, out), angle) as Vec3;
  }
}

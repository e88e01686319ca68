import { vec3 } from 'gl-matrix';
import { checkPose } from '../math/checks.js';
import { copyPose, type Pose, type Vec3 } from '../math/pose.js';
import type { Settings } from '../settings/settings.js';
import type { Solid } from '../shape/shape.js';
import type { Grabbable, Hand, Socket } from './handles.js';
import type { Item } from './item.js';
import { changeOwnSettings, refreshItem, removeItem, resolveSettings, withdrawItem } from './item-life.js';
import { takeAway } from './let-go.js';
import { recall } from './respawn.js';
import { transact } from './world.js';

function moveItem(item: Item, pose: Pose): void {
  if (item.slot < 0) return;
  takeAway(item);
  item.mover.place(pose);
  refreshItem(item);
}

/** The app's view of an item. A class, since a scene may have thousands, and its private field keeps events plain data. */
export class GrabbableHandle implements Grabbable {
  readonly #item: Item;

  constructor(item: Item) {
    this.#item = item;
  }

  get enabled(): boolean {
    return this.#item.enabled;
  }

  set enabled(enabled: boolean) {
    this.#item.enabled = enabled;
    if (!enabled) transact(this.#item.world, withdrawItem, this.#item);
  }

  get removed(): boolean {
    return this.#item.slot < 0;
  }

  get solid(): Solid {
    return this.#item.mover.solid;
  }

  get heldBy(): readonly Hand[] {
    const { hold } = this.#item;
    return !hold ? NOBODY : hold.second ? [hold.first.hand.handle, hold.second.hand.handle] : [hold.first.hand.handle];
  }

  get socket(): Socket | undefined {
    return this.#item.socket?.handle;
  }

  get settings(): Readonly<Settings> {
    return this.#item.settings;
  }

  configure(settings: Partial<Settings>): void {
    this.#item.own = changeOwnSettings(this.#item.own, settings);
    transact(this.#item.world, resolveSettings, this.#item);
  }

  getPose(out: Pose): Pose {
    const { slot, mover, pose } = this.#item;
    return slot >= 0 && mover.alive ? mover.getDrawnPose(out) : copyPose(out, pose);
  }

  getVelocity(out: Vec3): Vec3 {
    const { slot, mover } = this.#item;
    return slot >= 0 && mover.alive ? mover.getVelocity(out) : (vec3.zero(out) as Vec3);
  }

  setPose(pose: Pose): void {
    transact(this.#item.world, moveItem, this.#item, checkPose(pose, "an object's pose"));
  }

  respawn(): void {
    if (this.#item.slot >= 0) transact(this.#item.world, recall, this.#item);
  }

  remove(): void {
    transact(this.#item.world, removeItem, this.#item);
  }
}

const NOBODY: readonly Hand[] = /* @__PURE__ */ Object.freeze([]);

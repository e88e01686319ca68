import {
  createPose,
  fromLocal,
  type Grabbable,
  type Grasp,
  type Hand,
  type Mount,
  toLocal,
  type Vec3,
} from '../../index.js';
import { createDragReader } from './drag.js';
import { Handle } from './handle.js';
import type { Reader } from './joint.js';
import type { Part } from './part.js';
import { Steering } from './steering.js';
import { surroundsAxis } from './turning.js';

// A part and those that carry it each see the others' moves, so they are all steered this many times in a frame.
const PASSES = 3;
// In metres. A pointer that presses on the very axis is taken to be this far beside it, so that its path is a circle.
const OFF_AXIS = 1e-4;

const grip = /* @__PURE__ */ createPose();
const held = /* @__PURE__ */ createPose();

/** A part that a hold moves, with its mount. */
interface Link {
  readonly part: Part;
  readonly mount: Mount;
  readonly steering: Steering;
}

const linkOf = (part: Part, mount: Mount): Link => ({ part, mount, steering: new Steering(part) });

/** Reads a pointer that has pressed a place, given in world space, on the link's object or on one that it carries. */
function readPointer({ part, mount }: Link, pressed: Vec3, frame: Mount, hand: Hand): Reader<void> {
  const { joint, value } = part;
  const pose = createPose();
  pose.position = [pressed[0] + OFF_AXIS, pressed[1] + 2 * OFF_AXIS, pressed[2] + 3 * OFF_AXIS];
  const onObject = toLocal([0, 0, 0], joint.poseAt(held, value), mount.toLocal(pose, pose).position);
  function pathAt(change: number): Vec3 {
    fromLocal(pose.position, joint.poseAt(held, value + change), onObject);
    return [...frame.toLocal(pose, mount.fromLocal(pose, pose)).position];
  }
  return createDragReader(part, pathAt, frame, hand);
}

/**
 * One hold on a mechanism. The held part takes as much of a hand's movement as it can, and the mechanisms that it is
 * mounted on take the rest. So a handle pulls its door, and a stick tilts its gimbal.
 */
export class Operation {
  readonly #handles: Handle[] = [];
  /** The held part, and then each that carries it. */
  readonly #links: Link[];
  #hands: Hand[] = [];

  constructor(
    private readonly object: Grabbable,
    part: Part,
    mount: Mount,
    partOf: (object: Grabbable) => Part | undefined,
  ) {
    this.#links = [linkOf(part, mount)];
    for (let carrier = mount.parent && partOf(mount.parent); carrier?.mount; ) {
      const { parent } = carrier.mount;
      this.#links.push(linkOf(carrier, carrier.mount));
      carrier = parent && partOf(parent);
    }
    for (const link of this.#links) link.part.take();
  }

  add(grasp: Grasp): void {
    const { part, mount, steering } = this.#links[0];
    const { hand } = grasp;
    const handle = new Handle(part, mount, this.object, grasp);
    const contact = handle.getContact([0, 0, 0]);
    this.#handles.push(handle);
    this.#hands = [...this.#hands, hand];
    if (hand.source === 'pointer') this.#addPointer(grasp, contact);
    else {
      const purchase = { grip: mount.toLocal(createPose(), grasp.grip), contact, size: grasp.scale / mount.scale };
      const read = part.joint.createReader(purchase, mount);
      let reading = 0;
      steering.add(hand, () => {
        if (!handle.misplaced) reading = read(mount.toLocal(grip, grasp.grip));
        return reading;
      });
    }
  }

  remove(grasp: Grasp): void {
    const index = this.#handles.findIndex((handle) => handle.grasp === grasp);
    if (index >= 0) this.#handles.splice(index, 1);
    this.#hands = this.#hands.filter((hand) => hand !== grasp.hand);
    for (const { steering } of this.#links) steering.remove(grasp.hand);
  }

  update(seconds: number): void {
    const links = this.#links;
    const handles = this.#handles;
    for (const handle of handles) handle.judgeTracking();
    for (let pass = links.length > 1 ? PASSES : 1; pass > 0; pass--) {
      links[0].steering.steer();
      for (let i = 1; i < links.length; i++) this.#steerCarrier(links[i]);
    }
    const jumped = handles.some(hasJumped);
    for (const { part, steering } of links) {
      if (jumped) part.halt();
      part.measureSpeed(seconds);
      part.announce(steering.mover ?? this.#hands[0], this.#hands);
    }
    for (let i = handles.length; i--; ) {
      const handle = handles[i];
      handle?.draw(seconds);
      if (handle?.hasStrayed(seconds)) handle.grasp.hand.release('cancel', 'too-far');
    }
  }

  /** Only a release that the player meant leaves the parts coasting. */
  end(meant: boolean): void {
    for (const { part } of this.#links) part.letGo(meant);
  }

  /** A pointer that goes round a dial or along a slider is not meant to move the door that those are on. */
  #addPointer({ grip: { position }, hand }: Grasp, contact: Vec3): void {
    const links = this.#links;
    const { part, mount } = links[0];
    const isLever = part.joint.kind === 'hinge' && !surroundsAxis(part.joint.axis, contact, mount);
    const frame = links[links.length - 1].mount;
    for (const link of links) {
      const moves = link === links[0] || isLever || !link.part.attachment.object?.enabled;
      if (moves) link.steering.add(hand, readPointer(link, position, frame, hand));
    }
  }

  /** One that has a hand of its own is left to that. */
  #steerCarrier({ part, mount, steering }: Link): void {
    if (part.attachment.object?.heldBy.length) {
      steering.skip();
      return;
    }
    steering.steer();
    for (const handle of this.#handles) {
      if (handle.grasp.hand.source === 'pointer' || handle.misplaced) continue;
      mount.toLocal(held, handle.getGrip(held));
      const change = part.joint.between(held.position, mount.toLocal(grip, handle.grasp.grip).position);
      part.follow(part.value + change / this.#handles.length);
    }
  }
}

function hasJumped({ grasp }: Handle): boolean {
  return grasp.jumped && grasp.hand.source !== 'pointer';
}

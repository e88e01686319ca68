import { quat, vec3 } from 'gl-matrix';
import { createMount, createPose, type Grabbable, type Pose } from '../../index.js';
import { Attachment } from '../attachment.js';
import { checkAxis, checkNumber, checkOptions, checkRange, refuse } from '../checks.js';
import type { Joint } from './joint.js';
import { clamp } from './numbers.js';
import { Operation } from './operation.js';
import { Part } from './part.js';
import type { Mechanism, MechanismEvents, MechanismOptions } from './types.js';

const OPTIONS = ['axis', 'range', 'step', 'rest', 'momentum', 'value'];
const ENDLESS = [-Infinity, Infinity] as const;
const COAST_SECONDS = 2;
// A finer step could be neither felt nor counted.
const FINEST_STEP = 1e-6;
// In metres and radians. A pose that has been through a scene or an engine is off by less than this.
const ROUNDING = 1e-3;

const parts = /* @__PURE__ */ new WeakMap<Grabbable, Part>();
const partOf = (object: Grabbable): Part | undefined => parts.get(object);

const isSamePose = (a: Pose, b: Pose): boolean =>
  vec3.distance(a.position, b.position) < ROUNDING &&
  Math.abs(quat.dot(a.orientation, b.orientation)) > 1 - ROUNDING ** 2;

function createPart(kind: Joint['kind'], options: MechanismOptions, createJoint: (axis: Joint['axis']) => Joint): Part {
  checkOptions(kind, options, OPTIONS);
  const joint = createJoint(checkAxis(kind, options.axis));
  const range = checkRange(kind, options.range ?? ENDLESS);
  const { step, rest, momentum = false, value = rest ?? clamp(0, ...range) } = options;
  for (const [name, given] of Object.entries({ rest, value })) {
    if (given !== undefined && checkNumber(kind, given, name) !== clamp(given, ...range)) {
      refuse(kind, `${name} ${given} is outside the range [${range.join(', ')}]`);
    }
  }
  if (step !== undefined) checkNumber(kind, step, 'step', FINEST_STEP);
  if (typeof momentum !== 'boolean' && !(typeof momentum === 'number' && momentum >= 0 && momentum < Infinity)) {
    refuse(kind, 'momentum must be true, false or the number of seconds for which it coasts');
  }
  const coastSeconds = momentum === true ? COAST_SECONDS : Number(momentum);
  const attachment = new Attachment<MechanismEvents>(kind, ['change']);
  return new Part(joint, attachment, value, range, { step, rest, coastSeconds });
}

export function createMechanism(
  kind: Joint['kind'],
  options: MechanismOptions,
  createJoint: (axis: Joint['axis']) => Joint,
): Mechanism {
  const part = createPart(kind, options, createJoint);
  const { attachment } = part;
  let operation: Operation | undefined;
  /** Where its last object was when that was removed. */
  let left: Pose | undefined;

  return {
    on: attachment.on,
    get value() {
      return part.value;
    },
    set value(value) {
      part.setValue(checkNumber(kind, value, 'value'));
    },
    get range() {
      return part.range;
    },
    set range(range) {
      part.setRange(checkRange(kind, range));
    },
    attach(object, context) {
      attachment.attach(object, context);
      parts.set(object, part);
      // An object that is added again as it was left shows its value already.
      const pose = object.getPose(createPose());
      part.mountOn(createMount(object, { twoHands: 'share' }));
      if (left && isSamePose(pose, left)) object.setPose(pose);
    },
    detach(object) {
      left = object.getPose(createPose());
      attachment.detach();
      if (!attachment.object) part.mount = undefined;
    },
    grab({ object }, grasp) {
      if (part.mount) operation ??= new Operation(object, part, part.mount, partOf);
      operation?.add(grasp);
    },
    update: (_, seconds) => operation?.update(seconds),
    tick: (seconds) => part.tick(seconds),
    release({ grasps }, grasp, release) {
      operation?.remove(grasp);
      if (grasps.length > 0) return;
      operation?.end(release.kind === 'throw' || release.kind === 'drop');
      operation = undefined;
    },
  };
}

import { quat, vec3 } from 'gl-matrix';
import { LIMITS, RADII } from '../../hand/anatomy.js';
import { JOINTS, knuckleOf } from '../../hand/joints.js';
import { copySkeleton, createSkeleton, fromAngles, type Skeleton } from '../../hand/skeleton.js';
import type { Side } from '../../input/frame.js';
import { composePoses, copyPose, createPose, createQuat, createVec3, type Quat, type Vec3 } from '../../math/pose.js';
import { clamp, unit } from '../../math/scalar.js';
import { createBends, createSphere, fromWrist, type HandVolume, placeGripSphere } from './volume.js';

/** A right hand of size 1, with its wrist in the grip's frame, and its real size. */
export interface PosedHand {
  readonly skeleton: Skeleton;
  readonly size: number;
}

// In degrees: the bend of each bone of a finger that is pressed back as far as it goes.
const FLAT_BENDS = [-32, -3, -6];
// How far a turn of each bone moves the fingertip, beside a turn at the knuckle.
const LEVERS = [1, 0.55, 0.25];
// In radians: the most that a finger curls to get out of the way.
const MOST_CURL = 1;
// A finger that is this far along from flat to closed begins to stiffen, and at the second it is a fist that holds.
const STIFFENING = 0.65;
const CLENCHED = 0.85;
// In radians: the change of bend over which a slope is measured.
const SLOPE_STEP = 0.02;

const turnOf = (degrees: number[]): Quat =>
  fromAngles(createQuat(), degrees.map((angle) => (angle * Math.PI) / 180) as Vec3);

const FLAT = /* @__PURE__ */ LIMITS.map((bones) =>
  bones.map(([bend, spread, roll], b) => turnOf([Math.min(bend, FLAT_BENDS[b]), spread, roll])),
);
const CLOSED = /* @__PURE__ */ LIMITS.map((bones) => bones.map((limits) => turnOf(limits.slice(3))));

const frame = /* @__PURE__ */ createPose();
const bone = /* @__PURE__ */ createPose();
const point = /* @__PURE__ */ createVec3();

const angleBetween = (a: Quat, b: Quat): number => 2 * Math.acos(Math.min(1, Math.abs(quat.dot(a, b))));

/** The radians of bend that take a finger all the way to a pose. */
function spanTo(skeleton: Skeleton, finger: number, poses: Quat[][]): number {
  let span = SLOPE_STEP;
  for (let b = 0; b < 3; b++) {
    span += LEVERS[b] * angleBetween(skeleton[knuckleOf(finger) + b].orientation, poses[finger][b]);
  }
  return span;
}

/** Every joint of a hand model. A finger gives way by turning toward a flat hand or toward a fist. */
export class FingerVolume implements HandVolume {
  readonly spheres = Array.from({ length: JOINTS + 1 }, (_, j) => {
    if (j === 0 || j === JOINTS) return createSphere(-1);
    return createSphere(j % 5 ? j - 1 : 0, j % 5 > 1 ? Math.floor(j / 5) : -1);
  });
  readonly leastBends = createBends();
  readonly mostBends = createBends();
  readonly #flatSpans = createBends();
  readonly #closedSpans = createBends();
  readonly #rest = createSkeleton();
  readonly #bent = createSkeleton();
  /** The bends that the spheres are placed for. */
  readonly #placed = createBends();
  #size = 1;
  #scale = 1;

  constructor(
    private readonly side: Side,
    private readonly pose: () => PosedHand,
  ) {}

  read(scale: number): void {
    const { skeleton, size } = this.pose();
    const { spheres } = this;
    copySkeleton(this.#rest, skeleton);
    this.#size = size;
    this.#scale = scale;
    for (let j = 0; j < JOINTS; j++) {
      spheres[j].radius = (RADII[j] * size * scale) / 1000;
      if (j % 5 < 2) this.#toGrip(spheres[j].center, j ? skeleton[j].position : (vec3.zero(point) as Vec3));
    }
    placeGripSphere(spheres[JOINTS], this.side, scale);
    for (let f = 0; f < 5; f++) {
      const flat = spanTo(skeleton, f, FLAT);
      const closed = spanTo(skeleton, f, CLOSED);
      this.#flatSpans[f] = flat;
      this.#closedSpans[f] = closed;
      // The thumb of a fist still gets out of the way.
      const stiffness = f && unit((flat / (flat + closed) - STIFFENING) / (CLENCHED - STIFFENING));
      this.leastBends[f] = -flat * (1 - stiffness);
      this.mostBends[f] = Math.min(closed, MOST_CURL);
      this.#placed[f] = Number.NaN;
    }
  }

  bend(bends: readonly number[]): void {
    for (let f = 0; f < 5; f++) {
      if (bends[f] === this.#placed[f]) continue;
      this.#placed[f] = bends[f];
      // Measured toward the unbent finger, as the turn stops at either end of its span.
      const step = bends[f] < 0 ? SLOPE_STEP : -SLOPE_STEP;
      this.#placeFinger(f, bends[f] + step, 'slope');
      this.#placeFinger(f, bends[f], 'center');
      for (let j = knuckleOf(f) + 1; j < knuckleOf(f) + 4; j++) {
        const { slope, center } = this.spheres[j];
        vec3.scale(slope, vec3.subtract(slope, slope, center), 1 / step);
      }
    }
  }

  /** The skeleton to draw: `skeleton` itself if nothing is bent, and otherwise a copy that is reused. */
  apply(skeleton: Skeleton, bends: readonly number[]): Skeleton {
    if (!bends.some(Boolean)) return skeleton;
    copySkeleton(this.#bent, skeleton);
    for (let f = 0; f < 5; f++) {
      for (let b = 0; b < 3; b++) this.#turnBone(this.#bent[knuckleOf(f) + b].orientation, f, b, bends[f]);
    }
    return this.#bent;
  }

  #turnBone(orientation: Quat, finger: number, index: number, bend: number): void {
    const share = clamp(bend < 0 ? -bend / this.#flatSpans[finger] : bend / this.#closedSpans[finger], 0, 1);
    if (!share) return;
    quat.slerp(orientation, orientation, (bend < 0 ? FLAT : CLOSED)[finger][index], share);
    quat.normalize(orientation, orientation);
  }

  #placeFinger(finger: number, bend: number, into: 'center' | 'slope'): void {
    const knuckle = knuckleOf(finger);
    for (let b = 0; b < 4; b++) {
      copyPose(bone, this.#rest[knuckle + b]);
      if (b < 3) this.#turnBone(bone.orientation, finger, b, bend);
      if (b === 0) copyPose(frame, bone);
      else this.#toGrip(this.spheres[knuckle + b][into], composePoses(frame, frame, bone).position);
    }
  }

  #toGrip(out: Vec3, inWrist: Vec3): void {
    fromWrist(out, this.#rest[0], vec3.scale(out, inWrist, this.#size) as Vec3, this.side, this.#scale);
  }
}

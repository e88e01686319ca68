import { type HandSource, type Release, reestimate, type Vec3 } from 'handfeel';
import { MathUtils, Vector2 } from 'three';

/** In m/s. A slower hand was putting something down. */
const LEAST_SWING = 2;
/** A swing that heads further from the target than this was moving something aside. */
const WIDEST_ANGLE = MathUtils.degToRad(60);
const HAND_ALONE = {
  estimator: 'peak',
  estimatorWindow: 0.25,
  leverage: 0,
  centersOfMass: {},
  boost: 1,
  weight: 0,
} as const;

/**
 * Whether a release was meant as a throw at the target. It is judged by the hand alone, since by the release's own
 * speed, settings that fumble a throw would escape the miss. A pointer never fumbles: it flicks, or it puts down.
 */
export function isAttempt(release: Release, source: HandSource, target: Vec3): boolean {
  const { kind, position } = release;
  if (kind !== 'throw' && (kind !== 'drop' || source === 'pointer')) return false;
  const [x, y, z] = reestimate(release, HAND_ALONE).velocity;
  const toTarget = new Vector2(target[0] - position[0], target[2] - position[2]);
  return Math.hypot(x, y, z) >= LEAST_SWING && toTarget.angleTo(new Vector2(x, z)) <= WIDEST_ANGLE;
}

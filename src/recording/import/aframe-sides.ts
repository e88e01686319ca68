import { SIDES, type Side } from '../../input/frame.js';
import { createVec3, toLocal } from '../../math/pose.js';
import type { Track } from './aframe-track.js';

const asSide = (word: string | undefined): Side | undefined => SIDES.find((side) => side === word);

/** Reads names such as `leftHand`, `rhand` and `controller-l`. */
function sideInName({ name }: Track): Side | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  if (/left|(^|[^a-z])l(hand|h|[^a-z]|$)/.test(words)) return 'left';
  return /right|(^|[^a-z])r(hand|h|[^a-z]|$)/.test(words) ? 'right' : undefined;
}

/** How far to the head's right the track lies on average. */
function rightness({ poses }: Track, camera: Track | undefined): number {
  const point = createVec3();
  let sum = 0;
  poses.forEach(({ position }, i) => {
    const head = camera?.poses[Math.floor((i / poses.length) * camera.poses.length)];
    sum += (head ? toLocal(point, head, position) : position)[0] || 0;
  });
  return sum / poses.length;
}

/**
 * The sides of one or two hand tracks. The gamepad is believed before the entity's name, because early scenes bound
 * entities to whichever controller came first. With neither, two hands are told apart by where they are.
 */
export function sidesOf(tracks: Track[], camera: Track | undefined): Side[] {
  for (const evidence of [(track: Track) => asSide(track.gamepadHand), sideInName]) {
    const [first, second] = tracks.map(evidence);
    if (first !== second) return first === 'left' || second === 'right' ? ['left', 'right'] : ['right', 'left'];
  }
  const leftFirst = tracks.length === 2 && rightness(tracks[0], camera) < rightness(tracks[1], camera);
  return leftFirst ? ['left', 'right'] : ['right', 'left'];
}

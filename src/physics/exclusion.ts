import { createPose } from '../math/pose.js';
import { findDrive, found, type Rigid, type Space } from './space.js';

const CLEAR = 0.01;

const pose = createPose();

/** Lets a body that a hand drives pass through every excluded body. */
export function separate(rigid: Rigid): void {
  const { physics, excluded, separations } = rigid.space;
  for (const other of excluded) {
    if (other === rigid.body || !physics.exists(other) || passesThrough(rigid, other)) continue;
    separations.push({ rigid, excluded: other, undo: physics.separate(rigid.body, other) });
  }
}

export function passesThrough(rigid: Rigid, other: unknown): boolean {
  const { separations } = rigid.space;
  for (let i = 0; i < separations.length; i++) {
    if (separations[i].rigid === rigid && separations[i].excluded === other) return true;
  }
  return false;
}

function overlaps(rigid: Rigid, other: unknown): boolean {
  rigid.space.physics.getPose(pose, rigid.body);
  for (let i = rigid.probe(pose, CLEAR); i--; ) if (found.contacts[i].other === other) return true;
  return false;
}

/**
 * Ends the separations that are over. One outlasts its hold while the two overlap, or the engine would shoot them
 * apart, unless it is of the body `leaving`.
 */
export function rejoin(space: Space, leaving?: Rigid): void {
  const { physics, separations } = space;
  for (let i = separations.length; i--; ) {
    const { rigid, excluded, undo } = separations[i];
    const wanted = rigid !== leaving && rigid.alive && physics.exists(excluded) && space.excluded.includes(excluded);
    if (wanted && (findDrive(space, rigid.body) || overlaps(rigid, excluded))) continue;
    separations.splice(i, 1);
    undo();
  }
}

import { Object3D } from 'three';

/** Metres from the middle of the lawn to each of its two rows, and between neighbours in a row. */
export const ROW = 2.1;
export const SPACING = 1.5;

/** Where players stand, in the order in which they come. Each faces the middle of the other row, along its own -Z. */
export const SEATS: readonly Object3D[] = [0, 0, 1, 1, -1, -1].map((column, index) => {
  const side = index % 2 ? -1 : 1;
  const seat = new Object3D();
  seat.position.set(side * column * SPACING, 0, side * ROW);
  seat.rotation.y = Math.atan2(seat.position.x, 2 * seat.position.z);
  seat.updateMatrixWorld();
  return seat;
});

export const areOpposite = (seat: number, other: number): boolean => seat % 2 !== other % 2;

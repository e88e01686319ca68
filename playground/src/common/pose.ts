import type { Pose } from 'handfeel';

/** At the origin and not turned, for `getPose` to fill. */
export const createPose = (): Pose => ({ position: [0, 0, 0], orientation: [0, 0, 0, 1] });

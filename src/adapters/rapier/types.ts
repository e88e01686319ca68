// These name only a few members, so that every build and version of Rapier fits them, and none need be installed.

/** A `World` of Rapier 3D, 0.19 or later. */
export interface RapierWorld {
  gravity: { x: number; y: number; z: number };
  timestep: number;
  forEachActiveRigidBody(visit: never): void;
}

/** A `RigidBody` of that world. */
export interface RapierBody {
  readonly handle: number;
  numColliders(): number;
}

/** The Rapier module that made that world, as in `import RAPIER from '@dimforge/rapier3d-compat'`. */
export interface RapierModule {
  RigidBodyDesc: { dynamic(): unknown };
  ColliderDesc: { convexHull(points: Float32Array): unknown };
}

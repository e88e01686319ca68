import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { createInteraction, type InputFrame } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';

declare const world: World;
declare const [body, playerCapsule]: RigidBody[];
declare const frame: InputFrame;
declare const stepsOwed: number;

// #region setup
const interaction = createInteraction({ physics: rapierPhysics(world) });
interaction.add({ body, settings: { breakForce: 300 } });
interaction.exclude(playerCapsule);
// #endregion

// #region stepped
interaction.update(frame);
interaction.stepPhysics();
// #endregion

// #region own
interaction.update(frame);
for (let i = 0; i < stepsOwed; i++) {
  interaction.beforeStep(world.timestep);
  world.step();
}
// #endregion

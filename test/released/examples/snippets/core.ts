import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { createInteraction, type InputFrame, type Pose } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';

declare const world: World;
declare const body: RigidBody;
declare function drawBall(pose: Pose): void;
declare function onFrame(play: (frame: InputFrame) => void): void;

// #region core
const interaction = createInteraction({ physics: rapierPhysics(world) });
const ball = interaction.add({ body });
interaction.on('release', ({ velocity }) => console.log(velocity));

const pose: Pose = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
onFrame((frame) => {
  interaction.update(frame);
  interaction.stepPhysics();
  drawBall(ball.getPose(pose));
});
// #endregion

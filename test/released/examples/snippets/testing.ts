import assert from 'node:assert';
import RAPIER from '@dimforge/rapier3d-compat';
import { createInteraction, createThrowTracker, type Release } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { createSimulatedPlayer, simulateThrow } from 'handfeel/testing';

// #region player
await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
const interaction = createInteraction({ physics: rapierPhysics(world) });

const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0.3, 1.2, -3).setLinvel(0, 3.5, 3.5));
world.createCollider(RAPIER.ColliderDesc.ball(0.05), body);
const ball = interaction.add({ body });

const player = createSimulatedPlayer({ seed: 7, noise: 0.0005 });
player.right.catch(ball, { timingError: -0.08 }).throwAt([0, 1, -4]);

const events: string[] = [];
interaction.on('grab', ({ kind }) => events.push(kind));
interaction.on('release', ({ kind }) => events.push(kind));
player.run(2, (frame) => {
  interaction.update(frame);
  interaction.stepPhysics();
});
assert.deepEqual(events, ['catch', 'throw']);
// #endregion

// #region throw
const { frames, truth } = simulateThrow({ seed: 1, speed: 6 });
const tracker = createThrowTracker();
const releases: Release[] = [];
tracker.on('release', (release) => releases.push(release));
for (const frame of frames) tracker.update(frame);

const miss = Math.hypot(...releases[0].velocity.map((speed, axis) => speed - truth.velocity[axis]));
assert.ok(miss < 0.5);
// #endregion

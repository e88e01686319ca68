import RAPIER from '@dimforge/rapier3d-compat';
import { createInteraction, type Grabbable, type InputFrame, type Settings, type Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';

await RAPIER.init();

/** A Rapier world with a floor and nothing tuned, and an interaction in it. */
export function createCourt(settings?: Partial<Settings>) {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 0.5, 50).setTranslation(0, -0.5, 0));
  const interaction = createInteraction({ physics: rapierPhysics(world), settings });

  const things: RAPIER.RigidBody[] = [];
  const balls: Grabbable[] = [];

  function addBody(description: RAPIER.RigidBodyDesc, collider: RAPIER.ColliderDesc): RAPIER.RigidBody {
    const body = world.createRigidBody(description);
    world.createCollider(collider, body);
    things.push(body);
    return body;
  }

  /** A juggling ball: 7 cm across and 130 g. */
  function addBall(position: Vec3, velocity: Vec3 = [0, 0, 0]): Grabbable {
    const description = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(...position)
      .setLinvel(...velocity);
    const ball = interaction.add({ body: addBody(description, RAPIER.ColliderDesc.ball(0.035).setMass(0.13)) });
    balls.push(ball);
    return ball;
  }

  return {
    world,
    interaction,
    balls,
    addBall,
    addBallOnStand([x, y, z]: Vec3): Grabbable {
      addBody(
        RAPIER.RigidBodyDesc.fixed().setTranslation(x, y - 0.045, z),
        RAPIER.ColliderDesc.cuboid(0.04, 0.01, 0.04),
      );
      return addBall([x, y, z]);
    },
    /** Takes away every ball and stand. */
    clear(): void {
      for (const ball of balls.splice(0)) ball.remove();
      for (const body of things.splice(0)) world.removeRigidBody(body);
    },
    play(frame: InputFrame): void {
      interaction.update(frame);
      interaction.stepPhysics();
    },
    dispose(): void {
      interaction.dispose();
      world.free();
    },
  };
}

export const positionOf = (ball: Grabbable): Vec3 =>
  ball.getPose({ position: [0, 0, 0], orientation: [0, 0, 0, 1] }).position;

export type Court = ReturnType<typeof createCourt>;

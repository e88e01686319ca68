import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { InputFrame, Vec3 } from 'handfeel';
import { createHands } from 'handfeel/babylon';
import { createRoomServer, joinRoom } from 'handfeel/network';
import { Hands, useGrabbable, useHands } from 'handfeel/react';
import { createSimulatedPlayer } from 'handfeel/testing';
import { useEffect, useRef } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { mount } from '../react/mount.js';
import { distance } from '../support/distance.js';
import { createSet, worldPosition } from '../three/set.js';

const HOME: Vec3 = [0, 1.5, -1];
const MOVED: Vec3 = [0.3, 1.2, -0.7];

/** A three.js page with a mouse, in a room. */
function createPage() {
  const server = createRoomServer();
  const set = createSet({ showHands: false });
  const ball = set.addBall(HOME);
  const room = joinRoom(set.hands, server);
  room.share('ball', ball);
  let time = 0;
  function tick(): void {
    time += 1 / 90;
    server.update(time);
    set.tick(1000 * time);
  }
  function mouse(type: string, clientX: number, buttons: number): void {
    const details = { pointerId: 1, pointerType: 'mouse', isPrimary: true, button: 0, buttons, clientX, clientY: 300 };
    const event = Object.assign(new Event(type), details);
    set.renderer.domElement.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: 1000 * time }));
  }
  return { ...set, server, ball, room, tick, mouse };
}

test('a mouse in three.js and a headset in a left-handed Babylon scene move one ball for each other', () => {
  const page = createPage();
  const engine = Object.assign(new NullEngine(), { getDeltaTime: () => 1000 / 90 });
  onTestFinished(() => engine.dispose());
  const scene = new Scene(engine);
  new FreeCamera('camera', Vector3.Zero(), scene);
  const ball = CreateSphere('ball', { diameter: 0.1, segments: 4 }, scene);
  ball.position.set(0, 1.5, 1);
  const hands = createHands({ scene, showHands: false });
  const person = createSimulatedPlayer();
  hands.input = person;
  const grabbable = hands.add(ball);
  const room = joinRoom(hands, page.server);
  room.share('ball', ball);
  function run(seconds: number, each?: (frame: number) => void): void {
    for (let frame = 0; frame < 90 * seconds; frame++) {
      each?.(frame);
      page.tick();
      scene.render();
    }
  }

  page.mouse('pointermove', 400, 0);
  run(0.3);
  expect([room.members[0].player.left.tracked, room.members[0].player.right.tracked]).toEqual([false, false]);
  page.mouse('pointerdown', 400, 1);
  run(0.5, (frame) => page.mouse('pointermove', 400 + 3 * frame, 1));
  run(0.5);
  const [x, y, z] = worldPosition(page.ball);
  expect(x).toBeGreaterThan(0.15);
  expect(grabbable.heldBy.map(({ player, source }) => [player, source])).toEqual([
    [room.members[0].player, 'controller'],
  ]);
  expect(distance(ball.position.asArray(), [x, y, -z])).toBeLessThan(0.005);

  page.mouse('pointerup', 532, 0);
  run(0.5);
  person.right.pickUp(grabbable, 0.3).moveTo(MOVED, 0.3);
  run(1.5);
  expect(page.grabs.at(-1)).toMatchObject({ player: page.room.members[1].player, object: page.ball });
  expect(distance(worldPosition(page.ball), MOVED)).toBeLessThan(0.005);
});

test('React shares an object by its ref, joins once in strict mode, and leaves the object in the room', async () => {
  const page = createPage();
  function SharedBall() {
    const hands = useHands();
    const mesh = useRef(null);
    const ball = useGrabbable(mesh);
    useEffect(() => {
      const room = joinRoom(hands, page.server);
      room.share('ball', ball);
      return room.leave;
    }, [hands, ball]);
    return (
      <mesh ref={mesh} name="ball" position={HOME}>
        <sphereGeometry args={[0.05]} />
      </mesh>
    );
  }
  const app = await mount();
  await app.render(
    <Hands ref={app.ref} showHands={false}>
      <SharedBall />
    </Hands>,
  );
  const frames: InputFrame[] = [];
  const person = createSimulatedPlayer();
  person.right.moveTo(HOME, 0.3).close().moveTo(MOVED, 0.3);
  person.run(1.5, (frame) => frames.push(frame));
  await app.play(frames, page.tick);
  expect(page.room.members).toHaveLength(2);
  expect(distance(worldPosition(page.ball), MOVED)).toBeLessThan(0.005);

  await app.render(null);
  for (let frame = 0; frame < 60; frame++) page.tick();
  expect(page.room.members).toHaveLength(1);
  expect(page.ball.grabbable).toMatchObject({ removed: false, heldBy: [] });
  expect(distance(worldPosition(page.ball), MOVED)).toBeLessThan(0.005);
});

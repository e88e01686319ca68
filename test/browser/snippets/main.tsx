// Gives each released snippet the program that it was cut from, plays with it, and tells what came of that.
import { Canvas } from '@react-three/fiber';
import { Physics } from '@react-three/rapier';
import { createInteraction, createThrowTracker, modelOf } from 'handfeel';
import { Hands } from 'handfeel/react';
import { createRecorder, readRecording } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import { loadHandMesh } from 'handfeel/three';
import { createRoot } from 'react-dom/client';
import { AnimationMixer, Group } from 'three';
import {
  addBody,
  createApp,
  createThrower,
  createWorld,
  pass,
  recordThrow,
  runSnippet,
  WITHIN_REACH,
} from './surroundings.js';

function track() {
  const [tracker, releases] = [createThrowTracker({ hand: 'right' }), []];
  tracker.on('release', (release) => releases.push(release));
  return { tracker, releases };
}

const plays = {
  async core() {
    const world = createWorld();
    let drawnAt = [];
    await runSnippet('core.ts', {
      world,
      body: addBody(world, WITHIN_REACH),
      drawBall({ position }) {
        drawnAt = position;
      },
      onFrame: (play) => recordThrow().forEach(play),
    });
    return { flew: drawnAt[2] < -3 };
  },

  async physics() {
    const world = createWorld();
    const body = addBody(world, [0, 0, 0]);
    body.setLinvel({ x: 1, y: 0, z: 0 }, true);
    const playerCapsule = addBody(world, [0, 5, 0]);
    await runSnippet('physics.ts', { world, body, playerCapsule, frame: { time: 0 }, stepsOwed: 30 });
    return { moved: body.translation().x > 0.45 };
  },

  async throwing() {
    const [frames, { tracker, releases }, calls] = [recordThrow(), track(), []];
    for (const frame of frames) tracker.update(frame);
    let play = (_seconds, _input) => {};
    await runSnippet('throwing.ts', {
      release: releases[0],
      takeWhatIsNear: () => calls.push('take'),
      launch: (velocity) => calls.push(velocity[2] < -1 ? 'launch' : 'drop'),
      drawArc: (_, velocity) => calls.push(velocity[2] < -1 ? 'arc' : 'no arc'),
      onFrame(callback) {
        play = callback;
      },
    });
    for (const { time, right } of frames) play(time, right);
    return calls;
  },

  async recordings() {
    const [recorder, { tracker, releases }, link] = [createRecorder(), track(), { href: '' }];
    for (const frame of recordThrow()) recorder.add(frame);
    const file = new File([recorder.text()], 'throw.jsonl');
    const interaction = createInteraction();
    await runSnippet('recordings.ts', { interaction, tracker, frame: { time: -1 }, file, link, seconds: 0 });
    const { frames } = await readRecording(await (await fetch(link.href)).blob());
    return { saved: frames.length, replayed: interaction.player.right.tracked, streamed: releases[0].kind };
  },

  async hands() {
    const { hands, scene, addMesh, run } = createApp();
    const snippet = await runSnippet('hands.ts');
    const pistol = addMesh(WITHIN_REACH);
    snippet.addController();
    snippet.addPistol(hands, pistol);
    const player = createSimulatedPlayer();
    hands.input = player;
    player.right.moveTo(WITHIN_REACH).close();
    const glove = (await loadHandMesh(hands.player.right)).object;
    const afterHands = snippet.wearGlove(hands, scene, glove, new AnimationMixer(glove));
    run(2);
    afterHands(1 / 60);
    const wrist = glove.getObjectByName('wrist').getWorldPosition(pistol.position.clone());
    const held = hands.player.right.held === hands.grabbableOf(pistol);

    hands.player.right.release();
    hands.remove(pistol);
    snippet.poseByHand(hands);
    run(1);
    const [{ left, head }] = recordThrow();
    return {
      held,
      gloved: wrist.distanceTo(pistol.position) < 0.2,
      posed: snippet.readGestures(hands, modelOf(hands.player.right).getJoints([]), new Group()),
      standalone: snippet.withoutInteraction(1 / 60, left, head).length,
    };
  },

  async holding() {
    const { hands, world, addMesh, run } = createApp();
    const [mug, drill, pole, key, chest] = [1, 2, 3, 4, 5].map((x) => addMesh([x, 1, 0]));
    const [mugBody, drillBody, poleBody] = [1, 2, 3].map((x) => addBody(world, [x, 1, 0]));
    const events = [];
    for (const name of ['grab', 'release']) hands.on(name, ({ object }) => object === mug && events.push(name));
    hands.input = createSimulatedPlayer();
    run(0.2);
    const replay = createSimulatedPlayer();
    const bodies = { mugBody, drillBody, poleBody };
    await runSnippet('holding.ts', { hands, mug, drill, pole, key, chest, ...bodies, replay, motor: {} });

    key.position.fromArray(WITHIN_REACH);
    hands.add(key);
    // The snippet's character takes hold on one squeeze, and lets go on the next.
    hands.input.right.moveTo(WITHIN_REACH).close().open().moveTo([0, 1, -1]).wait(0.3).close();
    run(5);
    return { events, unlocked: chest.userData.unlocked };
  },

  async leap() {
    const { hands, camera, run } = createApp();
    await runSnippet('leap.ts', { hands, camera, button: document.createElement('button') });
    run(0.1);
    return hands.input.status;
  },

  async three() {
    const { hands, world, addMesh, ...app } = createApp();
    const ball = addMesh(WITHIN_REACH);
    hands.add(ball, { body: addBody(world, WITHIN_REACH) });
    hands.input = createThrower();
    const globals = { ...app, world, hands, cube: addMesh([0, 5, 0]), outlined: new Set(), stepsOwed: () => 1 };
    const { withoutPhysics } = await runSnippet('three.ts', { ...globals, launch() {} });
    await pass(3);
    app.renderer.setAnimationLoop(null);
    withoutPhysics();
    return { flew: ball.position.z < -3 };
  },

  async react() {
    const { Crate, Holster } = await runSnippet('react.tsx');
    const [ref, stowed] = [{ current: null }, []];
    const root = createRoot(document.body.appendChild(document.createElement('div')));
    root.render(
      <Canvas>
        <Physics gravity={[0, 0, 0]}>
          <Hands ref={ref}>
            <Crate />
            <Holster onStow={(name) => stowed.push(name)} />
          </Hands>
        </Physics>
      </Canvas>,
    );
    while (!ref.current) await new Promise((resolve) => setTimeout(resolve, 30));
    await pass(0.2);
    const player = createSimulatedPlayer();
    ref.current.input = player;
    player.right.moveTo([0, 1.2, -0.4]).close().moveTo([0.3, 1, 0]).wait(0.3).open();
    await pass(3);
    root.unmount();
    return { stowed: stowed.length };
  },

  async devices() {
    const canvas = document.createElement('canvas');
    const session = await navigator.xr.requestSession('immersive-vr', { requiredFeatures: ['local-floor'] });
    session.updateRenderState({ baseLayer: new XRWebGLLayer(session, canvas.getContext('webgl2')) });
    const [interaction, notice] = [createInteraction(), document.createElement('p')];
    const origin = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
    const sources = new Set();
    const update = interaction.update;
    await runSnippet('devices.ts', {
      interaction: {
        ...interaction,
        update(frame) {
          update(frame);
          if (interaction.player.right.tracked) sources.add(interaction.player.right.source);
        },
      },
      session,
      referenceSpace: await session.requestReferenceSpace('local-floor'),
      rig: origin,
      canvas,
      notice,
      grabbables: new Set(),
      camera: origin,
      projection: createApp().camera.projectionMatrix.elements,
    });
    await pass(0.2);
    return { notice: notice.textContent, sources: [...sources] };
  },
};

Object.assign(window, { plays });

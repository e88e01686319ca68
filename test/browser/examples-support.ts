import { readFileSync } from 'node:fs';
import { vec3 } from 'gl-matrix';
import type { HandInput, InputFrame, Vec3 } from 'handfeel';
import { readRecording } from 'handfeel/recording';
import { simulateThrow } from 'handfeel/testing';
import type { Page } from 'playwright-core';
import type { Mesh, Object3D } from 'three';
import type { Tab } from '../support/browser/index.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';

/** A right-handed throw, from its wind-up to just after its release. */
async function readThrow(): Promise<InputFrame[]> {
  const simulated = simulateThrow({ hand: 'right', speed: 7, elevation: 0.3 });
  const [frames, releasedAt] = hasRecordings
    ? [(await readRecording(readFileSync(recordingPath('aframe/blocks.json')))).frames, 65.69]
    : [simulated.frames, simulated.truth.time];
  return frames.filter(({ time, right }) => right && time > releasedAt - 0.6 && time < releasedAt + 0.1);
}

/** Frames that take a ball from `ball`, carry it clear of its stand, and throw it: a real throw if one is at hand. */
export async function throwFrom(ball: Vec3): Promise<InputFrame[]> {
  const clip = await readThrow();
  const first = clip[0].right as HandInput;
  const aside = [1 - first.position[0], 0, -first.position[2]];
  const thrown = clip.map(({ time, right }) => {
    const { position, orientation, trigger } = right as HandInput;
    return { time, right: { position: vec3.add([], position, aside) as Vec3, orientation, trigger } };
  });
  const fetched = Array.from({ length: 120 }, (_, i) => {
    const share = (1 - Math.cos((Math.PI * Math.max(0, i - 30)) / 90)) / 2;
    const position = vec3.lerp([], ball, thrown[0].right.position, share) as Vec3;
    position[1] += 0.2 * Math.sin(Math.PI * share);
    return {
      time: clip[0].time + (i - 120) / 90,
      right: { ...thrown[0].right, position, trigger: i < 15 ? 0 : first.trigger },
    };
  });
  return [...fetched, ...thrown];
}

declare global {
  interface Window {
    releases: Vec3[];
    scenes: Object3D[];
  }
}

/** Keeps the velocities that an example logs, and the scenes that three.js announces to its developer tools. */
export const watchExample = (page: Page) =>
  page.addInitScript(() => {
    const tools = new EventTarget();
    Object.assign(window, { releases: [], scenes: [], __THREE_DEVTOOLS__: tools });
    tools.addEventListener('observe', (event) => {
      const { detail } = event as CustomEvent;
      if (detail.isScene) window.scenes.push(detail);
    });
    console.log = (label, velocity) => label === 'released at' && window.releases.push([...velocity] as Vec3);
  });

/** Runs frames until the ball in a three.js example has come down to the floor, and says where. */
export const watchLanding = ({ page }: Tab) =>
  page.evaluate(async () => {
    const meshes = window.scenes.flatMap((scene) => scene.getObjectsByProperty('isMesh', true)) as Mesh[];
    const ball = meshes.find((mesh) => mesh.geometry.type === 'SphereGeometry') as Mesh;
    const place = () => ball.getWorldPosition(ball.position.clone()).toArray();
    for (let frame = 0, before = place(); frame < 600; frame++, before = place()) {
      await window.harness.step(1 / 120);
      if (before[1] < 0.25 && place()[1] >= before[1]) return before;
    }
    throw new Error('The ball never came down.');
  });

export async function untilLoaded(tab: Tab): Promise<void> {
  await tab.until(() => document.querySelector('canvas'));
  await tab.page.waitForLoadState('networkidle');
  // React mounts the ball only once Rapier has compiled.
  await tab.until(
    () => !('__THREE__' in window) || window.scenes.some((scene) => scene.getObjectByProperty('isMesh', true)),
  );
  await tab.until(() => !('AFRAME' in window) || document.querySelector('a-scene').components.handfeel?.hands);
  await tab.run(0.5);
}

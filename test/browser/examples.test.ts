import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vec3 } from 'gl-matrix';
import type { InputFrame, Vec3 } from 'handfeel';
import { expect, onTestFinished, test } from 'vitest';
import { finish, type Listed, start } from '../cli/command.js';
import { type Point, type Tab, withTab } from '../support/browser/index.js';
import { throwFrom, untilLoaded, watchExample, watchLanding } from './examples-support.js';

const BALL: Vec3 = [0, 1.05, -0.4];
const BALL_RADIUS = 0.05;
const BALL_ON_SCREEN: Point = [320, 301];

/** Each page logs `released at` and a velocity. `ball` is in tracking space; `toXR` is for a left-handed scene. */
const EXAMPLES: { name: string; button: string; ball?: Vec3; toXR?(velocity: Vec3): Vec3 }[] = [
  { name: 'three', button: '#VRButton' },
  { name: 'react', button: 'text=Enter VR', ball: [0, 1.05, -0.6] },
  { name: 'aframe', button: '.a-enter-vr-button' },
  { name: 'iwsdk', button: 'text=Enter VR' },
  { name: 'pmndrs-handle', button: '#VRButton' },
  { name: 'babylon', button: '.babylonVRicon', ball: [0, 1.05, -0.6], toXR: ([x, y, z]) => [x, y, -z] },
];

async function askCommandLine(frames: InputFrame[]): Promise<Listed> {
  const folder = mkdtempSync(join(tmpdir(), 'handfeel-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'throw.jsonl');
  const lines = [{ format: 'handfeel-recording', version: 1 }, ...frames];
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const releases = JSON.parse((await finish(start(['throws', file, '--json']))).stdout);
  expect(releases).toMatchObject([{ kind: 'throw' }]);
  return releases[0];
}

const releasesOf = ({ page }: Tab) => page.evaluate(() => window.releases);

/** The examples of the last release must keep working as they are. */
const PAGES = ['examples', 'test/released/examples'].flatMap((folder) =>
  EXAMPLES.filter(({ name }) => existsSync(join(folder, name))).map((example) => ({ ...example, folder })),
);

test.for(PAGES)('a recorded throw leaves $name in $folder as the command line says', async (example) => {
  const { folder, name, button, ball = BALL, toXR = (velocity) => velocity } = example;
  const frames = await throwFrom(ball);
  const { velocity } = await askCommandLine(frames);
  await withTab(`${folder}/${name}`, { prepare: watchExample }, async (tab) => {
    await untilLoaded(tab);
    await tab.enterXR(button);
    await tab.play(frames);
    const releases = await releasesOf(tab);
    expect(releases).toHaveLength(1);
    // Within 1 % of the same figure, so within 2 % of each other.
    expect(vec3.distance(toXR(releases[0]), velocity) / vec3.length(velocity)).toBeLessThan(0.01);
  });
});

test('a Rapier ball thrown in a session lands where the command line predicts', async () => {
  const frames = await throwFrom(BALL);
  const { position, velocity } = await askCommandLine(frames);
  const seconds = (velocity[1] + Math.sqrt(velocity[1] ** 2 + 2 * 9.81 * (position[1] - BALL_RADIUS))) / 9.81;
  const predicted = vec3.scaleAndAdd([], position, velocity, seconds);
  const range = Math.hypot(velocity[0], velocity[2]) * seconds;
  await withTab('examples/three', { prepare: watchExample }, async (tab) => {
    await untilLoaded(tab);
    await tab.enterXR('#VRButton');
    await tab.play(frames);
    const [x, , z] = await watchLanding(tab);
    expect(range).toBeGreaterThan(4);
    expect(Math.hypot(x - predicted[0], z - predicted[2]) / range).toBeLessThan(0.05);
    await tab.until(() => window.scenes.some((scene) => scene.getObjectByName('right hand')?.visible));
  });
});

test.for([
  { name: 'three', touch: false },
  { name: 'three', touch: true },
  { name: 'react', touch: false },
])('a flick throws the ball far into the $name example (touch: $touch)', async ({ name, touch }) => {
  await withTab(`examples/${name}`, { prepare: watchExample, headset: false, touch }, async (tab) => {
    await untilLoaded(tab);
    await tab.fling(BALL_ON_SCREEN, [320, 140], 0.2);
    expect(await releasesOf(tab)).toHaveLength(1);
    const [x, , z] = await watchLanding(tab);
    expect(Math.abs(x)).toBeLessThan(0.2);
    expect(z).toBeLessThan(-4);
  });
});

import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputFrame, Release, Vec3 } from 'handfeel';
import { createRecorder, readRecording } from 'handfeel/recording';
import { simulateThrow } from 'handfeel/testing';
import type { InstancedMesh, Object3D } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { drop, ENTER_VR, placeOf, withScene } from '../support/browser/playground.js';
import { flick, handsOn, watch } from '../support/browser/playing.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';

const GRAVITY = 0.8 * 9.81;
const BALL_RADIUS = 0.04;
/** Open grass, where a recorded throw may go in any direction. */
const FIELD: Vec3 = [25, 0, 25];

const marksOf = ({ page }: Tab) =>
  page.evaluate(() => {
    const shown = (name: string) =>
      window.playground.stage.scene.getObjectsByProperty('name', name).filter(({ visible }) => visible);
    return {
      dots: shown('trail').map((trail) => (trail as InstancedMesh).count),
      rings: shown('landing mark').map(({ position }) => position.toArray()),
    };
  });

async function simulatedFile(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'handfeel-range-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const recorder = createRecorder();
  for (const frame of simulateThrow({ speed: 7, elevation: 0.4, noise: 0.0005 }).frames) recorder.add(frame);
  await writeFile(join(folder, 'throw.jsonl'), recorder.text());
  return join(folder, 'throw.jsonl');
}

function throwsIn(file: string): Release[] {
  const command = ['dist/cli/main.js', 'throws', file, '--json'];
  const releases: Release[] = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  return releases.filter(({ kind }) => kind === 'throw');
}

/** The throwing hand alone: up to the last frame before it closes, and from there until just after it opens. */
function motionOf(frames: InputFrame[], { hand, time }: Release): [InputFrame[], InputFrame[]] {
  const own = frames.filter((frame) => frame[hand] && frame.time < time + 0.2);
  const closing = own.findLastIndex((frame) => frame.time < time && !frame[hand]?.trigger) + 1;
  const alone = own.map((frame) => ({ time: frame.time, [hand]: frame[hand] }));
  return [alone.slice(Math.max(closing - 20, 0), closing), alone.slice(closing)];
}

describe('the throwing range in a headset', () => {
  test('lands a recorded throw within 5 % of where the command line predicts', async () => {
    const file = hasRecordings ? recordingPath('aframe/blocks.json') : await simulatedFile();
    const { frames } = await readRecording(await readFile(file));
    const predictions = throwsIn(file);
    expect(predictions.length).toBeGreaterThan(0);

    await withScene('range', {}, async (tab) => {
      await tab.enterXR(ENTER_VR);
      await tab.page.evaluate((field) => void window.playground.stage.rig.position.set(...field), FIELD);
      for (const predicted of predictions) {
        const [approach, hold] = motionOf(frames, predicted);
        await tab.play(approach);
        const inHand = hold[0][predicted.hand]?.position.map((value, axis) => value + FIELD[axis]) as Vec3;
        const path = await tab.page.evaluateHandle((position) => {
          const { stage, scene } = window.playground;
          const ball = stage.scene.getObjectByName('Red ball') as Object3D;
          scene.reset();
          stage.hands.grabbableOf(ball)?.setPose({ position, orientation: [0, 0, 0, 1] });
          const places: number[][] = [];
          stage.onFrame(() => places.push(ball.position.toArray()));
          return places;
        }, inHand);
        await tab.play(hold);
        await tab.run(1.5, 90);

        const flight = (await path.jsonValue()).slice(hold.length - 1);
        const bounce = flight.find(([, y], i) => y < 0.15 && y <= flight[i + 1][1]) as number[];
        const [[x, y, z], [vx, vy, vz]] = [predicted.position, predicted.velocity];
        const seconds = (vy + Math.sqrt(vy ** 2 + 2 * GRAVITY * (y - BALL_RADIUS))) / GRAVITY;
        const miss = (at: number[]) =>
          Math.hypot(at[0] - FIELD[0] - x - vx * seconds, at[2] - FIELD[2] - z - vz * seconds) /
          (seconds * Math.hypot(vx, vz));
        expect(miss(bounce)).toBeLessThan(0.05);
        expect(miss((await marksOf(tab)).rings[0])).toBeLessThan(0.05);
      }
    });
  });

  test('cheers a hit on every target', () =>
    withScene('range', {}, async (tab) => {
      const { player, perform } = await handsOn(tab);
      const home = await placeOf(tab, 'Red ball');
      const targets: [string, Vec3][] = [
        ['In the tub!', [-1.2, 0.4, -3.3]],
        ['Clatter!', [1.45, 0.95, -4]],
        ['On the rings!', [0.4, 0, -5]],
        ['Bong!', [-2.2, 1.2, -7.5]],
        ['Pop!', [2, 2, -11]],
      ];
      for (const [words, target] of targets) {
        await tab.page.evaluate(() => window.playground.scene.reset());
        player.right.moveTo(home).close().moveTo([0.2, 1.3, -0.1]).throwAt(target);
        await perform();
        await tab.run(1.8, 45);
        expect(await tab.page.getByTestId('cheer').textContent()).toBe(words);
      }
    }));

  test('lets a bare hand throw everything on the table', () =>
    withScene('range', {}, async (tab) => {
      const { player, perform } = await handsOn(tab, { source: 'hand' });
      for (const name of ['Duck', 'Bean bag', 'Iron ball', 'Beach ball', 'Skittle', 'Ball on a stick']) {
        const [x, y, z] = await placeOf(tab, name);
        player.right.moveTo([x, 1.3, z]).moveTo([x, y, z]).close().moveTo([x, 1.3, z]).throw([0, 2, -4]);
        await perform();
        await tab.run(1, 30);
        expect(await tab.page.getByTestId('status').textContent()).toMatch(new RegExp(`^${name}: [1-9]`));
      }
    }));
});

describe('the throwing range on a screen', () => {
  test.each([
    ['mouse', { width: 960, height: 600 }],
    ['finger', { width: 390, height: 760 }],
  ])('throws with a %s, marks the throw and brings the ball back', (pointer, viewport) =>
    withScene('range', { headset: false, touch: pointer === 'finger', viewport }, async (tab) => {
      const home = await placeOf(tab, 'Yellow ball');
      const events = await watch(tab);
      await flick(tab, 'Yellow ball', 2.2);
      await tab.run(1.8);
      const { dots, rings } = await marksOf(tab);
      expect(dots[0]).toBeGreaterThan(15);
      expect(rings).toHaveLength(1);
      expect(rings[0][2]).toBeLessThan(-4);
      expect(await tab.page.getByTestId('status').textContent()).toMatch(/^Yellow ball: \d+\.\d\d m.*m\/s at \d+°/);

      await tab.run(5);
      expect(await events()).toEqual(['grab Yellow ball', 'throw Yellow ball', 'respawn Yellow ball']);
      expect(await placeOf(tab, 'Yellow ball')).toEqual(home.map((value) => expect.closeTo(value, 2)));
    }),
  );

  test('draws the trail and the mark of a recording that is dropped on it', async () => {
    const recording = await readFile(await simulatedFile(), 'utf8');
    await withScene('range', { headset: false }, async (tab) => {
      await drop(tab, 'throw.jsonl', recording);
      for (let tries = 0; tries < 30 && (await marksOf(tab)).rings.length === 0; tries++) await tab.run(0.2);
      const { dots, rings } = await marksOf(tab);
      expect(dots[0]).toBeGreaterThan(15);
      expect(rings[0][2]).toBeLessThan(-4);
    });
  });
});

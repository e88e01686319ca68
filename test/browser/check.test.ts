import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { readRecording } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import { expect, test } from 'vitest';
import { finish, start } from '../cli/command.js';
import type { Tab } from '../support/browser/index.js';
import { placeOf, withScene } from '../support/browser/playground.js';
import { handsOn } from '../support/browser/playing.js';

const RATE = 45;
const BALLS = ['Blue ball', 'Yellow ball', 'Red ball'];

async function leaveVr(tab: Tab): Promise<string> {
  await tab.page.evaluate(() => window.harness.device.activeSession.end());
  await tab.run(0.1);
  return (await tab.page.getByTestId('report').first().innerText()).replace(/\n+/g, ' ');
}

test('the check leads a player through every task, and saves what the command and the benchmark read', () =>
  withScene('check', {}, async (tab) => {
    const { player, perform } = await handsOn(tab, { rate: RATE, noise: 0.0005, button: 'squeeze' });
    const { left, right } = player;
    async function take(hand, ball) {
      const [x, y, z] = await placeOf(tab, ball);
      return hand
        .open()
        .moveTo([x, y + 0.25, z], 0.3)
        .moveTo([x, y, z], 0.3)
        .close()
        .wait(0.15);
    }

    (await take(right, BALLS[2])).open().wait(0.15).moveTo([0.2, 1.1, -0.3], 0.3).wait(7);
    await perform();
    (await take(left, BALLS[0])).open().wait(0.15).moveTo([-0.2, 1.1, -0.3], 0.3);
    (await take(right, BALLS[2])).open().wait(0.15);
    await perform();
    for (let i = 0; i < 6; i++) {
      (await take(right, BALLS[i % 3])).throwAt([-1.1, 0.04, -3], { from: [0.2, 1.3, -0.4] }).wait(0.8);
      await perform();
    }

    // The hand waits where the first ball is lobbed, and closes as that comes near.
    right.moveTo([0.15, 1.3, -0.35], 0.4);
    await perform();
    while ((await placeOf(tab, 'Purple ball'))[2] < -0.75) await perform();
    right.close().wait(0.3).open().wait(19);
    await perform();

    (await take(right, BALLS[1])).moveTo([0.3, 1, 0.35], 0.5).wait(1.2).moveTo([0.2, 1.1, -0.4], 0.5).open();
    await perform();

    const bare = createSimulatedPlayer({ source: 'hand', rate: RATE });
    const frames = [];
    (await take(bare.right.wait(0.3), BALLS[0])).throw([0, 2, -4]).wait(0.3);
    while (bare.right.busy) bare.run(0.1, (frame) => frames.push(structuredClone(frame)));
    await tab.play(frames);

    const text = await leaveVr(tab);
    expect(text.match(/worked:/g), text).toHaveLength(6);
    expect(text).toMatch(/6 thrown, [4-6] on the rings.*1 of 5 caught.*Profiles meta-quest-touch-plus.*generic-hand/);
    const [file] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.page.getByText('Save the recording').click(),
    ]);
    const path = await file.path();
    const { notes } = await readRecording(readFileSync(path));
    expect(notes.noiseMillimetres).toBeCloseTo(0.5, 0.8);
    expect(notes.framesPerSecond / RATE).toBeCloseTo(1, 0.7);
    expect(notes.worstFrameMilliseconds).toBeCloseTo(1000 / RATE, 0);

    const releases = JSON.parse((await finish(start(['throws', path, '--json']))).stdout);
    expect(releases.filter(({ kind }) => kind === 'throw')).toHaveLength(7);
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      'bench/run.ts',
      '--check',
      path,
    ]);
    expect(stdout).toContain('7 throws');
  }));

test('a check that is left early says what was not reached', () =>
  withScene('check', { viewport: { width: 320, height: 568 } }, async (tab) => {
    const { player, perform } = await handsOn(tab, { rate: RATE });
    player.right.moveTo(await placeOf(tab, 'Red ball'), 0.4).close();
    await perform();
    expect((await leaveVr(tab)).match(/not reached/g)).toHaveLength(6);
  }));

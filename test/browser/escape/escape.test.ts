import { expect, it } from 'vitest';
import type { EscapeScene } from '../../../playground/src/escape/index.js';
import { LADDER, QUIVER } from '../../../playground/src/escape/layout.js';
import { PATIENCE } from '../../../playground/src/escape/rules/puzzle.js';
import type { Tab } from '../../support/browser/index.js';
import { isDrawn, placeOf, withScene } from '../../support/browser/playground.js';
import { headsetPanel } from '../labs-support.js';
import { inHeadset } from './in-headset.js';
import { playUntil, pointOn, shifted, stateOf } from './look.js';
import { onScreen } from './on-screen.js';

/** Notes the most that one eye draws. Nothing is culled, so that it holds whichever way the player looks. */
const watchBudget = ({ page }: Tab) =>
  page.evaluateHandle(() => {
    const { stage } = window.playground;
    const most = { calls: 0, triangles: 0 };
    stage.onDraw(() => {
      const { calls, triangles } = stage.renderer.info.render;
      const eyes = stage.renderer.xr.getCamera().cameras.length;
      Object.assign(most, {
        calls: Math.max(most.calls, calls / eyes),
        triangles: Math.max(most.triangles, triangles / eyes),
      });
      if (stage.drawing) stage.scene.traverse((object) => Object.assign(object, { frustumCulled: false }));
    });
    return most;
  });

const near = (point: number[]) => point.map((value) => expect.closeTo(value, 2));

it('is finished with controllers by a seated player who drops things, within a standalone headset’s budget', () =>
  withScene('escape', { viewport: { width: 400, height: 240 } }, async (tab) => {
    const { solution, poke, carry, reach } = await inHeadset(tab, { eyeHeight: 1.15 });
    const budget = await watchBudget(tab);
    await tab.run(1, 15);
    await poke('Play');

    await playUntil(tab, solution, 'lock');
    const holstered = await pointOn(tab, 'Key');
    const key = await reach('Key');
    await carry(key, shifted(key, [0.3, 0.2, 0]));
    expect((await pointOn(tab, 'Key'))[1]).toBeLessThan(holstered[1] + 0.15);
    await poke('Hint');
    expect(await stateOf(tab)).toMatchObject({ step: 'lock', hint: 1 });
    expect(await pointOn(tab, 'Key')).toEqual(near(holstered));

    await playUntil(tab, solution, 'bow');
    const quiver = await reach(QUIVER);
    for (let arrows = 0; arrows < 2; arrows++) await carry(quiver, shifted(quiver, [0.3, 0.2, 0.2]));
    await playUntil(tab, solution, 'free');
    expect(await isDrawn(tab, 'Play again')).toBe(true);
    await poke('Play again');
    expect(await stateOf(tab)).toMatchObject({ step: 'lever', hintsGiven: 0 });

    const { calls, triangles } = await budget.jsonValue();
    console.info(`The escape room, one eye: ${calls} calls and ${triangles} triangles.`);
    expect(calls).toBeGreaterThan(50);
    expect(calls).toBeLessThan(100);
    expect(triangles).toBeLessThan(150_000);
  }));

it('is finished with the mouse on a small screen, and is all locked again for the next game', () =>
  withScene('escape', { headset: false, viewport: { width: 568, height: 280 } }, async (tab) => {
    const { page } = tab;
    const choose = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const moving = ['Lever', 'Dial', 'Drawer', 'Key', 'Lock', 'Ladder', 'Bow'];
    const places = () => Promise.all(moving.map((name) => pointOn(tab, name, [0, 0.1, 0])));
    const { solution, dragBy } = onScreen(tab);
    await choose('Play');
    await tab.run(0.2);
    const [atFirst, { secrets }] = [await places(), await stateOf(tab)];

    await playUntil(tab, solution, 'dial');
    await tab.run(PATIENCE, 10);
    expect(await page.getByTestId('goal').textContent()).toContain('Count the apples');
    await choose('Hint');
    await tab.run(0.1);
    expect(await page.getByTestId('goal').textContent()).toContain(secrets.combination.join(', then '));

    await playUntil(tab, solution, 'holster');
    const inDrawer = await pointOn(tab, 'Key');
    await dragBy(inDrawer, [-0.1, 0.15, 0]);
    await choose('Pause');
    await choose('Restart');
    await choose('Keep playing');
    await tab.run(1.5, 15);
    expect(await pointOn(tab, 'Key')).toEqual(near(inDrawer));

    await playUntil(tab, solution, 'free');
    expect(await page.getByTestId('menu').textContent()).toMatch(/You escaped!.*with 2 hints.*Your best yet!/);
    const saved = await page.evaluate(() => JSON.parse(localStorage['handfeel.escape.best']));
    expect(saved).toEqual({ version: 1, value: Math.floor((await stateOf(tab)).seconds) });

    await choose('Play again');
    await tab.run(0.2);
    expect(await places()).toEqual(atFirst.map(near));
    await playUntil(tab, solution, 'keypad');
  }));

it('keeps a climb through a pause in the headset, where Labs opens clear of the ladder', () =>
  withScene('escape', { viewport: { width: 400, height: 240 } }, async (tab) => {
    const { page } = tab;
    const height = () => page.evaluate(() => window.playground.stage.rig.position.y);
    const { poke, carry } = await inHeadset(tab, { eyeHeight: 1.6 });
    await tab.run(1, 15);
    await poke('Play');
    await page.evaluate(() => {
      const { puzzle } = window.playground.scene as EscapeScene;
      while (puzzle.state.step !== 'ladder') puzzle.solve(puzzle.state.step as Parameters<typeof puzzle.solve>[0]);
    });
    await tab.run(2, 15);
    await carry([0.1, 1.7, -0.47], [0.1, 1.1, -0.47]);
    const climbed = await height();
    expect(climbed).toBeGreaterThan(0.5);
    for (const choice of ['Pause', 'Resume']) await poke(choice).then(() => tab.run(0.5, 15));
    expect(await height()).toBeCloseTo(climbed);

    await page.evaluate(() => window.harness.device?.controllers.right?.updateButtonValue('b-button', 1));
    await headsetPanel(tab).loaded();
    expect((await placeOf(tab, 'Close'))[2]).toBeGreaterThan(LADDER[2] + 0.03);
  }));

it('gives the focus to Pause as play resumes, and is not restarted by a double click', () =>
  withScene('escape', { headset: false, viewport: { width: 568, height: 280 } }, async (tab) => {
    const { page } = tab;
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Enter').then(() => tab.run(0.1));
    await page.getByRole('button', { name: 'Restart' }).dblclick();
    expect(await page.getByTestId('menu').textContent()).toContain('Start again?');
  }));

it('says in its own words that VR did not start', () =>
  withScene('escape', {}, async ({ page }) => {
    await page.evaluate(() => {
      const refusal = new DOMException('Unsupported mode: immersive-vr', 'NotSupportedError');
      Object.assign(navigator.xr ?? {}, { requestSession: () => Promise.reject(refusal) });
    });
    await page.getByTestId('enter-vr').click();
    expect(await page.getByText('Connect the headset').textContent()).not.toContain('immersive-vr');
  }));

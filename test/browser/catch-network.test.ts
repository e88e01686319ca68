import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser/open-page.js';
import { start } from '../support/browser/start.js';

// These pages run on the real clock, as the server does, so the test only ever waits for things to come true.

const MARKUP = '<img src=x onerror=alert(1)>';

const shows = (page: Page, testid: string, hasText: string | RegExp) =>
  page.getByTestId(testid).filter({ hasText }).waitFor();
const playersOf = (page: Page) => page.getByTestId('players').getByRole('listitem').allTextContents();

test('two pages keep up a rally through npm start with added delay, as a third comes and goes', async () => {
  const { printed, child } = await start('--port', '0');
  const errors: Error[] = [];
  async function open(address: string): Promise<Page> {
    const { page, url, close } = await openPage(address);
    onTestFinished(close);
    page.setDefaultTimeout(180_000);
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewportSize({ width: 320, height: 280 });
    await page.goto(url);
    await page.locator('body[data-state=ready]').waitFor({ state: 'attached' });
    // On a busy machine one software-rendered frame can outlast the two seconds after which a player lets go.
    await page.evaluate(() => {
      window.playground.stage.scene.visible = false;
    });
    await shows(page, 'connection', /^Connected/);
    return page;
  }

  const ann = await open(`${printed.match(/http:\S+/)?.[0]}?scene=catch&autoplay&delay=100&name=Ann`);
  const invitation = ann.getByRole('region', { name: 'Invite a friend' });
  expect(await invitation.textContent()).toMatch(/works only on this computer.*--lan/);
  const link = await ann.getByTestId('invite-link').innerText();
  expect(new URL(link).search).toBe(`?scene=catch&room=${new URL(ann.url()).searchParams.get('room')}`);

  const bob = await open(`${link}&autoplay&delay=100`);
  await Promise.all([ann, bob].map((page) => shows(page, 'rally', /^([5-9]|\d\d+)$/)));
  expect(Number((await bob.getByTestId('connection').innerText()).match(/(\d+) ms/)?.[1])).toBeGreaterThanOrEqual(200);
  expect(await invitation.isVisible()).toBe(false);

  const third = await open(`${link}&name=${encodeURIComponent(MARKUP)}`);
  await shows(ann, 'players', MARKUP);
  expect((await playersOf(third)).at(-1)).toBe(`${MARKUP} (you)`);
  await ann.goto('about:blank');
  await bob.getByTestId('players').filter({ hasNotText: 'Ann' }).waitFor();
  await third.getByTestId('players').filter({ hasNotText: 'Ann' }).waitFor();
  const rowOf = (page: Page) => page.evaluate(() => Math.sign(window.playground.stage.rig.position.z));
  expect([await rowOf(bob), await rowOf(third)]).toEqual([1, -1]);

  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  await shows(bob, 'connection', 'Disconnected');
  expect(await playersOf(bob)).toEqual(['You']);
  expect(await bob.locator('.room-choices').getByRole('button').allTextContents()).toEqual([
    'Join again',
    'Play with the robot',
  ]);
  expect(errors).toEqual([]);
});

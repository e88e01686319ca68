import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createRecorder } from 'handfeel/recording';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { glbOf, skinned } from '../avatar/gltf-files.js';
import { buildHumanoid, freeNames } from '../avatar/humanoids.js';
import { jointsOf } from '../hand/support.js';
import { recordingOf, throwingFrames } from '../labs/support.js';
import { leapFrame, leapHand } from '../leap/messages.js';
import type { Tab } from '../support/browser/index.js';
import { drop, ENTER_VR, find, placeOf, withScene } from '../support/browser/playground.js';
import { handsOn } from '../support/browser/playing.js';

function studio(tab: Tab) {
  const panel = tab.page.getByRole('region', { name: 'Hand studio' });
  const field = (label: string) => panel.getByLabel(label, { exact: true });
  const settle = (done: Promise<unknown>) => done.then(() => tab.run(1, 30));
  return {
    panel,
    field,
    settle,
    press: (name: string) => settle(panel.getByRole('button', { name, exact: true }).click()),
    choose: (label: string, choice: string) => settle(field(label).selectOption(choice)),
    slide: (label: string, value: number) => settle(field(label).fill(String(value))),
    gestures: () => panel.locator('.gestures').innerText(),
    held: () =>
      tab.page.evaluate(() => {
        const { hands } = window.playground.stage;
        return [hands.player.left, hands.player.right].map(({ held }) => held && hands.objectOf(held).name);
      }),
    /** Metres between two bones. */
    span: async (from: string, to: string) => (await find(tab, from)).at.distanceTo((await find(tab, to)).at),
  };
}

const placesOf = ({ page }: Tab, name: string) =>
  page.evaluate((wanted) => {
    const objects = window.playground.stage.scene.getObjectsByProperty('name', wanted);
    return objects.map((object) => ({ ...object.getWorldPosition(object.position.clone()) }));
  }, name);

const SKIN: [string, string] = ['wrist', 'middle-finger-phalanx-distal'];
const WOOD: [string, string] = ['mixamorigLeftHand', 'mixamorigLeftHandMiddle3'];
const both = (gesture: string) => `left: ${gesture} · right: ${gesture}`;

test('the sliders pose both rigs, for each kind of device, and the hands hold each thing', () =>
  withScene('studio', { headset: false }, async (tab) => {
    const { panel, press, choose, slide, settle, field, gestures, held, span } = studio(tab);
    const poses = { Fist: 'fist', Point: 'point', 'Thumbs-up': 'thumbs-up', 'Finger gun': 'finger-gun', Rest: 'open' };
    for (const device of ['Tracked hands', 'Quest 2 Touch']) {
      await choose('Device', device);
      for (const [name, gesture] of Object.entries(poses)) {
        await press(name);
        expect(await gestures(), device).toBe(both(gesture));
      }
    }
    await press('Point');
    await choose('Device', 'HTC Vive wand');
    expect(await gestures()).toBe(both('fist'));
    expect(await panel.locator('button:disabled').allInnerTexts()).toEqual(
      expect.arrayContaining(['Point', 'Finger gun']),
    );
    expect(await panel.getByRole('button', { name: 'Thumbs-up' }).isEnabled()).toBe(true);
    expect(await field('Index touch').isDisabled()).toBe(true);
    expect(await panel.innerText()).toContain('no touch sensor for the index finger,');

    await choose('Device', 'Quest 2 Touch');
    await press('Rest');
    for (const bones of [SKIN, WOOD]) expect(await span(...bones)).toBeGreaterThan(0.15);
    await slide('Curl by trigger', 1);
    for (const bones of [SKIN, WOOD]) expect(await span(...bones)).toBeLessThan(0.1);
    expect(await span('mixamorigLeftForeArm', 'mixamorigLeftHand')).toBeCloseTo(0.26);
    expect((await placeOf(tab, 'mixamorigLeftForeArm'))[1]).toBeLessThan((await placeOf(tab, WOOD[0]))[1]);

    await slide('Animation weight', 0);
    for (const bones of [SKIN, WOOD]) {
      const idle = await span(...bones);
      await tab.run(0.5, 30);
      expect(idle).toBeGreaterThan(0.13);
      expect(Math.abs((await span(...bones)) - idle)).toBeGreaterThan(1e-4);
    }
    await slide('Animation weight', 1);
    await settle(field('Tracked').uncheck());
    expect(await span(...WOOD)).toBeGreaterThan(0.13);
    await settle(field('Tracked').check());
    expect(await span(...WOOD)).toBeLessThan(0.1);

    for (const name of ['Bottle', 'Ball', 'Box']) {
      await choose('Hold', name);
      expect(await held()).toEqual([name, name]);
      expect(await span(name, SKIN[1])).toBeLessThan(0.08);
      const copies = await placesOf(tab, `Copy of ${name}`);
      for (const finger of [WOOD[1], 'mixamorigRightHandMiddle3', 'LeftHandMiddle3', 'RightHandMiddle3']) {
        const { at } = await find(tab, finger);
        expect(Math.min(...copies.map((copy) => at.distanceTo(copy))), finger).toBeLessThan(0.08);
      }
    }
    await slide('Curl by trigger', 0);
    await choose('Hold', 'Nothing');
    expect(await held()).toEqual([undefined, undefined]);
    expect(await placesOf(tab, 'Copy of Box')).toEqual([]);

    const home = (await find(tab, 'Bottle')).at;
    await choose('Hold', 'Bottle');
    await press('Fist');
    await press('Rest');
    expect(await held()).toEqual([undefined, undefined]);
    expect((await find(tab, 'Bottle')).at.distanceTo(home)).toBeGreaterThan(0.05);
    await tab.run(5, 30);
    expect((await find(tab, 'Bottle')).at.distanceTo(home)).toBeLessThan(0.01);
  }));

test('a recording, a Leap sensor and a headset each move the hands', async () => {
  const service = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(service, 'listening');
  onTestFinished(() => void service.close());

  await withScene('studio', {}, async (tab) => {
    const { page } = tab;
    const { panel, press, choose, field, gestures, held } = studio(tab);
    async function upload(name: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a file')]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
      await panel.getByText(name).waitFor();
      await tab.run(0.6, 30);
    }
    const recorder = createRecorder();
    const joints = jointsOf('left', [1, 0, 1, 1, 1]);
    for (let i = 0; i < 300; i++) {
      recorder.add({ time: i / 30, left: { position: [0, 0, 0], orientation: [0, 0, 0, 1], source: 'hand', joints } });
    }
    await choose('Device', 'A recording');
    await upload('pointing.jsonl', recorder.text());
    expect(await gestures()).toBe('left: point · right: none');
    expect((await placeOf(tab, 'wrist'))[1]).toBeGreaterThan(1.2);
    await upload('<b>notes.txt', 'not a recording');
    expect(await panel.innerText()).not.toContain('Playing');
    expect(await gestures()).toBe('left: point · right: none');

    const opened: string[] = [];
    page.on('websocket', (socket) => opened.push(socket.url()));
    await choose('Device', 'Leap Motion');
    const address = `ws://127.0.0.1:${(service.address() as AddressInfo).port}/v6.json`;
    await field('Address').fill(address);
    expect(opened).toEqual([]);
    const [[socket]] = await Promise.all([once(service, 'connection'), press('Connect')]);
    socket.send(JSON.stringify({ version: 6 }));
    socket.send('{ cut short');
    await panel.getByText('skipped a message').waitFor();
    for (let i = 0; i < 30; i++) {
      socket.send(JSON.stringify(leapFrame(i / 30, leapHand({ curl: 1 }))));
      socket.ping();
      await once(socket, 'pong');
      await tab.run(1 / 30, 30);
    }
    expect(opened).toEqual([address]);
    expect(await panel.innerText()).toContain('Connected. Hold your hands');
    expect(await gestures()).toBe('left: none · right: fist');

    const closed = once(socket, 'close');
    const { player, perform } = await handsOn(tab);
    await closed;
    player.left
      .moveTo(await placeOf(tab, 'Bottle'))
      .close()
      .wait(0.3);
    await perform();
    expect(await held()).toEqual(['Bottle', undefined]);
  });
});

test('a headset that was put on during a replay gets the hands when the replay is left', () =>
  withScene('studio', {}, async (tab) => {
    await drop(tab, 'throw.jsonl', recordingOf(throwingFrames([[0, 3, -4]])));
    const { player, perform } = await handsOn(tab);
    await tab.page.getByRole('button', { name: 'Leave replay' }).dispatchEvent('click');
    player.left
      .moveTo(await placeOf(tab, 'Bottle'))
      .close()
      .wait(0.3);
    await perform();
    expect(await studio(tab).held()).toEqual(['Bottle', undefined]);
  }));

test('a seated player is raised to see over the table, until they leave VR', () =>
  withScene('studio', {}, async (tab) => {
    await tab.page.evaluate(() => window.harness.device.position.set(0, 1.15, 0));
    const eyes = () => tab.page.evaluate(() => window.playground.stage.camera.matrixWorld.elements[13]);
    const onPage = await eyes();
    await tab.enterXR(ENTER_VR);
    expect(await eyes()).toBeCloseTo(1.5);
    await tab.page.evaluate(() => window.harness.device.activeSession.end());
    await tab.run(0.1);
    expect(await eyes()).toBeCloseTo(onPage);
  }));

test('a visitor wears their own avatar, and on a phone still sees it with Labs open', () =>
  withScene('studio', { headset: false, viewport: { width: 320, height: 568 } }, async (tab) => {
    const { page } = tab;
    const { panel, press } = studio(tab);
    const notice = page.getByTestId('notice');
    async function upload(name: string, document: object) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose an avatar')]);
      await chooser.setFiles({ name, mimeType: 'model/gltf-binary', buffer: glbOf(document) });
      await notice.filter({ hasText: name }).waitFor();
      await tab.run(0.1);
    }
    const mirrored = await find(tab, 'LeftHand');
    await upload('<b>me.vrm', skinned(buildHumanoid({ naming: freeNames }), true));
    expect((await find(tab, freeNames('leftHand'))).at.distanceTo(mirrored.at)).toBeLessThan(0.01);

    await upload('headless.glb', skinned(buildHumanoid({ without: /^head/ })));
    expect(await notice.innerText()).toContain('no bone for head');
    await drop(tab, 'notes.glb', 'not a model');
    expect(await notice.innerText()).toContain('not a glTF 2 model');
    expect(await panel.innerText()).toContain('Wearing <b>me.vrm');
    await press('Take it off');
    expect(await placesOf(tab, freeNames('leftHand'))).toEqual([]);

    await page.locator('.labs-toggle').click();
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 280 },
    ]) {
      await page.setViewportSize(viewport);
      const { x, y, width, height } = await page.locator('.view').boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(200);
      const seen = ([across, down]) => document.elementFromPoint(across, down).tagName;
      expect(await page.evaluate(seen, [x + width / 2, y + height / 2])).toBe('CANVAS');
    }
  }));

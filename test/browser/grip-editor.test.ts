import { readFileSync } from 'node:fs';
import { parseGrips } from 'handfeel';
import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { glbOf, triangle } from '../avatar/gltf-files.js';
import type { Tab } from '../support/browser/index.js';
import { drop, isDrawn, onPage, placeOf, withScene } from '../support/browser/playground.js';
import { handsOn } from '../support/browser/playing.js';

const MUG = readFileSync(new URL('../../examples/models/mug.gltf', import.meta.url), 'utf8');

function editor(tab: Tab) {
  const { page } = tab;
  const panel = page.getByRole('region', { name: 'Grip editor' });
  const field = (label: string) => panel.getByLabel(label, { exact: true });
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  const settle = (done: Promise<unknown>) => done.then(() => tab.run(0.6, 50));
  const matrixOf = async (parent: string, child = parent) =>
    new Matrix4().fromArray(
      await page.evaluate(
        ([outer, inner]) =>
          window.playground.stage.scene.getObjectByName(outer).getObjectByName(inner).matrixWorld.elements,
        [parent, child],
      ),
    );
  return {
    panel,
    field,
    button,
    settle,
    open: () =>
      settle(
        page
          .getByRole('button', { name: 'Grip editor' })
          .click()
          .then(() => panel.waitFor()),
      ),
    press: (name: string) => settle(button(name).click()),
    type: (label: string, value: unknown) =>
      settle(
        field(label)
          .fill(`${value}`)
          .then(() => field(label).blur()),
      ),
    code: () => field('Code').inputValue(),
    /** What the shown code would hand to the library. */
    async grips() {
      const run = new Function('model', 'hands', await field('Code').inputValue());
      let given = [];
      run({ scale: { setScalar() {} } }, { add: (_, { gripPoints }) => (given = gripPoints) });
      return given;
    },
    /** A previewed joint, in the frame of the model that its hand holds. */
    joint: async (side: string, name: string) =>
      new Vector3()
        .setFromMatrixPosition(await matrixOf(`Previewed ${side} hand`, name))
        .applyMatrix4((await matrixOf(`Model in the ${side} hand`)).invert()),
    onGrip: async (point: number[]) =>
      onPage(tab, new Vector3(...point).applyMatrix4(await matrixOf('Edited grip')).toArray()),
    /** Where a point of the model is on the screen. */
    onModel: async (side: string, point: number[]) =>
      onPage(tab, new Vector3(...point).applyMatrix4(await matrixOf(`Model in the ${side} hand`)).toArray()),
  };
}

async function tap({ pointer }: Tab, point) {
  await pointer.down(point);
  await pointer.up();
}

test('a grip is placed with the mouse, posed, mirrored, tried, saved and opened again', () =>
  withScene('studio', { headset: false, viewport: { width: 1280, height: 720 } }, async (tab) => {
    const { page, pointer } = tab;
    const { panel, field, button, settle, open, press, type, code, grips, joint, onModel, onGrip } = editor(tab);
    const asksToStay = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await open();
    const [first] = await grips();
    expect(await asksToStay()).toBe(false);

    await settle(tap(tab, await onModel('right', [-0.03, 0, -0.02])));
    const [placed] = await grips();
    expect(placed.position[2]).toBeLessThan(0.05);
    // The arrow along the grip's -Z points up through the fist.
    const [from, to] = [await onGrip([0, 0, -0.035]), await onGrip([0, 0, -0.065])];
    await pointer.down(from);
    await tab.drag(from, to, 0.1);
    await settle(pointer.up());
    expect(new Vector3(...(await grips())[0].position).distanceTo(new Vector3(...placed.position))).toBeCloseTo(
      0.03,
      2,
    );
    await press('Undo');
    expect(await grips()).toEqual([placed]);
    await press('Undo');
    expect(await grips()).toEqual([first]);

    const wrapped = await joint('right', 'index-finger-tip');
    await settle(field('Pose the fingers').check());
    expect((await joint('right', 'index-finger-tip')).distanceTo(wrapped)).toBeLessThan(0.008);
    await type('Index', 0);
    const [left, right] = [await joint('left', 'index-finger-tip'), await joint('right', 'index-finger-tip')];
    expect(right.distanceTo(wrapped)).toBeGreaterThan(0.03);
    expect(left.setX(-left.x).distanceTo(right)).toBeLessThan(0.001);
    await press('Try it');
    expect((await joint('right', 'index-finger-tip')).distanceTo(right)).toBeLessThan(0.001);

    await type('Longest side, cm', 20);
    await press('Add');
    await type('Name', '"<b>rim</b>');
    const [one, two] = await grips();
    await settle(field('Hands').selectOption('Left only'));
    expect(await grips()).toMatchObject([one, { name: '"<b>rim</b>', hand: 'left', fingers: two.fingers }]);
    expect((await grips())[1].position[0]).toBe(-two.position[0]);
    expect(await isDrawn(tab, 'Previewed right hand')).toBe(false);

    expect(await asksToStay()).toBe(true);
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save grips').click()]);
    const saved = readFileSync(await download.path(), 'utf8');
    expect(parseGrips(saved)).toEqual(await grips());
    expect(await asksToStay()).toBe(false);
    const finished = await code();
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press('Copy code');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(finished);
    await press('Remove');
    await type('Longest side, cm', 10);
    await press('Back');
    await panel.waitFor({ state: 'detached' });
    expect(await asksToStay()).toBe(true);
    expect(await page.evaluate(() => window.playground.stage.hands.player.right.source)).toBe('controller');
    await drop(tab, download.suggestedFilename(), `\uFEFF${saved.replaceAll('\n', '\r\n')}`);
    expect(await code()).toBe(finished);
    expect(await asksToStay()).toBe(false);
  }));

test('on a phone, a dropped model is gripped by touch, and bad files lose nothing', () =>
  withScene('studio', { headset: false, touch: true, viewport: { width: 320, height: 568 } }, async (tab) => {
    const { page } = tab;
    const { panel, settle, press, code, grips, onModel } = editor(tab);
    const notice = () => page.getByTestId('notice').innerText();
    await drop(tab, 'cup.gltf', MUG);
    await tab.run(0.5);
    const before = await grips();
    await settle(tap(tab, await onModel('left', [0, 0.03, 0])));
    expect(await grips()).not.toEqual(before);
    await press('Turn');
    expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

    const work = await code();
    const empty = JSON.stringify({ asset: { version: '2.0' }, scene: 0, scenes: [{ nodes: [0] }], nodes: [{}] });
    for (const [name, text, message] of [
      ['empty.gltf', empty, /no triangles/],
      ['broken.glb', 'not a model', /glTF|damaged/],
      ['later.json', '{"format":"handfeel-grips","version":2}', /Update handfeel/],
      ['none.json', '{"format":"handfeel-grips","version":1,"gripPoints":[]}', /no grips/],
    ]) {
      await drop(tab, name, text);
      expect(await notice()).toMatch(message);
    }
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(51e6)], 'huge.glb'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await page.getByTestId('notice').filter({ hasText: 'huge.glb is over 50 MB' }).waitFor();
    expect(await code()).toBe(work);
    expect(await panel.getByRole('heading').innerText()).toBe('Grips of cup.gltf');

    // A model in millimetres is brought down to a size that a hand can hold.
    const giant = { ...triangle(), nodes: [{ mesh: 0, scale: [1000, 1000, 1000] }] };
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a model')]);
    await chooser.setFiles({ name: 'giant.glb', mimeType: 'model/gltf-binary', buffer: Buffer.from(glbOf(giant)) });
    await page.getByTestId('notice').filter({ hasText: 'It was 100 m long' }).waitFor();
    expect(await code()).toBe(`model.scale.setScalar(0.003);\n${work}`);
  }));

test('in a headset, one hand holds the model, the other keeps that grip, and then it is tried', () =>
  withScene('studio', { viewport: { width: 640, height: 480 } }, async (tab) => {
    const { grips, panel } = editor(tab);
    const { player, perform } = await handsOn(tab, { rate: 45 });
    const inRoom = async (name: string) => {
      const [x, y, z] = await placeOf(tab, name);
      return [x - (await tab.page.evaluate(() => window.playground.stage.rig.position.x)), y, z];
    };
    async function push(name: string) {
      const [x, y, z] = await inRoom(`${name} button`);
      player.left
        .moveTo([x, y, z + 0.2], 0.3)
        .moveTo([x, y, z + 0.05], 0.3)
        .close()
        .open()
        .moveTo([x, y, z + 0.2], 0.3);
      await perform();
    }
    const held = () =>
      tab.page.evaluate(() => {
        const { held, gripPoint } = window.playground.stage.hands.player.right;
        return { holds: !!held, position: gripPoint?.position };
      });

    await push('Grip editor');
    await panel.waitFor({ state: 'attached' });
    const before = await grips();
    await push('Keep');
    expect(await tab.page.getByTestId('notice').innerText()).toContain('other hand on the model');
    const [x, y, z] = await inRoom('Edited model');
    player.right
      .moveTo([x + 0.05, y, z - 0.02], 0.4)
      .close()
      .wait(0.8);
    await perform();
    expect(await held()).toEqual({ holds: true, position: undefined });
    await push('Add');
    await tab.page.evaluate(() => {
      window.harness.device.quaternion.set(-0.3, 0, 0, 0.954);
    });
    await tab.run(0.05);
    const [first, added] = await grips();
    expect([first]).toEqual(before);
    expect(added.position[0]).toBeGreaterThan(0.02);
    await push('Open');
    const [, opened] = await grips();
    expect(Math.max(...opened.fingers.thumb)).toBeCloseTo(Math.max(...added.fingers.thumb) - 0.05);

    await push('Try');
    player.right.open().wait(0.3).close().wait(0.3);
    await perform();
    expect(await held()).toEqual({ holds: true, position: added.position });
    await push('Back');
    expect(await isDrawn(tab, 'Grip editor')).toBe(false);
    expect((await held()).holds).toBe(false);
  }));

import { readFileSync } from 'node:fs';
import express from 'express';
import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { onTestFinished } from 'vitest';
import { type Point, type Tab, type TabOptions, withTab } from '../support/browser/index.js';

const QUICK_START = readFileSync('examples/snippets/aframe-script.html', 'utf8').replace('<a-sphere', '$& id="ball"');

/** The entities that the manual adds to its quick start. */
export const MANUAL = readFileSync('examples/snippets/aframe.html', 'utf8');

export const quickStartWith = (entities: string) => QUICK_START.replace('</a-scene>', `${entities}$&`);

/** Gives the page `$`, `placeOf` and `heard`, the events that have reached the window. */
function equip() {
  window.$ = (selector) => document.querySelector(selector);
  window.placeOf = (selector, local = [0, 0, 0]) => $(selector).object3D.localToWorld(new THREE.Vector3(...local));
  window.heard = [];
  for (const name of ['grab', 'release', 'change', 'press', 'unpress', 'socket', 'unsocket', 'error']) {
    addEventListener(`handfeel-${name}`, ({ target, detail }) => {
      const { kind, cause, value, hand, el, error } = detail;
      heard.push({ name, on: target.id, el: el?.id, kind, cause, value, hand, message: error?.message });
    });
  }
}

export const untilReady = async (tab: Tab) => {
  await tab.until(() => document.querySelector('a-scene').components?.handfeel?.hands);
  await tab.run(0.1);
};

/** Opens a page that uses the script tag. `late.gltf` is a mug that is held back until `sendLateModel` is called. */
export async function withPage(html: string, options: TabOptions, use: (tab: Tab, sendLateModel) => Promise<void>) {
  let sendLateModel: (value?: unknown) => void;
  const allowed = new Promise((resolve) => (sendLateModel = resolve));
  const app = express()
    .get('/', (_, response) => response.send(html))
    .get('/favicon.ico', (_, response) => response.sendStatus(204))
    .get('/late.gltf', (_, response) => allowed.then(() => response.send(readFileSync('examples/models/mug.gltf'))))
    .get('/mug.grips.json', (_, response) =>
      response.json({ format: 'handfeel-grips', version: 1, gripPoints: [{ name: 'saved', position: [0, 0.1, 0] }] }),
    )
    .use('/node_modules/handfeel/dist', express.static('dist'))
    .use('/node_modules/aframe', express.static('node_modules/aframe'))
    .use(express.static('examples/models'));
  const server = await new Promise((resolve) => {
    const listening = app.listen(0, '127.0.0.1', () => resolve(listening));
  });
  onTestFinished(() => void server.close().closeAllConnections());
  const address = `http://localhost:${server.address().port}/`;
  await withTab(address, { prepare: (page) => page.addInitScript(equip), ...options }, async (tab) => {
    await untilReady(tab);
    await use(tab, sendLateModel);
  });
}

export const placeOf = ({ page }: Tab, selector: string, local?: Vec3): Promise<Vec3> =>
  page.evaluate(([selector, local]) => placeOf(selector, local).toArray(), [selector, local]);

export const onScreen = ({ page }: Tab, selector: string, local?: Vec3): Promise<Point> =>
  page.evaluate(
    ([selector, local]) => {
      const { x, y } = placeOf(selector, local).project($('a-scene').camera);
      return [((1 + x) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
    },
    [selector, local],
  );

/** The events since the last call. */
export const takeHeard = ({ page }: Tab) => page.evaluate(() => heard.splice(0));

/** Closes a controller at `from`, moves it slowly to `to` in tracking space, and opens it there unless told to `keep`. */
export function carry(tab: Tab, hand: string, from: Vec3, to: Vec3, { keep = false, trigger = 1 } = {}) {
  const frames = Array.from({ length: keep ? 42 : 52 }, (_, i) => ({
    time: i / 45,
    [hand]: {
      position: vec3.lerp([], from, to, Math.min(1, Math.max(0, (i - 12) / 22))),
      orientation: [0, 0, 0, 1],
      trigger: i > 5 && i < 42 ? trigger : 0,
    },
  }));
  return tab.play(frames);
}

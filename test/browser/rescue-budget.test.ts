import { expect, it } from 'vitest';
import type { RescueScene } from '../../playground/src/rescue/index.js';
import type { Tab } from '../support/browser/index.js';
import { addressOf } from '../support/browser/open-page.js';
import { ENTER_VR } from '../support/browser/playground.js';
import { withRescue } from './rescue-page.js';

// Under another host name the page has a process to itself, so that the heap holds nothing of other tests.
const ALONE = `${addressOf('playground').replace('localhost', '127.0.0.1')}?scene=rescue&autoplay`;

/** Plays up to the start of a wave. Gives the most that one eye drew on the way, and what exists at the end. */
const playUntil = ({ page }: Tab, wave: number) =>
  page.evaluate(async (last) => {
    const { stage, scene } = window.playground;
    const { state } = (scene as RescueScene).field.game;
    const { render, memory, programs } = stage.renderer.info;
    const eyes = stage.renderer.xr.getCamera().cameras.length;
    const most = { calls: 0, triangles: 0 };
    const { input } = stage.hands;
    let seconds = 1e4 * last;
    // Software rendering is slow, so each frame plays up to five seconds.
    stage.hands.input = {
      poll(_, feed) {
        for (let i = 0; i < 5 && state.wave < last; i++) input?.poll(seconds++, feed);
      },
    };
    for (let frames = 0; state.wave < last && frames < 300; frames++) {
      await window.harness.step(0.1);
      most.calls = Math.max(most.calls, render.calls / eyes);
      most.triangles = Math.max(most.triangles, render.triangles / eyes);
    }
    stage.hands.input = input;
    let nodes = 0;
    stage.scene.traverse(() => nodes++);
    const objects = {
      ...memory,
      nodes,
      programs: programs?.length,
      bodies: stage.world.bodies.len(),
      tots: (scene as RescueScene).field.tots.length,
      elements: stage.overlay.querySelectorAll('*').length,
    };
    return { wave: state.wave, eyes, most, objects };
  }, wave);

/** The bytes of live JavaScript data. Compiled code is left out, since it grows for as long as the engine warms up. */
async function dataBytes({ page }: Tab): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][nodes[node + fields.indexOf('type')]];
    if (type !== 'code' && type !== 'native') bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes;
}

it('stays within a standalone headset’s budget, and does not grow over twenty waves', () =>
  withRescue({ path: ALONE, viewport: { width: 400, height: 240 } }, async (tab) => {
    // At this speed the sounds would pile up by the hundred, and starve the machine.
    await tab.page.evaluate(() => void Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' }));
    await tab.page.evaluate(() => void Object.assign(window.harness, { renderEvery: 1 }));
    await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    await tab.enterXR(ENTER_VR);
    await tab.until(() => {
      const { hands } = window.playground.stage;
      return Boolean(hands.meshOf(hands.player.left) && hands.meshOf(hands.player.right));
    });

    // By the fifth wave every kind, the truck and a full row of seats have been seen.
    const early = await playUntil(tab, 5);
    const earlyBytes = await dataBytes(tab);
    const late = await playUntil(tab, 25);
    const growth = (await dataBytes(tab)) - earlyBytes;
    console.info(`Rooftop Rescue, one eye: ${JSON.stringify(late.most)}; its data grew by ${growth} bytes.`);

    expect(late).toMatchObject({ wave: 25, eyes: 2 });
    for (const { calls, triangles } of [early.most, late.most]) {
      expect(calls).toBeGreaterThan(10);
      expect(calls).toBeLessThan(100);
      expect(triangles).toBeLessThan(150_000);
    }
    expect(late.objects).toEqual(early.objects);
    expect(growth).toBeLessThan(150_000);
  }));

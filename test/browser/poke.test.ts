import { expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';

const head = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };
const viewport = { width: 480, height: 360 };
const loaded = () => window.app && document.querySelector('#VRButton');

test('in a headset, a controller pokes a button and climbs a rung, and the player comes down again', () =>
  withTab('test/browser/poke', { viewport }, async (tab) => {
    const read = () => tab.page.evaluate(() => ({ events: window.app.events, height: window.app.rig.position.y }));
    /** Moves the right controller straight up or down. */
    const move = ([x, y, z], by, trigger = 0) =>
      tab.play(
        Array.from({ length: 21 }, (_, i) => ({
          time: i / 60,
          head,
          right: { position: [x, y + (by * i) / 20, z], orientation: [0, 0, 0, 1], trigger },
        })),
      );
    await tab.until(() => document.querySelector('#VRButton')?.textContent === 'ENTER VR');
    await tab.enterXR('#VRButton');
    await move([-0.019, 1.68, -0.247], -0.1);
    expect((await read()).events).toEqual(['press']);
    await move([-0.019, 1.58, -0.247], 0.1);
    expect((await read()).events).toEqual(['press', 'unpress']);

    await move([0.35, 1.8, -0.6], 0);
    await move([0.35, 1.8, -0.6], -0.5, 1);
    expect((await read()).height).toBeCloseTo(0.5, 1);
    await move([0.35, 1.3, -0.6], 0);
    await tab.run(0.6);
    expect((await read()).height).toBeCloseTo(0, 5);
  }));

test("a real mouse's wheel scales a model, and its right button turns it", () =>
  withTab('test/browser/poke', { viewport, headset: false }, async (tab) => {
    const { mouse } = tab.page;
    await tab.until(loaded);
    await mouse.move(85, 180);
    await tab.run(0.1);
    await mouse.wheel(0, -100);
    await tab.until(() => window.app.model.scale.x > 1.1 && !window.app.hands.player.left.held);
    await tab.run(0.1);
    await mouse.down({ button: 'right' });
    await tab.drag([85, 180], [157, 180], 0.2);
    await tab.run(0.2);
    expect(await tab.page.evaluate(() => window.app.model.rotation.y)).toBeCloseTo(1, 1);
  }));

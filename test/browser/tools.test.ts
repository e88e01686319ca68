import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';

const head = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };
const UPRIGHT = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const PALM_UP = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

/** Nothing else in the page is blue. */
function countGhostPixels(screenshot: Buffer) {
  const { data } = PNG.sync.read(screenshot);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at + 2] > data[at] + 20) count++;
  return count;
}

test('two controllers aim and fire a rifle, and its rack shows a ghost before taking it', async () => {
  await withTab('test/browser/tools', { viewport: { width: 400, height: 320 } }, async (tab) => {
    const { page } = tab;
    let hands = {
      right: { position: [0.1, 1.37, -0.35], orientation: UPRIGHT, squeeze: 0, trigger: 0 },
      left: { position: [0.08, 1.43, -0.7], orientation: PALM_UP, squeeze: 0, trigger: 0 },
    };
    function act(changes) {
      const from = hands;
      hands = { right: { ...from.right, ...changes.right }, left: { ...from.left, ...changes.left } };
      const onTheWay = (side, share) => ({
        ...hands[side],
        position: from[side].position.map((start, axis) => start + (hands[side].position[axis] - start) * share),
      });
      const shares = Array.from({ length: 40 }, (_, i) => Math.min(1, i / 30));
      return tab.play(
        shares.map((share, i) => ({
          time: i / 72,
          head,
          right: onTheWay('right', share),
          left: onTheWay('left', share),
        })),
      );
    }
    await tab.until(() => window.app && document.querySelector('#VRButton')?.textContent === 'ENTER VR');
    await tab.enterXR('#VRButton');
    await act({});
    await act({ right: { squeeze: 1 } });
    await act({ left: { squeeze: 1 } });
    await act({ left: { position: [-0.15, 1.43, -0.6] }, right: { trigger: 1 } });
    const [yaw, uses] = await page.evaluate(() => [window.app.rifle.rotation.y, window.app.uses]);
    expect(yaw).toBeCloseTo(Math.PI / 4, 1);
    expect(uses.at(-1)).toBe(true);
    expect(countGhostPixels(await tab.screenshot())).toBe(0);

    await act({ left: { squeeze: 0 }, right: { position: [0.1, 1.52, -0.4], trigger: 0 } });
    expect(countGhostPixels(await tab.screenshot())).toBeGreaterThan(300);
    await act({ right: { squeeze: 0 } });
    expect(countGhostPixels(await tab.screenshot())).toBe(0);
    expect(await page.evaluate(() => window.app.rack.heldObject === window.app.rifle)).toBe(true);
  });
});

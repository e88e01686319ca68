import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';

const head = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };

/** The page shows a pure blue ball on black. A highlight adds red to the ball, and the hand is grey. */
function countPixels(screenshot: Buffer) {
  const { data, width } = PNG.sync.read(screenshot);
  const counts = { plainBall: 0, litBall: 0, hand: 0 };
  // The button lies along the bottom.
  for (let at = 0; at < data.length - 4 * width * 80; at += 4) {
    const [red, , blue] = data.subarray(at, at + 3);
    if (blue > red + 30) counts[red > 50 ? 'litBall' : 'plainBall']++;
    else if (red > 100) counts.hand++;
  }
  return counts;
}

test('under WebGPURenderer a hand and its highlight are drawn, and leaving VR cancels its hold', async () => {
  await withTab('test/browser/webgpu', { viewport: { width: 400, height: 320 } }, async (tab) => {
    const { page } = tab;
    const reach = (x, trigger) => {
      const right = { position: [x, 1.6, -0.3], orientation: [0, 0, 0, 1], trigger };
      return tab.play(Array.from({ length: 20 }, (_, i) => ({ time: i / 90, head, right })));
    };
    await tab.until(() => window.app && document.querySelector('#VRButton')?.textContent === 'ENTER VR');
    await tab.enterXR('#VRButton');
    await reach(2, 0);
    await tab.until(() => window.app.hands.meshOf(window.app.hands.player.right));
    const away = countPixels(await tab.screenshot());
    await reach(0.08, 0);
    const near = countPixels(await tab.screenshot());
    expect(away.plainBall).toBeGreaterThan(500);
    expect(near.litBall - away.litBall).toBeGreaterThan(500);
    expect(near.hand - away.hand).toBeGreaterThan(500);

    await reach(0.08, 1);
    await page.evaluate(() => window.harness.device.activeSession.end());
    await tab.run(0.1);
    expect(await page.evaluate(() => window.app.events)).toEqual(['grab', 'cancel', 'sessionend']);
  });
});

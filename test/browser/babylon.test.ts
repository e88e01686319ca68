import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';
import { watchExample } from './examples-support.js';

/** Starts the example in either handedness. In both the player starts facing +Z. */
const openUp = (rightHanded) => async (page) => {
  await watchExample(page);
  await page.addInitScript(`window.rightHanded = ${rightHanded};`);
};

const head = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };
const pointingDown = [-0.26, 0, 0, 0.966];

test.for([false, true])("a held ball comes along on Babylon's teleport (right-handed: %s)", async (rightHanded) => {
  await withTab('examples/babylon', { prepare: openUp(rightHanded) }, async (tab) => {
    const { page } = tab;
    const play = (count, right) =>
      tab.play(
        Array.from({ length: count }, (_, i) => ({
          time: i / 90,
          head,
          left: {
            position: [-0.5, 1.2, 0],
            orientation: pointingDown,
            ray: { position: [-0.5, 1.2, 0], orientation: pointingDown },
          },
          right: { orientation: [0, 0, 0, 1], ...right(i / 90) },
        })),
      );
    const holding = () => ({ position: [0, 1.3, -0.6], trigger: 1 });
    const tilt = (y) => page.evaluate((y) => window.harness.device.controllers.left.updateAxes('thumbstick', 0, y), y);
    const look = () =>
      page.evaluate(() => {
        const { ball, xr } = window.app;
        const { camera } = xr.baseExperience;
        const ahead = camera.getForwardRay().direction.asArray();
        return { ball: ball.position.asArray(), camera: camera.position.asArray(), ahead };
      });

    await tab.until(() => window.app);
    expect(await page.evaluate(() => window.app.ball.getScene().useRightHandedSystem)).toBe(rightHanded);
    await tab.run(0.3);
    await tab.enterXR('.babylonVRicon');
    await play(20, (time) => ({ position: [0, 1.05, -0.6], trigger: time > 0.1 ? 1 : 0 }));
    await play(45, (time) => ({ position: [0, 1.05 + time / 2, -0.6], trigger: 1 }));
    await tab.until(() => window.app.xr.input.controllers.every((each) => each.motionController));
    await tab.until(() => window.app.hands.meshOf(window.app.hands.player.right)?.isEnabled());
    await play(10, holding);
    const before = await look();
    await tilt(-1);
    await play(20, holding);
    await tilt(0);
    await play(20, holding);
    const after = await look();

    expect(vec3.distance(before.camera, after.camera)).toBeGreaterThan(1.5);
    // In a right-handed scene Babylon's teleport also turns the player about.
    for (const { ball, camera, ahead } of [before, after]) {
      const wanted = vec3.scaleAndAdd([], [0, -0.3, 0], ahead, 0.6);
      expect(vec3.distance(vec3.subtract([], ball, camera), wanted)).toBeLessThan(0.02);
    }
    await play(30, (time) => ({ position: [0, 1.3 + time, -0.6 - 4 * time], trigger: time < 0.25 ? 1 : 0 }));
    const releases = await page.evaluate(() => window.releases);
    expect(releases).toHaveLength(1);
    expect(vec3.distance(releases[0], vec3.scaleAndAdd([], [0, 1, 0], after.ahead, 4))).toBeLessThan(0.08);
  });
});

test('a flick of the mouse throws the ball far into the Babylon example', async () => {
  await withTab('examples/babylon', { prepare: openUp(false) }, async (tab) => {
    await tab.until(() => window.app);
    await tab.run(0.5);
    await tab.fling([320, 339], [320, 170], 0.2);
    await tab.run(1);
    const [x, , z] = await tab.page.evaluate(() => window.app.ball.position.asArray());
    expect(Math.abs(x)).toBeLessThan(0.2);
    expect(z).toBeGreaterThan(3);
  });
});

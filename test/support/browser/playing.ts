import type { InputFrame } from 'handfeel';
import { createSimulatedPlayer, type SimulatedPlayerOptions } from 'handfeel/testing';
import type { Tab } from './index.js';
import { ENTER_VR, screenPointOf } from './playground.js';

/** Flicks a thing up the screen at `speed`, in canvas heights a second, with `lean` of that to the right. */
export async function flick(tab: Tab, name: string, speed: number, lean = 0): Promise<void> {
  const [x, y] = await screenPointOf(tab, name);
  const travel =
    0.1 * speed * (await tab.page.evaluate(() => window.playground.stage.renderer.domElement.clientHeight));
  await tab.fling([x, y], [x + lean * travel, y - travel], 0.1);
}

/** Enters VR with a simulated player behind the emulated headset. `perform` plays the commands that it has been given. */
export async function handsOn(tab: Tab, options: SimulatedPlayerOptions = {}) {
  await tab.enterXR(ENTER_VR);
  const player = createSimulatedPlayer({ gravity: 0.8 * 9.81, ...options });
  async function perform(edit?: (frame: InputFrame) => void): Promise<void> {
    const frames: InputFrame[] = [];
    do player.run(0.1, (frame) => frames.push(structuredClone(frame)));
    while (player.left.busy || player.right.busy);
    if (edit) frames.forEach(edit);
    await tab.play(frames);
  }
  return { player, perform };
}

/** Returns a function that lists what has happened since it was last called, as in "grab Mug" or "partner throw Duck". */
export async function watch({ page }: Tab): Promise<() => Promise<string[]>> {
  const log = await page.evaluateHandle(() => {
    const { hands } = window.playground.stage;
    const lines: string[] = [];
    for (const name of ['grab', 'release', 'respawn'] as const) {
      hands.on(name, (event) => {
        const verb = !('kind' in event) || event.kind === 'reach' ? name : event.kind;
        const who = name === 'respawn' || event.player === hands.player ? '' : 'partner ';
        lines.push(`${who}${verb} ${event.object.name}`);
      });
    }
    return lines;
  });
  return () => log.evaluate((lines) => lines.splice(0));
}

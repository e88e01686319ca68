import { readFile } from 'node:fs/promises';
import type { HandInput, InputFrame, Pose, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { type Object3D, Quaternion, Vector3 } from 'three';
import type { Tab, TabOptions } from '../support/browser/index.js';
import { find, withScene } from '../support/browser/playground.js';

declare global {
  interface Window {
    /** The player's throws since the page loaded. */
    thrown: { position: Vec3; velocity: Vec3; object: Object3D; estimator: unknown }[];
  }
}

const INDEX_TIP = 9;
const HEAD: Pose = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };

/** Opens a scene, and notes the player's throws in `window.thrown`. */
export const withLabs = (scene: string, options: TabOptions, use: (tab: Tab) => Promise<void>): Promise<void> =>
  withScene(scene, options, async (tab) => {
    await tab.page.evaluate(() => {
      const { hands } = window.playground.stage;
      window.thrown = [];
      hands.on('beforerelease', ({ kind, position, velocity, object }) => {
        if (kind === 'throw') window.thrown.push({ position, velocity, object, estimator: hands.settings.estimator });
      });
    });
    await use(tab);
  });

export const settingsOf = ({ page }: Tab) => page.evaluate(() => window.playground.stage.hands.settings);
export const velocitiesOf = ({ page }: Tab) => page.evaluate(() => window.thrown.map(({ velocity }) => velocity));
/** Labs on the page, worked as a user would. */
export function pagePanel(tab: Tab) {
  const { page } = tab;
  const panel = page.locator('.labs-panel');
  const press = async (name: string) => {
    await panel.getByRole('button', { name, exact: true }).click();
    await tab.run(0.05);
  };
  const field = (label: string) => panel.getByLabel(label, { exact: true }).locator('visible=true');
  return {
    press,
    field,
    async open(section: string) {
      if (await panel.isHidden()) await page.getByRole('button', { name: 'Labs' }).click();
      await press(section);
    },
    choose: (label: string, choice: string) => field(label).selectOption({ label: choice }),
    async type(label: string, value: number) {
      await field(label).fill(String(value));
      await field(label).press('Enter');
    },
    text: () => panel.innerText(),
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
      return { path: await file.path(), text: await readFile(await file.path(), 'utf8') };
    },
    async upload(button: string, name: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button)]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    },
  };
}

/** The frames of a right hand that picks up a ball and throws it. */
export async function throwOfBall(tab: Tab, name: string, velocity: Vec3): Promise<InputFrame[]> {
  const player = createSimulatedPlayer();
  const frames: InputFrame[] = [];
  const { at } = await find(tab, name);
  player.right.moveTo(at.toArray()).close().moveTo([0.2, 1.3, -0.1]).throw(velocity).wait(0.1);
  while (player.right.busy) player.run(0.1, (frame) => frames.push(structuredClone(frame)));
  return frames;
}

/** Labs in the headset, worked through the emulated controllers and hands. */
export function headsetPanel(tab: Tab) {
  const hold = (right: HandInput, seconds: number) =>
    tab.play(Array.from({ length: Math.ceil(seconds * 60) }, (_, i) => ({ time: i / 60, head: HEAD, right })));

  function bareHand(tip: Vector3): HandInput {
    let hand: HandInput | undefined;
    createSimulatedPlayer({ source: 'hand' }).run(0.02, (frame) => {
      hand = structuredClone(frame.right);
    });
    const { joints = [], position, ...rest } = hand as HandInput;
    const shift = tip
      .clone()
      .sub(new Vector3().fromArray(joints, 3 * INDEX_TIP))
      .toArray();
    const moved = (point: number[]) => point.map((value, i) => value + shift[i % 3]);
    return { ...rest, ray: undefined, position: moved(position) as Vec3, joints: moved(joints) };
  }

  async function aimAt(name: string, source: 'controller' | 'hand' = 'controller'): Promise<HandInput> {
    const from = new Vector3(0.05, 1.35, -0.2);
    const direction = (await find(tab, name)).at.sub(from).normalize();
    const orientation = new Quaternion().setFromUnitVectors(new Vector3(0, 0, -1), direction).toArray();
    const ray: Pose = { position: from.toArray(), orientation };
    return { ...ray, ray, source };
  }

  return {
    hold,
    aimAt,
    loaded: () =>
      tab.until(() => {
        const close = window.playground.stage.scene.getObjectByName('Close') as { isVisible?: { peek(): boolean } };
        return close?.isVisible?.peek();
      }),
    /** Points at it and pulls the trigger, or with a hand, pinches. */
    async click(name: string, source?: 'controller' | 'hand') {
      const input = await aimAt(name, source);
      await hold(input, 0.35);
      await hold({ ...input, trigger: 1 }, 0.05);
      await hold(input, 0.15);
    },
    /** Presses it with a fingertip. */
    async poke(name: string) {
      const { at, facing } = await find(tab, name);
      for (const depth of [0.1, 0.05, 0.03, 0.015, 0, 0.015, 0.05, 0.1]) {
        await hold(bareHand(at.clone().addScaledVector(facing, depth)), 0.03);
      }
    },
  };
}

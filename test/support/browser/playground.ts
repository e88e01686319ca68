import type { Vec3 } from 'handfeel';
import { Matrix4, type Object3D, Vector3 } from 'three';
import type {} from '../../../playground/src/stage/scene.js';
import { type Point, type Tab, type TabOptions, withTab } from './index.js';

export const ENTER_VR = '[data-testid=enter-vr]';

/** Waits for a scene to load, and lets it run for a moment. */
export async function ready(tab: Tab): Promise<void> {
  await tab.waitFor(() => document.body?.dataset.state === 'ready');
  await tab.run(0.1);
}

/** Opens one of the playground's scenes. */
export const withScene = <Result>(
  scene: string,
  options: TabOptions,
  use: (tab: Tab) => Promise<Result>,
): Promise<Result> =>
  withTab('playground', { path: `?scene=${scene}`, viewport: { width: 960, height: 640 }, ...options }, async (tab) => {
    await ready(tab);
    return use(tab);
  });

export const isDrawn = ({ page }: Tab, name: string) =>
  page.evaluate((wanted) => window.playground.stage.scene.getObjectByName(wanted)?.visible === true, name);

/** For something whose code is loaded on first use, and which shows only in the frame after that. */
export const untilDrawn = (tab: Tab, name: string) =>
  tab.until(`() => window.playground.stage.scene.getObjectByName(${JSON.stringify(name)})?.visible`);

/** Drops a file on the page, and waits to be told about it. */
export async function drop(tab: Tab, name: string, text: string): Promise<void> {
  const { page } = tab;
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
  await page.getByTestId('notice').filter({ hasText: name }).waitFor();
  await tab.run(0.05);
}

/** Where a named thing is, and which way it faces. A panel's widget counts only while it is shown. */
export async function find({ page }: Tab, name: string): Promise<{ at: Vector3; facing: Vector3 }> {
  const elements = await page.evaluate((wanted) => {
    const all: (Object3D & { isVisible?: { peek(): boolean } })[] = window.playground.stage.scene.getObjectsByProperty(
      'name',
      wanted,
    );
    const found = all.find((object) => object.isVisible?.peek() ?? true);
    found?.updateWorldMatrix(true, false);
    return found?.matrixWorld.elements;
  }, name);
  if (!elements) throw new Error(`Nothing called "${name}" is shown.`);
  const matrix = new Matrix4().fromArray(elements);
  return { at: new Vector3().setFromMatrixPosition(matrix), facing: new Vector3(0, 0, 1).transformDirection(matrix) };
}

export const placeOf = async (tab: Tab, name: string): Promise<Vec3> => (await find(tab, name)).at.toArray();

/** Where a point of the world is on a flat screen. */
export const onPage = ({ page }: Tab, point: Vec3): Promise<Point> =>
  page.evaluate((at): Point => {
    const { camera, renderer } = window.playground.stage;
    const { x, y } = camera.position.clone().fromArray(at).project(camera);
    const { left, top, width, height } = renderer.domElement.getBoundingClientRect();
    return [left + ((1 + x) * width) / 2, top + ((1 - y) * height) / 2];
  }, point);

export const screenPointOf = async (tab: Tab, name: string): Promise<Point> => onPage(tab, await placeOf(tab, name));

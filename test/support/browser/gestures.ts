import type { Page } from 'playwright-core';

/** CSS pixels. */
export type Point = [x: number, y: number];

/** One mouse or finger. */
export interface Pointer {
  move(to: Point): Promise<void>;
  down(at: Point): Promise<void>;
  up(): Promise<void>;
}

export const mouseOf = ({ mouse }: Page): Pointer => ({
  move: (to) => mouse.move(...to),
  down: (at) => mouse.move(...at).then(() => mouse.down()),
  up: () => mouse.up(),
});

/** Gives the page a touch screen. */
export async function fingerOf(page: Page): Promise<Pointer> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  };
  return { move: (to) => touch('touchMove', to), down: (at) => touch('touchStart', at), up: () => touch('touchEnd') };
}

import type { Vec3 } from 'handfeel';
import { expect } from 'vitest';
import { BOW, QUIVER } from '../../../playground/src/escape/layout.js';
import type { Point, Tab } from '../../support/browser/index.js';
import { onPage } from '../../support/browser/playground.js';
import { pointOn, type Solution, shifted, stateOf } from './look.js';

async function scrollOver(tab: Tab, at: Point): Promise<void> {
  await tab.pointer.move(at);
  for (let clicks = 0; clicks < 9; clicks++) {
    await tab.page.mouse.wheel(0, -100);
    await tab.run(0.05);
  }
  await tab.run(0.5, 30);
}

/** The room as it is played with a mouse. For a finger, give `enlarge` too, which gets a point on the ship. */
export function onScreen(tab: Tab, enlarge = (at: Point) => scrollOver(tab, at)) {
  const { page, pointer } = tab;

  /** Where a point is on the page, which has to be in sight and under nothing else. */
  async function inSight(point: Vec3): Promise<Point> {
    const at = await onPage(tab, point);
    const covers = await page.evaluate(([x, y]) => {
      const card = document.querySelector('.escape-hud .card')?.getBoundingClientRect();
      const underCard = card && x > card.left && x < card.right && y > card.top && y < card.bottom;
      return underCard ? 'the goal' : document.elementFromPoint(x, y)?.tagName;
    }, at);
    expect(covers, `on top at ${point}`).toBe('CANVAS');
    return at;
  }

  /** Presses on the first point, and lets go at rest on the last. */
  async function dragThrough(points: Vec3[], rest = 0.2): Promise<void> {
    const path = await Promise.all(points.map(inSight));
    await pointer.down(path[0]);
    await tab.run(0.1, 30);
    for (const [i, to] of path.slice(1).entries()) await tab.drag(path[i], to, path.length > 2 ? 0.05 : 0.15);
    await tab.run(rest, 30);
    await pointer.up();
    await tab.run(0.2, 30);
  }

  /** Drags clockwise round a middle, from the top. */
  function circle(middle: Vec3, radius: number, angle: number, rest?: number): Promise<void> {
    const around = (turn: number): Vec3 => shifted(middle, [radius * Math.sin(turn), radius * Math.cos(turn), 0]);
    return dragThrough(
      Array.from({ length: 7 }, (_, i) => around((angle * i) / 6)),
      rest,
    );
  }

  const dragBy = (from: Vec3, by: Vec3) => dragThrough([from, shifted(from, by)]);

  const solution: Solution = {
    lever: async () => dragBy(await pointOn(tab, 'Lever'), [0, -0.32, 0]),
    model: async () => enlarge(await inSight(await pointOn(tab, 'Ship'))),
    async keypad() {
      for (const digit of (await stateOf(tab)).secrets.code) await dragThrough([await pointOn(tab, `Key ${digit}`)], 0);
    },
    async dial() {
      await tab.run(1, 15);
      let shown = 0;
      for (const number of (await stateOf(tab)).secrets.combination) {
        await circle(await pointOn(tab, 'Dial', [0, 0, 0.01]), 0.075, ((number - shown) * Math.PI) / 4, 0.9);
        shown = number;
      }
    },
    drawer: async () => dragBy(await pointOn(tab, 'Drawer', [0, 0, 0.02]), [0, 0, 0.19]),
    holster: async () => dragThrough([await pointOn(tab, 'Key'), await pointOn(tab, 'Holster')]),
    async lock() {
      await dragThrough([await pointOn(tab, 'Key'), await pointOn(tab, 'Lock')]);
      await circle(await pointOn(tab, 'Key'), 0.028, 1.7);
    },
    door: async () => dragBy(await pointOn(tab, 'Door', [0.6, 1.2, 0.05]), [-0.25, 0, 0]),
    async bow() {
      for (let shots = 0; shots < 4 && (await stateOf(tab)).step === 'bow'; shots++) {
        await dragThrough([QUIVER, BOW]);
        await dragBy(await pointOn(tab, 'Bowstring'), [0, 0, 0.28]);
        await tab.run(0.8, 30);
      }
    },
    async ladder() {
      for (let pulls = 0; pulls < 6 && (await stateOf(tab)).step === 'ladder'; pulls++) {
        const eyes = await page.evaluate(() => window.playground.stage.camera.matrixWorld.elements[13]);
        await dragBy(await pointOn(tab, 'Ladder', [0, 0.28 * Math.round(eyes / 0.28 + 1), 0]), [0, -0.6, 0]);
      }
    },
  };
  return { solution, dragBy };
}

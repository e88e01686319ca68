import type { Vec3 } from 'handfeel';
import type { InstancedMesh, Object3D } from 'three';
import { describe, expect, test } from 'vitest';
import type { Point, Tab } from '../support/browser/index.js';
import { isDrawn, onPage, placeOf, screenPointOf, withScene } from '../support/browser/playground.js';
import { flick, handsOn, watch } from '../support/browser/playing.js';

const TOOLS = ['Mallet', 'Mug', 'Torch', 'Bubble gun'];
const GLASS_X = 0.42;
const SOCKETS: Record<string, Vec3> = {
  'Triangle peg': [-0.03, 0.95, -0.66],
  'Square peg': [0.1, 0.95, -0.66],
  'Round peg': [0.23, 0.95, -0.66],
};

const near = (point: number[], digits = 1) => point.map((value) => expect.closeTo(value, digits));
const shifted = (point: Vec3, by: Vec3) => point.map((value, axis) => value + by[axis]) as Vec3;
const bubblesOf = ({ page }: Tab) =>
  page.evaluate(() => (window.playground.stage.scene.getObjectByName('bubbles') as InstancedMesh).count);

async function runUntil(tab: Tab, name: string, reached: (at: Vec3) => boolean): Promise<void> {
  for (let frames = 0; !reached(await placeOf(tab, name)); frames += 2) {
    if (frames > 600) throw new Error(`${name} never came to ${reached}`);
    await tab.run(2 / 60);
  }
}

describe('the workbench in a headset', () => {
  test('has tools that come to hand by their grips, toggle, and answer the trigger', () =>
    withScene('workbench', {}, async (tab) => {
      const { player, perform } = await handsOn(tab, { button: 'squeeze' });
      const events = await watch(tab);
      const hand = player.right;
      const aloft: Vec3 = [-0.3, 1.3, -0.1];
      const take = async (name: string) =>
        void hand
          .moveTo(await placeOf(tab, name))
          .close()
          .moveTo(aloft)
          .wait(0.2);

      const home = await placeOf(tab, 'Mallet');
      await take('Mallet');
      await perform();
      const middle = await placeOf(tab, 'Mallet');
      expect(Math.hypot(...middle.map((value, axis) => value - aloft[axis]))).toBeCloseTo(0.08, 2);
      hand.moveTo([-0.3, 1.1, 0.2]).wait(0.2).open().wait(5);
      await perform();
      expect(await events()).toEqual(['grab Mallet', 'drop Mallet', 'respawn Mallet']);
      expect(await placeOf(tab, 'Mallet')).toEqual(near(home));

      await take('Torch');
      hand.open().wait(0.5);
      await perform();
      expect(await isDrawn(tab, 'beam')).toBe(true);
      hand.close().open().wait(0.1);
      await perform();
      expect(await isDrawn(tab, 'beam')).toBe(false);

      await take('Bubble gun');
      await perform();
      expect(await bubblesOf(tab)).toBe(0);
      hand.wait(1);
      await perform((frame) => Object.assign(frame.right ?? {}, { trigger: 1 }));
      expect(await bubblesOf(tab)).toBeGreaterThan(15);
    }));

  test.each(['controller', 'hand'] as const)(
    'has solid glass, fussy sockets, a drawer and a pole, for a %s',
    (source) =>
      withScene('workbench', {}, async (tab) => {
        const { player, perform } = await handsOn(tab, { source });
        const events = await watch(tab);
        const { left, right } = player;

        right
          .moveTo(await placeOf(tab, 'Blue ball'))
          .close()
          .moveTo([0.25, 1, -0.5])
          .moveTo([0.42, 1, -0.5])
          .wait(0.3);
        await perform();
        expect((await placeOf(tab, 'Blue ball'))[0]).toBeCloseTo(GLASS_X - 0.05, 2);
        right.moveTo([1.1, 1, -0.5]).wait(0.3).open().moveTo([0.6, 1.4, -0.4]);
        await perform();
        expect(await events()).toEqual(['grab Blue ball', 'break Blue ball']);

        const carry = async (name: string, to: Vec3) => {
          const from = await placeOf(tab, name);
          right
            .moveTo(shifted(from, [0, 0.4, 0]))
            .moveTo(from)
            .close()
            .moveTo(shifted(from, [0, 0.45, 0]));
          right
            .moveTo(shifted(to, [0, 0.4, 0]))
            .moveTo(to)
            .wait(0.2)
            .open()
            .moveTo(shifted(to, [0, 0.4, 0]));
          await perform();
          return (await events()).at(-1);
        };
        for (const wrong of ['Triangle peg', 'Square peg'])
          expect(await carry('Round peg', SOCKETS[wrong])).toBe('drop Round peg');
        expect(await tab.page.getByTestId('notice').textContent()).toBe('The round peg does not fit that hole.');
        for (const name of Object.keys(SOCKETS).reverse())
          expect(await carry(name, SOCKETS[name])).toBe(`place ${name}`);
        expect(await tab.page.getByTestId('cheer').textContent()).toBe('Sorted!');

        const shut = await placeOf(tab, 'Drawer');
        const knob = shifted(shut, [0, 0.065, 0.3]);
        right
          .moveTo([0, 1, 0])
          .moveTo(knob)
          .close()
          .moveTo(shifted(knob, [0.02, 0.02, 0.2]))
          .wait(0.2)
          .open();
        await perform();
        expect(await placeOf(tab, 'Drawer')).toEqual(near(shifted(shut, [0, 0, 0.2])));

        const pole = await placeOf(tab, 'Pole');
        left
          .moveTo(shifted(pole, [-0.25, 0, 0]), 0.8)
          .close()
          .moveTo([-0.25, 1.3, -0.8], 0.6)
          .wait(0.3);
        right
          .moveTo(shifted(pole, [0.25, 0, 0]), 0.8)
          .close()
          .moveTo([0.25, 1.5, -0.8], 0.6)
          .wait(0.3);
        await perform();
        expect((await events()).slice(-2)).toEqual(['grab Pole', 'grab Pole']);
        expect(await placeOf(tab, 'Pole')).toEqual(near([0, 1.4, -0.8]));
      }),
  );

  test('pulls a star from afar, and swaps hands for claws whose magnet takes what is near', () =>
    withScene('workbench', {}, async (tab) => {
      const { player, perform } = await handsOn(tab);
      const events = await watch(tab);
      const star = await placeOf(tab, 'Gold star');
      const from: Vec3 = [0, star[1], -0.2];
      const yaw = Math.atan2(from[0] - star[0], from[2] - star[2]);
      const ray = { position: from, orientation: [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)] };
      player.left.moveTo(from).close().wait(0.6);
      await perform((frame) => Object.assign(frame.left ?? {}, { ray }));
      expect(await events()).toEqual(['distance Gold star']);
      expect(await placeOf(tab, 'Gold star')).toEqual(near(from));

      const button = await placeOf(tab, 'Big red button');
      player.right.moveTo(button).close().open().moveTo([0.1, 1.15, -0.4]).close().wait(0.1);
      await perform();
      expect(await isDrawn(tab, 'claw')).toBe(true);
      expect(await events()).toEqual([
        'grab Big red button',
        'cancel Gold star',
        'cancel Big red button',
        'given Yellow ball',
      ]);

      player.right.open().moveTo(button).close().open();
      await perform();
      expect(await isDrawn(tab, 'claw')).toBe(false);
    }));

  test('has a partner who catches a throw and returns it to the hand', () =>
    withScene('workbench', {}, async (tab) => {
      const { player, perform } = await handsOn(tab);
      const events = await watch(tab);
      player.right
        .moveTo(await placeOf(tab, 'Red ball'))
        .close()
        .moveTo([0.2, 1.3, -0.2])
        .throwAt([0.8, 1.2, -3]);
      await perform();
      await runUntil(tab, 'Red ball', ([, , z]) => z < -2);
      player.right.moveTo([0.1, 1.25, -0.4]);
      await perform();
      await runUntil(tab, 'Red ball', ([, , z]) => z > -0.6);
      player.right.close().wait(0.2);
      await perform();
      expect(await events()).toEqual(
        ['grab', 'throw', 'partner catch', 'partner throw', 'catch'].map((verb) => `${verb} Red ball`),
      );
    }));
});

describe('the workbench on a screen', () => {
  const flat = { headset: false, viewport: { width: 1100, height: 700 } };

  test('plays catch with the mouse, flying to meet a wide or high throw', () =>
    withScene('workbench', flat, async (tab) => {
      const events = await watch(tab);
      for (const [speed, lean] of [
        [1.3, 0],
        [1.8, -0.4],
        [2.3, 0.3],
      ]) {
        await tab.page.evaluate(() => window.playground.scene.reset());
        await tab.run(0.5);
        await events();
        await flick(tab, 'Yellow ball', speed, lean);
        await runUntil(tab, 'Yellow ball', ([, , z]) => z < -1.5);
        await runUntil(tab, 'Yellow ball', ([, , z]) => z > -1.2);
        await tab.pointer.down(await screenPointOf(tab, 'Yellow ball'));
        await tab.run(0.2);
        expect(await events()).toEqual(
          ['grab', 'throw', 'partner catch', 'partner throw', 'catch'].map((verb) => `${verb} Yellow ball`),
        );
        await tab.pointer.up();
      }
    }));

  test('lets the mouse open the drawer, fill a socket and take every tool', () =>
    withScene('workbench', flat, async (tab) => {
      const events = await watch(tab);
      async function carry(...route: Point[]): Promise<void> {
        await tab.pointer.down(route[0]);
        await tab.run(0.2);
        for (let i = 1; i < route.length; i++) await tab.drag(route[i - 1], route[i], 0.5);
        await tab.run(0.3);
        await tab.pointer.up();
        await tab.run(0.3);
      }

      const shut = await placeOf(tab, 'Drawer');
      await carry(
        await onPage(tab, shifted(shut, [0, 0.065, 0.3])),
        await onPage(tab, shifted(shut, [0, 0.065, 0.45])),
      );
      expect((await placeOf(tab, 'Drawer'))[2] - shut[2]).toBeGreaterThan(0.1);

      for (const [name, socket] of Object.entries(SOCKETS)) {
        const [from, to] = [await screenPointOf(tab, name), await onPage(tab, shifted(socket, [0, -0.04, 0]))];
        await carry(from, [from[0], from[1] - 230], [to[0], to[1] - 230], to);
        expect((await events()).at(-1)).toBe(`place ${name}`);
      }

      for (const name of TOOLS) {
        const [x, y] = await screenPointOf(tab, name);
        await carry([x, y], [x, y - 100]);
        if (name === 'Torch') await carry([x, y - 100], [x, y]);
        expect(await events()).toEqual([`grab ${name}`, `drop ${name}`]);
      }
      expect(await bubblesOf(tab)).toBeGreaterThan(0);
    }));

  test('brings the mouse a star, and lets its claw draw things from across the bench', () =>
    withScene('workbench', flat, async (tab) => {
      const events = await watch(tab);
      async function press(at: Point, seconds: number): Promise<void> {
        await tab.pointer.down(at);
        await tab.run(seconds, 30);
        await tab.pointer.up();
        await tab.run(0.6, 30);
      }
      await press(await screenPointOf(tab, 'Blue star'), 1);
      expect((await placeOf(tab, 'Blue star')).slice(1)).toEqual([expect.closeTo(0.9, 0), expect.closeTo(-0.5, 0)]);
      await press(await screenPointOf(tab, 'Big red button'), 0.2);
      await events();
      await press(await onPage(tab, [0.55, 0.85, -0.36]), 0.3);
      expect(await events()).toEqual(['given Triangle peg', 'drop Triangle peg']);
    }));

  test('has the robot return the torch and the bubble gun, and takes back what lands on the shelf', () =>
    withScene('workbench', flat, async (tab) => {
      const events = await watch(tab);
      await tab.page.evaluate(() => {
        const { scene, hands } = window.playground.stage;
        const mug = hands.grabbableOf(scene.getObjectByName('Mug') as Object3D);
        mug?.setPose({ position: [-1.075, 1.16, -2.4], orientation: [0, 0, 0, 1] });
      });
      await tab.run(4, 30);
      expect(await events()).toEqual(['respawn Mug']);
      for (const name of ['Torch', 'Bubble gun']) {
        await flick(tab, name, 1.6);
        await tab.run(3, 30);
        expect((await events()).filter((event) => event.startsWith('partner'))).toEqual([
          `partner catch ${name}`,
          `partner throw ${name}`,
        ]);
      }
    }));

  test.each([
    { width: 320, height: 568 },
    { width: 568, height: 280 },
  ])("keeps the open drawer's knob and the robot in the clear at $width by $height", (viewport) =>
    withScene('workbench', { headset: false, viewport }, async (tab) => {
      const card = (await tab.page.getByTestId('status').boundingBox()) as DOMRect;
      const [x, y] = await onPage(tab, await placeOf(tab, 'speech'));
      expect(x > card.x + card.width + 30 || y > card.y + card.height + 5).toBe(true);
      const knob = await onPage(tab, shifted(await placeOf(tab, 'Drawer'), [0, 0.04, 0.535]));
      expect(await tab.page.evaluate((at) => document.elementFromPoint(...at)?.tagName, knob)).toBe('CANVAS');
    }),
  );

  test('shows a phone one part of the bench at a time', () =>
    withScene('workbench', { headset: false, touch: true, viewport: { width: 390, height: 760 } }, async (tab) => {
      const events = await watch(tab);
      for (const [part, name] of Object.entries({ Tools: 'Mug', Catch: 'Red ball', Glass: 'Round peg' })) {
        await tab.page.getByRole('button', { name: part, exact: true }).click();
        await tab.run(0.1);
        await flick(tab, name, 1);
        expect(await events()).toContain(`throw ${name}`);
      }
    }));

  test('leaves everything at rest where it began, and keeps nothing from one reset to the next', () =>
    withScene('workbench', flat, async (tab) => {
      const survey = () =>
        tab.page.evaluate(() => {
          const { scene, world, hands } = window.playground.stage;
          const things = scene.children.filter((object: Object3D) => hands.grabbableOf(object));
          const places = things.flatMap(({ position }) => position.toArray());
          return { places, things: things.length, bodies: world.bodies.len() };
        });
      await tab.run(0.5);
      const before = await survey();
      for (let i = 0; i < 3; i++) {
        await tab.page.evaluate(() => window.playground.scene.reset());
        await tab.run(2);
      }
      await tab.run(6, 20);
      expect(await survey()).toEqual({ ...before, places: near(before.places, 2) });
    }));
});

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { colyseusTransport } from 'handfeel/colyseus';
import { mountRooms } from 'handfeel/colyseus-server';
import { expect, onTestFinished, test } from 'vitest';
import { createClient, positionOf } from '../network/party.js';
import { distance } from '../support/distance.js';
import { rapier } from '../support/rapier.js';
import { box, sphere } from '../support/worlds.js';
import { placeOf, quickStartWith, takeHeard, withPage } from './aframe-support.js';

const RATE = 30;

test('an entity is shared before its first frame, and stays shared when it is made anew', async () => {
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  mountRooms(server);
  await server.listen(0, '127.0.0.1');
  const address = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const bob = createClient(rapier, colyseusTransport(address, 'garden'), { rate: RATE });
  onTestFinished(async () => {
    bob.dispose();
    await server.gracefullyShutdown(false);
  });
  bob.world.add({ shape: box(0.3, 1, 0.3), position: [0, 0.5, -0.4], type: 'fixed' });
  const ball = bob.add('ball', { shape: sphere(0.05), position: [0, 1.05, -0.4] });

  const script = `<script>
    addEventListener('DOMContentLoaded', async () => {
      const hands = await HANDFEEL.getHands($('a-scene'));
      window.room = HANDFEEL.joinRoom(hands, HANDFEEL.colyseusTransport('${address}', 'garden'));
      room.share('ball', $('#ball').object3D);
    });
  </script>`;
  await withPage(quickStartWith('') + script, { headset: false }, async (tab) => {
    let time = 0;
    async function until(condition: () => unknown): Promise<void> {
      for (const end = time + 20; !(await condition()); time += 1 / RATE) {
        if (time > end) throw new Error(`It never came true: ${condition}`);
        bob.link.update(time);
        bob.frame(time);
        await tab.run(0, RATE);
        await tab.page.waitForTimeout(10);
      }
    }
    const agree = async () => !bob.person.right.busy && distance(await placeOf(tab, '#ball'), positionOf(ball)) < 0.01;

    await until(() => bob.room.members.length === 2);
    bob.person.right.pickUp(ball).moveTo([0.3, 1.4, -0.3], 0.3);
    await until(agree);
    expect(await takeHeard(tab)).toMatchObject([{ name: 'grab', on: 'ball', hand: 'right' }]);

    await tab.page.evaluate(() => $('#ball').setAttribute('handfeel-body', 'restitution', 0.1));
    bob.person.right.moveTo([-0.3, 1.2, -0.1], 0.3);
    await until(agree);
    expect(positionOf(ball)[0]).toBeLessThan(-0.2);

    await expect(tab.page.evaluate(() => room.share('eyes', $('a-camera').object3D))).rejects.toThrow('added');
    // The rooms are at another address than the page.
    const others = tab.problems.splice(0).filter((problem) => !problem.includes(address));
    expect(others).toEqual([]);
  });
});

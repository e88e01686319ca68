import { createPose, keyhole, type Socket, supply, type Vec3 } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import type { RoomServerOptions } from 'handfeel/network';
import { afterEach, describe, expect, test } from 'vitest';
import { rapier } from '../support/rapier.js';
import { box } from '../support/worlds.js';
import { BALL, type Client, type ClientOptions, createParty, type Party, positionOf } from './party.js';

const link = { delay: 0.08, jitter: 0.02 };
const at = (position: Vec3) => ({ ...createPose(), position });
const sockets = new WeakMap<Client, Socket>();
let party: Party;
afterEach(() => party.dispose());

const join = (options: ClientOptions = {}): Client => party.join({ link, rate: 60, ...options });
const idOf = (client: Client, object) => [...client.things].find(([, thing]) => thing === object)?.[0];
const inSocket = (client: Client) => idOf(client, sockets.get(client)?.held);

describe('a shared supply', () => {
  const RACK: Vec3 = [0.3, 1.1, -0.4];

  function open(limit?: number, rules?: RoomServerOptions): void {
    let made = 0;
    function furnish(client: Client): void {
      const addBall = (id: string) => client.add(id, { ...BALL, damping: 2, position: RACK });
      const behavior = supply(() => addBall(`ball ${++made}`), { limit });
      const rack = client.interaction.addSocket({ pose: at(RACK), behavior });
      client.room.share('rack', rack);
      client.room.on('add', ({ id }) => addBall(id));
      sockets.set(client, rack);
    }
    party = createParty(rapier, furnish, rules);
  }

  function takeOne({ person }: Client, x = 0): void {
    person.left.moveTo(RACK, 0.3).close().wait(0.1).moveTo([x, 0.3, 0], 0.3).wait(0.2).open();
    party.run(2);
  }

  function expectEverywhere(clients: Client[], count: number, latest: string): void {
    for (const client of clients) expect([client.things.size, inSocket(client)]).toEqual([count, latest]);
  }

  test('makes one object for the room, whoever takes the last and whoever joins', () => {
    open();
    const clients = [join(), join(), join({ source: 'hand' })];
    party.run(2);
    expectEverywhere(clients, 1, 'ball 1');
    for (const [i, client] of clients.entries()) takeOne(client, -0.3 * i);
    clients.push(join());
    party.run(2);
    expectEverywhere(clients, 4, 'ball 4');
    expect(clients.slice(0, 3).map((client) => client.ownReleases())).toEqual([['drop'], ['drop'], ['drop']]);
    expect(party.disagreement()).toBeLessThan(0.01);
  });

  test('takes back the oldest at its limit', () => {
    open(2);
    const clients = [join(), join()];
    party.run(1);
    takeOne(clients[1]);
    takeOne(clients[1], -0.3);
    expectEverywhere(clients, 2, 'ball 1');
  });

  test.each([
    ['leaves', (ann: Client) => ann.room.leave()],
    ['hides the tab', (ann: Client) => Object.assign(ann, { hidden: true })],
    ['is cut off', (ann: Client) => ann.link.drop(3)],
  ])('goes on when the first player %s', (_, vanish) => {
    open();
    const [ann, ...others] = [join(), join(), join()];
    party.run(1);
    vanish(ann);
    takeOne(others[1]);
    party.run(1.5);
    ann.hidden = false;
    party.run(2);
    expectEverywhere(ann.room.status === 'closed' ? others : [ann, ...others], 2, 'ball 2');
  });

  test('is filled by the next player if the first may take nothing', () => {
    open(undefined, { mayTake: ({ identity }) => identity !== 'onlooker' });
    const clients = [join({ identity: 'onlooker' }), join()];
    party.run(4);
    expectEverywhere(clients, 2, 'ball 2');
  });

  test("is the player's own once the room has closed", () => {
    open(undefined, { maxPlayers: 1 });
    const [, late] = [join(), join()];
    party.run(1);
    takeOne(late);
    expect(late.room.status).toBe('closed');
    expect(late.things.size).toBe(2);
  });
});

describe('a shared keyhole', () => {
  const HOLE: Vec3 = [0.2, 1.3, -0.45];
  const BEFORE: Vec3 = [0.2, 1.3, -0.25];
  const hinges = new WeakMap<Client, { value: number }>();

  function furnish(client: Client): void {
    const key = client.addBall('key', [0.2, 1, -0.2], { shape: box(0.02, 0.02, 0.05) });
    const behavior = hinge({ axis: [0, 0, -1], range: [0, Math.PI / 2] });
    const parent = client.add('cylinder', undefined, { shape: box(0.04), pose: at([0.2, 1.3, -0.5]), behavior });
    const accepts = (object) => object === key;
    const lock = client.interaction.addSocket({ parent, pose: at([0, 0, 0.05]), accepts, behavior: keyhole() });
    client.room.share('lock', lock);
    sockets.set(client, lock);
    hinges.set(client, behavior);
  }

  const heardBy = (client: Client) => client.releases.map(({ object, kind }) => `${idOf(client, object)} ${kind}`);

  test.each([0, 0.5])('is turned by one player and emptied by a late joiner, with %s stalls a second', (stallRate) => {
    party = createParty(rapier, furnish);
    const [ann, bob] = [1, 2].map((seed) => join({ link: { ...link, stallRate, stallTime: 0.5, seed } }));
    party.run(1.5);
    ann.person.right.pickUp(ann.thing('key')).moveTo(BEFORE).moveTo(HOLE).wait(0.3);
    ann.person.right.turnTo([0, 0, -Math.SQRT1_2, Math.SQRT1_2]).wait(0.2).open().moveTo(BEFORE);
    party.run(4.5);
    const cat = join();
    party.run(1);
    for (const client of party.clients) {
      expect(inSocket(client)).toBe('key');
      expect(hinges.get(client)?.value).toBeCloseTo(Math.PI / 2, 1);
    }
    expect(heardBy(bob)).toEqual(['key place', 'cylinder drop']);

    cat.person.left.moveTo(HOLE).close().wait(0.2).turnTo([0, 0, Math.SQRT1_2, Math.SQRT1_2]).wait(0.2).moveTo(BEFORE);
    party.run(4);
    for (const client of party.clients) {
      expect(inSocket(client)).toBeUndefined();
      expect(hinges.get(client)?.value).toBeCloseTo(0, 1);
      expect(client.thing('key').heldBy.map(({ side }) => side)).toEqual(['left']);
      expect(positionOf(client.thing('key'))[2]).toBeCloseTo(BEFORE[2], 1);
    }
    expect(party.disagreement()).toBeLessThan(0.01);
  });

  test('keeps the key and its cylinder free when the player who turns it leaves', () => {
    party = createParty(rapier, furnish);
    const [ann, bob] = [join(), join()];
    party.run(1);
    ann.person.right.pickUp(ann.thing('key')).moveTo(BEFORE).moveTo(HOLE);
    expect(party.until(() => bob.thing('cylinder').heldBy.length)).toBe(true);
    ann.room.leave();
    bob.person.right.wait(0.5).moveTo(HOLE).close().wait(0.2).moveTo(BEFORE);
    party.run(3);
    expect(bob.interaction.player.right.held).toBe(bob.thing('key'));
  });
});

import fc from 'fast-check';
import { createPose, type Vec3 } from 'handfeel';
import { slider } from 'handfeel/behaviors';
import { expect, test } from 'vitest';
import { havok } from '../support/havok.js';
import { rapier } from '../support/rapier.js';
import { box } from '../support/worlds.js';
import { type Client, createParty, type Party, standing } from './party.js';

const IDS = ['a', 'b', 'c', 'drawer'];
const SOCKET: Vec3 = [0, 1.4, 0];

const link = fc.record({
  delay: fc.integer({ min: 0, max: 150 }).map((milliseconds) => milliseconds / 1000),
  jitter: fc.constantFrom(0, 0.02, 0.06),
  stallRate: fc.constantFrom(0, 0.5),
  seed: fc.nat(1000),
});
const deed = fc.record({
  kind: fc.constantFrom(
    ...['grab', 'grab', 'grab', 'race', 'throw', 'throw', 'open', 'socket', 'move'],
    ...['join', 'leave', 'drop', 'hide'],
  ),
  who: fc.nat(9),
  side: fc.constantFrom('left', 'right'),
  id: fc.constantFrom(...IDS),
  amount: fc.integer({ min: 0, max: 30 }).map((tenths) => tenths / 10),
  wait: fc.constantFrom(0, 0.05, 0.2, 0.6),
  link,
});

function furnish(client: Client): void {
  client.world.add({ shape: box(0.8, 1, 0.8), position: [0, 0.5, 0], type: 'fixed' });
  for (const [i, id] of IDS.slice(0, 3).entries()) {
    client.add(id, { shape: box(0.1), position: [0, 1.05 + 0.1 * i, 0.2], damping: 1 });
  }
  const behavior = slider({ axis: [1, 0, 0], range: [-0.2, 0.2] });
  client.add('drawer', undefined, { shape: box(0.1), pose: { ...createPose(), position: [0, 1.2, -0.3] }, behavior });
  client.room.share('socket', client.interaction.addSocket({ pose: { ...createPose(), position: SOCKET } }));
}

function join(party: Party, options): void {
  const index = party.clients.length;
  const clock = { start: 777 * index, speed: 1 + 0.001 * index };
  party.join({ link: options, clock, rate: [60, 72][index % 2], rig: standing(0.1 * index, 0.9), name: `${index}` });
}

function act(party: Party, { kind, who, side, id, amount, link: options }): void {
  const present = party.clients.filter(({ room }) => room.status !== 'closed');
  const client = present[who % present.length];
  const hand = client.person[side];
  if (kind === 'grab') hand.pickUp(client.thing(id), 0.15).moveTo([amount / 10, 1.5, 0.3], 0.2);
  else if (kind === 'race') for (const { person, things } of present) person[side].stop().pickUp(things.get(id), 0.15);
  else if (kind === 'throw') hand.throw([amount - 1.5, 1, -1.5]);
  else if (kind === 'open') hand.open();
  else if (kind === 'socket') hand.moveTo(SOCKET, 0.2).open();
  else if (kind === 'move' && id !== 'drawer')
    client.thing(id).setPose({ ...createPose(), position: [amount / 10, 1.3, 0.1] });
  else if (kind === 'join' && party.clients.length < 4) join(party, options);
  else if (kind === 'leave' && present.length > 2) client.room.leave();
  else if (kind === 'drop') client.link.drop(amount);
  else if (kind === 'hide') client.hidden = !client.hidden;
}

function expectAgreement(party: Party): void {
  const present = party.clients.filter(({ room }) => room.status !== 'closed');
  const view = ({ room, things }: Client) => ({
    members: room.members.map(({ id }) => id),
    holders: [...things.values()].map(({ heldBy }) =>
      heldBy.map(({ player, side }) => `${room.members.find((member) => member.player === player)?.id} ${side}`).sort(),
    ),
    socketed: [...things.values()].map(({ socket }) => !!socket),
  });
  for (const client of present) expect(view(client)).toEqual(view(present[0]));
}

/** Set it for a longer search, on other seeds. */
const RUNS = Number(process.env.NETWORK_RUNS ?? 0);

test.each([
  [rapier.name, rapier, 2],
  [havok.name, havok, 1],
])('on %s, all clients end in agreement, and every grab gets exactly one release', (_, engine, numRuns) => {
  const play = fc.property(
    fc.tuple(link, link, link),
    fc.array(deed, { minLength: 15, maxLength: 25 }),
    (links, deeds) => {
      const party = createParty(engine, furnish);
      try {
        for (const options of links) join(party, options);
        party.run(0.3);
        for (const each of deeds) {
          act(party, each);
          party.run(each.wait);
        }
        for (const client of party.clients) client.hidden = false;
        const isQuiet = ({ room, person }: Client) =>
          room.status !== 'reconnecting' && !person.left.busy && !person.right.busy;
        party.until(() => party.clients.every(isQuiet), 10);
        party.run(2);
        expectAgreement(party);

        for (const { person } of party.clients) for (const hand of [person.left, person.right]) hand.open();
        party.run(3.5);
        expectAgreement(party);
        expect(party.disagreement()).toBeLessThan(0.01);
        for (const { grabs, releases } of party.clients) {
          for (const grab of grabs) {
            const same = ({ player, hand, object }) =>
              player === grab.player && hand === grab.hand && object === grab.object;
            expect(releases.filter(same)).toHaveLength(grabs.filter(same).length);
          }
          expect(releases).toHaveLength(grabs.length);
        }
      } finally {
        party.dispose();
      }
    },
  );
  fc.assert(play, { seed: 16 + RUNS, numRuns: RUNS || numRuns, endOnFailure: true });
});

import { createInteraction } from 'handfeel';
import { createRoomServer, joinRoom, simulateLink, type Transport } from 'handfeel/network';
import { expect, onTestFinished, test } from 'vitest';
import { rapier } from '../support/rapier.js';
import { createClient } from './party.js';

const RATE = 30;

/** Two clients. Ann's connection can stop passing packets, and tells nobody of that. */
function meet() {
  const server = createRoomServer();
  let held: (() => void)[] | undefined;
  const pass = (deliver: () => void) => (held ? held.push(deliver) : deliver());
  const unreliable: Transport = {
    connect(listener) {
      const connection = server.connect({ ...listener, message: (bytes) => pass(() => listener.message(bytes)) });
      return { send: (bytes) => pass(() => connection.send(bytes)), close: connection.close };
    },
  };
  const [ann, bob] = [unreliable, server].map((transport) => createClient(rapier, transport, { rate: RATE }));
  const statuses: string[] = [];
  let time = 0;

  function run(seconds: number): void {
    for (const end = time + seconds; time < end; time += 1 / RATE) {
      server.update(time);
      for (const client of [ann, bob]) {
        client.link.update(time);
        client.frame(time);
      }
    }
  }

  function silence(seconds: number): (() => void)[] {
    const packets: (() => void)[] = [];
    held = packets;
    run(seconds);
    held = undefined;
    return packets;
  }

  run(1);
  ann.room.on('status', ({ status, reason }) => statuses.push(reason ?? status));
  onTestFinished(() => {
    for (const client of [ann, bob]) client.dispose();
  });
  return { ann, bob, statuses, run, silence };
}

test.each(['arrive late', 'are lost'])('a silent connection is noticed, and resumes if its packets %s', (fate) => {
  const { ann, bob, statuses, run, silence } = meet();
  ann.room.set('colour', 'red');
  bob.room.set('score', 3);
  const packets = silence(22);
  expect(statuses).toEqual(['reconnecting']);
  if (fate === 'arrive late') for (const deliver of packets) deliver();
  run(1);
  expect(statuses).toEqual(['reconnecting', 'connected']);
  expect([ann.room.get('score'), bob.room.get('colour')]).toEqual([3, 'red']);
});

test('a connection that stays silent closes, with a reason', () => {
  const { ann, statuses, silence } = meet();
  silence(31);
  expect(statuses).toEqual(['reconnecting', 'The connection was lost, and could not be resumed.']);
  expect(ann.room.members).toEqual([]);
});

test('a short stall, and a hidden tab in an empty room, are no lost connection', () => {
  const { ann, bob, statuses, run, silence } = meet();
  bob.room.leave();
  for (const deliver of silence(4)) deliver();
  ann.hidden = true;
  run(60);
  ann.hidden = false;
  run(6);
  expect(statuses).toEqual([]);
});

test.each(['never opens', 'opens'])('a first join over a connection that %s closes if it is not answered', (fate) => {
  const interaction = createInteraction();
  let open = () => {};
  const room = joinRoom(interaction, {
    connect(listener) {
      open = listener.open;
      return { send() {}, close() {} };
    },
  });
  const heard: unknown[] = [];
  room.on('status', ({ status, reason }) => heard.push(status, reason));
  if (fate === 'opens') open();
  for (let time = 0; time < 31; time += 0.1) interaction.update({ time });
  expect(heard).toEqual(['closed', 'The room could not be joined: the server did not answer.']);
});

test.each([
  [20, 'connected'],
  [31, 'closed'],
])('a page that is held up for %s seconds as it joins ends up %s', (seconds, status) => {
  const [server, interaction] = [createRoomServer(), createInteraction()];
  const link = simulateLink(server);
  const room = joinRoom(interaction, link);
  room.on('status', () => {});
  for (let time = 0; time < seconds + 1; time += 0.1) {
    server.update(time);
    if (time < seconds) continue;
    link.update(time);
    interaction.update({ time });
  }
  expect(room.status).toBe(status);
});

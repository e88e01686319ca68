import { createServer } from 'node:http';
import { type AddressInfo, connect, createServer as createRelay, type Socket } from 'node:net';
import { Server } from '@colyseus/core';
import { Client as ColyseusClient } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type ColyseusTransportOptions, colyseusTransport } from 'handfeel/colyseus';
import { mountRooms } from 'handfeel/colyseus-server';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { rapier } from '../support/rapier.js';
import { type Client, type ClientOptions, createClient, positionOf, standing } from './party.js';

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
const sockets = new Set<Socket>();
const clients: Client[] = [];
let address = '';
let time = 0;

beforeAll(async () => {
  mountRooms(server, { maxPlayers: 3 });
  mountRooms(server, {
    type: 'guarded',
    mayJoin: async ({ credentials }) => (credentials === 'host' || credentials === 'guest') && credentials,
    mayTake: ({ identity }) => identity === 'host',
  });
  mountRooms(server, { type: 'broken', mayJoin: () => Promise.reject(new Error('The password is wrong')) });
  http.on('upgrade', (_, socket) => sockets.add(socket as Socket));
  await server.listen(0, '127.0.0.1');
  address = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
});
afterEach(() => {
  for (const client of clients.splice(0)) {
    client.dispose();
    client.link.update(time + 1);
  }
  sockets.clear();
});
afterAll(() => server.gracefullyShutdown(false));

function join(room: string, options: ClientOptions = {}, more?: ColyseusTransportOptions, at = address) {
  const client = createClient(rapier, colyseusTransport(at, room, more), options);
  const reasons: string[] = [];
  client.room.on('status', ({ reason }) => reason && reasons.push(reason));
  client.addBall('ball', [0.22, 1.05, -0.3]);
  clients.push(client);
  return Object.assign(client, { reasons });
}

/** The clients' time passes no faster than the server's, however slow the machine is. */
async function until(condition: () => unknown): Promise<void> {
  for (let frames = 0; !condition(); frames++) {
    if (frames > 90 * 40) throw new Error(`It never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 11));
    time += 1 / 90;
    for (const client of clients) {
      client.link.update(time);
      client.frame(time);
    }
  }
}

test('two players meet by the name of a room, and one catches what the other throws', async () => {
  const ann = join('catch', { name: 'Ann' });
  const bob = join('catch', { name: 'Bob', rig: standing(0, -4, true) });
  const other = join('elsewhere', { name: 'Other' });
  await until(() => ann.sees('Bob')?.right.tracked && bob.sees('Ann')?.right.tracked && other.room.members.length);
  ann.person.right.pickUp(ann.thing('ball')).throwAt([-0.2, 1.2, -3.6], { flightTime: 0.8 });
  bob.person.right.catch(bob.thing('ball'), { timeout: 30 });
  await until(() => ann.sees('Bob')?.right.held);

  expect(bob.interaction.player.right.held).toBe(bob.thing('ball'));
  expect(other.room.members.map(({ name }) => name)).toEqual(['Other']);
  expect(positionOf(other.thing('ball'))[2]).toBeCloseTo(-0.3);

  bob.room.leave();
  await until(() => !ann.sees('Bob') && positionOf(ann.thing('ball'))[1] < 0.1);
});

test('a player whose connection is cut resumes as the same member, and learns what they missed', async () => {
  vi.spyOn(console, 'info').mockImplementation(() => {});
  const ann = join('resume', { name: 'Ann' });
  await until(() => ann.room.status === 'connected');
  const [annSocket] = sockets;
  const bob = join('resume', { name: 'Bob' });
  await until(() => bob.sees('Ann') && ann.sees('Bob'));
  const { members } = bob.room;
  const statuses: string[] = [];
  ann.room.on('status', ({ status }) => statuses.push(status));

  annSocket.destroy();
  bob.room.set('rally', 7);
  ann.room.set('colour', 'red');
  await until(() => statuses.length === 2 && ann.room.get('rally') === 7 && bob.room.get('colour') === 'red');
  expect(statuses).toEqual(['reconnecting', 'connected']);
  expect(bob.room.members).toBe(members);
});

test('a player whose connection goes silent resumes on a new one, though the first try hangs too', async () => {
  vi.spyOn(console, 'info').mockImplementation(() => {});
  const ends: Socket[] = [];
  let silent = false;
  const relay = createRelay((near) => {
    ends.push(near.on('error', () => {}));
    if (silent) return;
    const far = connect((http.address() as AddressInfo).port, '127.0.0.1').on('error', () => {});
    ends.push(far);
    near.pipe(far).pipe(near);
  });
  await new Promise<void>((resolve) => relay.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    for (const end of ends) end.destroy();
    relay.close();
  });
  const ann = join('silent', { name: 'Ann' }, {}, `http://127.0.0.1:${(relay.address() as AddressInfo).port}`);
  const bob = join('silent', { name: 'Bob' });
  await until(() => bob.sees('Ann') && ann.sees('Bob'));
  const { members } = bob.room;
  const statuses: string[] = [];
  ann.room.on('status', ({ status }) => statuses.push(status));
  const skip = (seconds: number) => {
    for (let i = 0; i < seconds * 10; i++) {
      time += 0.1;
      ann.frame(time);
    }
  };

  silent = true;
  const before = ends.length;
  for (const end of ends) end.unpipe();
  bob.room.set('rally', 7);
  ann.link.update(time);
  skip(5.5);
  await until(() => ends.length > before);
  expect(statuses).toEqual(['reconnecting']);
  silent = false;
  skip(5.5);
  await until(() => statuses.length === 2 && ann.room.get('rally') === 7);
  expect(statuses).toEqual(['reconnecting', 'connected']);
  expect(bob.room.members).toBe(members);
});

test('a full room refuses the next player, and makes no second room of the same name', async () => {
  const seated = [1, 2, 3].map(() => join('full'));
  await until(() => seated.every(({ room }) => room.members.length === 3));
  const late = join('full');
  await until(() => late.room.status === 'closed');
  expect(late.reasons).toEqual(['The room is full: it takes 3 players.']);
  expect(seated.map(({ room }) => room.members.length)).toEqual([3, 3, 3]);
});

test('the app decides who may join, and who may take what', async () => {
  const stranger = join('club', {}, { type: 'guarded', credentials: 'let me in' });
  const guest = join('club', {}, { type: 'guarded', credentials: 'guest' });
  await until(() => stranger.room.status === 'closed' && guest.room.status === 'connected');
  expect(stranger.reasons[0]).toContain('did not let this player in');

  guest.person.right.pickUp(guest.thing('ball'));
  await until(() => guest.releases.length);
  expect(guest.ownReleases()).toEqual(['cancel refused']);
});

test("an error in mayJoin keeps the player out, and only the server's console has its words", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const ann = join('club', {}, { type: 'broken' });
  await until(() => ann.room.status === 'closed');
  expect(ann.reasons).toEqual(['The room could not be joined: The server did not let this player in.']);
  expect(logged.mock.calls.join()).toContain('The password is wrong');
});

test('a room cannot be entered without its name, or by its id under another name', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const colyseus = new ColyseusClient(address);
  const inside = await colyseus.joinOrCreate('handfeel', { room: 'secret' });
  await expect(colyseus.joinOrCreate('handfeel')).rejects.toThrow("room's name must be text");
  await expect(colyseus.joinById(inside.roomId, { room: 'other' })).rejects.toThrow('not the room');
  await inside.leave();
});

test.each([
  ['another version', Uint8Array.of(99, 0), 'protocol version 99'],
  ['too many bytes', new Uint8Array(4050), '4050 bytes'],
  ['more bytes than Colyseus takes', new Uint8Array(9000), 'too large'],
])('a client that sends %s is told so, and the others play on', async (name, bytes, words) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const ann = join(name);
  const reasons: string[] = [];
  const heard: string[] = [];
  const connection = colyseusTransport(address, name).connect({
    open: () => connection.send(bytes),
    message: (packet) => heard.push(new TextDecoder().decode(packet)),
    drop() {},
    close: (reason) => reasons.push(reason),
  });
  await until(() => reasons.length && ann.room.status === 'connected');
  expect([...heard, ...reasons].join()).toContain(words);
});

test('a server that is not there closes the room with a reason', async () => {
  const vacant = createServer().on('connection', (socket) => socket.destroy());
  await new Promise<void>((resolve) => vacant.listen(0, '127.0.0.1', resolve));
  const ann = join('nowhere', {}, {}, `http://127.0.0.1:${(vacant.address() as AddressInfo).port}`);
  await until(() => ann.room.status === 'closed');
  vacant.close();
  expect(ann.reasons[0]).toMatch(/^The room could not be joined/);
});

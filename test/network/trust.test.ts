import fc from 'fast-check';
import { createInteraction, createPose, type Vec3 } from 'handfeel';
import { createRoomServer, joinRoom, simulateLink } from 'handfeel/network';
import { expect, onTestFinished, test, vi } from 'vitest';
// A dishonest client cannot be made from the public API.
import { clientMessage, serverMessage } from '../../src/network/protocol/messages.js';
import { encode, pack, unpack } from '../../src/network/protocol/packets.js';
import { distance } from '../support/distance.js';
import { rapier } from '../support/rapier.js';
import { sphere } from '../support/worlds.js';
import { createParty, type Party, positionOf, standing } from './party.js';

const HOME: Vec3 = [0.22, 1.05, -0.3];
const pose = { ...createPose(), position: [5, 5, 5] };
const state = {
  time: 0,
  mode: 'resting',
  pose,
  velocity: [0, 0, 0],
  angularVelocity: [0, 0, 0],
  values: [],
  grasps: [],
  jumped: false,
};
const held = { ...state, mode: 'held', grasps: [{ side: 'left', kind: 'reach', offset: createPose() }] };
const hand = { ...pose, bare: true, trigger: 0, squeeze: 0, joints: Array(75).fill(0.01) };
const posing = { type: 'pose', pose: { time: 1, ping: 0, rig: { ...createPose(), scale: 1 }, head: pose, left: hand } };
const packetOf = (...messages) => pack(messages.map((message) => encode(clientMessage, message)));

/** A client that sends whatever it is given. */
function intrude({ server }: Party, greets = true) {
  const heard = [];
  const reasons: string[] = [];
  const connection = server.connect({
    open() {},
    drop() {},
    close: (reason) => reasons.push(reason),
    message: (bytes) => heard.push(...unpack(serverMessage, bytes, 'server')),
  });
  if (greets) connection.send(packetOf({ type: 'hello', name: 'Ann' }));
  const ofType = (type: string) => heard.filter((message) => message.type === type);
  return { ...connection, reasons, ofType, say: (...messages) => connection.send(packetOf(...messages)) };
}

function meet(rules = {}) {
  const party = createParty(rapier, (client) => client.addBall('ball', HOME), rules);
  onTestFinished(party.dispose);
  const ann = party.join({ name: 'Ann', identity: 'host', rate: 60 });
  const bob = party.join({ name: 'Bob', rig: standing(0.44, -0.7, true), rate: 60 });
  party.run(0.6);
  return { party, ann, bob };
}

test('a client cannot move, release, take or remove what another holds, or pose as that player', () => {
  const { party, ann, bob } = meet();
  ann.person.right.pickUp(ann.thing('ball'));
  party.run(0.8);
  const intruder = intrude(party);
  const holder = ann.room.members[0].id;
  intruder.say(posing, { type: 'object', id: 'ball', state }, { type: 'object', id: 'ball', state: held });
  for (const condition of ['new', 'unowned', 'unheld']) {
    intruder.say({ type: 'object', id: 'ball', state, claim: { serial: 1, condition, holder } });
  }
  intruder.say({ type: 'object', id: 'ball', state: held, claim: { serial: 2, condition: 'unheld', holder } });
  intruder.say(...['answer', 'abandon', 'remove'].map((type) => ({ type, id: 'ball', agreed: true })));
  party.run(0.5);

  expect(intruder.ofType('verdict').map(({ verdict }) => verdict)).toEqual(Array(4).fill('contested'));
  expect(intruder.ofType('refusal').map(({ cause }) => cause)).toEqual(['remove']);
  expect(ann.ownReleases()).toEqual([]);
  expect(bob.room.members[0].player.right.held).toBe(bob.thing('ball'));
  expect(distance(positionOf(bob.thing('ball')), HOME)).toBeLessThan(0.01);
  expect(bob.room.members.map(({ player }) => player.getHead(createPose())?.position[0] === 5)).toEqual([
    false,
    false,
    true,
  ]);
});

test('an object that the rules keep from a player is cancelled in their hand, and goes back', () => {
  const { party, ann, bob } = meet({ mayTake: ({ identity }, id) => identity === 'host' && id === 'ball' });
  bob.person.right.pickUp(bob.thing('ball')).moveTo([0.5, 1.5, -0.5], 0.2);
  party.run(1.2);
  expect(bob.ownReleases()).toEqual(['cancel refused']);
  expect(ann.grabs).toEqual([]);
  expect(party.disagreement()).toBeLessThan(0.005);
  ann.person.right.pickUp(ann.thing('ball'));
  party.run(0.8);
  expect(bob.thing('ball').heldBy).toHaveLength(1);
});

function withNumber(value: number): Uint8Array {
  const packet = packetOf(posing);
  // The rig's x, after the version, the type, the time and the ping.
  new DataView(packet.buffer).setFloat32(11, value);
  return packet;
}

test.each([
  ['NaN', [withNumber(Number.NaN)], 'malformed', 'not finite'],
  ['Infinity', [withNumber(Infinity)], 'malformed', 'not finite'],
  ['1e999 in JSON', [packetOf({ type: 'send', data: '[1e999]' })], 'malformed', 'not finite'],
  ['half a message', [packetOf(posing).subarray(0, 40)], 'malformed', 'malformed'],
  [
    'another version',
    [Uint8Array.of(7, 0, 0, 0)],
    'version',
    'client speaks protocol version 7, and the server version 1',
  ],
  ['a large packet', [new Uint8Array(4001)], 'size', '4001 bytes'],
  ['too many packets', Array(1000).fill(packetOf(posing)), 'rate', '150 packets'],
  ['too many bytes', Array(400).fill(packetOf({ type: 'send', data: `"${'a'.repeat(1000)}"` })), 'rate', '64000 bytes'],
  ['too many greetings', Array(9).fill(packetOf({ type: 'hello', name: '' })), 'rate', 'once a second'],
])('a client that sends %s is refused by name, and the others play on', (_, packets, cause, words) => {
  const { party, ann, bob } = meet();
  const intruder = intrude(party);
  for (const packet of packets) intruder.send(packet);
  ann.room.set('rally', 1);
  party.run(0.2);
  expect(intruder.ofType('refusal')).toMatchObject([{ cause }]);
  expect(intruder.reasons).toEqual([expect.stringContaining(words)]);
  expect([bob.room.get('rally'), bob.room.members.length]).toEqual([1, 2]);
});

test('past the limits on players, objects and keys, only the one too many is refused', () => {
  const { party, ann, bob } = meet({ maxPlayers: 2, maxObjects: 1 });
  const refusals: unknown[] = [];
  const late = party.join();
  for (const { room } of [ann, late]) room.on('refusal', ({ cause, id }) => refusals.push([cause, id]));
  party.run(0.1);
  const extra = ann.addBall('extra', [-0.22, 1.05, -0.3]);
  ann.person.left.pickUp(extra);
  for (let i = 0; i <= 256; i++) ann.room.set(`key${i}`, i);
  party.run(0.8);
  expect(refusals).toEqual([
    ['players', undefined],
    ['objects', 'extra'],
    ['state', 'key256'],
  ]);
  expect([late.room.status, ann.room.get('key256'), bob.room.get('key255')]).toEqual(['closed', undefined, 255]);
  expect(ann.interaction.player.left.held).toBe(extra);
});

test('a client names a server of another version, and closes', () => {
  const connect = vi.fn(() => ({ send() {}, close() {} }));
  const room = joinRoom(createInteraction(), { connect });
  const onStatus = vi.fn();
  room.on('status', onStatus);
  connect.mock.calls[0][0].message(Uint8Array.of(2, 0));
  expect(onStatus).toHaveBeenCalledWith({
    status: 'closed',
    reason: expect.stringContaining('server speaks protocol version 2'),
  });
});

const valid = [
  posing,
  { type: 'object', id: 'ball', state: held, claim: { serial: 1, condition: 'unheld', holder: 0 } },
  {
    type: 'object',
    id: 'ball',
    state: { ...state, mode: 'kept', values: [1], socket: 's' },
    claim: { serial: 1, condition: 'unheld', holder: 0 },
  },
  { type: 'set', key: 'k', data: '{"a":[1e9]}' },
  { type: 'add', id: 'new', data: '1' },
].map((message) => packetOf(posing, message));
const mutated = fc
  .tuple(
    fc.constantFrom(...valid),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 64, 70, 127, 128, 255)), { maxLength: 4 }),
  )
  .map(([packet, edits]) => {
    const copy = packet.slice();
    for (const [at, byte] of edits) copy[1 + (at % (copy.length - 1))] = byte;
    return copy;
  });
const noise = fc.uint8Array({ maxLength: 200 }).map((bytes) => Uint8Array.of(1, ...bytes));

test('the decoder never throws, and gives only finite numbers', () => {
  const allFinite = (value) =>
    typeof value === 'number'
      ? Number.isFinite(value)
      : Object.values(Object(value) === value ? value : {}).every(allFinite);
  const outcomes = new Set();
  const decodes = fc.property(fc.oneof(mutated, noise), (packet) => {
    const results = [unpack(clientMessage, packet, 'client'), unpack(serverMessage, packet, 'server')];
    outcomes.add(Array.isArray(results[0]));
    return allFinite(results);
  });
  fc.assert(decodes, { seed: 16, numRuns: 3000 });
  expect(outcomes).toEqual(new Set([true, false]));
});

test("whatever gets past the decoder, the other players' worlds stay finite and nothing throws", () => {
  const { party, ann } = meet();
  ann.room.on('refusal', () => {});
  for (const packet of fc.sample(mutated, { seed: 16, numRuns: 40 })) {
    const intruder = intrude(party);
    intruder.send(packet);
    party.run(0.15);
    intruder.close();
    expect(positionOf(ann.thing('ball')).every(Number.isFinite)).toBe(true);
  }
  party.run(0.2);
  expect(ann.room.members).toHaveLength(2);
});

test('slips in the app get an error that names the remedy', () => {
  const interaction = createInteraction();
  const server = createRoomServer();
  const room = joinRoom(interaction, server);
  const [ball, other] = [1, 2].map(() => interaction.add({ shape: sphere(0.1) }));
  room.share('ball', ball);
  expect(() => room.share('ball', other)).toThrow('"ball" is shared already');
  expect(() => room.share('again', ball)).toThrow('under another id');
  expect(() => room.share('x'.repeat(65), other)).toThrow('1 to 64 bytes');
  expect(() => room.share('mesh', {})).toThrow('has been added to the hands');
  expect(() => room.set('score', Number.NaN)).toThrow('not finite');
  expect(() => room.send('x'.repeat(2000))).toThrow('at most 1024 bytes');
  expect(() => joinRoom(interaction, 'wss://example')).toThrow('colyseusTransport()');
  expect(() => createRoomServer({ maxPlayer: 2 })).toThrow('no option "maxPlayer"');
  expect(() => simulateLink(server, { delay: 150 })).toThrow('from 0 to 60');
});

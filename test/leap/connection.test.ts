import { once } from 'node:events';
import { createLeapSource } from 'handfeel/leap';
import { afterEach, expect, test, vi } from 'vitest';
import { leapFrame, leapHand } from './messages.js';
import { reach, startService } from './service.js';

const fakeTimers = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

// Where no service is started, this stands in for the socket, so that nothing is ever opened.
const refusingSocket = () =>
  vi.fn(
    class {
      constructor() {
        throw new Error('The operation is insecure.');
      }
    },
  );

test('nothing is opened until it is asked for', () => {
  const WebSocket = refusingSocket();
  vi.stubGlobal('WebSocket', WebSocket);
  const leap = createLeapSource({ url: 'ws://sensor.invalid/v6.json' });
  leap.poll(1, () => {});
  leap.disconnect();
  expect([leap.status, WebSocket.mock.calls]).toEqual(['disconnected', []]);
});

test.each(['desk', 'head'] as const)(
  'on a %s mount it sends only the exact controls that the bridge knows',
  async (mount) => {
    const { leap, connect, received, sockets } = await startService({ mount, protocol: 'v6.json' });
    await connect();
    leap.connect();
    expect(received).toEqual(['{"background":true}', '{"focused":true}', `{"optimizeHMD":${mount === 'head'}}`]);
    expect([leap.status, ...sockets.map(({ protocol }) => protocol)]).toEqual(['connected', 'v6.json']);
  },
);

test("the old service's header and device events are no errors, and another version is", async () => {
  const { connect, send, errors } = await startService();
  await connect({ serviceVersion: '2.3.1+31549', version: 6 });
  await send({ event: { type: 'deviceEvent', state: { attached: true } } }, { version: 1 });
  expect(errors).toEqual([expect.stringContaining('speaks version 1, not 6. End the url with /v6.json')]);
});

test('malformed messages are skipped and reported, and the frames around them arrive', async () => {
  const { leap, connect, send, poll, errors } = await startService();
  await connect();
  const good = leapFrame(0.01, leapHand());
  const malformed: [object | string, string][] = [
    ['{"hands":[', 'JSON'],
    ['null', 'not an object'],
    [Buffer.from([1, 2]), 'not text'],
    [' '.repeat(300_000), 'over the limit of 256 kB'],
    [{ ...good, timestamp: undefined }, '"timestamp" is missing'],
    [{ ...good, hands: [{ ...good.hands[0], palmPosition: [0, null, 0] }] }, '"hands.0.palmPosition" is wrong'],
    [{ ...good, pointables: [{ handId: 8 }] }, '"pointables.0.mcpPosition" is missing'],
    [{ ...good, pointables: good.pointables.slice(1) }, 'does not have one of each finger'],
  ];
  await send(leapFrame(0, leapHand()), ...malformed.map(([message]) => message), leapFrame(0.02, leapHand()));
  expect(errors).toEqual(malformed.map(([, cause]) => expect.stringContaining(cause)));
  expect(poll(5).map(({ right }) => right?.source)).toEqual(['hand', 'hand']);
  expect(leap.status).toBe('connected');
});

test('it waits twice as long after each failure, and starts afresh once the service speaks', async () => {
  const { leap, connect, send, sockets, received } = await startService();
  await connect();
  fakeTimers();
  const waits: unknown[] = [];
  async function hangUpAndReturn(): Promise<void> {
    sockets.at(-1)?.terminate();
    const wait = (await reach(leap, 'waiting')) as number;
    waits.push(wait);
    vi.advanceTimersByTime(wait * 1000 - 1);
    expect(leap.status).toBe('waiting');
    vi.advanceTimersByTime(1);
    await reach(leap, 'connected');
  }
  for (let round = 0; round < 7; round++) await hangUpAndReturn();
  received.length = 0;
  await send({ version: 6 });
  expect(received).toContain('{"focused":true}');
  await hangUpAndReturn();
  expect(waits).toEqual([0.5, 1, 2, 4, 8, 10, 10, 0.5]);
});

test('with the service not running it keeps trying, until it is disconnected', async () => {
  const { leap, stop } = await startService();
  await stop();
  fakeTimers();
  leap.connect();
  expect(await reach(leap, 'waiting')).toBe(0.5);
  vi.advanceTimersByTime(500);
  expect(await reach(leap, 'waiting')).toBe(1);
  leap.disconnect();
  vi.advanceTimersByTime(60_000);
  expect(leap.status).toBe('disconnected');
});

test('disconnecting closes the socket, and it can connect again', async () => {
  const { leap, connect, sockets } = await startService();
  await connect();
  leap.disconnect();
  await once(sockets[0], 'close');
  expect(leap.status).toBe('disconnected');
  await connect();
  expect(sockets).toHaveLength(2);
});

test('a socket that the page may not open, or has not got, names the remedy', () => {
  const url = 'ws://sensor.invalid/v6.json';
  const leap = createLeapSource({ url, WebSocket: refusingSocket() as never });
  const errors: string[] = [];
  leap.on('error', ({ error }) => errors.push(String(error)));
  leap.connect();
  expect([leap.status, ...errors]).toEqual(['disconnected', expect.stringContaining('try http://localhost')]);
  vi.stubGlobal('WebSocket', undefined);
  expect(() => createLeapSource({ url }).connect()).toThrow('Pass the `ws` package');
});

test('wrong options are named', () => {
  expect(() => createLeapSource({ url: 'localhost' })).toThrow('`url` such as ws://');
  expect(() => createLeapSource({ mount: 'wall' as never })).toThrow('`mount` as desk or head');
  expect(() => createLeapSource({ pose: [0, 1, 0] as never })).toThrow('`pose` must be { position');
});

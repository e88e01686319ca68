import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { InputFrame } from 'handfeel';
import { createLeapSource, type LeapOptions, type LeapSource, type LeapStatus } from 'handfeel/leap';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';

export function reach(leap: LeapSource, wanted: LeapStatus): Promise<number | undefined> {
  return new Promise((resolve) => {
    const stop = leap.on('status', ({ status, retryIn }) => {
      if (status !== wanted) return;
      stop();
      resolve(retryIn);
    });
  });
}

/** A tracking service on a free local port, and a source that is pointed at it but not yet connected. */
export async function startService(options: LeapOptions = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}/v6.json`;
  const leap = createLeapSource({ ...options, url, WebSocket });
  const sockets: WebSocket[] = [];
  const received: string[] = [];
  const errors: string[] = [];
  leap.on('error', ({ error }) => errors.push((error as Error).message));
  server.on('connection', (socket) => {
    sockets.push(socket);
    socket.on('message', (data) => received.push(String(data)));
  });
  function stop(): Promise<unknown> {
    for (const socket of sockets) socket.terminate();
    return new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(async () => {
    leap.disconnect();
    await stop();
  });

  /** Sends messages, and waits until the source has had them: its pong comes only after. */
  async function send(...messages: (object | string)[]): Promise<void> {
    const socket = sockets.at(-1) as WebSocket;
    for (const message of messages)
      socket.send(typeof message === 'string' || Buffer.isBuffer(message) ? message : JSON.stringify(message));
    socket.ping();
    await once(socket, 'pong');
  }

  async function connect(header: object = { version: 6 }): Promise<void> {
    leap.connect();
    await reach(leap, 'connected');
    await send(header);
  }

  function poll(time: number): InputFrame[] {
    const frames: InputFrame[] = [];
    leap.poll(time, (frame) => frames.push(frame));
    return frames;
  }

  /** Plays a clip to a 60 Hz display whose clock starts at `from`, and returns the frames that it saw. */
  async function play(clip: { timestamp: number }[], from = 0): Promise<InputFrame[]> {
    const frames: InputFrame[] = [];
    for (let tick = 0, sent = 0; sent < clip.length; tick++) {
      const due = clip.slice(sent).filter(({ timestamp }) => timestamp - clip[0].timestamp <= (tick / 60) * 1e6);
      sent += due.length;
      await send(...due);
      frames.push(...poll(from + tick / 60));
    }
    return frames;
  }

  return { leap, sockets, received, errors, stop, send, connect, poll, play };
}

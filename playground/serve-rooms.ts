import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { mountRooms } from 'handfeel/colyseus-server';

/** As many as the catch scene has seats. */
const MOST_PLAYERS = 6;

/** Serves rooms on a free loopback port until the process is told to end. Returns their address. */
export async function serveRooms(): Promise<string> {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  mountRooms(server, { maxPlayers: MOST_PLAYERS });
  await server.listen(0, '127.0.0.1');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

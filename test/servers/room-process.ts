// One server process: the manual's own, or with no Redis a lone one. It tells its parent how it is doing when asked.
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { mountRooms } from 'handfeel/colyseus-server';
import { serve } from '../../examples/snippets/several-processes.js';

export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
  rooms: number;
  players: number;
}

const [port, redisUrl] = process.argv.slice(2);
if (redisUrl) await serve(redisUrl, Number(port), `127.0.0.1:${port}`);
else {
  const server = new Server({ transport: new WebSocketTransport() });
  mountRooms(server);
  await server.listen(Number(port), '127.0.0.1');
}

function sendUsage(): void {
  const { user, system } = process.cpuUsage();
  const { roomCount, ccu } = matchMaker.stats.local;
  const memoryBytes = process.memoryUsage.rss();
  process.send?.({ cpuSeconds: (user + system) / 1e6, memoryBytes, rooms: roomCount, players: ccu } satisfies Usage);
}

process.on('message', sendUsage);
process.on('disconnect', () => process.exit());
sendUsage();

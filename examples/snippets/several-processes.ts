// #region serve
import { Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { mountRooms } from 'handfeel/colyseus-server';

/** `publicAddress` is where players reach this very process, such as `rooms.example.com/2567`. */
export async function serve(redisUrl: string, port: number, publicAddress: string): Promise<void> {
  const server = new Server({
    transport: new WebSocketTransport(),
    presence: new RedisPresence(redisUrl),
    driver: new RedisDriver(redisUrl),
    publicAddress,
  });
  mountRooms(server);
  await server.listen(port, '127.0.0.1');
}
// #endregion

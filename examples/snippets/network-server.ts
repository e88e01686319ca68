import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { mountRooms } from 'handfeel/colyseus-server';

declare function findUser(credentials: unknown): Promise<{ isTeacher: boolean } | undefined>;

// #region server
const server = new Server({ transport: new WebSocketTransport() });
mountRooms(server);
await server.listen(2567, 'localhost');
// #endregion

// #region rules
mountRooms(server, {
  maxPlayers: 8,
  mayJoin: ({ credentials }) => findUser(credentials),
  mayTake: ({ identity }, id) => identity.isTeacher || id !== 'chalk',
});
// #endregion

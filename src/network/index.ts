export { joinRoom } from './join-room.js';
export type { Member, Room, RoomEvents, RoomHands, RoomOptions, RoomStatus, Shareable } from './room-api.js';
export { createRoomServer } from './server/create-room-server.js';
export type { RoomServer, RoomServerOptions, ServerMember } from './server/server-api.js';
export { type LinkOptions, type SimulatedLink, simulateLink } from './simulate-link.js';
export type { Connection, Transport, TransportListener } from './transport.js';

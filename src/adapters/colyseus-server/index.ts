export { type JoinRequest, type MountOptions, mountRooms } from './mount-rooms.js';

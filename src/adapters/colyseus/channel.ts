/** The Colyseus message type under which every packet travels. */
export const CHANNEL = 0;

/** The name under which the rooms are defined, unless the app gives another. */
export const ROOM_TYPE = 'handfeel';

/** In characters. */
const LONGEST_ROOM_NAME = 64;

export const ROOM_NAME_RULE = `A room's name must be text of 1 to ${LONGEST_ROOM_NAME} characters`;

export const isRoomName = (name: unknown): name is string =>
  typeof name === 'string' && name.length > 0 && name.length <= LONGEST_ROOM_NAME;

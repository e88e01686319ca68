/** The first byte of every packet. Raise it with any change to the messages. */
export const PROTOCOL_VERSION = 1;

/** In bytes. Colyseus takes 4,096 with its own header. */
export const LARGEST_PACKET = 4000;
export const BYTES_PER_SECOND = 64_000;
export const PACKETS_PER_SECOND = 150;

/** In bytes of UTF-8. */
export const LONGEST_ID = 64;
export const LONGEST_JSON = 1024;
/** In characters. */
export const LONGEST_NAME = 32;
export const MOST_STATE_KEYS = 256;

/** A player who has sent no pose for this many seconds lets go. */
export const SILENCE_SECONDS = 2;
/** A join may take this many seconds, since a page that is still loading can be held up for many of them. */
export const JOIN_SECONDS = 30;

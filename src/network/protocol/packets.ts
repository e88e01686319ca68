import type { Codec } from './codec.js';
import { LARGEST_PACKET, PROTOCOL_VERSION } from './limits.js';

const scratch = new Uint8Array(LARGEST_PACKET);
const view = new DataView(scratch.buffer);

export function encode<Message>(codec: Codec<Message>, message: Message): Uint8Array {
  const cursor = { view, at: 0 };
  codec.write(cursor, message);
  return scratch.slice(0, cursor.at);
}

/** A packet is the protocol's version, and then any number of messages. */
export function pack(messages: readonly Uint8Array[]): Uint8Array {
  const packet = new Uint8Array(messages.reduce((size, message) => size + message.length, 1));
  packet[0] = PROTOCOL_VERSION;
  let at = 1;
  for (const message of messages) {
    packet.set(message, at);
    at += message.length;
  }
  return packet;
}

/** All of a packet's messages, or why it is refused whole. */
export function unpack<Message>(
  codec: Codec<Message>,
  packet: Uint8Array,
  sender: 'client' | 'server',
): Message[] | { cause: 'version' | 'malformed'; message: string } {
  if (packet.length > 0 && packet[0] !== PROTOCOL_VERSION) {
    const reader = sender === 'client' ? 'server' : 'client';
    const versions = `The ${sender} speaks protocol version ${packet[0]}, and the ${reader} version ${PROTOCOL_VERSION}`;
    return { cause: 'version', message: `${versions}. Use the same release of handfeel on both.` };
  }
  const cursor = { view: new DataView(packet.buffer, packet.byteOffset, packet.byteLength), at: 1 };
  const messages: Message[] = [];
  try {
    do messages.push(codec.read(cursor));
    while (cursor.at < packet.length);
  } catch {
    // The error's own words may quote the sender's text.
    return { cause: 'malformed', message: `The ${sender} sent a message that is malformed or not finite.` };
  }
  return messages;
}

import type { LinkOptions } from 'handfeel/network';
import { type Client, type ClientOptions, createParty } from '../../test/network/party.js';
import { rapier } from '../../test/support/rapier.js';
import { createRelay, syncPoses } from './pose-sync.js';

export type Method = 'handfeel' | 'pose sync';

/** A link that takes `delay` seconds each way, and up to a quarter more, and stalls for 0.2 s about every 10 s. */
const linkOf = (delay: number, seed: number): LinkOptions =>
  delay > 0 ? { delay, jitter: delay / 4, stallRate: 0.1, stallTime: 0.2, seed } : {};

/** Some players in real Rapier worlds, whose clocks disagree, joined by one of the two methods. */
export function createCourt(
  method: Method,
  delay: number,
  seed: number,
  players: ClientOptions[],
  furnish: (client: Client) => void,
) {
  const party = createParty(rapier, furnish);
  const relay = createRelay();
  const seats = players.map((options, index) => {
    const link = linkOf(delay, 10 * seed + index);
    const clock = { start: 1000 * index, speed: 1 + 1e-4 * index };
    const client = party.join({ ...options, seed: 10 * seed + index, noise: 0.0003, link, clock });
    if (method === 'handfeel') return { client, link: client.link, take: undefined };
    client.room.leave();
    return { client, ...syncPoses(client, relay, link, index === 0, () => party.time) };
  });
  return { party, seats };
}

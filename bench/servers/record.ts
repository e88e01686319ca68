import type { Vec3 } from 'handfeel';
import { createRoomServer, type Transport } from 'handfeel/network';
import { type Client, createClient, standing } from '../../test/network/party.js';
import { rapier } from '../../test/support/rapier.js';

export const PLAYERS = 16;
const OBJECTS = 200;
/** Seconds in which everyone joins and the objects settle, and the seconds of play that follow. */
export const SETTLING = 3;
export const PLAYING = 10;
const RATE = 60;

/** What one player sent, and when. */
export type Track = { time: number; bytes: Uint8Array }[];

const pairOf = (player: number): number => Math.floor(player / 2);
const sideOf = (player: number): number => (player % 2 ? -1 : 1);
/** Pairs face each other, 4 m apart. `right` and `ahead` are the player's own. */
const nearPlayer = (player: number, right: number, height: number, ahead: number): Vec3 => [
  3 * pairOf(player) + sideOf(player) * right,
  height,
  sideOf(player) * (2 - ahead),
];

/** The server knows nothing of who simulates what, so each world has only the balls that its player moves. */
function furnish(client: Client, player: number): void {
  client.addBall(`ball ${pairOf(player)}`, nearPlayer(2 * pairOf(player), 0.22, 1.05, 0.3));
  for (let n = PLAYERS / 2 + player; n < OBJECTS; n += PLAYERS) client.addBall(`ball ${n}`, [n, 1, 5]);
}

/** Once a second, each player's world tosses up another of its spare balls. */
function toss({ things }: Client, second: number): void {
  const [, ...spare] = things.values();
  spare[second % spare.length].setVelocity([0, 3, 0]);
}

/** Each pair keeps one ball going. */
function play({ person, interaction, thing }: Client, player: number): void {
  const hand = person.right;
  if (hand.busy) return;
  const ball = thing(`ball ${pairOf(player)}`);
  if (interaction.player.right.held) hand.throwAt(nearPlayer(player ^ 1, 0.1, 1.3, 0.4), { flightTime: 0.9 }).wait(0.5);
  else if (player % 2 === 0 && person.time < SETTLING) hand.pickUp(ball);
  else hand.catch(ball, { near: nearPlayer(player, 0.1, 1.3, 0.4) });
}

/**
 * Plays a full room on simulated time, with real clients, bare hands and Rapier, and keeps every packet that they send.
 * So many worlds could not keep up with a real clock in one process, but their packets can.
 */
export function recordRoom(): { tracks: Track[]; catches: number; received: number } {
  const server = createRoomServer();
  const tracks: Track[] = Array.from({ length: PLAYERS }, () => []);
  let time = 0;
  const clients = tracks.map((track, player) => {
    const transport: Transport = {
      connect(listener) {
        const connection = server.connect(listener);
        function send(bytes: Uint8Array): void {
          track.push({ time, bytes: Uint8Array.from(bytes) });
          connection.send(bytes);
        }
        return { send, close: connection.close };
      },
    };
    const [x, , z] = nearPlayer(player, 0, 0, 0);
    const rig = standing(x, z, sideOf(player) < 0);
    return createClient(rapier, transport, { rig, rate: RATE, source: 'hand', noise: 0.0005, seed: player + 1 });
  });
  clients.forEach(furnish);
  const countReceived = (): number => clients.reduce((sum, { link }) => sum + link.received, 0);
  let receivedEarlier = 0;

  for (let frame = 1; frame <= (SETTLING + PLAYING) * RATE; frame++) {
    time = frame / RATE;
    server.update(time);
    for (const [player, client] of clients.entries()) {
      client.link.update(time);
      client.frame(time);
      if (time > SETTLING - 0.5) play(client, player);
      if (frame % RATE === player) toss(client, Math.floor(time));
    }
    if (time <= SETTLING) receivedEarlier = countReceived();
  }
  const catches = clients.flatMap(({ grabs, interaction }) =>
    grabs.filter(({ kind, player }) => kind === 'catch' && player === interaction.player),
  ).length;
  return { tracks, catches, received: countReceived() - receivedEarlier };
}

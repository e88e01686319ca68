import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { colyseusTransport } from 'handfeel/colyseus';
import type { Connection } from 'handfeel/network';
import type { RoomProcess } from '../../test/servers/processes.js';
import { PLAYING, SETTLING, type Track } from './record.js';

/** Totals over the seconds of play, for all processes together. */
export interface Load {
  cpuSeconds: number;
  /** Of the largest process. */
  memoryBytes: number;
  sent: number;
  received: number;
  redisCommands: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function countCommands(redisUrl: string): number {
  const stats = execFileSync('redis-cli', ['-u', redisUrl, 'info', 'stats'], { encoding: 'utf8' });
  return Number(stats.match(/total_commands_processed:(\d+)/)?.[1]);
}

/** Sends a recorded room's packets to each of several rooms, over a WebSocket for each player and on the real clock. */
export async function applyLoad(
  processes: RoomProcess[],
  redisUrl: string | undefined,
  tracks: Track[],
  rooms: number,
) {
  const players: { connection: Connection; waiting: Track }[] = [];
  const reasons: string[] = [];
  const name = crypto.randomUUID();
  let [sent, received] = [0, 0];

  async function connect(room: number, track: Track): Promise<void> {
    const transport = colyseusTransport(processes[players.length % processes.length].address, `${name} ${room}`);
    const connection = await new Promise<Connection>((resolve, reject) => {
      const made: Connection = transport.connect({
        open: () => resolve(made),
        message(bytes) {
          received += bytes.length;
        },
        drop: () => reasons.push('A connection dropped.'),
        close(reason) {
          reasons.push(reason);
          reject(new Error(reason));
        },
      });
    });
    const [hello, ...waiting] = track;
    connection.send(hello.bytes);
    players.push({ connection, waiting });
  }

  async function playUntil(start: number, end: number): Promise<Load> {
    for (let time = 0; time < end; await setTimeout(2)) {
      time = Math.min(end, performance.now() / 1000 - start);
      for (const { connection, waiting } of players) {
        for (; waiting[0]?.time <= time; waiting.shift()) {
          connection.send(waiting[0].bytes);
          sent += waiting[0].bytes.length;
        }
      }
    }
    const usages = await Promise.all(processes.map((each) => each.usage()));
    if (reasons.length > 0) throw new Error(`The load was not carried: ${reasons[0]}`);
    return {
      cpuSeconds: sum(usages.map((usage) => usage.cpuSeconds)),
      memoryBytes: Math.max(...usages.map((usage) => usage.memoryBytes)),
      sent,
      received,
      redisCommands: redisUrl ? countCommands(redisUrl) : 0,
    };
  }

  for (let room = 0; room < rooms; room++) for (const track of tracks) await connect(room, track);
  const start = performance.now() / 1000;
  const before = await playUntil(start, SETTLING);
  const load = await playUntil(start, SETTLING + PLAYING);
  for (const { connection } of players) connection.close();
  for (const key of ['cpuSeconds', 'sent', 'received', 'redisCommands'] as const) load[key] -= before[key];
  return load;
}

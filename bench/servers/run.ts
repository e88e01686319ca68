import { hasRedis, withProcesses } from '../../test/servers/processes.js';
import { report, table } from '../report.js';
import { measureKill } from './kill.js';
import { applyLoad } from './load.js';
import { PLAYERS, PLAYING, recordRoom } from './record.js';

const SETUPS = [
  { processes: 1, rooms: 1 },
  { processes: 1, rooms: 8 },
  { processes: 2, rooms: 8 },
];
const HEAD = ['Servers', 'Players', 'Cores busy', 'Players for each core', 'Up, kB/s', 'Down, kB/s', 'Delivered'];

/** Loads real servers on loopback, with at most 128 players and for about three minutes in all. */
export async function runServers({ write }: { write?: boolean }): Promise<void> {
  if (!hasRedis) throw new Error('This part needs redis-server. On Debian: "sudo apt-get install redis-server".');
  const page = write ? 'docs/servers.md' : undefined;
  const { tracks, catches, received } = recordRoom();
  if (catches < PLAYERS) throw new Error(`The recorded players made only ${catches} catches: the load means nothing.`);

  const rows = [];
  for (const { processes, rooms } of SETUPS) {
    const load = await withProcesses(processes, async (running, redisUrl) => {
      // The first round only lets the servers' code be compiled.
      await applyLoad(running, redisUrl, tracks, rooms);
      return applyLoad(running, redisUrl, tracks, rooms);
    });
    const players = rooms * PLAYERS;
    const cores = load.cpuSeconds / PLAYING;
    rows.push([
      processes === 1 ? 'One process' : 'Two, on Redis',
      players,
      cores.toFixed(3),
      10 * Math.round(players / cores / 10),
      ...[load.sent, load.received].map((bytes) => (bytes / players / PLAYING / 1000).toFixed(1)),
      `${((100 * load.received) / rooms / received).toFixed(0)} %`,
      `${(load.memoryBytes / 1e6).toFixed(0)} MB`,
      processes === 1 ? '' : (load.redisCommands / PLAYING).toFixed(1),
    ]);
  }
  const loads = table([...HEAD, 'Memory of a process', 'Redis commands a second'], rows);
  report('load', `${loads}\n\nEach room makes ${catches} catches in the ${PLAYING} s that are measured.`, page);
  report('kill', await withProcesses(2, measureKill), page);
}

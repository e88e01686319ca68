import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { hasRedis, withProcesses } from './processes.js';
import { createVisitors } from './visitors.js';

/** Colyseus chooses the process with the fewest rooms by these counts, which it publishes only once a second. */
function countPublishedRooms(redisUrl: string): number {
  const lines = execFileSync('redis-cli', ['-u', redisUrl, 'hvals', 'roomcount'], { encoding: 'utf8' });
  return lines.split('\n').reduce((sum, line) => sum + Number(line.split(',')[0]), 0);
}

test('two processes share rooms through Redis, and one outlives the other', async ({ skip }) => {
  skip(!hasRedis, 'redis-server is not installed');
  vi.spyOn(console, 'info').mockImplementation(() => {});
  await withProcesses(2, async ([first, second], redisUrl) => {
    const { join, until, leave } = createVisitors();
    const pairs = [];
    for (const name of ['north', 'south']) {
      const pair = [join(first, name), join(second, name)];
      await until(() => pair.every(({ room }) => room.members.length === 2));
      pair[0].room.set('name', name);
      await until(() => pair[1].room.get('name') === name);
      pairs.push(pair);
      await until(() => countPublishedRooms(redisUrl) === pairs.length);
    }
    for (const each of [first, second]) expect(await each.usage()).toMatchObject({ rooms: 1, players: 2 });

    await first.end('SIGKILL');
    const isCutOff = (pair) => pair.every(({ room }) => room.status === 'reconnecting');
    await until(() => pairs.some(isCutOff));
    const [lost, kept] = isCutOff(pairs[0]) ? pairs : pairs.toReversed();
    kept[0].room.set('rally', 3);
    await until(() => kept[1].room.get('rally') === 3);

    const again = [1, 2].map(() => join(second, String(lost[0].room.get('name'))));
    await until(() => again.every(({ room }) => room.members.length === 2));
    expect(again[0].room.get('name')).toBeUndefined();
    expect(await second.usage()).toMatchObject({ rooms: 2, players: 4 });

    await second.end('SIGTERM');
    await until(() => kept[0].room.status === 'closed');
    expect(kept[0].reasons).toEqual(['The server has shut down.']);
    leave();
  });
});

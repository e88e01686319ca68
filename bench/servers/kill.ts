import type { RoomProcess } from '../../test/servers/processes.js';
import { createVisitors } from '../../test/servers/visitors.js';
import { table } from '../report.js';

const ROOMS = 4;
const PLAYERS = 4;

/** Kills one of two processes, and times what its players go through. */
export async function measureKill([doomed, survivor]: RoomProcess[]): Promise<string> {
  const { join, until, leave } = createVisitors();
  const fill = (name: string) => ({ name, visitors: Array.from({ length: PLAYERS }, () => join(survivor, name)) });
  type Group = ReturnType<typeof fill>;
  const areTogether = ({ visitors }: Group): boolean => visitors.every(({ room }) => room.members.length === PLAYERS);
  const statusesOf = (groups: Group[]) => groups.flatMap(({ visitors }) => visitors.map(({ room }) => room.status));
  const groups: Group[] = [];
  while (groups.length < ROOMS) {
    groups.push(fill(`room ${groups.length}`));
    await until(() => groups.every(areTogether));
  }

  const { players } = await doomed.usage();
  // Colyseus's client logs each of its tries.
  console.info = () => {};
  void doomed.end('SIGKILL');
  const noticed = await until(() => statusesOf(groups).filter((each) => each === 'reconnecting').length === players);
  const lost = groups.filter((group) => statusesOf([group]).includes('reconnecting'));
  const again = lost.map(({ name }) => fill(name));
  const rejoined = await until(() => again.every(areTogether));
  const closed = noticed + rejoined + (await until(() => statusesOf(lost).every((each) => each === 'closed')));
  const unharmed = statusesOf(groups).filter((each) => each === 'connected').length;
  leave();
  return table(
    ['After one of two processes is killed', 'Measured'],
    [
      ["The other process's players who stay connected", `${unharmed} of ${ROOMS * PLAYERS - players}`],
      [`Until its own ${players} players are \`reconnecting\``, `${noticed.toFixed(2)} s`],
      ['Until they give up, and are `closed`', `${closed.toFixed(0)} s`],
      ['Until players who join those rooms anew are all together', `${rejoined.toFixed(1)} s`],
    ],
  );
}

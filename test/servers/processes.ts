import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Usage } from './room-process.js';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

/** Seconds for which a join waits while another is making its room. docs/servers.md says why it is raised. */
const CREATE_ROOM_WAIT = '3';

export interface RoomProcess {
  address: string;
  usage(): Promise<Usage>;
  end(signal: NodeJS.Signals): Promise<void>;
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit');
}

/** A Redis of its own on a free loopback port, which saves nothing. */
async function startRedis(children: ChildProcess[]): Promise<string> {
  const port = await findFreePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--appendonly', 'no'];
  const child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (printed.includes('Ready to accept connections')) return `redis://127.0.0.1:${port}`;
  }
  throw new Error(`Redis did not start: ${printed}`);
}

async function startRoomProcess(children: ChildProcess[], code: string, redisUrl = ''): Promise<RoomProcess> {
  const port = await findFreePort();
  const child = spawn(process.execPath, ['--input-type=module', '-', String(port), redisUrl], {
    stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
    env: { NODE_ENV: 'production', COLYSEUS_MAX_CONCURRENT_CREATE_ROOM_WAIT_TIME: CREATE_ROOM_WAIT },
  });
  children.push(child);
  child.stdin?.end(code);
  await new Promise((resolve, reject) => {
    child.once('message', resolve).once('exit', () => reject(new Error('A room process did not start.')));
  });
  return {
    address: `http://127.0.0.1:${port}`,
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    end: (signal) => end(child, signal),
  };
}

/** Starts real server processes, on a real Redis if there is more than one, and ends them all afterwards. */
export async function withProcesses<Result>(
  count: number,
  use: (processes: RoomProcess[], redisUrl: string | undefined) => Promise<Result>,
): Promise<Result> {
  const entryPoints = [fileURLToPath(new URL('room-process.ts', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, packages: 'external', format: 'esm', write: false });
  const children: ChildProcess[] = [];
  try {
    const redisUrl = count > 1 ? await startRedis(children) : undefined;
    const processes: RoomProcess[] = [];
    while (processes.length < count) processes.push(await startRoomProcess(children, outputFiles[0].text, redisUrl));
    return await use(processes, redisUrl);
  } finally {
    for (const child of children.reverse()) await end(child, 'SIGKILL');
  }
}

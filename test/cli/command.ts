import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Release } from 'handfeel';

const root = new URL('../../', import.meta.url);
const tsx = new URL('node_modules/tsx/dist/loader.mjs', root).href;
const main = process.env.HANDFEEL_BUILT
  ? [fileURLToPath(new URL('dist/cli/main.js', root))]
  : ['--import', tsx, fileURLToPath(new URL('src/cli/main.ts', root))];

export type Listed = Omit<Release, 'trace'> & { file: string };

/** Starts the `handfeel` command as a process of its own. */
export const start = (args: string[], cwd?: string, nodeFlags: string[] = []): ChildProcessWithoutNullStreams =>
  spawn(process.execPath, [...nodeFlags, ...main, ...args], { cwd });

export async function finish(child: ChildProcessWithoutNullStreams) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code: code as number };
}

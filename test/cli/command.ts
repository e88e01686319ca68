import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Release } from 'handfeel';

const main = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
const tsx = new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url).href;

export type Listed = Omit<Release, 'trace'> & { file: string };

/** Starts the `handfeel` command from its source, as a process of its own. */
export const start = (args: string[], cwd?: string, nodeFlags: string[] = []): ChildProcessWithoutNullStreams =>
  spawn(process.execPath, [...nodeFlags, '--import', tsx, main, ...args], { cwd });

export async function finish(child: ChildProcessWithoutNullStreams) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code: code as number };
}

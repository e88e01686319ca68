import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const checkout = fileURLToPath(new URL('../../', import.meta.url));
const { devDependencies } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));

// A user's shell has neither the test runner's variables nor the checkout's programs.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(VITE|NODE_ENV$|npm_(package|lifecycle|config_local_prefix))/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:;]*node_modules[^:;]*[:;]/g, ''),
};

export async function runIn(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** An empty folder outside the checkout, which goes when the test ends. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'handfeel-user-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const run = (command, ...args) => runIn(folder, command, ...args);
  function write(name, text) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return {
    folder,
    run,
    write,
    /** Other packages come at the versions that this checkout is tested with, so that a new release cannot fail CI. */
    async install(...packages) {
      await run('npm', 'init', '-y');
      const pinned = packages.map((name) => (devDependencies[name] ? `${name}@${devDependencies[name]}` : name));
      await run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...pinned);
    },
    async exportsOf(entry) {
      const script = `console.log(JSON.stringify(Object.keys(await import('${entry}'))))`;
      return JSON.parse(await run(process.execPath, '--input-type=module', '-e', script));
    },
    checkTypes: (...args) =>
      run(process.execPath, join(checkout, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', ...args),
  };
}

/** What a getting-started page tells its reader to install and to save. */
export function readInstructions(page) {
  const text = readFileSync(join(checkout, page), 'utf8');
  const files = text.matchAll(/Save this as\s+`([^`]+)`[^<]*<!--.*-->\n```\w+\n([\s\S]*?)^```$/gm);
  return {
    packages: /^npm install path\/to\/handfeel\S+ (.+)$/m.exec(text)[1].split(' '),
    files: [...files].map(([, name, code]) => ({ name, code })),
  };
}

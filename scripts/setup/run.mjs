import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`handfeel: ${message}`);
  process.exit(1);
}

/**
 * Runs a program in the checkout, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs a script of the checkout or of one of its packages.
 * @param {string} script
 * @param {string[]} args
 * @returns {boolean}
 */
export function node(script, ...args) {
  return run(process.execPath, [join(root, script), ...args]);
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
export function npm(...args) {
  // On Windows npm is a batch file, which only a shell can start.
  return process.platform === 'win32' ? run(`npm ${args.join(' ')}`, [], { shell: true }) : run('npm', args);
}

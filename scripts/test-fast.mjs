// Runs the quick test files: those that start no browser, compiler or process, and no physics beyond one small table.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { node, root } from './setup/run.mjs';

const SLOW_PACKAGES = /^(@dimforge\/|@babylonjs\/havok|@react-three\/rapier|playwright|typescript|node:child_process)/;
/** The scene of the interaction's tests, which is cheap unless a property test plays on it at length. */
const TABLE = join(root, 'test/interaction/table.ts');

/**
 * Whether a file loads one of those packages, by itself or through the files that it imports.
 * @param {string} file
 * @param {Set<string>} seen
 * @returns {boolean}
 */
function isSlow(file, seen = new Set()) {
  if (seen.has(file) || !existsSync(file)) return false;
  seen.add(file);
  if (file === TABLE) return /fast-check/.test(readFileSync([...seen][0], 'utf8'));
  const imports = readFileSync(file, 'utf8').matchAll(/^import (?!type )[^;]*?'([^']+)';/gm);
  return [...imports].some(([, name]) =>
    name.startsWith('.') ? isSlow(join(dirname(file), name.replace(/\.js$/, '.ts')), seen) : SLOW_PACKAGES.test(name),
  );
}

checkNode();
prepareCheckout();
const quick = readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
  .map((name) => join(root, 'test', name))
  .filter((file) => /\.test\.tsx?$/.test(file) && !isSlow(file));
const args = ['run', '--project=node', ...quick, ...process.argv.slice(2)];
process.exitCode = node('node_modules/vitest/vitest.mjs', ...args) ? 0 : 1;

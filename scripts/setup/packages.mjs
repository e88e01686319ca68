import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, npm, root } from './run.mjs';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * The locked packages that are absent or at another version. Of the optional ones, only this machine's native
 * builds count, and any one of those that differ only in their C library will do.
 * @returns {string[]}
 */
function findMissing() {
  /** @type {Record<string, Locked>} */
  const locked =
    readJson('package-lock.json')?.packages ??
    fail('package-lock.json is missing or damaged. Restore it with "git checkout package-lock.json".');
  /** @param {string} path */
  const family = (path) => path.replace(/-(gnu|musl)\w*$/, '');
  const paths = Object.keys(locked).filter(Boolean);
  const present = new Set(
    paths.filter((path) => readJson(`${path}/package.json`)?.version === locked[path].version).map(family),
  );
  return paths.filter((path) => {
    const { optional, os, cpu } = locked[path];
    const native = os?.includes(process.platform) && (cpu?.includes(process.arch) ?? true);
    return (!optional || native) && !present.has(family(path));
  });
}

/** Vite and Vitest need more of Node than the package and its compiler do. */
export function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  fail(
    `the playground and the tests need Node 20.19 or a later 20, or 22.12 or later, not ${process.version}. See nodejs.org.`,
  );
}

function install() {
  // npm writes this file last. Without it any package may be half unpacked, and only a clean install is safe.
  const finished = existsSync(join(root, 'node_modules/.package-lock.json'));
  if (finished && findMissing().length === 0) return;
  console.error('Installing the packages that are missing…');
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund'];
  // npm hands its own options down to scripts, as in "npm pack --dry-run".
  flags.push('--dry-run=false', '--global=false');
  if (finished && npm('install', '--no-save', ...flags) && findMissing().length === 0) return;
  if (!npm('ci', ...flags)) fail('npm could not install the packages. Check the network and its message above.');
}

/** Makes a checkout ready to work in: packages as locked, and generated sources. */
export function prepareCheckout() {
  install();
  if (!node('scripts/hand-model.mjs')) fail('the hand model could not be copied. Run "npm ci" and try again.');
}

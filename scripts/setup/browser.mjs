import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, node, run } from './run.mjs';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string[]} */
function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
    ),
  ];
}

/**
 * Ubuntu has a stub that only says to install a snap, and a download may lack its libraries, so each is tried.
 * On Windows, asking for the version would open a window.
 * @param {string} path
 */
const works = (path) =>
  existsSync(path) && (process.platform === 'win32' || run(path, ['--version'], { stdio: 'ignore', timeout: 60_000 }));

/**
 * The path of the browser that tests drive: CHROMIUM_PATH, an installed Chromium or Chrome, or Playwright's.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return works(chosen) ? chosen : undefined;
  const installed = usualPlaces().find(works);
  return installed ?? [(await import('playwright-core')).chromium.executablePath()].find(works);
}

function installFromDebian() {
  if (!existsSync('/etc/os-release') || !/^ID="?debian/m.test(readFileSync('/etc/os-release', 'utf8'))) return;
  // With -n, sudo refuses where it would have asked for a password.
  const [command, ...prefix] = [...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), 'env'];
  /** @param {string[]} args */
  const apt = (...args) =>
    run(command, [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-oDPkg::Lock::Timeout=120', ...args]);
  console.error('Installing Chromium with apt-get…');
  apt('update');
  apt('install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation');
}

function installFromPlaywright() {
  console.error('Downloading Chromium with Playwright…');
  const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  node('node_modules/playwright-core/cli.js', 'install', '--no-shell', ...libraries, 'chromium');
}

/** Installs a browser if there is none. */
export async function ensureBrowser() {
  if (await findBrowser()) return;
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) fail(`CHROMIUM_PATH is "${chosen}", which does not run. Point it at Chromium or Chrome, or unset it.`);
  for (const install of [installFromDebian, installFromPlaywright]) {
    install();
    if (await findBrowser()) return;
  }
  fail(
    'the browser tests need Chromium or Chrome, and none could be installed. Install one (on Debian: ' +
      '"sudo apt-get install chromium"), or set CHROMIUM_PATH to one, and run "npm test" again.',
  );
}

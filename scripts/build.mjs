import { chmodSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { prepareCheckout } from './setup/packages.mjs';
import { fail, node, root } from './setup/run.mjs';

const dist = join(root, 'dist');

/** @param {string} file A path inside dist. */
function hasLostItsSource(file) {
  const source = join(root, 'src', file.replace(/\.js$/, '.ts'));
  return file.endsWith('.js') && !file.startsWith('browser') && !existsSync(source) && !existsSync(`${source}x`);
}

/** @param {string} file A path inside dist. */
const changedAt = (file) => statSync(join(dist, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

prepareCheckout();
// tsc compiles only what has changed, but never removes what it made of a file that has since moved or gone.
if (existsSync(dist) && readdirSync(dist, { recursive: true, encoding: 'utf8' }).some(hasLostItsSource)) {
  rmSync(dist, { recursive: true });
}
if (!node('node_modules/typescript/bin/tsc', '--build', 'tsconfig.build.json')) fail('the package did not compile.');
if (changedAt('browser/index.js') < changedAt('.tsbuildinfo') && !node('scripts/build-browser.mjs')) {
  fail('the modules for browsers could not be bundled.');
}
chmodSync(join(dist, 'cli/main.js'), 0o755);

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { ensureBrowser } from './setup/browser.mjs';
import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { fail, node, root } from './setup/run.mjs';

/** Runs the static checks, and holds their output back so that it does not mix with the tests'. */
async function check() {
  const child = spawn('npm run check 2>&1', { cwd: root, shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { output, passed: code === 0 };
}

async function test() {
  const args = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
  // The package has just been built, so the tests of the command line can run what users get.
  const env = { ...process.env, HANDFEEL_BUILT: '1' };
  const [code] = await once(spawn(process.execPath, args, { cwd: root, env, stdio: 'inherit' }), 'close');
  return code === 0;
}

checkNode();
prepareCheckout();
await ensureBrowser();
if (!node('scripts/build.mjs')) process.exit(1);
const [checks, testsPassed] = await Promise.all([check(), test()]);
console.log(checks.output);
if (!checks.passed) fail(`the checks failed, as shown above.${testsPassed ? '' : ' So did some tests.'}`);
if (!testsPassed) fail('the checks passed, but some tests failed.');

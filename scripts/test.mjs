import { ensureBrowser } from './setup/browser.mjs';
import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { node, npm } from './setup/run.mjs';

checkNode();
prepareCheckout();
await ensureBrowser();
const passed = npm('run', 'check') && node('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
process.exitCode = passed ? 0 : 1;

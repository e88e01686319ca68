import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { node } from './setup/run.mjs';

checkNode();
prepareCheckout();
const args = ['build', '--config', 'playground/vite.config.ts', ...process.argv.slice(2)];
process.exitCode = node('node_modules/vite/bin/vite.js', ...args) ? 0 : 1;

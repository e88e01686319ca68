import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { node, root } from './setup/run.mjs';

checkNode();
prepareCheckout();
// Every option goes on to Vite, which takes this one from the playground's folder.
const { outDir = 'dist' } = parseArgs({ options: { outDir: { type: 'string' } }, strict: false }).values;
const built =
  node('node_modules/vite/bin/vite.js', 'build', '--config', 'playground/vite.config.ts', ...process.argv.slice(2)) &&
  node('node_modules/tsx/dist/cli.mjs', 'scripts/build-manual.ts', resolve(root, 'playground', `${outDir}`, 'manual'));
process.exitCode = built ? 0 : 1;

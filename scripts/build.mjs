import { prepareCheckout } from './setup/packages.mjs';
import { fail, node } from './setup/run.mjs';

prepareCheckout();
if (!node('node_modules/tsx/dist/cli.mjs', 'scripts/build/run.ts')) fail('the package did not compile.');

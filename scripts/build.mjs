import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { prepareCheckout } from './setup/packages.mjs';
import { fail, node, root } from './setup/run.mjs';

prepareCheckout();
rmSync(join(root, 'dist'), { recursive: true, force: true });
if (!node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json')) fail('the package did not compile.');
chmodSync(join(root, 'dist/cli/main.js'), 0o755);

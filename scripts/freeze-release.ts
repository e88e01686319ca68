import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extract } from './api/extract.js';
import { RELEASED_API } from './api/find-breaks.js';
import { fail, node } from './setup/run.mjs';

// Makes the built package and its examples the release that later changes are held to.

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
if (version === readFileSync('test/released/version', 'utf8').trim()) {
  fail(`version ${version} is frozen already. Only a new release, with a new version in package.json, replaces it.`);
}
if (!node('node_modules/tsx/dist/cli.mjs', 'scripts/check/released.ts')) fail('a release must keep the one before.');
if (!extract({ dtsRollup: { enabled: true, untrimmedFilePath: RELEASED_API } }, { localBuild: true })) {
  fail('API Extractor could not gather the declarations.');
}
rmSync('test/released/examples', { recursive: true });
cpSync('examples', 'test/released/examples', { recursive: true });
writeFileSync('test/released/version', `${version}\n`);

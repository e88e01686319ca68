import { measureBundles } from '../../bench/cost/bundles.js';

for (const { name, bytes, limit } of await measureBundles()) {
  console.log(`${name}: ${bytes} bytes gzipped${limit ? ` (limit ${limit})` : ''}`);
  if (limit && bytes > limit) process.exitCode = 1;
}

import { measureBundles } from '../../bench/cost/bundles.js';

for (const { name, bytes, target, limit } of await measureBundles()) {
  console.log(`${name}: ${bytes} bytes gzipped${limit ? ` (target ${target}, limit ${limit})` : ''}`);
  if (limit && bytes > limit) process.exitCode = 1;
}

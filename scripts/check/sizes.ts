import { measureBundles } from '../../bench/cost/bundles.js';

for (const { name, bytes, target } of await measureBundles()) {
  console.log(`${name}: ${bytes} bytes gzipped${target ? `, of at most ${target}` : ''}`);
  if (target && bytes > target) process.exitCode = 1;
}

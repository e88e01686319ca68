import { defineConfig } from 'vitest/config';
import { builtAliases, sourceAliases } from './scripts/source-aliases.js';

const inNode = { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000 };
const IN_BROWSER = ['test/browser/**', 'test/package/**'];
// These reach into the source, or test the playground more than the package.
const SOURCE_ONLY = ['test/hand/solid.test.ts', 'test/throwing/benchmark.test.ts', 'test/rescue/**'];

export default defineConfig({
  test: {
    projects: [
      { resolve: { alias: sourceAliases }, test: { ...inNode, name: 'node', exclude: IN_BROWSER } },
      {
        resolve: { alias: builtAliases },
        test: {
          ...inNode,
          name: 'built',
          exclude: [...IN_BROWSER, ...SOURCE_ONLY],
          globalSetup: 'test/support/build.ts',
          env: { HANDFEEL_BUILT: '1' },
        },
      },
      {
        resolve: { alias: sourceAliases },
        // Software rendering takes every core, so these run one file at a time.
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts', 'test/package/**/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.js';

const IN_BROWSER = ['test/browser/**/*.test.ts', 'test/package/**/*.test.ts'];
/** Each worker may run a browser, which needs its share of memory. */
const MOST_WORKERS = 6;

const resolve = { alias: sourceAliases };
const shared = { isolate: false, deps: { interopDefault: false } };

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), MOST_WORKERS),
    projects: [
      {
        resolve,
        test: {
          ...shared,
          name: 'node',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: IN_BROWSER,
          setupFiles: 'test/support/shared-process.ts',
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      {
        resolve,
        test: {
          ...shared,
          name: 'browser',
          include: IN_BROWSER,
          globalSetup: 'test/support/browser/global-setup.ts',
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});

import { execFileSync } from 'node:child_process';

/** Brings dist up to date before a test or a benchmark reads it. */
export function setup(): void {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}

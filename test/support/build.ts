import { execFileSync } from 'node:child_process';

/** Brings dist up to date before any test reads it. */
export function setup(): void {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}

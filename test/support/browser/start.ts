import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const script = (name: string) => fileURLToPath(new URL(`../../../scripts/${name}.mjs`, import.meta.url));

/** Runs `npm start` until the test ends, and returns what it has printed once it is serving. */
export async function start(...flags: string[]): Promise<{ printed: string; child: ChildProcess }> {
  const child = spawn(process.execPath, [script('start'), ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (printed.includes('Ctrl+C')) return { printed, child };
  }
  throw new Error(`It ended after printing: ${printed}`);
}

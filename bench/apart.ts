import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';

/** Runs a script that prints JSON, in a process that inherits no compiled code or heap from other measurements. */
export async function measureApart<Row>(script: URL, args: string[] = [], nodeFlags: string[] = []): Promise<Row[]> {
  // Bundled as an app would be: tsx names each closure as it is made, which would be measured too.
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(script)],
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
  });
  const run = promisify(execFile)(process.execPath, [...nodeFlags, '--input-type=module', '-', ...args]);
  run.child.stdin?.end(outputFiles[0].text);
  return JSON.parse((await run).stdout);
}

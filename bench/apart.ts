import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Runs a script that prints JSON, in a process that inherits no compiled code or heap from other measurements. */
export async function measureApart<Row>(script: URL, args: string[] = [], nodeFlags: string[] = []): Promise<Row[]> {
  const command = [...nodeFlags, '--import', 'tsx', fileURLToPath(script), ...args];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/**
 * Declarations that export each entry point of the built package as a namespace, so that all can be read
 * as one module. They belong in the file that `path` names.
 */
export function everyEntry(): { path: string; text: string } {
  const entries = Object.entries<string>(JSON.parse(readFileSync('package.json', 'utf8')).exports);
  const namespaces = entries
    .filter(([, file]) => file.endsWith('.js'))
    .map(([entry, file]) => `export * as ${entry.slice(2) || 'core'} from '.${file}';\n`);
  return { path: resolve('test-results/every-entry.d.ts'), text: namespaces.join('') };
}

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const root = new URL('../', import.meta.url);
const paths: Record<string, [string]> = JSON.parse(readFileSync(new URL('tsconfig.json', root), 'utf8')).compilerOptions
  .paths;

/** The source file of each public entry point. */
export const entryPoints: Record<string, string> = Object.fromEntries(
  Object.entries(paths).map(([entry, [file]]) => [entry, fileURLToPath(new URL(file, root))]),
);

/** Points each public entry at its source, so that tests, examples and the playground need no build. */
export const sourceAliases: Alias[] = Object.entries(entryPoints).map(([entry, replacement]) => ({
  find: new RegExp(`^${entry}$`),
  replacement,
}));

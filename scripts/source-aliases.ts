import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const root = new URL('../', import.meta.url);
const readJson = (file: string) => JSON.parse(readFileSync(new URL(file, root), 'utf8'));
const paths: Record<string, [string]> = readJson('tsconfig.json').compilerOptions.paths;

/** The source file of each public entry point. */
export const entryPoints: Record<string, string> = Object.fromEntries(
  Object.entries(paths).map(([entry, [file]]) => [entry, fileURLToPath(new URL(file, root))]),
);

/** Points each public entry at its source, so that tests, examples and the playground need no build. */
export const sourceAliases: Alias[] = Object.entries(entryPoints).map(([entry, replacement]) => ({
  find: new RegExp(`^${entry}$`),
  replacement,
}));

/** Points each public entry at what `npm run build` made of it, which is what users get. */
export const builtAliases: Alias[] = Object.keys(entryPoints).map((entry) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(readJson('package.json').exports[entry.replace('handfeel', '.')], root)),
}));

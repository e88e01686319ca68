import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const root = new URL('../', import.meta.url);
const readJson = (file: string) => JSON.parse(readFileSync(new URL(file, root), 'utf8'));
const paths: Record<string, [string]> = readJson('tsconfig.json').compilerOptions.paths;
const built: Record<string, string> = readJson('package.json').exports;

/** The source file of each public entry point. */
export const entryPoints: Record<string, string> = Object.fromEntries(
  Object.entries(paths).map(([entry, [file]]) => [entry, fileURLToPath(new URL(file, root))]),
);

/** What `npm run build` makes of each public entry point, which is what users get. */
export const builtEntryPoints: Record<string, string> = Object.fromEntries(
  Object.keys(paths).map((entry) => [entry, fileURLToPath(new URL(built[entry.replace('handfeel', '.')], root))]),
);

const aliasesTo = (files: Record<string, string>): Alias[] =>
  Object.entries(files).map(([entry, file]) => ({ find: new RegExp(`^${entry}$`), replacement: file }));

/** Points each public entry at its source, so that tests, examples and the playground need no build. */
export const sourceAliases: Alias[] = aliasesTo(entryPoints);

export const builtAliases: Alias[] = aliasesTo(builtEntryPoints);

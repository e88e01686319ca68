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

const aliasesTo = (fileOf: (entry: string) => string): Alias[] =>
  Object.keys(entryPoints).map((entry) => ({ find: new RegExp(`^${entry}$`), replacement: fileOf(entry) }));

/** Points each public entry at its source, so that tests, examples and the playground need no build. */
export const sourceAliases: Alias[] = aliasesTo((entry) => entryPoints[entry]);

/** Points each public entry at what `npm run build` made of it, which is what users get. */
export const builtAliases: Alias[] = aliasesTo((entry) =>
  fileURLToPath(new URL(built[entry.replace('handfeel', '.')], root)),
);

import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { transform } from 'esbuild';
import ts from 'typescript';
import { entryPoints } from '../source-aliases.js';
import { copyUsedFunctions, importOwnCopy } from './gl-matrix.js';
import { inlineConstants } from './inline-constants.js';
import { chooseShortNames } from './short-names.js';

// Compiles src to dist, a module for each file, and does on the way what an app's bundler cannot safely do.

const config = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.build.json', ts.sys.readFile).config,
  ts.sys,
  process.cwd(),
);
const { rootDir, outDir } = config.options as { rootDir: string; outDir: string };
const program = ts.createProgram(config.fileNames, config.options);

function stopFor(faults: readonly ts.Diagnostic[]): void {
  if (faults.length === 0) return;
  console.error(ts.formatDiagnostics(faults, ts.createCompilerHost(config.options)));
  process.exit(1);
}

stopFor([...config.errors, ...ts.getPreEmitDiagnostics(program)]);
const shortNames = chooseShortNames(program, Object.values(entryPoints));

const compiled = new Map<string, string>();
const before = [inlineConstants(program.getTypeChecker()), importOwnCopy(rootDir)];
const keep = (path: string, text: string): unknown => compiled.set(relative(outDir, path), text);
stopFor(program.emit(undefined, keep, undefined, false, { before }).diagnostics);

const files = new Map([...compiled, ...(await copyUsedFunctions(program))]);
const renaming = {
  mangleProps: new RegExp(`^(${[...shortNames.keys()].join('|')})$`),
  mangleCache: Object.fromEntries(shortNames),
};
for (const [path, text] of compiled) {
  if (!path.endsWith('.js')) continue;
  const { code, map } = await transform(text, { ...renaming, sourcefile: basename(path), sourcemap: 'external' });
  // An import of nothing but inlined numbers is left bare, and bundlers warn of that. The map needs its line kept.
  const tidy = code.replace(/^import "\..*";$/gm, '');
  files.set(path, `${tidy}//# sourceMappingURL=${basename(path)}.map\n`);
  files.set(`${path}.map`, map);
}

rmSync(outDir, { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(outDir, path)), { recursive: true });
  writeFileSync(join(outDir, path), text);
}
chmodSync(join(outDir, 'cli/main.js'), 0o755);

import { resolve } from 'node:path';
import ts from 'typescript';
import { builtEntryPoints } from '../source-aliases.js';

/** The settings of a strict app that has installed the built package. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts', 'lib.esnext.disposable.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  types: ['node', 'webxr', 'vite/client'],
  jsx: ts.JsxEmit.ReactJSX,
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  paths: Object.fromEntries(
    Object.entries(builtEntryPoints).map(([entry, file]) => [entry, [file.replace(/js$/, 'd.ts')]]),
  ),
};

// Reading the engines' declarations is most of the work, so programs share them.
const parsed = new Map<string, ts.SourceFile | undefined>();
const disk = ts.createCompilerHost(OPTIONS);
const resolutions = ts.createModuleResolutionCache(disk.getCurrentDirectory(), disk.getCanonicalFileName, OPTIONS);

/** A program of files on disk, and of `unsaved` ones: their texts by their absolute paths. */
export function compile(paths: string[], unsaved: Record<string, string> = {}): ts.Program {
  return ts.createProgram([...paths, ...Object.keys(unsaved)], OPTIONS, {
    ...disk,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getModuleResolutionCache: () => resolutions,
    directoryExists: undefined,
    fileExists: (path) => resolve(path) in unsaved || disk.fileExists(path),
    getSourceFile(path, language) {
      if (resolve(path) in unsaved) return ts.createSourceFile(path, unsaved[resolve(path)], language);
      if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, language));
      return parsed.get(path);
    },
  });
}

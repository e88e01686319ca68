import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const BASE = ['errors', 'parsing', 'math', 'settings', 'input', 'shape', 'events'];
const THROWING = [...BASE, 'motion', 'hand', 'grip', 'throwing'];

/** Each folder of the core, with the folders whose code it may import. Types may come from anywhere in the core. */
const CORE: Record<string, string[]> = {
  ...Object.fromEntries(BASE.map((folder) => [folder, BASE])),
  motion: BASE,
  hand: BASE,
  grip: [...BASE, 'motion', 'hand'],
  throwing: THROWING,
  physics: [...BASE, 'motion'],
  interaction: [...THROWING, 'physics'],
  recording: BASE,
  simulation: [...BASE, 'hand'],
};
const CORE_PACKAGES = ['gl-matrix', 'valibot'];

/** The packages that each adapter may load, so that an entry point needs only its own peers. */
const ADAPTER_PACKAGES: Record<string, RegExp> = {
  three: /^three/,
  react: /^(three|react|@react-three\/)/,
  babylon: /^@babylonjs\/core/,
};

const IMPURE = /\b(window|document|navigator|performance)\.\w|\b(Date\.now|new Date|Math\.random|setTimeout)\b/;

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !/node_modules|\.generated\.|vite\.config/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

/** Packages by their names, files by their paths from the root. */
const importsOf = (file: string, code: string): string[] =>
  ts
    .preProcessFile(code)
    .importedFiles.map(({ fileName }) => (fileName.startsWith('.') ? posix.join(file, '..', fileName) : fileName));

function checkLibrary(file: string): string[] {
  const [, folder, adapter] = file.split('/');
  if (folder === 'cli' || folder === 'index.ts') return [];
  if (folder !== 'adapters' && !CORE[folder]) return [`${file}: give src/${folder} its place in this check.`];
  const source = readFileSync(file, 'utf8');
  const compilerOptions = { removeComments: true, verbatimModuleSyntax: true, jsx: ts.JsxEmit.Preserve };
  const code = ts.transpileModule(source, { fileName: file, compilerOptions }).outputText;

  const allowed = (target: string): boolean => {
    if (!target.startsWith('src/')) return CORE_PACKAGES.includes(target) || !!ADAPTER_PACKAGES[adapter]?.test(target);
    const other = target.split('/')[1];
    return folder === 'adapters' ? other !== 'cli' : other === folder || CORE[folder].includes(other);
  };
  const faults = importsOf(file, code).filter((target) => !allowed(target));
  if (folder !== 'adapters')
    faults.push(...importsOf(file, source).filter((path) => /^src\/(adapters|cli)/.test(path)));
  const impure = folder === 'adapters' ? null : IMPURE.exec(code.replace(/(['"`]).*?\1/g, ''));
  return [
    ...faults.map((target) => `${file} may not import ${target}.`),
    ...(impure ? [`${file} uses "${impure[0]}", but the core touches no page, clock or random number.`] : []),
  ];
}

const checkApp = (file: string): string[] =>
  importsOf(file, readFileSync(file, 'utf8'))
    .filter((target) => target.startsWith('src/'))
    .map((target) => `${file} imports ${target}; use one of the package's entry points.`);

const faults = [
  ...sourcesIn('src').flatMap(checkLibrary),
  ...['playground', 'examples'].flatMap(sourcesIn).flatMap(checkApp),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { printable } from './messages.js';
import { manifest, packageRoot, packSelf, TARBALL } from './own-package.js';
import { type Engine, OVERRIDES, QUICK_STARTS, TSCONFIG, TYPE_PACKAGES } from './quick-starts.js';

type Files = Map<string, string | Buffer>;

const DESCRIPTION = `Writes a quick start, in which a ball can be thrown, and prints the command that runs it.
It also writes a model to try, and a copy of handfeel to install from. It never overwrites anything.`;

const EXAMPLES = `
Examples:
  handfeel init my-game
  handfeel init . --engine react`;

const MODEL = 'public/mug.gltf';

/** A link counts even if it leads nowhere. */
const exists = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });

/** As one word for a shell. */
const quote = (path: string): string =>
  /^[\w./][\w./\\-]*$/.test(path) ? path : `'${path.replace(/^-/, './-').replaceAll("'", "'\\''")}'`;

const toJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const versionsOf = (names: string[]): string[][] => names.map((name) => [name, `~${manifest.devDependencies[name]}`]);

function readQuickStart(engine: Engine): Files {
  const example = join(packageRoot, 'examples', engine);
  const names = readdirSync(example, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(example, name)).isFile())
      .map((name) => [name, readFileSync(join(example, name), 'utf8').replace(/^\s*\/\/ #(end)?region.*\n/gm, '')]),
  );
}

/** Writes all or none of them. */
function writeNew(folder: string, files: Files): void {
  const taken = [...files.keys()].filter((name) => exists(join(folder, name)));
  if (taken.length > 0) {
    throw new Error(`${folder} already has ${taken.join(', ')}. Nothing was written. Name a new or empty folder.`);
  }
  for (const name of files.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents, { flag: 'wx' });
}

function explain(error: NodeJS.ErrnoException, folder: string): Error {
  if (error.code === 'ENOTDIR' || error.code === 'EEXIST') {
    return new Error(`a file is in the way at ${error.path}. Name a new or empty folder.`);
  }
  if (error.code === 'EACCES' || error.code === 'EPERM' || error.code === 'EROFS') {
    return new Error(`you have no permission to write to ${folder}. Name another folder.`);
  }
  return error;
}

function init(folder: string, engine: Engine): void {
  const files = readQuickStart(engine);
  const versions = versionsOf([...QUICK_STARTS[engine], 'vite']);
  const overrides = OVERRIDES[engine];
  const lacks = (name: string): boolean => !exists(join(folder, name));
  const hasProject = !lacks('package.json');
  if (lacks(MODEL)) files.set(MODEL, readFileSync(join(packageRoot, 'examples/models/mug.gltf')));
  if (lacks(TARBALL)) files.set(TARBALL, packSelf());
  if (!hasProject) {
    const types = TYPE_PACKAGES[engine];
    const devDependencies = types && Object.fromEntries(versionsOf(types));
    const dependencies = { handfeel: `file:${TARBALL}`, ...Object.fromEntries(versions) };
    const project = { private: true, type: 'module', scripts: { start: 'vite' } };
    files.set('package.json', toJson({ ...project, dependencies, devDependencies, overrides }));
    if (types && lacks('tsconfig.json')) files.set('tsconfig.json', toJson(TSCONFIG));
  }
  writeNew(folder, files);

  const path = relative('.', resolve(folder));
  const setUp = Object.entries(overrides ?? {}).map((each) => `npm pkg set overrides.${each.join('=')} && `);
  const run = hasProject
    ? `${setUp.join('')}npm install ./${TARBALL} ${versions.map((each) => each.join('@')).join(' ')} && npx vite`
    : 'npm install && npm start';
  console.log(`Wrote ${[...files.keys()].join(', ')}. Next, run:\n`);
  console.log(printable(`  ${path ? `cd ${quote(folder)} && ` : ''}${run}`));
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .summary('Start a project in a folder.')
    .description(DESCRIPTION)
    .addHelpText('after', EXAMPLES)
    .argument('<folder>', 'It is made if it is not there.')
    .addOption(
      new Option('--engine <name>', 'What draws the scene.').choices(Object.keys(QUICK_STARTS)).default('three'),
    )
    .action((folder: string, { engine }: { engine: Engine }) => {
      if (!folder) throw new Error("the folder's name is empty. Use . for the current folder.");
      try {
        init(folder, engine);
      } catch (error) {
        throw explain(error as Error, folder);
      }
    });
}

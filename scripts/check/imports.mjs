// The import rules, as a configuration for dependency-cruiser.

const BASE = ['errors', 'parsing', 'math', 'settings', 'input', 'shape', 'events'];
const THROWING = [...BASE, 'motion', 'hand', 'grip', 'throwing'];

/** Each folder of the core, with the folders whose code it may import. Types may come from anywhere in the core. */
const CORE = {
  ...Object.fromEntries(BASE.map((folder) => [folder, BASE])),
  motion: BASE,
  hand: BASE,
  grip: [...BASE, 'motion', 'hand'],
  throwing: THROWING,
  physics: [...BASE, 'motion'],
  interaction: [...THROWING, 'physics'],
  avatar: [...BASE, 'hand'],
  recording: BASE,
  simulation: [...BASE, 'hand'],
};

/** Folders that are written on what `handfeel` exports, so that whatever they do, a user can do. */
const EXTENSIONS = ['behaviors', 'network'];

const CORE_PACKAGES = ['gl-matrix', 'valibot'];

/** The further packages that an adapter may load, so that an entry point needs only its own peers. */
const ADAPTER_PACKAGES = {
  three: ['three'],
  react: ['three', 'react', '@react-three/fiber', '@react-three/rapier'],
  babylon: ['@babylonjs/core'],
  aframe: ['three', '@dimforge/rapier3d-compat'],
  colyseus: ['@colyseus/sdk'],
  'colyseus-server': ['@colyseus/core'],
};

/** @param {string[]} folders */
const inSource = (...folders) => `^src/(${folders.join('|')})/`;

/**
 * @param {string} name
 * @param {string} comment
 * @param {Pick<import('dependency-cruiser').IRegularForbiddenRuleType, 'from' | 'to'>} rule
 * @returns {import('dependency-cruiser').IRegularForbiddenRuleType}
 */
const forbid = (name, comment, rule) => ({ name, comment, severity: 'error', ...rule });

/** @type {import('dependency-cruiser').DependencyType[]} */
const TYPES = ['type-only', 'type-import', 'triple-slash-type-reference'];

/** @param {string[]} allowed */
const packagesOtherThan = (allowed) => ({
  pathNot: ['^src/', `(^|/)node_modules/(${allowed.join('|')})/`],
  dependencyTypesNot: TYPES,
});

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    forbid('no-circle', 'Move what both files need, a type included, to a file that imports neither.', {
      from: {},
      to: { circular: true },
    }),
    forbid('resolvable', 'No rule can judge an import that leads nowhere.', {
      from: {},
      to: { couldNotResolve: true, pathNot: '\\?url$' },
    }),
    forbid('known-folder', 'Give this folder its place in scripts/check/imports.mjs.', {
      from: { path: '^src/.+/', pathNot: inSource(...Object.keys(CORE), ...EXTENSIONS, 'adapters', 'cli') },
      to: {},
    }),
    ...Object.entries(CORE).map(([folder, below]) =>
      forbid(`${folder}-layer`, `src/${folder} may load code only from ${below.join(', ')}.`, {
        from: { path: inSource(folder) },
        to: { path: '^src/', pathNot: inSource(folder, ...below), dependencyTypesNot: TYPES },
      }),
    ),
    forbid('core-stands-alone', 'The core takes nothing, not even a type, from what is built on it.', {
      from: { path: [inSource(...Object.keys(CORE)), '^src/index\\.ts$'] },
      to: { path: inSource(...EXTENSIONS, 'adapters', 'cli') },
    }),
    forbid('extension-uses-exports', 'Import it from src/index.ts, and export it there if it is missing.', {
      from: { path: inSource(...EXTENSIONS) },
      to: { path: '^src/', pathNot: ['^src/$1/', '^src/index\\.ts$'] },
    }),
    forbid('adapter-layer', 'An adapter takes nothing from the command line.', {
      from: { path: inSource('adapters') },
      to: { path: inSource('cli') },
    }),
    forbid('core-packages', `This folder may load no package but ${CORE_PACKAGES.join(' and ')}.`, {
      from: {
        path: '^src/',
        pathNot: inSource('cli', ...Object.keys(ADAPTER_PACKAGES).map((name) => `adapters/${name}`)),
      },
      to: packagesOtherThan(CORE_PACKAGES),
    }),
    ...Object.entries(ADAPTER_PACKAGES).map(([adapter, peers]) =>
      forbid(`${adapter}-packages`, `Beyond the core's packages, this adapter may load only ${peers.join(', ')}.`, {
        from: { path: inSource(`adapters/${adapter}`) },
        to: packagesOtherThan([...CORE_PACKAGES, ...peers]),
      }),
    ),
    forbid('public-entry-points', "Import it by the package's name, as a user would.", {
      from: { path: '^(playground|examples)/' },
      to: { path: '^src/', dependencyTypesNot: ['aliased-tsconfig'] },
    }),
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^playground/(dist/|vite\\.config)' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build, type Plugin } from 'esbuild';
import ts from 'typescript';
import { forEachNode, ownFiles } from './syntax.js';

// Some bundlers take gl-matrix whole, and the others keep closures that nothing calls and put all of a module in the
// first chunk that needs any of it. So the package carries the functions that it uses, each as a module of its own.

const FOLDER = 'gl-matrix';

function importedBy(node: ts.Node): string[] | undefined {
  if (!ts.isImportDeclaration(node) || (node.moduleSpecifier as ts.StringLiteral).text !== 'gl-matrix')
    return undefined;
  const names = node.importClause?.namedBindings;
  return names && ts.isNamedImports(names) ? names.elements.map(({ name }) => name.text) : undefined;
}

/** Turns `import { vec3 } from 'gl-matrix'` into an import of the package's own copy. */
export function importOwnCopy(source: string): ts.TransformerFactory<ts.SourceFile> {
  return ({ factory }) =>
    (file) => {
      const importOf = (module: string): ts.Statement =>
        factory.createImportDeclaration(
          undefined,
          factory.createImportClause(
            undefined,
            undefined,
            factory.createNamespaceImport(factory.createIdentifier(module)),
          ),
          factory.createStringLiteral(posix.relative(posix.dirname(file.fileName), `${source}/${FOLDER}/${module}.js`)),
        );
      return factory.updateSourceFile(
        file,
        file.statements.flatMap((statement) => importedBy(statement)?.map(importOf) ?? statement),
      );
    };
}

const dropUnusedClosures: Plugin = {
  name: 'drop-unused-closures',
  setup: ({ onLoad }) =>
    onLoad({ filter: /gl-matrix/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^(export var \w+ =) (function \(\))/gm, '$1 /* @__PURE__ */ $2'),
    })),
};

async function extract(module: string, name: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${name} } from 'gl-matrix/esm/${module}.js';`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
    banner: { js: '// From gl-matrix, under the MIT licence: see THIRD-PARTY-NOTICES.md.' },
    plugins: [dropUnusedClosures],
  });
  return outputFiles[0].text;
}

/** The files of that copy, by their paths in the package. */
export async function copyUsedFunctions(program: ts.Program): Promise<Map<string, string>> {
  const used = new Map<string, Set<string>>();
  for (const file of ownFiles(program)) {
    const modules = file.statements.flatMap((statement) => importedBy(statement) ?? []);
    forEachNode(file, (node) => {
      if (!ts.isIdentifier(node) || !modules.includes(node.text) || ts.isImportSpecifier(node.parent)) return;
      if (!ts.isPropertyAccessExpression(node.parent)) {
        throw new Error(`${file.fileName}: the build can follow gl-matrix only in the form ${node.text}.name.`);
      }
      used.set(node.text, (used.get(node.text) ?? new Set<string>()).add(node.parent.name.text));
    });
  }
  const files = new Map<string, string>();
  for (const [module, names] of used) {
    const index = [...names].map((name) => `export { ${name} } from './${module}/${name}.js';\n`);
    files.set(`${FOLDER}/${module}.js`, index.join(''));
    for (const name of names) files.set(`${FOLDER}/${module}/${name}.js`, await extract(module, name));
  }
  return files;
}

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { createComparer } from './compare-types.js';
import { compile } from './compile.js';

export const RELEASED_API = resolve('test/released/api.d.ts');

/** Users are given these and hand them back, but never make their own. Any other type in an argument may be theirs. */
const HANDLES = ['core.Grabbable', 'core.Hand', 'core.Player', 'core.Socket', 'core.HandModel', 'three.Hands'];

/** One way in which a program can name an export, such as the type `core.GrabEvent<Argument>`. */
interface Use {
  name: string;
  isValue: boolean;
}

function listUses(): Use[] {
  const program = ts.createProgram([RELEASED_API], { noLib: true, noResolve: true, types: [] });
  const checker = program.getTypeChecker();
  const follow = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const module = checker.getSymbolAtLocation(program.getSourceFile(RELEASED_API) as ts.SourceFile) as ts.Symbol;

  const uses: Use[] = [];
  for (const entry of checker.getExportsOfModule(module)) {
    for (const exported of checker.getExportsOfModule(follow(entry))) {
      const name = `${entry.name}.${exported.name}`;
      const { flags, declarations = [] } = follow(exported);
      if (flags & ts.SymbolFlags.Value) uses.push({ name, isValue: true });
      if (!(flags & ts.SymbolFlags.Type)) continue;
      const generics = (declarations[0] as ts.InterfaceDeclaration).typeParameters ?? [];
      const needed = generics.filter((generic) => !generic.default).length;
      for (let count = needed; count <= generics.length; count++) {
        uses.push({ name: count > 0 ? `${name}<${Array(count).fill('Argument')}>` : name, isValue: false });
      }
    }
  }
  return uses;
}

/** A module with one statement for each use, after two lines of its own. */
function writeProbe(uses: Use[], declarations: string): string {
  return [
    `import * as api from ${JSON.stringify(declarations.replace(/\.d\.ts$/, '.js'))};`,
    'type Argument = URL;',
    ...uses.map(({ name, isValue }, i) =>
      isValue ? `export const use${i} = api.${name};` : `export let use${i}: api.${name};`,
    ),
  ].join('\n');
}

/**
 * What would break a program that was written against the release, a sentence for each. `current` declares today's
 * API with a namespace for each entry point, as the released file does.
 */
export function findBreaks(current: { path: string; text: string }): string[] {
  const uses = listUses();
  const [oldProbe, newProbe] = [resolve('released-probe.ts'), resolve('current-probe.ts')];
  const program = compile([], {
    [RELEASED_API]: readFileSync(RELEASED_API, 'utf8'),
    [current.path]: current.text,
    [oldProbe]: writeProbe(uses, RELEASED_API),
    [newProbe]: writeProbe(uses, current.path),
  });
  const checker = program.getTypeChecker();
  const fileAt = (path: string): ts.SourceFile => program.getSourceFile(path) as ts.SourceFile;
  const statementsOf = (path: string): ts.Statement[] => fileAt(path).statements.slice(-uses.length);

  const missing = program.getSemanticDiagnostics(fileAt(newProbe)).map(({ start = 0, messageText }) => {
    const { name } = uses[statementsOf(newProbe).findIndex(({ end }) => start < end)];
    return `${name} no longer compiles: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
  if (missing.length > 0) return missing;

  const [before, after] = [oldProbe, newProbe].map((path) =>
    statementsOf(path).map((node) =>
      checker.getTypeAtLocation((node as ts.VariableStatement).declarationList.declarations[0].name),
    ),
  );
  const pairs = uses.map((use, i) => ({ ...use, old: before[i], now: after[i] }));
  const handles = new Map(pairs.filter(({ name }) => HANDLES.includes(name)).map(({ old, now }) => [old, now]));
  const { compare, compareParts, makersOf } = createComparer(checker, { file: fileAt(RELEASED_API), handles });

  // Values and handles come first, since they show who makes each of the other types.
  const faults = [
    ...pairs.filter(({ isValue }) => isValue).flatMap(({ name, old, now }) => compare(old, now, 'library', name)),
    ...[...handles].flatMap(([old, now]) => compareParts(old, now, 'library', old.symbol.name)),
  ];
  for (const { name, old, now } of pairs.filter(({ isValue }) => !isValue)) {
    for (const maker of makersOf(old)) faults.push(...compare(old, now, maker, name));
  }
  return [...new Set(faults)];
}

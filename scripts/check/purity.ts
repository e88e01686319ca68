import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

// The core touches no page, clock or random number, so the same frames always give the same events.

const OUTSIDE_THE_CORE = /^(adapters|cli)[\\/]/;
const IMPURE =
  /^(globalThis\.)?((window|document|navigator|performance|crypto)\.\w+|Date\.now|Math\.random|new Date\b.*|setTimeout|setInterval|requestAnimationFrame)$/;

function impureUsesIn(node: ts.Node, file: ts.SourceFile): string[] {
  const isUse = ts.isPropertyAccessExpression(node) || ts.isNewExpression(node) || ts.isIdentifier(node);
  if (isUse && IMPURE.test(node.getText(file))) return [node.getText(file)];
  const uses: string[] = [];
  node.forEachChild((child) => void uses.push(...impureUsesIn(child, file)));
  return uses;
}

for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.ts') || name.includes('.generated.') || OUTSIDE_THE_CORE.test(name)) continue;
  const path = `src/${name}`;
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  for (const use of impureUsesIn(file, file)) {
    console.error(`${path} uses "${use}", but the core touches no page, clock or random number.`);
    process.exitCode = 1;
  }
}

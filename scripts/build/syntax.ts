import ts from 'typescript';

export function forEachNode(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => forEachNode(child, visit));
}

/** Whether this is in the package's own source. */
export const isOwn = (node: ts.Node): boolean => !node.getSourceFile().isDeclarationFile;

export const ownFiles = (program: ts.Program): ts.SourceFile[] => program.getSourceFiles().filter(isOwn);

/** What an imported or exported name stands for. */
export const original = (checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

import ts from 'typescript';
import { isOwn, original } from './syntax.js';

/** Puts the value of each named number in place of its name, which minifiers do only in some cases. */
export function inlineConstants(checker: ts.TypeChecker): ts.TransformerFactory<ts.SourceFile> {
  function numberNamedBy(name: ts.Identifier): ts.NumericLiteral | undefined {
    const { parent } = name;
    // Not a use of its value: a declaration, a key, an import or an export.
    if (!parent || (parent as ts.NamedDeclaration).name === name || ts.isImportOrExportSpecifier(parent))
      return undefined;
    const symbol = checker.getSymbolAtLocation(name);
    const declaration = symbol && original(checker, symbol).valueDeclaration;
    if (!declaration || !ts.isVariableDeclaration(declaration) || !isOwn(declaration)) return undefined;
    const { initializer } = declaration;
    const constant = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
    return constant && initializer && ts.isNumericLiteral(initializer) ? initializer : undefined;
  }

  return (context) => (file) => {
    function visit(node: ts.Node): ts.Node {
      if (ts.isTypeNode(node)) return node;
      const number = ts.isIdentifier(node) && numberNamedBy(node);
      if (!number) return ts.visitEachChild(node, visit, context);
      return ts.setTextRange(context.factory.createNumericLiteral(number.text), node);
    }
    return ts.visitEachChild(file, visit, context);
  };
}

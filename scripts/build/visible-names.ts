import ts from 'typescript';
import { forEachNode, isOwn, original, ownFiles } from './syntax.js';

const UNTYPED = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;
// The language's own functions that read property names as data.
const REFLECTION = /^(Object\.(keys|entries|hasOwn|getOwnProperty\w+|definePropert\w+)|JSON\.\w+|Reflect\.\w+)$/;

const isBuiltIn = (node: ts.Node): boolean => /\/lib\.es[\w.]*\.d\.ts$/.test(node.getSourceFile().fileName);

const isHidden = (declaration: ts.Declaration): boolean =>
  !!(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);

const membersOf = (type: ts.Type): ts.Type[] => (type.isUnionOrIntersection() ? type.types.flatMap(membersOf) : [type]);

/**
 * Every property name that anything outside the package could write or read. It goes by name and not by type, so one
 * doubtful use keeps a name everywhere.
 */
export function findVisibleNames(program: ts.Program, entries: string[]): Set<string> {
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  const exposed = new Set<ts.Type>();

  const argumentsOf = (type: ts.Type): readonly ts.Type[] => [
    ...(type.aliasTypeArguments ?? []),
    ...((type as ts.TypeReference).target ? (checker.getTypeArguments(type as ts.TypeReference) ?? []) : []),
  ];

  /** Keeps the names of a type, and of every type that can be reached from it. */
  function expose(type: ts.Type | undefined): void {
    if (!type || exposed.has(type)) return;
    exposed.add(type);
    if (type.isUnionOrIntersection()) type.types.forEach(expose);
    else if (type.flags & ts.TypeFlags.Instantiable) expose(checker.getBaseConstraintOfType(type));
    if (!(type.flags & ts.TypeFlags.Object)) return;
    argumentsOf(type).forEach(expose);
    for (const property of type.getProperties()) {
      const { declarations = [] } = property;
      if (declarations.length && (!declarations.some(isOwn) || declarations.every(isHidden))) continue;
      names.add(property.name);
      expose(checker.getTypeOfSymbol(property));
    }
    for (const index of checker.getIndexInfosOfType(type)) expose(index.type);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      for (const parameter of signature.parameters) expose(checker.getTypeOfSymbol(parameter));
      expose(signature.getReturnType());
    }
  }

  /** Whether a value of this type may be made or read by code that the build does not see, or by computed names. */
  const isForeign = (type: ts.Type): boolean =>
    membersOf(type).some((member) => {
      if (member.flags & UNTYPED) return true;
      if (!(member.flags & ts.TypeFlags.Object)) return false;
      if (checker.isArrayLikeType(member)) return argumentsOf(member).some((each) => each !== type && isForeign(each));
      const declarations = member.getProperties().flatMap((property) => property.declarations ?? []);
      return !!member.getStringIndexType() || declarations.some((each) => !isOwn(each) && !isBuiltIn(each));
    });

  /** A value of one type is used as another. */
  function convert(from: ts.Type, to: ts.Type | undefined): void {
    if (!to || from === to) return;
    if (isForeign(to)) expose(from);
    if (isForeign(from)) expose(to);
  }

  function use(name: ts.Node, owner: ts.Node): void {
    const { text } = name as ts.Identifier;
    const found = membersOf(checker.getTypeAtLocation(owner)).flatMap(
      (type) => checker.getApparentType(type).getProperty(text) ?? [],
    );
    // A module's exports look like properties of what `import()` gives, but are not renamed.
    const isOwnProperty = ({ flags, declarations }: ts.Symbol): boolean =>
      !!(flags & ts.SymbolFlags.ClassMember) && !!declarations?.every(isOwn);
    if (!found.length || !found.every(isOwnProperty)) names.add(text);
  }

  function call(node: ts.CallExpression | ts.NewExpression): void {
    const callee = checker.getResolvedSignature(node)?.declaration;
    const called = node.expression.getText();
    const types = node.arguments?.map((argument) => checker.getTypeAtLocation(argument)) ?? [];
    if (called === 'Object.assign') for (const source of types) convert(source, types[0]);
    if (!callee || !(isOwn(callee) || isBuiltIn(callee)) || REFLECTION.test(called)) types.forEach(expose);
  }

  function inspect(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) names.add(node.text);
    else if (ts.isJsxAttribute(node)) names.add(node.name.getText());
    else if (ts.isPropertyAccessExpression(node)) use(node.name, node.expression);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      if (!node.dotDotDotToken) use(node.propertyName ?? node.name, node.parent);
    } else if (ts.isElementAccessExpression(node) || ts.isComputedPropertyName(node)) {
      const key = checker.getTypeAtLocation(
        ts.isComputedPropertyName(node) ? node.expression : node.argumentExpression,
      );
      for (const each of membersOf(checker.getBaseConstraintOfType(key) ?? key)) {
        if (each.isStringLiteral()) names.add(each.value);
      }
    } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) call(node);
    else if (ts.isForInStatement(node)) expose(checker.getTypeAtLocation(node.expression));
    else if (ts.isTypePredicateNode(node) && node.type) expose(checker.getTypeFromTypeNode(node.type));
    else if (ts.isHeritageClause(node)) {
      for (const base of node.types) convert(checker.getTypeAtLocation(node.parent), checker.getTypeAtLocation(base));
    }
    // The type that a pattern asks for says nothing of where the value goes.
    const takenApart = node.parent && ts.isVariableDeclaration(node.parent) && !node.parent.type;
    if (ts.isExpression(node) && !takenApart) {
      const wanted = checker.getContextualType(node);
      if (wanted) convert(checker.getTypeAtLocation(node), wanted);
    }
  }

  for (const entry of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = original(checker, exported);
      if (symbol.flags & ts.SymbolFlags.Value) expose(checker.getTypeOfSymbol(symbol));
      if (symbol.flags & ts.SymbolFlags.Type) expose(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  for (const file of ownFiles(program)) forEachNode(file, inspect);
  return names;
}

import ts from 'typescript';
import { forEachNode, ownFiles } from './syntax.js';
import { findVisibleNames } from './visible-names.js';

// The letters that are commonest in minified code come first, since they compress best.
const LETTERS = [...'etnriaoscludfphmgvbyxSwCTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
// The language itself calls these, with no mention in the source.
const IMPLICIT = ['then', 'toJSON', 'toString', 'valueOf', 'next', 'return', 'throw', 'done', 'value', 'prototype'];

function propertyNameOf(node: ts.Node): ts.Node | undefined {
  const named =
    ts.isPropertyAccessExpression(node) ||
    ts.isObjectLiteralElement(node) ||
    ts.isClassElement(node) ||
    ts.isTypeElement(node) ||
    (node.parent && ts.isParameterPropertyDeclaration(node, node.parent));
  if (named) return node.name;
  return ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken
    ? (node.propertyName ?? node.name)
    : undefined;
}

/** A short name for each property that only the package's own code can see. The commonest get the shortest. */
export function chooseShortNames(program: ts.Program, entries: string[]): Map<string, string> {
  const kept = new Set([...findVisibleNames(program, entries), ...IMPLICIT]);
  const uses = new Map<string, number>();
  for (const file of ownFiles(program)) {
    forEachNode(file, (node) => {
      const name = propertyNameOf(node);
      if (name && ts.isIdentifier(name) && !kept.has(name.text)) uses.set(name.text, (uses.get(name.text) ?? 0) + 1);
    });
  }
  const rarity = (pair: string): number => LETTERS.indexOf(pair[0]) + LETTERS.indexOf(pair[1]);
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).sort(
    (a, b) => rarity(a) - rarity(b),
  );
  const free = [...LETTERS, ...pairs].filter((name) => !kept.has(name));
  return new Map([...uses].sort((a, b) => b[1] - a[1]).map(([name], i) => [name, free[i]]));
}

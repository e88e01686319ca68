import ts from 'typescript';

// Assignability cannot tell whether a new API keeps an old one. It lets a method's parameter narrow and an optional
// member vanish, and it objects to a new member of something that only the library makes. So this walks a released
// type and its successor side by side, knowing at each place who makes the value there.

/** Who makes a value: the `library` (results and events) or the `user` (arguments, and what callbacks return). */
export type Maker = 'library' | 'user';

const opposite = (maker: Maker): Maker => (maker === 'user' ? 'library' : 'user');

export interface Release {
  /** The file that declares every released type. */
  file: ts.SourceFile;
  /** Types that only the library makes, each with what the same name means today. They may gain members. */
  handles: Map<ts.Type, ts.Type>;
}

const NAMED_TYPE = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;

const has = (type: ts.Type, flags: ts.TypeFlags): boolean => (type.flags & flags) !== 0;
const isOptional = (member: ts.Symbol): boolean => (member.flags & ts.SymbolFlags.Optional) !== 0;
const isMethod = ({ declarations = [] }: ts.Symbol): boolean => declarations.some(ts.isMethodSignature);
const isObject = (type: ts.Type): boolean => has(type, ts.TypeFlags.Object | ts.TypeFlags.Intersection);
const isAbsence = (type: ts.Type): boolean => has(type, ts.TypeFlags.Undefined | ts.TypeFlags.Null);
const membersOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);
const targetOf = (type: ts.Type): ts.Type | undefined => (type as ts.TypeReference).target;
const shortest = (lists: string[][]): string[] => lists.reduce((a, b) => (b.length < a.length ? b : a));

function isReadonly({ declarations = [], flags }: ts.Symbol, owner: ts.Type): boolean {
  if (owner.symbol?.declarations?.some((node) => ts.isMappedTypeNode(node) && node.readonlyToken)) return true;
  const isGetterOnly = (flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return isGetterOnly || declarations.some((node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly);
}

function familyOf(type: ts.Type): 'word' | 'function' | 'object' | undefined {
  if (type.isStringLiteral()) return 'word';
  if (isObject(type)) return type.getCallSignatures().length > 0 ? 'function' : 'object';
  return undefined;
}

export function createComparer(checker: ts.TypeChecker, { file, handles }: Release) {
  const results = { library: new Map<ts.Type, Map<ts.Type, string[]>>(), user: new Map() };
  /** Who makes each named type, as far as the comparisons so far have shown. */
  const makers = new Map<ts.Symbol, Set<Maker>>();
  const show = (type: ts.Type): string => checker.typeToString(type);
  const isReleased = (symbol?: ts.Symbol): boolean => symbol?.declarations?.[0]?.getSourceFile() === file;
  const nameOf = ({ aliasSymbol, symbol }: ts.Type): ts.Symbol | undefined =>
    [aliasSymbol, symbol].find((name) => name && isReleased(name) && name.flags & NAMED_TYPE);
  const changed = (old: ts.Type, now: ts.Type, at: string): string[] => [`${at} was ${show(old)} and is ${show(now)}.`];

  function assign(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    const fits = maker === 'user' ? checker.isTypeAssignableTo(old, now) : checker.isTypeAssignableTo(now, old);
    return fits ? [] : changed(old, now, at);
  }

  function compareUnions(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    const [before, after] = [membersOf(old), membersOf(now)];
    const faults = before.flatMap((member) => {
      if (maker === 'library' && isAbsence(member)) return [];
      const tries = after.map((next) => compare(member, next, maker, at));
      if (tries.some((each) => each.length === 0)) return [];
      const alike = tries.filter((_, i) => isObject(member) && familyOf(after[i]) === familyOf(member));
      return alike.length > 0 ? shortest(alike) : [`${at} can no longer be ${show(member)}.`];
    });
    if (maker === 'user' || faults.length > 0) return faults;
    // A choice among words, or among objects, may grow. Anything else that is new would surprise a reader.
    const extendsChoice = (next: ts.Type): boolean =>
      familyOf(next) !== undefined && before.filter((member) => familyOf(member) === familyOf(next)).length > 1;
    return after
      .filter((next) => !extendsChoice(next) && before.every((member) => compare(member, next, maker, at).length > 0))
      .map((next) => `${at} may now be ${show(next)}.`);
  }

  function countRequired({ parameters }: ts.Signature): number {
    return parameters.filter(({ valueDeclaration: node }) => {
      return node && ts.isParameter(node) && !node.dotDotDotToken && !checker.isOptionalParameter(node);
    }).length;
  }

  function compareSignature(old: ts.Signature, now: ts.Signature, maker: Maker, at: string): string[] {
    const faults = old.parameters.flatMap(({ name }, i) => {
      const place = `${at}(${name})`;
      if (i >= now.parameters.length) return [`${place} is gone.`];
      return compare(old.getTypeParameterAtPosition(i), now.getTypeParameterAtPosition(i), opposite(maker), place);
    });
    if (maker === 'library' && countRequired(now) > countRequired(old)) faults.push(`${at} needs more arguments.`);

    const [generics, newGenerics] = [old.typeParameters ?? [], now.typeParameters ?? []];
    const lacksDefault = newGenerics.slice(generics.length).some((generic) => !generic.getDefault());
    if (newGenerics.length < generics.length || (generics.length > 0 && lacksDefault)) {
      faults.push(`${at} takes other type arguments.`);
    }
    for (const [i, generic] of generics.entries()) {
      const limit = newGenerics[i]?.getConstraint();
      if (!limit) continue;
      faults.push(
        ...compare(generic.getConstraint() ?? checker.getUnknownType(), limit, 'user', `${at}<${show(generic)}>`),
      );
    }

    const [result, newResult] = [old.getReturnType(), now.getReturnType()];
    if (has(maker === 'library' ? result : newResult, ts.TypeFlags.Void)) return faults;
    return [...faults, ...compare(result, newResult, maker, `${at}()`)];
  }

  function compareOverloads(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    return [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) => {
      const [before, after] = [old, now].map((type) => checker.getSignaturesOfType(type, kind));
      if (before.length === 0) return maker === 'user' && after.length > 0 ? changed(old, now, at) : [];
      if (after.length === 0) return [`${at} can no longer be called.`];
      const match = (was: ts.Signature, is: ts.Signature): string[] => compareSignature(was, is, maker, at);
      // Each call that a user made must still find an overload, and each that the library makes must have been served.
      return maker === 'library'
        ? before.flatMap((was) => shortest(after.map((is) => match(was, is))))
        : after.flatMap((is) => shortest(before.map((was) => match(was, is))));
    });
  }

  function compareMembers(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    // An object with methods lives on, and so the library reads what a user assigns to it, as in `hands.input`.
    const takesAssignments = maker === 'library' && old.getProperties().some(isMethod);
    const faults = old.getProperties().flatMap((member) => {
      const place = `${at}.${member.name}`;
      const next = now.getProperties().find(({ escapedName }) => escapedName === member.escapedName);
      if (!next) return [`${place} is gone.`];
      if (maker === 'user' && isOptional(member) && !isOptional(next)) return [`${place} is now required.`];
      const isWritable = !isMethod(member) && !isReadonly(member, old);
      if (isWritable && isReadonly(next, now)) return [`${place} is now read-only.`];
      const [was, is] = [checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(next)];
      return [
        ...compare(was, is, maker, place),
        ...(isWritable && takesAssignments ? compare(was, is, 'user', place) : []),
      ];
    });
    for (const { keyType, type } of checker.getIndexInfosOfType(old)) {
      const next = checker.getIndexInfosOfType(now).find((info) => info.keyType === keyType);
      faults.push(...(next ? compare(type, next.type, maker, `${at}[]`) : changed(old, now, at)));
    }
    if (maker === 'library') return faults;
    const names = new Set(old.getProperties().map(({ escapedName }) => escapedName));
    const demanded = now.getProperties().filter((member) => !isOptional(member) && !names.has(member.escapedName));
    return [...faults, ...demanded.map(({ name }) => `${at}.${name} is new and required.`)];
  }

  /** Arrays, promises, an engine's classes: only their type arguments are the package's own. */
  function compareForeign(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    if (!targetOf(old) || targetOf(old) !== targetOf(now)) return assign(old, now, maker, at);
    const [before, after] = [old, now].map((type) => checker.getTypeArguments(type as ts.TypeReference));
    const count = (old as ts.TypeReference).target.typeParameters?.length;
    return before.slice(0, count).flatMap((argument, i) => compare(argument, after[i], maker, `${at}[]`));
  }

  /** Compares what two types are made of, even if they are handles. */
  function compareParts(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    if (has(now, ts.TypeFlags.Any)) return changed(old, now, at);
    if (old.isUnion() || now.isUnion()) return compareUnions(old, now, maker, at);
    if (has(old, ts.TypeFlags.TypeParameter) && has(now, ts.TypeFlags.TypeParameter)) return [];
    if (has(old, ts.TypeFlags.IndexedAccess) && has(now, ts.TypeFlags.IndexedAccess)) {
      return compare((old as ts.IndexedAccessType).objectType, (now as ts.IndexedAccessType).objectType, maker, at);
    }
    if (!isObject(old) || !isObject(now)) return assign(old, now, maker, at);
    if ((targetOf(old) || old.isClassOrInterface()) && !isReleased(old.symbol))
      return compareForeign(old, now, maker, at);
    return [...compareOverloads(old, now, maker, at), ...compareMembers(old, now, maker, at)];
  }

  /** The ways in which `now` fails a program that was written for `old`. `at` names the place in a message. */
  function compare(old: ts.Type, now: ts.Type, maker: Maker, at: string): string[] {
    if (old === now) return [];
    // What a released program calls a `Hand` is today's `Hand`, whose members are compared once, where it is exported.
    const handle = handles.get(old);
    if (handle) return now.isUnion() ? compareUnions(old, now, maker, at) : assign(handle, now, maker, at);

    const name = nameOf(old);
    if (!name || (now.isUnion() && !now.aliasSymbol)) return compareParts(old, now, maker, at);
    const trueMaker = [...handles.keys()].some(({ symbol }) => symbol === old.symbol) ? 'library' : maker;
    makers.set(name, (makers.get(name) ?? new Set<Maker>()).add(trueMaker));

    const known: Map<ts.Type, string[]> = results[trueMaker].get(old) ?? new Map();
    results[trueMaker].set(old, known);
    if (!known.has(now)) {
      // A type that refers to itself counts as kept while it is being compared.
      known.set(now, []);
      known.set(now, [...new Set(compareParts(old, now, trueMaker, name.name))]);
    }
    return known.get(now) ?? [];
  }

  /** Who makes values of a released type. One that no signature has led to can only be read. */
  function makersOf(type: ts.Type): Maker[] {
    const name = nameOf(type);
    return [...((name && makers.get(name)) ?? (['library'] as const))];
  }

  return { compare, compareParts, makersOf };
}

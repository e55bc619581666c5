import { attachment } from "../support/attachment.ts";
import { GaveUp } from "../support/errors.ts";
import { symbol } from "./build.ts";
import { boundBy, childrenOf, mapChildren, nodesOf } from "./traverse.ts";
import type { Expr, IntegralNode } from "./tree.ts";

const NONE: ReadonlySet<string> = new Set();
const freeByNode = attachment<Expr, ReadonlySet<string>>();

export function isAntiderivative(expr: Expr): expr is IntegralNode & { readonly range?: undefined } {
  return expr.kind === "integral" && !expr.range;
}

/** The variable of a derivative or antiderivative, which the result still depends on. */
function openVariable(expr: Expr): string | undefined {
  const isOpen = (expr.kind === "derivative" && !expr.at) || isAntiderivative(expr);
  return isOpen ? expr.variable : undefined;
}

/** In order of first appearance. The names of unknown functions and sequences are not among them. */
export function freeSymbols(expr: Expr): ReadonlySet<string> {
  if (expr.kind === "number" || expr.kind === "constant") return NONE;
  const known = freeByNode.get(expr);
  if (known) return known;
  const names = expr.kind === "symbol" ? new Set<string>().add(expr.name) : freeInChildren(expr);
  freeByNode.set(expr, names);
  return names;
}

function freeInChildren(expr: Expr): ReadonlySet<string> {
  const children = childrenOf(expr);
  const isPlain = !("variable" in expr || expr.kind === "set");
  let names = NONE;
  let own: Set<string> | undefined;
  const include = (name: string): void => {
    if (names.has(name)) return;
    own ??= new Set(names);
    names = own.add(name);
  };
  for (let position = 0; position < children.length; position++) {
    const child = children[position];
    if (position === 0 && !isPlain) {
      const bound = boundBy(expr);
      for (const name of freeSymbols(child)) if (!bound.includes(name)) include(name);
    } else if (child.kind === "symbol") include(child.name);
    // Most nodes have the very symbols of one child, and so share its set.
    else if (names === NONE) names = freeSymbols(child);
    else freeSymbols(child).forEach(include);
  }
  const open = isPlain ? undefined : openVariable(expr);
  if (open) include(open);
  return names;
}

export function freeSymbolsOfAll(exprs: readonly Expr[]): Set<string> {
  const names = new Set<string>();
  for (const expr of exprs) for (const name of freeSymbols(expr)) names.add(name);
  return names;
}

const unknownsByNode = attachment<Expr, ReadonlySet<string>>();

/** Free symbols, unknown functions and sequences. */
export function unknownsOf(expr: Expr): ReadonlySet<string> {
  const known = unknownsByNode.get(expr);
  if (known) return known;
  const names = new Set(freeSymbols(expr));
  for (const node of nodesOf(expr)) if (node.kind === "apply" || node.kind === "indexed") names.add(node.name);
  unknownsByNode.set(expr, names);
  return names;
}

export function dependsOn(expr: Expr, name: string): boolean {
  return expr.kind === "symbol" ? expr.name === name : freeSymbols(expr).has(name);
}

/** A name like `base` that is free in none of `exprs`. */
export function freshName(base: string, exprs: readonly Expr[]): string {
  let name = base;
  while (exprs.some((expr) => dependsOn(expr, name))) name = `\\tilde{${name}}`;
  return name;
}

function hasAny(free: ReadonlySet<string>, names: Iterable<string>): boolean {
  for (const name of names) if (free.has(name)) return true;
  return false;
}

/** Replaces free symbols all at once, renaming bound variables that would capture a replacement's symbols. */
export function substitute<T extends Expr>(expr: T, values: ReadonlyMap<string, Expr>): T {
  if (expr.kind === "symbol") return (values.get(expr.name) ?? expr) as T;
  const free = freeSymbols(expr);
  if (!hasAny(free, values.keys())) return expr;
  const open = openVariable(expr);
  const bound = boundBy(expr);
  const used = open || bound.length > 0 ? [...values].filter(([name]) => free.has(name)) : [];
  if (open && used.some(([name, value]) => name === open || dependsOn(value, open))) {
    if (expr.kind === "derivative") return substitute({ ...expr, at: symbol(open) }, values);
    if (values.has(open)) throw new GaveUp("an antiderivative has no value at a point");
  }
  if (bound.length === 0) return mapChildren(expr, (child) => substitute(child, values));

  const replacements = used.map(([, value]) => value);
  const inner = new Map(used.filter(([name]) => !bound.includes(name)));
  const renamed = bound.map((name) => {
    if (![...inner].some(([other, value]) => !bound.includes(other) && dependsOn(value, name))) return name;
    const fresh = freshName(name, [...replacements, childrenOf(expr)[0]]);
    inner.set(name, symbol(fresh));
    return fresh;
  });
  let position = 0;
  const result = mapChildren(expr, (child) => substitute(child, position++ === 0 ? inner : values));
  return expr.kind === "set" ? { ...result, variables: renamed } : { ...result, variable: renamed[0] };
}

export function substituteOne<T extends Expr>(expr: T, name: string, value: Expr): T {
  return substitute(expr, new Map([[name, value]]));
}

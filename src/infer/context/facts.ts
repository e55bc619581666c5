// What the text has said that a name stands for.

import { sequenceKey } from "../../claims/definitions.ts";
import { Scope } from "../../claims/scope.ts";
import { add, multiply, symbol } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { isCallOf, isMoment, isOperator } from "../../expr/kinds.ts";
import { mapChildren, nodesOf, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, isAntiderivative, substituteOne, unknownsOf } from "../../expr/variables.ts";
import { entryOf } from "../../latex/entries.ts";
import { isAbstract, isName } from "../shapes.ts";

/** Where in a document something was said. */
export interface Origin {
  /** Counts statements. */
  readonly order: number;
  /** Counts formulas. */
  readonly formula: number;
  /** Counts examples, theorems, exercises and sections. */
  readonly episode: number;
  readonly labels: readonly string[];
}

export interface Fact {
  /** A name, or the key of a whole quantity such as `\mathrm{E}(X^2)`. */
  readonly key: string;
  readonly target: Expr;
  /** Those of a function, or the index of a sequence. */
  readonly parameters?: readonly string[];
  readonly value: Expr;
  /** The same name as its chain first gave it, before it was worked out. */
  readonly unworked?: Fact;
  /** The same episode has given the name another value before, so it may be changing again. */
  readonly isUnsteady?: boolean;
  /** The latest of those other values. */
  readonly formerValues?: readonly Expr[];
  readonly origin: Origin;
}

const NOTHING_DEFINED = Scope.initial();
const DIFFERENTIAL = "\\mathrm{d}";

export function isDifferential(name: string): boolean {
  return name.startsWith(DIFFERENTIAL);
}

export function isValue(fact: Fact): boolean {
  return unknownsOf(fact.value).size === 0 && (fact.value.kind !== "series" || fact.value.range !== undefined);
}

function isQuantity(expr: Expr): boolean {
  if (expr.kind === "power") return expr.base.kind === "symbol" && expr.exponent.kind === "number";
  if (isCallOf(expr, "transpose")) return expr.args[0].kind === "symbol";
  return isName(expr) || isMoment(expr) || (isOperator(expr) && isAbstract(expr));
}

function parametersOf(target: Expr, value: Expr): string[] | undefined {
  if (target.kind === "symbol") {
    const index = entryOf(target.name)?.indices[0];
    return index?.kind === "symbol" && /^[i-n]$/.test(index.name) && dependsOn(value, index.name)
      ? [index.name]
      : undefined;
  }
  if (target.kind !== "apply" || target.orders) return undefined;
  const names = target.args.flatMap((arg) => (arg.kind === "symbol" ? [arg.name] : []));
  return new Set(names).size === target.args.length && names.some((name) => dependsOn(value, name)) ? names : undefined;
}

/** The key under which a fact about this side is kept, if it can have one. */
export function factKeyOf(target: Expr): string | undefined {
  if (target.kind === "symbol") return target.name;
  return isQuantity(target) ? keyOf(target) : undefined;
}

export function factOf(target: Expr, value: Expr, origin: Origin): Fact | undefined {
  const plainKey = factKeyOf(target);
  if (plainKey === undefined || someNode(value, (node) => node.kind === "plusMinus" || node.kind === "tuple"))
    return undefined;
  const parameters = parametersOf(target, value);
  const sequence = parameters && target.kind === "symbol" ? entryOf(target.name)?.name : undefined;
  const name =
    sequence ?? (target.kind === "symbol" || (target.kind === "apply" && parameters) ? target.name : undefined);
  const isCircular =
    name === undefined
      ? someNode(value, (node) => node.kind === target.kind && keyOf(node) === plainKey)
      : unknownsOf(value).has(name) || unknownsOf(value).has(plainKey);
  if (isCircular) return undefined;
  return { key: sequence ? sequenceKey(sequence) : (name ?? plainKey), target, parameters, value, origin };
}

/** The keys of the facts that could bear on an expression. */
export function factKeysIn(expr: Expr): Set<string> {
  const keys = new Set<string>();
  for (const name of freeSymbols(expr)) {
    keys.add(name).add(name.replace(/'+$|^\\d+ot\{(.+)\}$/, "$1"));
    if (isDifferential(name)) keys.add(name.slice(DIFFERENTIAL.length));
    const entry = entryOf(name);
    if (entry) keys.add(sequenceKey(entry.name));
  }
  for (const node of nodesOf(expr)) {
    if (node.kind === "apply") keys.add(node.name);
    if (node.kind === "indexed") keys.add(sequenceKey(node.name));
    if (node.kind !== "symbol" && isQuantity(node)) keys.add(keyOf(node));
  }
  return keys;
}

/** A decimal that is put in for a name is exact, and no claim of rounding. */
function exactly(value: Expr): Expr {
  return rewriteUp(value, (node) =>
    node.kind === "number" && node.decimals ? { kind: "number", value: node.value, span: node.span } : node,
  );
}

/** With `u = g(x)`, `du` is `g'(x) dx` and an antiderivative in `u` is one in `x`. */
function withVariableChanged<T extends Expr>(expr: T, name: string, value: Expr): T {
  if (!dependsOn(expr, DIFFERENTIAL + name) && !someNode(expr, isAntiderivative)) return expr;
  const slope = (variable: string): Expr => ({ kind: "derivative", body: value, variable, order: 1 });
  const names = [...freeSymbols(value)];
  const differentiated = names.filter((other) => dependsOn(expr, DIFFERENTIAL + other));
  const integrated = nodesOf(expr).flatMap((node) =>
    node.kind === "integral" && names.includes(node.variable) ? [node.variable] : [],
  );
  const variable = integrated[0] ?? (names.length === 1 ? names[0] : undefined);
  return rewriteUp(expr, (node) => {
    if (node.kind === "symbol" && node.name === DIFFERENTIAL + name && differentiated.length > 0) {
      return add(...differentiated.map((other) => multiply(slope(other), symbol(DIFFERENTIAL + other))));
    }
    if (node.kind !== "integral" || !isAntiderivative(node) || node.variable !== name || !variable) return node;
    return { ...node, variable, body: multiply(substituteOne(node.body, name, value), slope(variable)) };
  });
}

/** Throws as the expansion of a `let` does. */
export function applyFact<T extends Expr>(expr: T, { key, target, parameters, value }: Fact): T {
  const body = exactly(value);
  if (target.kind !== "symbol" && !parameters) {
    const replace = (node: Expr): Expr =>
      node.kind === target.kind && keyOf(node) === key ? body : mapChildren(node, replace);
    return replace(expr) as T;
  }
  if (!parameters) return NOTHING_DEFINED.defining(key, { body }).expand(withVariableChanged(expr, key, body));
  // The scope makes a sequence of a name such as a_n by itself.
  const [name, definition] = target.kind === "symbol" ? [target.name, { body }] : [key, { parameters, body }];
  return NOTHING_DEFINED.defining(name, definition).expand(expr);
}

// Names such as y', \dot{y} and f_{xy}, read as derivatives of what `let` has defined.
import { symbol } from "../expr/build.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import type { Definition } from "./definitions.ts";
import type { Scope } from "./scope.ts";

const PRIMED = /^([^']+)('+)$/;
const DOTTED = /^\\(d+)ot\{(.+)\}$/;
const SUBSCRIPTED = /^([^_]+)_(.+)$/;
const LETTER = /\\[A-Za-z]+|[^{}\s]/g;

/** What a name differentiates, and by which variables in turn. */
interface Derivation {
  readonly base: string;
  readonly variables: readonly string[];
}

function variablesOf(base: string, scope: Scope): readonly string[] {
  const definition = scope.definitionOf(base);
  if (!definition?.body) return [];
  return definition.parameters ?? [...freeSymbols(scope.expandedOr(base))];
}

/** By the only variable of `base`, or else by the first usual one that it has. */
function repeated(base: string, order: number, usual: readonly string[], scope: Scope): Derivation | undefined {
  const own = variablesOf(base, scope);
  const variable = own.length === 1 ? own[0] : usual.find((name) => own.includes(name));
  return variable === undefined ? undefined : { base, variables: Array.from({ length: order }, () => variable) };
}

function derivationOf(name: string, scope: Scope): Derivation | undefined {
  const primed = PRIMED.exec(name);
  if (primed) return repeated(primed[1], primed[2].length, ["x", "t"], scope);
  const dotted = DOTTED.exec(name);
  if (dotted) return repeated(dotted[2], dotted[1].length, ["t"], scope);
  const [, base, subscript] = SUBSCRIPTED.exec(name) ?? [];
  const variables = subscript?.match(LETTER);
  return variables?.every((variable) => variablesOf(base, scope).includes(variable)) ? { base, variables } : undefined;
}

function definitionFor({ base, variables }: Derivation, isApplied: boolean, scope: Scope): Definition {
  const body = variables.reduce<Expr>(
    (inner, variable) => ({ kind: "derivative", body: inner, variable, order: 1 }),
    symbol(base),
  );
  const own = variablesOf(base, scope);
  const parameters = scope.definitionOf(base)?.parameters ?? (new Set(variables).size > 1 ? own : [variables[0]]);
  return { body, parameters: isApplied ? parameters : undefined };
}

/** The scope with a definition for each such name in `goal`, but those that `context` says something about. */
export function withDerivedNames(scope: Scope, goal: Expr, context: readonly Expr[]): Scope {
  const nameOf = (node: Expr): string | undefined => {
    if (node.kind === "apply") return node.name + "'".repeat(node.orders?.[0] ?? 0);
    return node.kind === "symbol" ? node.name : undefined;
  };
  const known = new Set(context.flatMap((part) => nodesOf(part)).map(nameOf));
  return nodesOf(goal).reduce((extended, node) => {
    const name = nameOf(node);
    const derivation = name && !known.has(name) && !scope.notation.symbols.has(name) && derivationOf(name, scope);
    return derivation ? extended.defining(name, definitionFor(derivation, node.kind === "apply", scope)) : extended;
  }, scope);
}

// Names such as y', f_{xy} and a_{11}, which take their meaning from a name that a directive has introduced.
import { symbol } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf, nodesOfAll } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { entryOf } from "../latex/entries.ts";
import { type Definition, sequenceKey } from "./definitions.ts";
import type { Scope } from "./scope.ts";

const PRIMED = /^([^']+)('+)$/;
const DOTTED = /^\\(d+)ot\{(.+)\}$/;
const SUBSCRIPTED = /^([^_]+)_(.+)$/;
const VECTOR_STYLES = ["mathbf", "boldsymbol", "vec"];
const INVERSE = "^{-1}";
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
  if (dotted)
    return variablesOf(dotted[2], scope).includes("t") || scope.definitionOf(dotted[2])?.parameters
      ? repeated(dotted[2], dotted[1].length, ["t"], scope)
      : undefined;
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

/** `x_i` as an entry of a declared `\mathbf{x}`, and `a_{ij}` as one of `A`. */
function entryMeaning(node: Expr, scope: Scope): readonly [string, Definition] | undefined {
  const entry = node.kind === "indexed" ? node : node.kind === "symbol" ? entryOf(node.name) : undefined;
  const isArray = (name: string): boolean => scope.notation.typeOf?.(name)?.kind === "array";
  if (!entry || !/^[a-z]$/.test(entry.name) || isArray(entry.name)) return undefined;
  const isPair = entry.indices.length === 2 || (node.kind === "symbol" && /_\{\d\d\}$/.test(node.name));
  const letter = isPair ? entry.name.toUpperCase() : entry.name;
  const array = [letter, ...VECTOR_STYLES.map((style) => `\\${style}{${letter}}`)].find(isArray);
  if (!array) return undefined;
  if (node.kind === "symbol") return [node.name, { body: symbol(array + node.name.slice(1)) }];
  const parameters = ["i", "j"].slice(0, entry.indices.length);
  return [
    sequenceKey(entry.name),
    { parameters, body: { kind: "indexed", name: array, indices: parameters.map(symbol) } },
  ];
}

function meaningOf(name: string, isApplied: boolean, scope: Scope): Definition | undefined {
  const inverted = name.endsWith(INVERSE) ? scope.definitionOf(name.slice(0, -INVERSE.length)) : undefined;
  if (inverted?.body) return { parameters: inverted.parameters, failure: `${name} needs a definition of its own` };
  const derivation = derivationOf(name, scope);
  return derivation && definitionFor(derivation, isApplied, scope);
}

/** The variable that a dot or prime on an undefined name refers to, where the problem shows one. */
function variableMeant(name: string, base: string, { goal, premises }: Problem, scope: Scope): string | undefined {
  const variables = new Set(nodesOf(goal).flatMap((node) => (node.kind === "derivative" ? node.variable : [])));
  const given = premises.filter((premise) => dependsOn(premise, base));
  const isOfDefinition = (other: string): boolean => scope.definitionOf(DOTTED.exec(other)?.[2] ?? "") !== undefined;
  if (DOTTED.test(name)) {
    const isOfTime = variables.has("t") || given.length > 0 || [...freeSymbols(goal)].some(isOfDefinition);
    return isOfTime ? "t" : undefined;
  }
  const candidates =
    variables.size > 0 ? [...variables] : ["x", "t"].filter((usual) => given.some((part) => dependsOn(part, usual)));
  return candidates.length === 1 && candidates[0] !== base && candidates[0] !== name ? candidates[0] : undefined;
}

/** In `\frac{d}{dt} x^2 = 2x\dot{x}`, the dot shows that `x` depends on `t`. */
function rateNamed(name: string, problem: Problem, scope: Scope): Definition | undefined {
  const [primed, dotted] = [PRIMED.exec(name), DOTTED.exec(name)];
  const [base, order] = primed ? [primed[1], primed[2].length] : dotted ? [dotted[2], dotted[1].length] : [];
  const variable = base && variableMeant(name, base, problem, scope);
  return base && order && variable ? { body: { kind: "derivative", body: symbol(base), variable, order } } : undefined;
}

/** The scope with a definition for each such name in the goal, but those that the problem says something else about. */
export function withDerivedNames(scope: Scope, problem: Problem): Scope {
  const nameOf = (node: Expr): string | undefined => {
    if (node.kind === "apply") return node.name + "'".repeat(node.orders?.[0] ?? 0);
    return node.kind === "symbol" ? node.name : undefined;
  };
  const known = new Set(nodesOfAll([...problem.premises, ...problem.assumptions]).map(nameOf));
  return nodesOf(problem.goal).reduce((extended, node) => {
    const entry = entryMeaning(node, scope);
    if (entry) return extended.defining(...entry);
    const name = nameOf(node);
    if (!name || known.has(name) || scope.notation.symbols.has(name)) return extended;
    const meaning =
      meaningOf(name, node.kind === "apply", scope) ??
      (node.kind === "symbol" ? rateNamed(name, problem, scope) : undefined);
    return meaning ? extended.defining(name, meaning) : extended;
  }, scope);
}

import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import type { Judge } from "../judge/judgement.ts";
import { joinLatex } from "../latex/spell.ts";
import { ifPossible } from "../support/errors.ts";
import { complexByParts, declaredComplex, showsImaginaryUnit } from "./complex-notation.ts";
import { differentialsIn, withDifferentialsTaken } from "./differentials.ts";
import { assumedOfEntries } from "./families.ts";
import { isBracketed, operandsOf } from "./prefixes.ts";
import type { Draft, Scope } from "./scope.ts";
import { declaredType } from "./types.ts";

export interface Rereading {
  readonly note: string;
  readonly scope: Scope;
  readonly rewrite?: (draft: Draft, scope: Scope, judge: Judge) => Draft;
  /** It is taken only if the claim then holds. */
  readonly isTentative?: boolean;
  /** Though tentative, it is the likelier, so its counterexample and repairs are the ones to show. */
  readonly mayRefute?: boolean;
}

interface FirstReading {
  /** Spares most formulas the test. */
  readonly cue: RegExp;
  readonly propose: (claim: Condition, scope: Scope, hasPremises: boolean) => Rereading | undefined;
}

/** Whether no directive has said anything about a name, or used it in a definition that the claim needs. */
export function isUnspoken(name: string, claim: Condition, scope: Scope): boolean {
  const { symbols, functions } = scope.notation;
  if (symbols.has(name) || functions.has(name) || scope.definitionOf(name)) return false;
  const used = ifPossible(() => scope.problemOf(claim).definitions) ?? [];
  const parts = [...scope.assumptions, ...[...used].flatMap(({ body }) => body ?? [])];
  return !parts.some((part) => dependsOn(part, name));
}

/** `E[X^2]` and `V(X)`, in italic letters. */
function asMoments(claim: Condition, scope: Scope): Rereading | undefined {
  const isVariable = (node: Expr): boolean => node.kind === "symbol" && /^(?:\\[a-z]+\{)?[X-Z]/.test(node.name);
  // Nobody brackets a lone factor, but E(1 + X) may be a product.
  const isOfVariable = (operand: Expr): boolean =>
    isVariable(operand.kind === "power" ? operand.base : operand) ||
    (isBracketed(operand, "[") && someNode(operand, isVariable));
  const isMoment = (letter: string): boolean => {
    const operands = operandsOf(letter, claim) ?? [];
    return (
      operands.some(isOfVariable) &&
      operands.every((operand) => isBracketed(operand)) &&
      isUnspoken(letter, claim, scope)
    );
  };
  return ["E", "V"].some(isMoment)
    ? { note: "with E and V as mean and variance", scope: scope.withConventions({ moments: true }) }
    : undefined;
}

export function asIncrements(claim: Condition, scope: Scope): Rereading | undefined {
  const bases = operandsOf("\\Delta", claim)?.map((operand) => (operand.kind === "power" ? operand.base : operand));
  const names = bases?.flatMap((base) => (base.kind === "symbol" && !isBracketed(base) ? base.name : []));
  if (!names || names.length !== bases?.length || !isUnspoken("\\Delta", claim, scope)) return undefined;
  if (names.some((name) => scope.definitionOf(name))) return undefined;
  const increments = names.map((name) => joinLatex("\\Delta", name));
  return {
    note: `with ${[...new Set(increments)].join(", ")} as one symbol each`,
    scope: scope.withSymbols(increments),
  };
}

export function asDifferentials(claim: Condition, scope: Scope): Rereading | undefined {
  const names = differentialsIn(claim);
  const isConstant = (name: string): boolean => freeSymbols(scope.expandedOr(name)).size === 0;
  if (!names || [...names].some(isConstant) || !isUnspoken("d", claim, scope)) return undefined;
  const note = "with d as a differential, and symbols that have none as constants";
  return { note, scope: scope.withConventions({ increments: true }), rewrite: withDifferentialsTaken };
}

/** Where a definition or premise ties the names after `d`, as in a substitution. A `dx^2` may be `d` times a square. */
function asSubstitution(claim: Condition, scope: Scope, hasPremises: boolean): Rereading | undefined {
  const names = [...(differentialsIn(claim) ?? [])];
  const isTied = (hasPremises && names.length > 1) || names.some((name) => scope.definitionOf(name)?.body);
  return isTied && !operandsOf("d", claim)?.some(({ kind }) => kind === "power")
    ? asDifferentials(claim, scope)
    : undefined;
}

function asComplex(claim: Condition, scope: Scope): Rereading | undefined {
  return showsImaginaryUnit(claim) && isUnspoken("i", claim, scope)
    ? { note: "with i as the imaginary unit", scope: scope.withConventions({ imaginaryUnit: true }) }
    : undefined;
}

export function withComplex(names: readonly string[], claim: Condition, scope: Scope): Rereading | undefined {
  const unspoken = names.filter((name) => isUnspoken(name, claim, scope));
  return unspoken.length > 0
    ? { note: `with ${unspoken.join(", ")} as complex`, scope: scope.assuming(unspoken.map(declaredComplex)) }
    : undefined;
}

export const OF_EVERY_ENTRY = "with what is assumed of one entry assumed of all";

/** After `A_i \in \mathbb{R}^{n \times n}`, the entries `A_1` and `A_2` do not commute. */
function asEntriesOfType(claim: Condition, scope: Scope): Rereading | undefined {
  const declarations = assumedOfEntries(claim, scope.assumptions).filter((condition) => {
    const declared = declaredType(condition);
    return declared?.type && declared.type.kind !== "random" && isUnspoken(declared.name, claim, scope);
  });
  return declarations.length > 0 ? { note: OF_EVERY_ENTRY, scope: scope.assuming(declarations) } : undefined;
}

/** Tried before the claim is judged, because reading these letters as real factors could prove what is false. */
export const FIRST_READINGS: readonly FirstReading[] = [
  { cue: /[EV]\s*(?:\\[a-zA-Z]+)?[[(]/, propose: asMoments },
  { cue: /\\Delta|Δ/, propose: (claim, scope, hasPremises) => (hasPremises ? undefined : asIncrements(claim, scope)) },
  { cue: /(?<![a-zA-Z]{2})d/, propose: asSubstitution },
  { cue: /\||vert|abs|Re|Im|[ℜℑ∈∉]|\\(?:not)?in\b/, propose: asComplex },
  { cue: /_\{?\d/, propose: asEntriesOfType },
  { cue: /Re|Im|[ℜℑ]/, propose: (claim, scope) => withComplex(complexByParts(claim), claim, scope) },
];

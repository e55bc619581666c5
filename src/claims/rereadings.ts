// Meanings that the form of a declared claim shows, beyond those that its directives give.
import { relation } from "../expr/build.ts";
import { nodesOf, nodesOfAll, someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import type { Judge } from "../judge/judgement.ts";
import { fixedArrayOf } from "../latex/entries.ts";
import { joinLatex } from "../latex/spell.ts";
import { isArrayOperation } from "../structures/arrays/expand.ts";
import { ifPossible } from "../support/errors.ts";
import type { Claim } from "./claim.ts";
import { withDerivedNames } from "./derived-names.ts";
import { differentialsIn, withDifferentialsTaken } from "./differentials.ts";
import { DOTS, withEllipsesFilled } from "./ellipses.ts";
import { isBracketed, operandsOf } from "./prefixes.ts";
import type { Draft, Scope } from "./scope.ts";

export interface Rereading {
  readonly note: string;
  readonly scope: Scope;
  readonly rewrite?: (draft: Draft, scope: Scope, judge: Judge) => Draft;
  /** It is taken only if the claim then holds. */
  readonly isTentative?: boolean;
}

interface FirstReading {
  /** Spares most formulas the test. */
  readonly cue: RegExp;
  readonly propose: (claim: Condition, scope: Scope, hasPremises: boolean) => Rereading | undefined;
}

/** Whether no directive has said anything about a name, or used it in a definition that the claim needs. */
function isUnspoken(name: string, claim: Condition, scope: Scope): boolean {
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

function asIncrements(claim: Condition, scope: Scope): Rereading | undefined {
  const bases = operandsOf("\\Delta", claim)?.map((operand) => (operand.kind === "power" ? operand.base : operand));
  const names = bases?.flatMap((base) => (base.kind === "symbol" && !isBracketed(base) ? base.name : []));
  if (!names || names.length !== bases?.length || !isUnspoken("\\Delta", claim, scope)) return undefined;
  const increments = names.map((name) => joinLatex("\\Delta", name));
  return {
    note: `with ${[...new Set(increments)].join(", ")} as one symbol each`,
    scope: scope.withSymbols(increments),
  };
}

function asDifferentials(
  claim: Condition,
  scope: Scope,
  accepts: (names: ReadonlySet<string>) => boolean,
): Rereading | undefined {
  const names = differentialsIn(claim);
  if (!names || !accepts(names) || !isUnspoken("d", claim, scope)) return undefined;
  const note = "with d as a differential, and symbols that have none as constants";
  return { note, scope: scope.withConventions({ increments: true }), rewrite: withDifferentialsTaken };
}

/** Tried before the claim is judged, because reading these letters as factors could prove what is false. */
export const FIRST_READINGS: readonly FirstReading[] = [
  { cue: /[EV]\s*(?:\\[a-zA-Z]+)?[[(]/, propose: asMoments },
  { cue: /\\Delta|Δ/, propose: asIncrements },
  {
    cue: /(?<![a-zA-Z]{2})d/,
    propose: (claim, scope, hasPremises) =>
      asDifferentials(
        claim,
        scope,
        (names) => (hasPremises && names.size > 1) || [...names].some((name) => scope.definitionOf(name)?.body),
      ),
  },
];

type SecondReading = (claim: Claim, scope: Scope, source: string) => Rereading | undefined;

/** A pattern that is only likely can bear a claim out, but cannot refute it. */
function ofEllipses(isTentative: boolean): SecondReading {
  return ({ judgement }, scope, source) =>
    judgement.verdict === "unchecked" && DOTS.test(source)
      ? {
          note: "with the dots filled in by the pattern of the terms around them",
          scope: scope.withConventions({ ellipses: true }),
          rewrite: (draft, inner, judge) => withEllipsesFilled(draft, inner, judge, isTentative),
          isTentative,
        }
      : undefined;
}

const ofDifferentials: SecondReading = ({ reading }, scope) =>
  reading && !scope.notation.increments ? asDifferentials(reading, scope, () => true) : undefined;

/** Beside `f'(x)`, the `f(x)` is no product. */
const ofPrimedFunctions: SecondReading = ({ reading }, scope) => {
  if (!reading) return undefined;
  const names = nodesOf(reading).flatMap((node) =>
    node.kind === "apply" && node.orders && isUnspoken(node.name, reading, scope) ? node.name : [],
  );
  return names.some((name) => operandsOf(name, reading)?.some((operand) => isBracketed(operand)))
    ? { note: `with ${[...new Set(names)].join(", ")} as functions`, scope: scope.withFunctions(names) }
    : undefined;
};

/** A free `y'` or `f_x` means what the name suggests, where `y` or `f` is known. */
const ofDerivedNames: SecondReading = ({ problem }, scope) => {
  const derived = problem ? withDerivedNames(scope, problem) : scope;
  const note = "with the primes, dots and subscripts of known names read as operations";
  return derived === scope ? undefined : { note, scope: derived };
};

/** `1_n`, `0_n` and `I_n` show their own sizes. */
const ofFixedArrays: SecondReading = ({ problem }, scope) => {
  if (!problem || !someNode(problem.goal, isArrayOperation)) return undefined;
  const sizes = nodesOfAll([problem.goal, ...problem.premises]).flatMap((node) => {
    const shape = node.kind === "symbol" && !problem.types.has(node.name) ? fixedArrayOf(node.name)?.shape : undefined;
    return shape?.length ? [relation(node, "in", { kind: "numberSet", name: "R", shape })] : [];
  });
  return sizes.length > 0
    ? { note: "with subscripts of 0, 1 and I as sizes", scope: scope.assuming(sizes) }
    : undefined;
};

/** Symbols are real, but a claim that fails for a real `i` of which nothing was said may mean the imaginary unit. */
const ofImaginaryUnit: SecondReading = ({ judgement, problem }, scope) => {
  if (judgement.verdict !== "refuted" || !problem || !dependsOn(problem.goal, "i")) return undefined;
  if (problem.types.has("i") || problem.assumptions.some((condition) => dependsOn(condition, "i"))) return undefined;
  const isPhase = (node: Expr): boolean =>
    node.kind === "power" && node.base.kind === "constant" && dependsOn(node.exponent, "i");
  const isTentative = !someNode(problem.goal, isPhase);
  return { note: "with i as the imaginary unit", scope: scope.withConventions({ imaginaryUnit: true }), isTentative };
};

/** Tried in turn while the claim does not hold. */
export const SECOND_READINGS: readonly SecondReading[] = [
  ofEllipses(false),
  ofEllipses(true),
  ofDifferentials,
  ofPrimedFunctions,
  ofDerivedNames,
  ofFixedArrays,
  ofImaginaryUnit,
];

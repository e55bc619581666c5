// What else a declared claim may mean, where it does not hold as it was first read.
import { call, negate, ONE, relation } from "../expr/build.ts";
import { isCallOf } from "../expr/kinds.ts";
import { nodesOf, nodesOfAll, someNode } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { entryOf, fixedArrayOf, linkEntries } from "../latex/entries.ts";
import { isArrayOperation } from "../structures/arrays/expand.ts";
import { lawOf } from "../structures/random/distributions.ts";
import type { Claim } from "./claim.ts";
import { complexByConjugates, isCycling, isImaginaryTerm, isPhase } from "./complex-notation.ts";
import { withDerivedNames } from "./derived-names.ts";
import { DOTS, withEllipsesFilled } from "./ellipses.ts";
import { assumedOfEntries } from "./families.ts";
import { meanNamed } from "./means.ts";
import { isBracketed, operandsOf } from "./prefixes.ts";
import {
  asDifferentials,
  asIncrements,
  isUnspoken,
  OF_EVERY_ENTRY,
  type Rereading,
  withComplex,
} from "./rereadings.ts";
import type { Scope } from "./scope.ts";

type SecondReading = (claim: Claim, scope: Scope, source: string) => Rereading | undefined;

const COUNTING_FUNCTIONS = ["factorial", "binomial", "floor", "ceiling"];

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
  reading && !scope.notation.increments ? asDifferentials(reading, scope) : undefined;

const ofIncrements: SecondReading = ({ reading }, scope) => reading && asIncrements(reading, scope);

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

/** What is assumed of `A` bears on a claim that has only entries such as `A_{12}`. */
const ofEntries: SecondReading = ({ problem }, scope) => {
  const names = problem ? [...freeSymbols(problem.goal)] : [];
  const arrays = [...(problem?.types ?? [])].flatMap(([name, type]): Expr[] => {
    const isEntry = (other: string): boolean =>
      entryOf(other)?.name === name && /_\{?[1-9]+\}?$/.test(other) && !problem?.types.has(other);
    return type.kind === "array" && !names.includes(name) && names.some(isEntry)
      ? [{ kind: "indexed", name, indices: type.shape }]
      : [];
  });
  const rewrite: Rereading["rewrite"] = (draft) => ({
    ...draft,
    claim: linkEntries(arrays)(scope.expand(draft.claim)),
  });
  return arrays.length > 0 ? { note: "with subscripts as entries of the declared array", scope, rewrite } : undefined;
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

/** The letters among `names` that a refuted claim has free, and of which nothing was said. */
function unspokenAmong(names: readonly string[], { judgement, problem, scope }: Claim): string[] {
  if (judgement.verdict !== "refuted" || !problem) return [];
  const assumed = [...problem.assumptions, ...(scope?.assumptions ?? [])];
  const isSpoken = (name: string): boolean =>
    problem.types.has(name) || scope?.notation.symbols.has(name) || assumed.some((part) => dependsOn(part, name));
  return names.filter((name) => dependsOn(problem.goal, name) && !isSpoken(name));
}

function hasNode({ problem }: Claim, test: (node: Expr) => boolean): boolean {
  return problem !== undefined && someNode(problem.goal, test);
}

/** Symbols are real, but a claim that fails for a real `i` may mean the imaginary unit. */
const ofImaginaryUnit: SecondReading = (claim, scope) => {
  const [name] = unspokenAmong(["i", "j", "\\imath"], claim);
  if (!name) return undefined;
  const note = `with ${name} as the imaginary unit`;
  const complex = scope.withConventions({ imaginaryUnit: true });
  if (name !== "i")
    return { note, scope: complex.defining(name, { body: { kind: "constant", name: "i" } }), isTentative: true };
  const isOfCounting = (node: Expr): boolean =>
    node.kind === "relation" ? node.operator !== "=" : node.kind === "series" || isCallOf(node, ...COUNTING_FUNCTIONS);
  const isAlone = claim.problem && freeSymbols(claim.problem.goal).size === 1 && !hasNode(claim, isOfCounting);
  const isSure = isAlone || hasNode(claim, isPhase) || (hasNode(claim, isCycling) && !hasNode(claim, isOfCounting));
  return { note, scope: complex, isTentative: !isSure, mayRefute: hasNode(claim, isImaginaryTerm) };
};

const ofMeans: SecondReading = (claim, scope) => {
  const goal = claim.problem?.goal;
  const means = unspokenAmong(goal ? [...freeSymbols(goal)] : [], claim).flatMap((name) => {
    const body = goal && !claim.problem?.premises.some((premise) => dependsOn(premise, name)) && meanNamed(name, goal);
    return body ? [{ name, body }] : [];
  });
  if (means.length === 0) return undefined;
  return {
    note: `with ${means.map(({ name }) => name).join(", ")} as the mean of the entries`,
    scope: means.reduce((extended, { name, body }) => extended.defining(name, { body }), scope),
    isTentative: true,
    mayRefute: true,
  };
};

const ofConjugates: SecondReading = ({ judgement, reading }, scope) => {
  const rereading =
    reading && judgement.verdict === "refuted" && withComplex(complexByConjugates(reading), reading, scope);
  return rereading ? { ...rereading, isTentative: true, mayRefute: true } : undefined;
};

const ofFamilies: SecondReading = ({ judgement, problem }, scope) => {
  const conditions =
    problem && judgement.verdict === "refuted" ? assumedOfEntries(problem.goal, scope.assumptions) : [];
  return conditions.length > 0
    ? { note: OF_EVERY_ENTRY, scope: scope.assuming(conditions), isTentative: true }
    : undefined;
};

const ofEulersConstant: SecondReading = (claim, scope) => {
  const mayYieldIt = (node: Expr): boolean =>
    node.kind === "call" ? /^(digamma|Gamma)$/.test(node.name) : /^(limit|series|integral)$/.test(node.kind);
  if (unspokenAmong(["\\gamma"], claim).length === 0 || !hasNode(claim, mayYieldIt)) return undefined;
  const body = negate(call("digamma", ONE));
  return { note: "with \\gamma as Euler's constant", scope: scope.defining("\\gamma", { body }), isTentative: true };
};

/** Beside a bare `\Gamma`, the `\Gamma(t - s)` may be a product. */
const ofBareLetters: SecondReading = ({ reading }, scope) => {
  const names = ["\\Gamma", "\\Phi", "\\psi"].filter((name) => reading && dependsOn(reading, name));
  return names.length > 0
    ? { note: `with ${names.join(", ")} as a factor`, scope: scope.withSymbols(names), isTentative: true }
    : undefined;
};

/** `X \sim \mathrm{Bern}(p)` bounds `p`, also in a claim without `X`. */
const ofLaws: SecondReading = ({ judgement }, scope) => {
  const bounds = scope.assumptions.flatMap((assumption) => {
    const isOfLaw =
      judgement.verdict === "refuted" && assumption.kind === "relation" && assumption.right.kind === "distribution";
    return isOfLaw ? (lawOf(assumption.right)?.requires ?? []) : [];
  });
  const note = "with parameters in the range that their distribution needs";
  return bounds.length > 0 ? { note, scope: scope.assuming(bounds), isTentative: true } : undefined;
};

/** Tried in turn while the claim does not hold. */
export const SECOND_READINGS: readonly SecondReading[] = [
  ofEllipses(false),
  ofEllipses(true),
  ofDifferentials,
  ofIncrements,
  ofPrimedFunctions,
  ofDerivedNames,
  ofEntries,
  ofFixedArrays,
  ofFamilies,
  ofMeans,
  ofConjugates,
  ofImaginaryUnit,
  ofEulersConstant,
  ofBareLetters,
  ofLaws,
];

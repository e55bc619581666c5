// The order in which the methods for inequalities are tried.
import { signOfConstant } from "../../enclosure/sign.ts";
import type { Condition } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import { attempt } from "../../support/errors.ts";
import type { Step } from "../proof.ts";
import { byLinearArithmetic, byProducts } from "./combination.ts";
import { byFactors, stepsByPlainSigns } from "./factors.ts";
import { type Inequality, keyOfInequality, signed, stepTo } from "./inequality.ts";
import { byInduction, byInductionOnSums, byWholeness } from "./integers.ts";
import { byExponentials, byLogs, byLogsOfSides, byRadicals } from "./inverses.ts";
import { byMonotonicity, byMonotonicityAsWritten } from "./monotonic.ts";
import { byOrderings } from "./orderings.ts";
import { byPieces, isCrowded } from "./piecewise.ts";
import { byBounds, byDiscriminant } from "./polynomials.ts";
import { Region } from "./region.ts";
import { firstResult, type Method, Search } from "./search.ts";
import { bySubdivision } from "./subdivision.ts";
import { byTangents } from "./tangents.ts";
import { varies } from "./terms.ts";
import { bySturm } from "./univariate.ts";

/** A method, and the least depth of search that it is worth. */
type Entry = readonly [method: Method, depth: number];

/** For a method that sets no goals at a lesser depth, and so would only fail again at a greater one. */
function once(method: Method): Method {
  return (goal, search) => {
    const { failures } = search.region;
    const failed = failures.get(method) ?? new Set();
    const steps = failed.has(keyOfInequality(goal)) ? undefined : method(goal, search);
    if (!steps) failures.set(method, failed.add(keyOfInequality(goal)));
    return steps;
  };
}

/** Among several absolute values, these cost less than a search for the plain sign. */
const FOR_MANY_PIECES: readonly Entry[] = [
  [once(byLinearArithmetic), 0],
  [byPieces, 1],
];

/** For a goal as it was written, whose shape the normal form would lose. */
const BEFORE_FACTORING: readonly Entry[] = [
  [byInductionOnSums, 1],
  [byTangents, 1],
  [byLogsOfSides, 1],
  [byMonotonicityAsWritten, 1],
];

const FOR_ONE_FACTOR: readonly Entry[] = [
  [once(byLinearArithmetic), 0],
  [once(bySturm), 0],
  [byLogs, 0],
  [byPieces, 1],
  [byRadicals, 1],
  [byDiscriminant, 1],
  [byBounds, 1],
  [byMonotonicity, 1],
  [byInduction, 1],
  [byExponentials, 1],
  [byWholeness, 1],
  [once(byOrderings), 2],
  [once(byProducts), 2],
  [bySubdivision, 2],
];

/** For a product or quotient whose factors did not settle it. */
const AFTER_FACTORING: readonly Entry[] = [
  [byMonotonicity, 2],
  [byInduction, 2],
  [bySubdivision, 2],
];

function tryEach(entries: readonly Entry[], goal: Inequality, search: Search): Step[] | undefined {
  return firstResult(entries, ([method, depth]) =>
    search.depth >= depth ? attempt(() => method(goal, search)) : undefined,
  );
}

const byEnclosure: Method = (goal, { algebra }) => {
  const sign = signOfConstant(goal.expr) ?? (algebra.isZero(goal.expr) ? 0 : undefined);
  return sign === 1 || (sign === 0 && !goal.strict) ? [stepTo("evaluate", goal, algebra)] : undefined;
};

const byAnyMethod: Method = (goal, search) => {
  const { algebra } = search;
  if (search.depth > 0 && search.region.samples.refute(goal)) return undefined;
  const piecewise = isCrowded(goal.expr) ? tryEach(FOR_MANY_PIECES, goal, search) : undefined;
  if (piecewise) return piecewise;
  const { negative, zero, positive } = algebra.signsOf(goal.expr);
  if (!negative && !(zero && goal.strict)) return stepsByPlainSigns(goal, algebra);
  if (!positive && (goal.strict || !zero)) return undefined;
  if (!varies(goal.expr)) return byEnclosure(goal, search);

  const written = tryEach(BEFORE_FACTORING, goal, search);
  if (written) return written;
  const factored = algebra.factor(goal.expr);
  const [first, ...others] = factored.factors;
  if (!first) return byEnclosure({ ...goal, expr: algebra.simplify(goal.expr) }, search);
  if (first.exponent !== 1 || others.length > 0) {
    return byFactors(goal, factored, search) ?? tryEach(AFTER_FACTORING, goal, search);
  }
  const single = { ...goal, expr: signed(factored.coefficient.sign, first.base) };
  return varies(single.expr) ? tryEach(FOR_ONE_FACTOR, single, search) : byEnclosure(single, search);
};

export function startSearch(
  facts: readonly Condition[],
  integers: readonly string[],
  budget: Budget,
  depth: number,
): Search {
  return new Search(Region.of(facts, integers, budget), depth, byAnyMethod);
}

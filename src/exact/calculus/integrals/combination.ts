// A linear combination of integrals, each of which has a value, may always be joined into one.
import { symbol, ZERO } from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import { boundBy, mapChildren } from "../../../expr/traverse.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { dependsOn, freshName, substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import type { Rewrite } from "../../rewrite.ts";
import { minus, negative, plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { showsEqual } from "../forms/parameters.ts";
import { boundsOn, inOrder } from "../ranges/piece.ts";
import { pulledBack } from "./change-of-variable.ts";
import type { Definite } from "./definite.ts";

interface Combination {
  /** All in one variable, with their coefficients taken inside. */
  readonly integrals: readonly Definite[];
  readonly rest: Expr;
}

const MOST_INTEGRALS = 8;

function asCombination(expr: Expr, variable: string, algebra: Algebra): Combination | undefined {
  const found = new Map<string, Definite>();
  const hide = (node: Expr): Expr => {
    if (node.kind !== "integral" || !node.range) return boundBy(node).length > 0 ? node : mapChildren(node, hide);
    const name = `integral ${[...found.values()].findIndex((other) => sameTree(other, node)) + 1 || found.size + 1}`;
    found.set(name, { ...node, range: node.range });
    return symbol(name);
  };
  let rest = hide(expr);
  if (found.size === 0 || found.size > MOST_INTEGRALS) return undefined;
  const integrals: Definite[] = [];
  for (const [name, { body, variable: own, range }] of found) {
    const [constant = ZERO, weight = ZERO, ...higher] = algebra.coefficientsIn(rest, symbol(name)) ?? [
      rest,
      ZERO,
      ZERO,
    ];
    if (higher.length > 0 || [...found.keys()].some((other) => dependsOn(weight, other))) return undefined;
    const weighted = inBasicTerms(times(weight, substituteOne(body, own, symbol(variable))), variable);
    integrals.push({ kind: "integral", body: weighted, variable, range });
    rest = constant;
  }
  return [...found.keys()].some((name) => dependsOn(rest, name)) ? undefined : { integrals, rest };
}

function isNothing({ body, variable, range }: Definite, algebra: Algebra): boolean {
  const ordered = inOrder(range, algebra);
  if (showsEqual(range.from, range.to, algebra)) return true;
  return algebra.assuming(ordered ? boundsOn(variable, ordered, "<") : []).isZero(body);
}

type Joining = (first: Definite, second: Definite, algebra: Algebra) => Definite | undefined;

const overOneRange: Joining = (first, { body, range }, algebra) =>
  showsEqual(first.range.from, range.from, algebra) && showsEqual(first.range.to, range.to, algebra)
    ? { ...first, body: plus(first.body, body) }
    : undefined;

const endToEnd: Joining = (first, { body, range }, algebra) => {
  const { from, to } = first.range;
  const meeting: Range | false =
    (showsEqual(to, range.from, algebra) && { from, to: range.to }) ||
    (showsEqual(range.to, from, algebra) && { from: range.from, to });
  return meeting && algebra.isZero(minus(first.body, body)) ? { ...first, range: meeting } : undefined;
};

function reversed(integral: Definite): Definite {
  return { ...integral, body: negative(integral.body), range: { from: integral.range.to, to: integral.range.from } };
}

function joinedAll(integrals: readonly Definite[], algebra: Algebra): readonly Definite[] {
  const left = integrals.filter((integral) => !isNothing(integral, algebra));
  for (const join of [overOneRange, endToEnd]) {
    for (const [at, first] of left.entries()) {
      for (const second of left.slice(at + 1)) {
        const pair = join(first, second, algebra) ?? join(first, reversed(second), algebra);
        if (pair) return joinedAll([pair, ...left.filter((each) => each !== first && each !== second)], algebra);
      }
    }
  }
  return left;
}

interface Joined extends Combination {
  /** The same before they were joined. */
  readonly separate: readonly Definite[];
  /** It knows nothing of their variable. */
  readonly known: Algebra;
}

export function joinedIntegrals(expr: Expr, algebra: Algebra): Joined | undefined {
  const variable = freshName("x", [expr, ...algebra.facts]);
  const known = algebra.forgetting(variable);
  const found = asCombination(expr, variable, known);
  return found && { integrals: joinedAll(found.integrals, known), separate: found.integrals, rest: found.rest, known };
}

/** An expression equal to `expr` in which integrals have been joined, or have cancelled. */
export function combined(expr: Expr, algebra: Algebra): Rewrite | undefined {
  const found = joinedIntegrals(expr, algebra);
  if (!found) return undefined;
  const { integrals: joined, separate, rest, known } = found;
  const pair = joined.length > 0 && [separate, joined].find((each) => each.length === 2);
  for (const [own, other] of pair && known.isZero(rest) ? [pair, pair.toReversed()] : []) {
    for (const body of pulledBack(other, own, known)) {
      if (isNothing({ ...own, body: plus(own.body, body) }, known)) return { expr: rest, move: "change the variable" };
    }
  }
  return joined.length < separate.length ? { expr: plus(...joined, rest), move: "join the integrals" } : undefined;
}

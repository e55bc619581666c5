// Answers that depend on a parameter's sign. A method simply asks for the sign; where the facts do not give it,
// `byCases` runs the method again for each possibility.

import { anyOf, infiniteSign, literalValue, relation, symbol, ZERO } from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Comparison, Condition, Expr, RelationNode } from "../../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../../expr/variables.ts";
import { catching, GaveUp } from "../../../support/errors.ts";
import type { Algebra, Signs } from "../../algebra/interface.ts";
import { minus, negative, over, tidy } from "./arithmetic.ts";

export type Sign = -1 | 0 | 1;

/** The expression in hand has been shown to have no value: it diverges, or lies outside a domain. */
export class NoValue extends GaveUp {}

/** One of the comparisons of `constant` with zero holds, and the answer depends on which. */
class Unsettled extends GaveUp {
  constructor(
    readonly constant: Expr,
    readonly comparisons: readonly Comparison[],
  ) {
    super("the sign of a constant is not known");
  }
}

const MOST_SPLITS = 4;

function signsOfConstant(constant: Expr, algebra: Algebra): Signs {
  const sign = literalValue(constant)?.sign;
  return sign === undefined ? algebra.signsOf(constant) : { negative: sign < 0, zero: sign === 0, positive: sign > 0 };
}

export function onlySign({ negative, zero, positive }: Signs): Sign | undefined {
  if (Number(negative) + Number(zero) + Number(positive) !== 1) return undefined;
  return negative ? -1 : zero ? 0 : 1;
}

export function knownSign(constant: Expr, algebra: Algebra): Sign | undefined {
  return onlySign(signsOfConstant(constant, algebra));
}

/** Cases on a factor are simpler, and serve later questions too. */
function openFactor(constant: Expr, algebra: Algebra, isOpen: (signs: Signs) => boolean): Expr {
  return algebra.factor(constant).factors.find(({ base }) => isOpen(algebra.signsOf(base)))?.base ?? constant;
}

export function signOf(constant: Expr, algebra: Algebra): Sign {
  const sign = knownSign(constant, algebra);
  if (sign !== undefined) return sign;
  if (algebra.isZero(constant)) return 0;
  const factor = openFactor(constant, algebra, (signs) => onlySign(signs) === undefined);
  throw new Unsettled(factor, [">", "<", "="]);
}

export function isNonZero(constant: Expr, algebra: Algebra): boolean {
  const signs = signsOfConstant(constant, algebra);
  if (!signs.zero) return true;
  if (onlySign(signs) === 0 || algebra.isZero(constant)) return false;
  const factor = openFactor(constant, algebra, ({ zero }) => zero);
  throw new Unsettled(isCallOf(factor, "abs") ? factor.args[0] : factor, ["!=", "="]);
}

/** What has been shown of how the first compares with the second. Either may be infinite. */
export function shownOrder(first: Expr, second: Expr, algebra: Algebra): { isAtMost: boolean; isAtLeast: boolean } {
  const [low, high] = [infiniteSign(first), infiniteSign(second)];
  if (low || high || sameTree(first, second)) return { isAtMost: low <= high, isAtLeast: low >= high };
  const { negative, positive } = signsOfConstant(minus(second, first), algebra);
  return { isAtMost: !negative, isAtLeast: !positive };
}

export function showsAtMost(low: Expr, high: Expr, algebra: Algebra): boolean {
  return shownOrder(low, high, algebra).isAtMost;
}

/** Whether two values, either of which may be infinite, have been shown equal. */
export function showsEqual(first: Expr, second: Expr, algebra: Algebra): boolean {
  if (infiniteSign(first) || infiniteSign(second)) return infiniteSign(first) === infiniteSign(second);
  return sameTree(first, second) || algebra.isZero(minus(first, second));
}

/** True where `low <= high`, and false where `low >= high`. */
export function isAtMost(low: Expr, high: Expr, algebra: Algebra): boolean {
  const order = shownOrder(low, high, algebra);
  if (order.isAtMost || order.isAtLeast) return order.isAtMost;
  const gap = minus(high, low);
  const factor = openFactor(gap, algebra, (signs) => signs.negative && signs.positive);
  throw new Unsettled(factor, [">=", "<"]);
}

/** The first answer that one of the methods gives. A question about a parameter is put only if none answers. */
export function firstAnswerIfAny<T>(methods: Iterable<() => T | undefined>): T | undefined {
  let question: Unsettled | undefined;
  for (const method of methods) {
    try {
      const answer = method();
      if (answer !== undefined) return answer;
    } catch (error) {
      if (!(error instanceof GaveUp) || error instanceof NoValue) throw error;
      if (error instanceof Unsettled) question ??= error;
    }
  }
  if (question) throw question;
  return undefined;
}

export function firstAnswer<T>(methods: Iterable<() => T | undefined>): T {
  const answer = firstAnswerIfAny(methods);
  if (answer === undefined) throw new GaveUp("no method applies");
  return answer;
}

/** Undefined where `work` shows that there is no value. */
export const valueIfAny = catching(NoValue);

export interface Outcome {
  readonly expr: Expr;
  /** Without these there is no value. */
  readonly conditions: readonly Condition[];
}

type Method<T> = (node: T, algebra: Algebra) => Expr;

/** The node and the facts where `constant` is zero, with one parameter fewer if it can be solved for. */
function whereZero<T extends Expr>(constant: Expr, node: T, algebra: Algebra): [T, Algebra] {
  for (const name of freeSymbols(constant)) {
    const [offset, slope, ...higher] = algebra.coefficientsIn(constant, symbol(name)) ?? [];
    if (!slope || higher.length > 0 || dependsOn(offset, name) || !knownSign(slope, algebra)) continue;
    const value = tidy(over(negative(offset), slope), algebra);
    const facts = algebra.facts.filter((fact) => dependsOn(fact, name)).map((fact) => substituteOne(fact, name, value));
    return [substituteOne(node, name, value), algebra.forgetting(name).assuming(facts)];
  }
  return [node, algebra.assuming([relation(constant, "=", ZERO)])];
}

function possibleCases({ constant, comparisons }: Unsettled, algebra: Algebra): RelationNode[] {
  const { negative, zero, positive } = algebra.signsOf(constant);
  const isPossible: Partial<Record<Comparison, boolean>> = { "<": negative, "=": zero, ">": positive };
  return comparisons.filter((each) => isPossible[each] ?? true).map((each) => relation(constant, each, ZERO));
}

function joined(
  branches: readonly (Outcome & { condition: Condition })[],
  isTotal: boolean,
  algebra: Algebra,
): Outcome {
  if (branches.length === 0) throw new NoValue("no case has a value");
  const [first] = branches;
  const needs = branches.map(({ condition, conditions }): Condition => {
    return conditions.length === 0
      ? condition
      : { kind: "logic", operator: "and", operands: [condition, ...conditions] };
  });
  const conditions = isTotal && branches.every((branch) => branch.conditions.length === 0) ? [] : [anyOf(needs)];
  // Equal forms may differ in their domains, so only a number stands for others than itself.
  const isEverywhereDefined = infiniteSign(first.expr) !== 0 || literalValue(first.expr) !== undefined;
  const agrees = ({ expr }: Outcome): boolean =>
    isEverywhereDefined ? showsEqual(expr, first.expr, algebra) : sameTree(expr, first.expr);
  if (branches.every(agrees)) return { expr: first.expr, conditions };
  if (branches.some(({ expr }) => infiniteSign(expr))) throw new GaveUp("the value is infinite in some cases only");
  const last = branches.length - 1;
  const cases = branches.map(({ expr, condition }, index) => ({ value: expr, ...(index < last && { condition }) }));
  return { expr: { kind: "cases", branches: cases }, conditions };
}

/** The value of `node` by `method`, as `cases` where it depends on the signs of parameters. */
export function byCases<T extends Expr>(node: T, algebra: Algebra, method: Method<T>, splits = 0): Outcome {
  let question: Unsettled;
  try {
    return { expr: method(node, algebra), conditions: [] };
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    question = error;
  }
  const names = [...freeSymbols(question.constant)];
  const isOfParameters = names.length > 0 && names.every((name) => dependsOn(node, name));
  if (!isOfParameters || splits === MOST_SPLITS) throw new GaveUp(question.message);
  const cases = possibleCases(question, algebra);
  const branches = cases.flatMap((condition) => {
    const [special, known]: [T, Algebra] =
      condition.operator === "=" ? whereZero(condition.left, node, algebra) : [node, algebra.assuming([condition])];
    const outcome = valueIfAny(() => byCases(special, known, method, splits + 1));
    return outcome ? [{ ...outcome, condition }] : [];
  });
  return joined(branches, branches.length === cases.length, algebra);
}

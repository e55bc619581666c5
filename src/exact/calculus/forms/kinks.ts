// Where the rules of differentiation give no slope, although the expression has a value and may have a slope too.
import { literalValue } from "../../../expr/build.ts";
import { relationsIn } from "../../../expr/conditions.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { boundBy, childrenOf } from "../../../expr/traverse.ts";
import type { CasesNode, Expr, IntegralNode, PowerNode } from "../../../expr/tree.ts";
import { dependsOn, isAntiderivative, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus } from "./arithmetic.ts";
import { inBasicTerms, isJump, varyingParts } from "./basic-terms.ts";
import { guardsOf } from "./guards.ts";
import { polynomialIn } from "./polynomial.ts";

/** The rules fail where `of` is zero. */
export interface Kink {
  readonly of: Expr;
  /** What is known where it stands, which may be under a sum. */
  readonly algebra: Algebra;
  /** It is the base of a power with a symbolic exponent, whose slope at a zero is the limit of those around it. */
  readonly isMild?: boolean;
}

const MOST_SLOPES = 3;

function bordersOf({ branches }: CasesNode, variable: string): Expr[] {
  const relations = branches.flatMap(({ condition }) => (condition ? relationsIn(condition) : []));
  return relations.filter((each) => dependsOn(each, variable)).map(({ left, right }) => minus(left, right));
}

/** An integral has a slope at some points where its integrand has a gap or a jump. */
function breaksAtEnds({ body, variable: inner, range }: IntegralNode, variable: string, algebra: Algebra): Expr[] {
  const breaks = varyingParts(inBasicTerms(body, inner), inner).flatMap((part) => {
    if (part.kind === "cases") return bordersOf(part, inner);
    const guards = attempt(() => guardsOf(part, inner, algebra.forgetting(inner))) ?? [];
    return guards.filter(({ isContinuousAtZero }) => !isContinuousAtZero).map(({ of }) => of);
  });
  const moving = range ? [range.from, range.to].filter((end) => dependsOn(end, variable)) : [];
  return moving.flatMap((end) => breaks.map((of) => substituteOne(of, inner, end)));
}

function mayFailAtZero({ exponent }: PowerNode, variable: string, order: number, algebra: Algebra): boolean {
  const literal = literalValue(exponent);
  if (literal) return !literal.isInteger && literal.sign > 0 && literal.toNumber() < order;
  const { zero, positive } = algebra.signsOf(exponent);
  return dependsOn(exponent, variable) || zero || (positive && (order > 1 || !algebra.isInteger(exponent)));
}

function ownKinks(node: Expr, variable: string, order: number, algebra: Algebra): Expr[] {
  switch (node.kind) {
    case "cases":
      return bordersOf(node, variable);
    case "series":
      return node.operator === "product" ? [node] : [];
    case "integral":
      return breaksAtEnds(node, variable, algebra);
    case "power":
      return mayFailAtZero(node, variable, order, algebra) ? [node.base] : [];
    case "call": {
      const guards = attempt(() => guardsOf(node, variable, algebra)) ?? [];
      return guards.filter(({ isContinuousAtZero }) => isContinuousAtZero || isJump(node)).map(({ of }) => of);
    }
    default:
      return [];
  }
}

/** Of the derivatives up to `order`. */
export function kinksOf(expr: Expr, variable: string, order: number, outside: Algebra): Kink[] {
  const collect = (node: Expr, algebra: Algebra): Kink[] => {
    if (!dependsOn(node, variable) || isAntiderivative(node)) return [];
    const isMild = node.kind === "power" && !literalValue(node.exponent);
    const bound = boundBy(node);
    const inside = bound.reduce((known, name) => known.forgetting(name), algebra);
    return [
      ...ownKinks(node, variable, order, algebra).map((of) => ({ of, algebra, isMild })),
      ...childrenOf(node).flatMap((child, position) => {
        if (position > 0) return collect(child, algebra);
        return bound.includes(variable) ? [] : collect(child, inside);
      }),
    ];
  };
  return collect(inBasicTerms(expr, variable), outside);
}

/** Whether it is shown to be zero on no whole interval of the variable, whatever the parameters are. */
export function isIsolated({ of, algebra }: Kink, variable: string, slopes = MOST_SLOPES): boolean {
  const isNeverZero = (expr: Expr): boolean => !algebra.signsOf(expr).zero;
  if (isNeverZero(of)) return true;
  const { coefficient, factors } = algebra.factor(of);
  const isRarelyZero = (base: Expr): boolean => {
    if (base.kind === "series" && base.operator === "product") {
      return isIsolated({ of: base.body, algebra: algebra.forgetting(base.variable) }, variable, slopes);
    }
    if (isNeverZero(base) || polynomialIn(base, variable, algebra)?.some(isNeverZero)) return true;
    const moving = isCallOf(base, "sin", "cos") ? base.args[0] : base;
    return slopes > 0 && isIsolated({ of: differentiate(moving, variable), algebra }, variable, slopes - 1);
  };
  return coefficient.sign !== 0 && factors.every(({ base, exponent }) => exponent < 0 || isRarelyZero(base));
}

/** Whether a slope of zero, wherever the rules give one, makes a continuous expression constant. */
export function hasOnlyIsolatedKinks(expr: Expr, variable: string, algebra: Algebra): boolean {
  return kinksOf(expr, variable, 1, algebra).every((kink) => kink.isMild || isIsolated(kink, variable));
}

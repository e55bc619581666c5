// Tells a reader what the normal form did. The names are found at once, and the statements only on request.

import { add, negate } from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import { Rational } from "../../../expr/rational.ts";
import { boundBy, childrenOf, mapChildren } from "../../../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Step } from "../../proof.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { cancelled, denominatorOf, inFactors, numeratorOf, piecesOf } from "../form/fractions.ts";
import { writeSum, writeTerm } from "../form/write.ts";
import { commonMeasure } from "../ring/integers.ts";
import { commonPowers, isZeroTerm, monic, type Power, scaled, type Term, termKey } from "../ring/term.ts";
import { functionMoveAt } from "./function-moves.ts";
import { equation, lateStep } from "./statements.ts";
import type { Trail } from "./trail.ts";

const MAX_SHOWN_TERMS = 40;

/** The summands of each side. */
type Sides = readonly (readonly Term[])[];

function isEvaluatedInside(node: Expr): boolean {
  return boundBy(node).length === 0 && !["cases", "derivative", "integral", "measure"].includes(node.kind);
}

function collectMoves(context: Context, node: Expr, moves: Map<Expr, string>): void {
  if (isEvaluatedInside(node)) for (const child of childrenOf(node)) collectMoves(context, child, moves);
  const move = functionMoveAt(context, node);
  if (move) moves.set(node, move);
}

/** One step for each kind of rule that changed a function, innermost first. */
function functionSteps(context: Context, claim: RelationNode): Step[] {
  const moves = new Map<Expr, string>();
  collectMoves(context, claim, moves);
  const names = [...new Set([...moves.values()].reverse())].reverse();
  return names.map((name, position) => {
    const rewrite = (node: Expr): Expr => {
      const isDone = names.slice(0, position + 1).some((done) => done === moves.get(node));
      if (isDone) return writeTerm(context.field, context.normal(node));
      return isEvaluatedInside(node) ? mapChildren(node, rewrite) : node;
    };
    return lateStep(context, name, claim, () => mapChildren(claim, rewrite));
  });
}

function summandsOf(side: Expr): Expr[] {
  if (side.kind === "add") return side.terms.flatMap(summandsOf);
  return side.kind === "negate" && side.operand.kind === "add" ? summandsOf(side.operand).map(negate) : [side];
}

const isSum = ({ atom }: Power): boolean => atom.terms !== undefined;
const mapTerms = (sides: Sides, change: (term: Term) => Term): Sides => sides.map((side) => side.map(change));

function termByTerm(field: Field, sides: Sides): Condition {
  return equation(sides.map((side) => add(...side.map((term) => writeTerm(field, term)))));
}

function commonDenominator(sides: Sides): Term {
  return denominatorOf(monic(commonPowers(sides.flat()).filter(({ atom }) => atom.head !== "exp")));
}

/** Each gives the sides after its move, or undefined where it has nothing to do. */
const ARRANGEMENTS: Record<string, (field: Field, sides: Sides, isFormal: boolean) => Sides | undefined> = {
  cancel: (field, sides) => {
    const lowest = mapTerms(sides, (term) => cancelled(field, term));
    return lowest.some((side, which) => side.some((term, at) => term !== sides[which][at])) ? lowest : undefined;
  },
  "clear denominators": (field, sides) => {
    if (commonDenominator(sides).powers.length === 0) return undefined;
    const factored = mapTerms(sides, (term) => field.over(numeratorOf(term), inFactors(field, denominatorOf(term))));
    const { denominator: scale } = commonMeasure(factored.flat().map((term) => term.coefficient));
    const denominator = scaled(commonDenominator(factored), Rational.of(scale));
    return mapTerms(factored, (term) => field.times(term, denominator));
  },
  "take out the common factor": (field, sides, isFormal) => {
    const shared = monic(commonPowers(sides.flat()).filter(isSum));
    const isWorthwhile = isFormal && shared.powers.length > 0 && sides.some((side) => side.length > 1);
    return isWorthwhile ? mapTerms(sides, (term) => field.over(term, shared)) : undefined;
  },
};

function areAlike(sides: Sides): boolean {
  const [left, right] = sides.map((side) => side.map(termKey).sort().join());
  return left === right;
}

/** Multiplied out, with the like terms that a product of sums brings still apart. */
function distributed(field: Field, term: Term): Term[] {
  const sums = term.powers.filter((power) => isSum(power) && power.exponent.sign > 0).map((power) => monic([power]));
  return sums.reduce(
    (parts, sum) => {
      const pieces = piecesOf(field, sum);
      field.budget.spend(parts.length * pieces.length);
      return parts.flatMap((part) => pieces.map((piece) => field.times(part, piece)));
    },
    [field.over(term, field.product(sums))],
  );
}

/** `isFormal` says that the sides have the same normal form. */
function arithmeticSteps(context: Context, claim: RelationNode, isFormal: boolean): Step[] {
  const { field } = context;
  const steps: Step[] = [];
  const summands = [claim.left, claim.right].map((side) => summandsOf(side).map((summand) => context.normal(summand)));
  let sides: Sides = summands.map((side) => side.filter((term) => !isZeroTerm(term)));

  for (const [move, arrange] of Object.entries(ARRANGEMENTS)) {
    if (areAlike(sides)) return steps;
    const next = arrange(field, sides, isFormal);
    if (next) steps.push(lateStep(context, move, claim, () => termByTerm(field, next)));
    sides = next ?? sides;
  }
  if (areAlike(sides)) return steps;
  const collected = (): Condition => equation(sides.map((side) => writeSum(field, piecesOf(field, field.sum(side)))));
  const expanded = (): Condition => {
    const pieces = sides.map((side) => side.flatMap((term) => distributed(field, term)));
    return pieces.flat().length > MAX_SHOWN_TERMS ? collected() : termByTerm(field, pieces);
  };
  if (sides.flat().some((term) => term.powers.some(isSum))) steps.push(lateStep(context, "expand", claim, expanded));
  const mayCollect = sides.some((side) => side.length > 1 || side.some((term) => term.powers.filter(isSum).length > 1));
  if (isFormal && mayCollect) steps.push(lateStep(context, "collect like terms", claim, collected));
  return steps;
}

/** The steps of a proof that needed no cases. */
export function directSteps(context: Context, claim: RelationNode, trail: Trail): Step[] {
  if (sameTree(claim.left, claim.right)) return [{ move: "see that both sides are the same", statement: () => claim }];
  const written = (sides: readonly Term[]): Condition => equation(sides.map((side) => writeTerm(context.field, side)));
  const steps = [
    ...(attempt(() => functionSteps(context, claim)) ?? []),
    ...(attempt(() => arithmeticSteps(context, claim, trail.length === 0)) ?? []),
    ...trail.map(({ name, sides }) => lateStep(context, name, claim, () => written(sides()))),
  ];
  if (steps.length > 0) return steps;
  return [
    lateStep(context, "simplify each side", claim, () =>
      written([context.normal(claim.left), context.normal(claim.right)]),
    ),
  ];
}

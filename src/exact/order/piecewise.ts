import { negate, number, relation, ZERO } from "../../expr/build.ts";
import { conjunctsOf, isComparison, opposite, relationsIn } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { childrenOf, nodesOf } from "../../expr/traverse.ts";
import type { CasesNode, Condition, Expr } from "../../expr/tree.ts";
import type { Algebra } from "../algebra/interface.ts";
import { stepTo } from "./inequality.ts";
import { firstResult, type Method } from "./search.ts";
import { isTransparent, kernelsOf, replacePart } from "./terms.ts";

export interface Piece {
  readonly value: Expr;
  readonly facts: readonly Condition[];
}

/** A node, and pieces that together cover the points at which it is defined. */
interface Piecewise {
  readonly node: Expr;
  readonly pieces: readonly Piece[];
}

function extremes(operator: "<=" | ">="): (...args: Expr[]) => Piece[] {
  return (...args) =>
    args.map((value, at) => ({ value, facts: args.toSpliced(at, 1).map((other) => relation(value, operator, other)) }));
}

const PIECES: Readonly<Record<string, ((...args: Expr[]) => Piece[]) | undefined>> = {
  abs: (x) => [
    { value: x, facts: [relation(x, ">=", ZERO)] },
    { value: negate(x), facts: [relation(x, "<", ZERO)] },
  ],
  sign: (x) =>
    (["<", "=", ">"] as const).map((side, at) => ({ value: number(at - 1), facts: [relation(x, side, ZERO)] })),
  min: extremes("<="),
  max: extremes(">="),
};

function piecesOfCases({ branches }: CasesNode): Piece[] | undefined {
  const conditions = branches.flatMap(({ condition }) => condition ?? []);
  if (!conditions.flatMap(relationsIn).every(({ operator }) => isComparison(operator))) return undefined;
  return branches.map(({ value, condition }, at) => {
    const tests = [...conditions.slice(0, at).map(opposite), ...(condition ? [condition] : [])];
    return { value, facts: [...tests.flatMap(conjunctsOf), ...domainOf([value])] };
  });
}

/** Innermost first, but not inside a branch, which need not be defined at the point in hand. */
export function findPiecewise(expr: Expr): Piecewise | undefined {
  if (!isTransparent(expr)) return undefined;
  const inner = expr.kind === "cases" ? undefined : firstResult(childrenOf(expr), findPiecewise);
  if (inner) return inner;
  const pieces =
    expr.kind === "cases" ? piecesOfCases(expr) : expr.kind === "call" && PIECES[expr.name]?.(...expr.args);
  return pieces ? { node: expr, pieces } : undefined;
}

/** A subtracted size or maximum, or an added minimum. The others often need only their bounds, and no split. */
function harmfulTerms(expr: Expr, algebra: Algebra): Expr[] {
  const isMinimum = (term: Expr): boolean => kernelsOf(term).some((kernel) => isCallOf(kernel, "min"));
  return algebra.termsOf(expr).filter((term) => (term.kind === "negate") !== isMinimum(term));
}

export const byPieces: Method = (goal, search) => {
  const first = findPiecewise(goal.expr);
  if (!first) return undefined;
  const isInGoal = ({ node }: Piecewise): boolean => replacePart(goal.expr, node, ZERO) !== goal.expr;
  const harmful = harmfulTerms(goal.expr, search.algebra).flatMap((term) => findPiecewise(term) ?? []);
  const { node, pieces } = harmful.find(isInGoal) ?? first;
  const holdsOn = ({ value, facts }: Piece): boolean =>
    facts.some((fact) => search.glance.shows(opposite(fact))) ||
    search.assuming(...facts).show({ ...goal, expr: replacePart(goal.expr, node, value) }) !== undefined;
  return pieces.every(holdsOn) ? [stepTo("split into cases", goal, search.algebra)] : undefined;
};

/** Whether it has as many parts with pieces as the triangle inequality. */
export function isCrowded(expr: Expr): boolean {
  return nodesOf(expr).filter((node) => node.kind === "call" && PIECES[node.name]).length >= 3;
}

// What may be done to a node, given where it stands in the claim.
import { infiniteSign } from "../../expr/build.ts";
import { domainOf } from "../../expr/domain.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Effort } from "../effort.ts";
import type { Rewrite } from "../rewrite.ts";
import { parameterDomain } from "./forms/operator-cases.ts";

/** Where a node stands. */
export interface Site {
  readonly algebra: Algebra;
  /** The variables of the binders around it. A value must not rest on a condition on one of them. */
  readonly bound: readonly string[];
  /** Only a whole side may become infinite. */
  readonly isSide: boolean;
  /** A branch that is not taken and the body of an empty sum need not have values. */
  readonly mayBeUnused?: boolean;
  readonly effort: Effort;
}

/** Most moves are never shown, so the whole expression is put together only on request. */
export function within(parent: (child: Expr) => Expr, rewrite: Rewrite, conditions = rewrite.conditions): Rewrite {
  return {
    move: rewrite.move,
    conditions,
    get expr(): Expr {
      return parent(rewrite.expr);
    },
  };
}

/** Whether the condition is one on the whole claim, which may then be assumed. */
function canStandOutside(condition: Condition, { bound, mayBeUnused }: Site): boolean {
  return !mayBeUnused && !bound.some((name) => dependsOn(condition, name));
}

export function isAllowed(moves: readonly Rewrite[], site: Site): boolean {
  const conditions = moves.flatMap((move) => move.conditions ?? []);
  if (moves.length === 0 || !conditions.every((each) => canStandOutside(each, site) || site.algebra.shows(each)))
    return false;
  return site.isSide || !infiniteSign(moves[moves.length - 1].expr);
}

/** What an operator's body asks of the other symbols. Its value may no longer show that. */
function hiddenDomain(node: Expr, algebra: Algebra): Condition[] {
  if (!("body" in node) || node.kind === "series") return [];
  if (node.kind !== "derivative") return parameterDomain(node.body, node.variable, algebra.forgetting(node.variable));
  const { body, variable, at } = node;
  return at ? domainOf([body]).flatMap((each) => attempt(() => substituteOne(each, variable, at)) ?? []) : [];
}

export function withConditions(moves: readonly Rewrite[], node: Expr, site: Site): Rewrite[] {
  const hidden = hiddenDomain(node, site.algebra).filter((each) => !site.algebra.shows(each));
  return moves.map((move, at) => {
    const conditions = [...(at === 0 ? hidden : []), ...(move.conditions ?? [])];
    return within(
      (same) => same,
      move,
      conditions.filter((each) => canStandOutside(each, site)),
    );
  });
}

import { INFINITY, infiniteSign } from "../../expr/build.ts";
import { keyOf, sameTree } from "../../expr/key.ts";
import { hasOperator, isOperator } from "../../expr/kinds.ts";
import { boundBy, childrenOf, mapChildren, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, MeasureNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { evaluateSeries } from "../series/series.ts";
import { algebraInside, withOwnVariable } from "./binders.ts";
import { evaluateDerivative } from "./derivative.ts";
import { evaluateExtremum } from "./extremum.ts";
import { valueIfAny } from "./forms/parameters.ts";
import type { Guesser } from "./integrals/antiderivative.ts";
import { integrate } from "./integrals/definite.ts";
import { evaluateIncrement } from "./integrals/increment.ts";
import { byLinearity } from "./integrals/linearity.ts";
import { limitOf, takeLimit } from "./limits/limit.ts";
import { areaAsIntegral, lengthOf } from "./measure.ts";
import { RESTATEMENTS } from "./restatements.ts";
import { isAllowed, type Site, withConditions, within } from "./site.ts";

/** A hard operator must leave work for the others, and a quick attempt must fail quickly. */
const MOST_WORK = 50_000;
const QUICK_WORK: Partial<Record<Expr["kind"], number>> = { integral: 4500, limit: 6000 };
const WORK_FOR_LINEARITY = 1500;

const NO_VALUE: Rewrite[] = [];

/** An operator that the claim needs has been shown to have no finite value. */
export class Divergent extends GaveUp {}

export function after(expr: Expr, moves: readonly Rewrite[]): Expr {
  return moves.at(-1)?.expr ?? expr;
}

/** The derivative of an integral by its bounds, which is found without evaluating the integral. */
function needsOnlyBounds(node: Expr): boolean {
  if (node.kind !== "derivative" || node.body.kind !== "integral" || childrenOf(node.body).some(hasOperator))
    return false;
  return node.body.variable === node.variable || !dependsOn(node.body.body, node.variable);
}

function withChildren(node: Expr, children: readonly Expr[]): Expr {
  let position = 0;
  return mapChildren(node, () => children[position++]);
}

/** Walks an expression from the inside out, and sends each operator to its method. */
export class Evaluator {
  private readonly stuck = new WeakSet<Expr>();
  /** A definition that is used twice puts the same operator in twice. */
  private readonly done = new Map<Algebra, Map<string, Rewrite[]>>();

  constructor(
    private readonly guessers: readonly Guesser[],
    private readonly followsFromNearby: (name: string) => boolean,
  ) {}

  /** The moves that take `expr` as far as it goes. */
  movesFor(expr: Expr, site: Site): Rewrite[] {
    if (this.stuck.has(expr) || !hasOperator(expr)) return [];
    const node = withOwnVariable(expr);
    const inner = needsOnlyBounds(node) ? [] : this.inChildren(node, site);
    const ready = after(node, inner);
    const own = this.ownMovesOnce(ready, site);
    if (!isAllowed(own, site)) return this.restated(node, site) ?? [...inner, ...this.leftOver(ready, site)];
    return [...inner, ...withConditions(own, ready, site), ...this.movesFor(after(ready, own), site)];
  }

  private ownMovesOnce(node: Expr, site: Site): Rewrite[] {
    if (!isOperator(node)) return [];
    const done = this.done.get(site.algebra) ?? new Map<string, Rewrite[]>();
    const most = (site.effort === "quick" && QUICK_WORK[node.kind]) || MOST_WORK;
    const work = (): Rewrite[] => site.algebra.budget.capped(most, () => this.ownMoves(node, site));
    const moves = done.get(keyOf(node)) ?? attempt(() => valueIfAny(work) ?? NO_VALUE) ?? [];
    const isInfinite = moves.length > 0 && infiniteSign(after(node, moves)) !== 0 && !site.isSide;
    // Left in place, it would pass for a number, and two infinities could cancel.
    if ((moves === NO_VALUE || isInfinite) && site.bound.length === 0 && !site.mayBeUnused) {
      throw new Divergent(`this ${node.kind} has no finite value`);
    }
    this.done.set(site.algebra, done.set(keyOf(node), moves));
    return moves;
  }

  private restated(node: Expr, site: Site): Rewrite[] | undefined {
    for (const restate of RESTATEMENTS) {
      const first = attempt(() => restate(node, site.algebra));
      if (!first) continue;
      // Conditions for convergence may leave out single points, which only a claim that is continuous there can spare.
      const isDelicate = first.mayDiverge && ![...freeSymbols(node)].every(this.followsFromNearby);
      return [first, ...this.movesFor(first.expr, isDelicate ? { ...site, mayBeUnused: true } : site)];
    }
    return undefined;
  }

  private inChildren(node: Expr, site: Site): Rewrite[] {
    const original = childrenOf(node);
    const done: Expr[] = [];
    const mayBeUnused = site.mayBeUnused || node.kind === "cases" || node.kind === "series";
    return original.flatMap((child, position) => {
      const bound = position === 0 ? [...site.bound, ...boundBy(node)] : site.bound;
      const isSide = node.kind === "relation" && site.bound.length === 0;
      const moves = hasOperator(child)
        ? this.movesFor(child, {
            ...site,
            algebra: algebraInside(node, position, site.algebra),
            bound,
            isSide,
            mayBeUnused,
          })
        : [];
      done.push(after(child, moves));
      const parent = (own: Expr): Expr =>
        withChildren(node, [...done.slice(0, position), own, ...original.slice(position + 1)]);
      return moves.map((move) => within(parent, move));
    });
  }

  private ownMoves(node: Expr, site: Site): Rewrite[] {
    const { algebra } = site;
    switch (node.kind) {
      case "derivative":
        return [evaluateDerivative(node, this.followsFromNearby, algebra)];
      case "integral":
        return node.range ? integrate({ ...node, range: node.range }, algebra, this.guessers) : [];
      case "increment":
        return [{ ...evaluateIncrement(node, algebra), move: "evaluate at the bounds" }];
      case "limit":
        return [{ ...takeLimit(node, algebra), move: "take the limit" }];
      case "extremum":
        return [{ ...evaluateExtremum(node, algebra), move: "follow the sign of the derivative" }];
      case "series":
        return evaluateSeries(node, algebra, (body, variable, known) =>
          limitOf(body, variable, INFINITY, undefined, known),
        );
      case "measure":
        return this.ofMeasure(node, site);
      default:
        return [];
    }
  }

  private ofMeasure({ operator, set }: MeasureNode, site: Site): Rewrite[] {
    if (set.kind !== "set" || set.variables.length !== (operator === "length" ? 1 : 2)) return [];
    if (operator === "length") return [{ ...lengthOf(set, site.algebra), move: "measure between the bounds" }];
    let fallback: Rewrite[] = [];
    for (const along of [0, 1] as const) {
      const first = attempt(() => ({
        ...areaAsIntegral(set, along, site.algebra),
        move: "write the area as an integral",
      }));
      const moves = first ? [first, ...this.movesFor(first.expr, { ...site, effort: "thorough" })] : [];
      const result = after(set, moves);
      if (first && !hasOperator(result)) return moves;
      if (fallback.length === 0 && !someNode(result, ({ kind }) => kind === "set")) fallback = moves;
    }
    return fallback;
  }

  private leftOver(node: Expr, { algebra }: Site): Rewrite[] {
    const range = node.kind === "integral" && node.range;
    const split = (): Expr => (range ? byLinearity({ ...node, range }, algebra) : node);
    const expr = attempt(() => algebra.budget.capped(WORK_FOR_LINEARITY, split)) ?? node;
    for (const part of nodesOf(expr)) this.stuck.add(part);
    return sameTree(expr, node) ? [] : [{ expr, move: "use the linearity of the integral" }];
  }
}

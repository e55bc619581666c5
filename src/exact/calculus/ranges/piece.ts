// An interval is cut lazily: work on a piece runs until it meets a point where something changes, and is then
// begun again on either side of that point.

import { HALF, infiniteSign, ONE, relation, symbol, ZERO } from "../../../expr/build.ts";
import type { Condition, Expr, Range } from "../../../expr/tree.ts";
import { catching, GaveUp, Signal } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, plus, tidy, times } from "../forms/arithmetic.ts";
import { isAtMost, isNonZero, type Sign, shownOrder } from "../forms/parameters.ts";
import type { Side } from "../limits/approach.ts";
import { oneSidedLimit } from "../limits/limit.ts";

class Breakpoint extends Signal {
  constructor(readonly point: Expr) {
    super("a piece must be cut");
  }
}

const MOST_PIECES = 48;

export function boundsOn(variable: string, { from, to }: Range, operator: "<" | "<="): Condition[] {
  const bounds = [relation(from, operator, symbol(variable)), relation(symbol(variable), operator, to)];
  return bounds.filter(({ left, right }) => !infiniteSign(left) && !infiniteSign(right));
}

/** The range or its reverse, whichever has been shown to run upward. */
export function inOrder(range: Range, algebra: Algebra): Range | undefined {
  const { isAtMost, isAtLeast } = shownOrder(range.from, range.to, algebra);
  return isAtMost ? range : isAtLeast ? { from: range.to, to: range.from } : undefined;
}

/** A polynomial as its simple real roots, and its sign to the right of them all. */
export interface Solved {
  readonly roots: readonly Expr[];
  readonly sign: Sign;
}

/** An open interval with `from <= to`, so it may be empty for special values of the parameters. */
export class Piece implements Range {
  /** The signs found so far, by the key of the expression. Those of a piece hold on its parts. */
  readonly signs: Map<string, Sign>;
  /** What has been solved, by the key of the expression. It does not depend on the piece. */
  readonly solved: Map<string, Solved | undefined>;
  private readonly facts: Condition[];
  private known?: Algebra;

  /** The algebra knows nothing of the variable. */
  constructor(
    readonly variable: string,
    readonly from: Expr,
    readonly to: Expr,
    readonly algebra: Algebra,
    parent?: Piece,
  ) {
    this.signs = new Map(parent?.signs);
    this.solved = parent?.solved ?? new Map();
    this.facts = [...(parent?.facts ?? [])];
  }

  /** With the variable inside the piece. */
  get inside(): Algebra {
    this.known ??= this.algebra.assuming([...boundsOn(this.variable, this, "<"), ...this.facts]);
    return this.known;
  }

  get isBounded(): boolean {
    return !infiniteSign(this.from) && !infiniteSign(this.to);
  }

  get isEmpty(): boolean {
    return this.isBounded && !isNonZero(minus(this.to, this.from), this.algebra);
  }

  /** Each end, with the side of it on which the piece lies. */
  get ends(): [{ at: Expr; side: Side }, { at: Expr; side: Side }] {
    return [
      { at: this.from, side: "above" },
      { at: this.to, side: "below" },
    ];
  }

  get innerPoint(): Expr {
    if (this.isBounded) return tidy(times(HALF, plus(this.from, this.to)), this.algebra);
    if (!infiniteSign(this.from)) return plus(this.from, ONE);
    return infiniteSign(this.to) ? ZERO : minus(this.to, ONE);
  }

  learn(fact: Condition): void {
    this.facts.push(fact);
    this.known = undefined;
  }

  limitsOf(expr: Expr): Expr[] {
    return this.ends.map(({ at, side }) => oneSidedLimit(expr, this.variable, at, side, this.algebra));
  }

  /** How many of the points lie to the right of the piece. It returns only if none is inside. */
  cutAt(points: readonly Expr[]): number {
    const { from, to, algebra } = this;
    const open: Expr[] = [];
    let right = 0;
    for (const point of points) {
      const start = shownOrder(from, point, algebra);
      const end = start.isAtLeast ? undefined : shownOrder(point, to, algebra);
      if (end?.isAtLeast) right++;
      else if (end?.isAtMost && start.isAtMost) throw new Breakpoint(point);
      else if (end) open.push(point);
    }
    for (const point of open) {
      if (!isAtMost(from, point, algebra)) continue;
      if (isAtMost(point, to, algebra)) throw new Breakpoint(point);
      right++;
    }
    return right;
  }
}

/** The results of `work`, from left to right, on pieces that it does not cut any further. */
export function overPieces<T>(whole: Piece, work: (piece: Piece) => T): T[] {
  const results: T[] = [];
  const waiting = [whole];
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    const { variable, from, to, algebra } = piece;
    if (results.length + waiting.length > MOST_PIECES) throw new GaveUp("a range has too many pieces");
    algebra.budget.spend(10);
    try {
      results.push(work(piece));
    } catch (error) {
      if (!(error instanceof Breakpoint)) throw error;
      waiting.push(
        new Piece(variable, error.point, to, algebra, piece),
        new Piece(variable, from, error.point, algebra, piece),
      );
    }
  }
  return results;
}

/** The result of `work` on a piece, unless it would cut the piece. */
export const ifUncut = catching(Breakpoint);

/** The range of an integral from its lower end up, where the facts tell which that is. */
export function orderedPiece(
  { variable, range }: { variable: string; range: Range },
  algebra: Algebra,
): Piece | undefined {
  const ordered = inOrder(range, algebra);
  return ordered && new Piece(variable, ordered.from, ordered.to, algebra);
}

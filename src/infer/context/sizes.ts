// The most general sizes at which the vectors and matrices of a link fit together.
import { number, symbol } from "../../expr/build.ts";
import { childrenOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { ArrayKinds } from "./arrays.ts";

/** A count of rows or columns: known, or named while it is not. */
type Size = number | string;
type Shape = readonly [Size, Size];

const SPACE: Shape = [3, 1];

class Sizes {
  private readonly same = new Map<Size, Size>();

  constructor(private readonly kinds: ArrayKinds) {}

  resolve(size: Size): Size {
    const other = this.same.get(size);
    return other === undefined ? size : this.resolve(other);
  }

  shapeOfName(name: string): Shape {
    return [`rows ${name}`, this.kinds.get(name) === "vector" ? 1 : `columns ${name}`];
  }

  /** Undefined for a number. Sizes that cannot fit are left for the judge to report. */
  shapeOf(expr: Expr): Shape | undefined {
    if (expr.kind === "symbol") return this.kinds.has(expr.name) ? this.shapeOfName(expr.name) : undefined;
    if (expr.kind === "matrix") return [expr.rows.length, expr.rows[0].length];
    const shapes = childrenOf(expr).map((child) => this.shapeOf(child));
    const [first, ...others] = shapes.filter((shape) => shape !== undefined);
    if (!first) return undefined;
    if (expr.kind === "multiply") return shapes.reduce((left, right) => this.product(left, right));
    if (expr.kind === "call") return this.called(expr.name, first, others[0]);
    for (const other of others) this.match(first, other);
    const holdsIdentity = expr.kind === "add" && others.length < shapes.length - 1;
    if (expr.kind === "power" || holdsIdentity) this.equate(first[0], first[1]);
    return shapes[0] ?? (expr.kind === "add" ? first : undefined);
  }

  private called(name: string, first: Shape, second: Shape | undefined): Shape | undefined {
    if (second) this.match(first, second);
    if (name === "cross") this.match(first, SPACE);
    if (name === "trace" || name === "determinant" || (name === "abs" && first[1] !== 1))
      this.equate(first[0], first[1]);
    if (name === "transpose") return [first[1], first[0]];
    return name === "cross" || name === "expectation" ? first : undefined;
  }

  private product(left: Shape | undefined, right: Shape | undefined): Shape | undefined {
    if (!left || !right) return left ?? right;
    this.equate(left[1], right[0]);
    return this.resolve(left[0]) === 1 && this.resolve(right[1]) === 1 ? undefined : [left[0], right[1]];
  }

  private match(first: Shape, second: Shape): void {
    this.equate(first[0], second[0]);
    this.equate(first[1], second[1]);
  }

  private equate(first: Size, second: Size): void {
    const [one, other] = [this.resolve(first), this.resolve(second)];
    if (one === other) return;
    if (typeof one === "string") this.same.set(one, other);
    else if (typeof other === "string") this.same.set(other, one);
  }
}

/** Undefined where a vector would have to be a number, so that the kinds were guessed wrongly. */
export function shapesOf(exprs: readonly Expr[], kinds: ArrayKinds): Map<string, Expr[]> | undefined {
  const sizes = new Sizes(kinds);
  for (const expr of exprs) sizes.shapeOf(expr);
  const unknown: Size[] = [];
  const named = (size: Size): Expr => {
    if (typeof size === "number") return number(size);
    if (!unknown.includes(size)) unknown.push(size);
    return symbol(`\\mathrm{size}_${unknown.indexOf(size) + 1}`);
  };
  const shapes = [...kinds.keys()].map(
    (name) => [name, sizes.shapeOfName(name).map((size) => sizes.resolve(size))] as const,
  );
  if (shapes.some(([, [rows]]) => rows === 1)) return undefined;
  return new Map(shapes.map(([name, shape]) => [name, shape.filter((size) => size !== 1).map(named)]));
}

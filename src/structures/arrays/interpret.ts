// Works out the arrays in an expression with a given arithmetic, until only scalars are left.
import {
  add,
  allOf,
  anyOf,
  call,
  divide,
  isLiteral,
  literalValue,
  multiply,
  negate,
  ONE,
  power,
  subtract,
  ZERO,
} from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import type { SymbolType } from "../../expr/problem.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf, mapChildren } from "../../expr/traverse.ts";
import type { CallNode, Condition, DerivativeNode, Expr, PowerNode } from "../../expr/tree.ts";
import { GaveUp } from "../../support/errors.ts";
import type { ArrayArithmetic } from "./arithmetic.ts";

interface Scalar {
  readonly scalar: Expr;
  /** A multiple of the identity takes its size from whatever it meets. */
  readonly timesIdentity?: boolean;
}

type Value<M> = Scalar | { readonly array: M };

const IDENTITY_NAME = /^(?:I|\\\w+\{I\})(?:_.+)?$/;
const MOST_POWER = 16;
const LINEAR_OPERATORS: ReadonlySet<string> = new Set(["series", "integral", "limit", "derivative", "increment"]);

function misfit(): GaveUp {
  return new GaveUp("the sizes of its vectors and matrices do not fit");
}

export class ArrayInterpreter<M> {
  constructor(
    private readonly arithmetic: ArrayArithmetic<M>,
    private readonly types: ReadonlyMap<string, SymbolType>,
  ) {}

  condition(condition: Condition): Condition {
    if (condition.kind === "logic") {
      return (condition.operator === "and" ? allOf : anyOf)(condition.operands.map((part) => this.condition(part)));
    }
    const [left, right] = [this.value(condition.left), this.value(condition.right)];
    if ("scalar" in left && "scalar" in right) return { ...condition, left: left.scalar, right: right.scalar };
    if (condition.operator !== "=") throw new GaveUp("vectors and matrices can only be compared by =");
    return this.arithmetic.equate(...this.alike(left, right));
  }

  array(expr: Expr): M | undefined {
    const value = this.value(expr);
    return "array" in value ? value.array : undefined;
  }

  private scalar(expr: Expr): Expr {
    if (expr.kind === "relation" || expr.kind === "logic") return this.condition(expr);
    const value = this.value(expr);
    if ("array" in value || value.timesIdentity) throw new GaveUp("a vector or matrix stands where a number should");
    return value.scalar;
  }

  private value(expr: Expr): Value<M> {
    switch (expr.kind) {
      case "symbol":
        return this.named(expr, expr.name);
      case "matrix":
        return this.wrap(this.arithmetic.literal(expr.rows.map((row) => row.map((entry) => this.scalar(entry)))));
      case "add":
        return expr.terms.map((term) => this.value(term)).reduce((sum, term) => this.sum(sum, term));
      case "negate":
        return this.product({ scalar: negate(ONE) }, this.value(expr.operand));
      case "multiply":
        return expr.factors.map((factor) => this.value(factor)).reduce((left, right) => this.product(left, right));
      case "divide":
        return this.product({ scalar: divide(ONE, this.scalar(expr.denominator)) }, this.value(expr.numerator));
      case "power":
        return this.power(expr);
      case "call":
        return this.called(expr);
      case "derivative":
        return this.types.get(expr.variable)?.kind === "array" ? this.gradient(expr) : this.entrywise(expr);
      default:
        return LINEAR_OPERATORS.has(expr.kind)
          ? this.entrywise(expr)
          : { scalar: mapChildren(expr, (child) => this.scalar(child)) };
    }
  }

  private named(expr: Expr, name: string): Value<M> {
    const type = this.types.get(name);
    if (type?.kind === "array" && !IDENTITY_NAME.test(name))
      return this.wrap(this.arithmetic.named(name, type.shape[0], type.shape[1] ?? ONE));
    if (type?.kind === "array") return { array: this.arithmetic.identity(type.shape[0]) };
    if (name === "\\mathbf{0}") return { scalar: ZERO };
    return IDENTITY_NAME.test(name) ? { scalar: ONE, timesIdentity: true } : { scalar: expr };
  }

  private wrap(array: M): Value<M> {
    const isSingle = [this.arithmetic.rowsOf(array), this.arithmetic.columnsOf(array)].every((size) =>
      sameTree(size, ONE),
    );
    return isSingle ? { scalar: this.arithmetic.trace(array) } : { array };
  }

  private isSquare(array: M): boolean {
    return sameTree(this.arithmetic.rowsOf(array), this.arithmetic.columnsOf(array));
  }

  private squareOf(array: M): M {
    if (!this.isSquare(array)) throw misfit();
    return array;
  }

  /** Both as arrays of one shape. At least one is an array already. */
  private alike(left: Value<M>, right: Value<M>): [M, M] {
    const { arithmetic } = this;
    if ("scalar" in left) return this.alike(right, left).reverse() as [M, M];
    if ("array" in right) {
      const fits =
        sameTree(arithmetic.rowsOf(left.array), arithmetic.rowsOf(right.array)) &&
        sameTree(arithmetic.columnsOf(left.array), arithmetic.columnsOf(right.array));
      if (!fits) throw misfit();
      return [left.array, right.array];
    }
    if (isLiteral(right.scalar, Rational.ZERO)) return [left.array, arithmetic.scale(right.scalar, left.array)];
    if (!right.timesIdentity) throw misfit();
    return [
      left.array,
      arithmetic.scale(right.scalar, arithmetic.identity(arithmetic.rowsOf(this.squareOf(left.array)))),
    ];
  }

  private sum(left: Value<M>, right: Value<M>): Value<M> {
    if ("array" in left || "array" in right) return { array: this.arithmetic.add(...this.alike(left, right)) };
    if (isLiteral(right.scalar, Rational.ZERO)) return left;
    if (Boolean(left.timesIdentity) !== Boolean(right.timesIdentity)) throw misfit();
    return { ...left, scalar: add(left.scalar, right.scalar) };
  }

  private product(left: Value<M>, right: Value<M>): Value<M> {
    const { arithmetic } = this;
    if ("scalar" in left) {
      if ("array" in right) return { array: arithmetic.scale(left.scalar, right.array) };
      return { scalar: multiply(left.scalar, right.scalar), timesIdentity: left.timesIdentity || right.timesIdentity };
    }
    if ("scalar" in right) return this.product(right, left);
    if (!sameTree(arithmetic.columnsOf(left.array), arithmetic.rowsOf(right.array))) throw misfit();
    return this.wrap(arithmetic.multiply(left.array, right.array));
  }

  private power(expr: PowerNode): Value<M> {
    const base = this.value(expr.base);
    if ("scalar" in base) return { ...base, scalar: power(base.scalar, this.scalar(expr.exponent)) };
    const exponent = literalValue(expr.exponent);
    const count = exponent?.isInteger ? Math.abs(exponent.toNumber()) : Number.POSITIVE_INFINITY;
    if (!exponent || count > MOST_POWER) throw new GaveUp("a matrix power that is not a small whole number");
    const factor = exponent.sign < 0 ? this.arithmetic.inverse(this.squareOf(base.array)) : this.squareOf(base.array);
    const identity = this.arithmetic.identity(this.arithmetic.rowsOf(factor));
    return {
      array: Array.from({ length: count }).reduce<M>((result) => this.arithmetic.multiply(result, factor), identity),
    };
  }

  private called(expr: CallNode): Value<M> {
    const { arithmetic } = this;
    if (expr.name === "identity") return { array: arithmetic.identity(expr.args[0]) };
    const [first, second] = expr.args.map((arg) => this.value(arg));
    if ("scalar" in first) return this.calledOnScalar(expr, first, second);
    const { array } = first;
    const isColumn = sameTree(arithmetic.columnsOf(array), ONE);
    const dot = (other: Value<M>): Value<M> =>
      this.product({ array: arithmetic.transpose(array) }, { array: this.alike(first, other)[1] });
    if (expr.name === "transpose") return { array: arithmetic.transpose(array) };
    if (expr.name === "trace") return { scalar: arithmetic.trace(this.squareOf(array)) };
    if (expr.name === "determinant" || (expr.name === "abs" && !isColumn))
      return { scalar: arithmetic.determinant(this.squareOf(array)) };
    if (isColumn && (expr.name === "norm" || expr.name === "abs")) {
      return { scalar: call("sqrt", arithmetic.trace(arithmetic.multiply(arithmetic.transpose(array), array))) };
    }
    if (isColumn && expr.name === "dot") return dot(second);
    if (isColumn && expr.name === "cross") return this.cross(...this.alike(first, second));
    if (expr.name === "expectation") return this.entrywise(expr);
    throw new GaveUp(`${expr.name} of a vector or matrix is not supported`);
  }

  private calledOnScalar(expr: CallNode, first: Scalar, second: Value<M> | undefined): Value<M> {
    if (expr.name === "transpose") return first;
    if (second && (expr.name === "dot" || expr.name === "cross")) return this.product(first, second);
    const scalar = mapChildren(expr, (child) => this.scalar(child));
    if (expr.name === "trace" || expr.name === "determinant") return { scalar: scalar.args[0] };
    return { scalar: expr.name === "norm" ? call("abs", scalar.args[0]) : scalar };
  }

  private cross(left: M, right: M): Value<M> {
    const [u, v] = [left, right].map((vector) => this.arithmetic.entriesOf(vector).flat());
    if (u.length !== 3) throw misfit();
    const entry = (i: number, j: number): Expr[] => [subtract(multiply(u[i], v[j]), multiply(u[j], v[i]))];
    return { array: this.arithmetic.literal([entry(1, 2), entry(2, 0), entry(0, 1)]) };
  }

  private gradient({ body, variable, order, at }: DerivativeNode): Value<M> {
    const by = this.array({ kind: "symbol", name: variable });
    if (order !== 1 || at || by === undefined)
      throw new GaveUp("only a first derivative by a vector or matrix is supported");
    return { array: this.arithmetic.gradient(this.scalar(body), variable, by) };
  }

  /** A linear operator acts on each entry of its first child. */
  private entrywise(expr: Expr): Value<M> {
    const around = (entry: Expr): Expr => {
      let position = 0;
      return mapChildren(expr, (child) => (position++ === 0 ? entry : this.scalar(child)));
    };
    const body = this.value(childrenOf(expr)[0]);
    if ("scalar" in body) return { ...body, scalar: around(body.scalar) };
    if (expr.kind === "series" && expr.operator === "product")
      throw new GaveUp("a product over matrices is not supported");
    return { array: this.arithmetic.literal(this.arithmetic.entriesOf(body.array).map((row) => row.map(around))) };
  }
}

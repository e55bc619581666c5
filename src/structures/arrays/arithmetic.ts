import type { Condition, Expr } from "../../expr/tree.ts";

/** Matrix operations on one representation `M`. A column is a matrix whose width is 1. Any may give up. */
export interface ArrayArithmetic<M> {
  named(name: string, rows: Expr, columns: Expr): M;
  literal(rows: readonly (readonly Expr[])[]): M;
  identity(size: Expr): M;
  rowsOf(matrix: M): Expr;
  columnsOf(matrix: M): Expr;
  add(left: M, right: M): M;
  scale(factor: Expr, matrix: M): M;
  multiply(left: M, right: M): M;
  transpose(matrix: M): M;
  inverse(matrix: M): M;
  trace(matrix: M): Expr;
  determinant(matrix: M): Expr;
  /** The partial derivatives of a scalar, laid out like the named array. */
  gradient(scalar: Expr, name: string, array: M): M;
  /** The entries, row by row. */
  entriesOf(matrix: M): readonly (readonly Expr[])[];
  /** Scalar conditions that make two matrices of one shape equal. They may ask too much, so they suit only a goal. */
  equate(left: M, right: M): Condition;
}

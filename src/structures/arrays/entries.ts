// Matrices of concrete sizes, entry by entry.
import {
  add,
  allOf,
  divide,
  literalValue,
  multiply,
  negate,
  number,
  ONE,
  relation,
  symbol,
  ZERO,
} from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr, SymbolNode } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import type { ArrayArithmetic } from "./arithmetic.ts";

export type Entries = readonly (readonly Expr[])[];

export type EntryAt = (name: string, row: number, column: number | undefined) => Expr;

export const MOST_SIZE = 8;

/** `u_1` for a column, as an author would type it, and `A_{12}` for a matrix. */
export function entrySymbol(name: string, row: number, column: number | undefined): SymbolNode {
  const base = name.includes("_") ? `(${name})` : name;
  return symbol(column === undefined ? `${base}_${row + 1}` : `${base}_{${row + 1}${column + 1}}`);
}

function countOf(size: Expr): number {
  const value = literalValue(size);
  if (!value?.isInteger || value.sign <= 0 || value.toNumber() > MOST_SIZE) {
    throw new GaveUp(`a size that is not a number from 1 to ${MOST_SIZE}`);
  }
  return value.toNumber();
}

function tabulate(rows: number, columns: number, entry: (row: number, column: number) => Expr): Entries {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => entry(row, column)));
}

/** Numbers are worked out at once, which keeps the inverse of a numeric matrix small. */
function folded(
  parts: readonly Expr[],
  build: (...parts: Expr[]) => Expr,
  combine: (a: Rational, b: Rational) => Rational,
): Expr {
  const values = parts.map(literalValue);
  return values.every((value) => value !== undefined) ? number(values.reduce(combine)) : build(...parts);
}

const sumOf = (terms: readonly Expr[]): Expr => folded(terms, add, (a, b) => a.plus(b));
const productOf = (...factors: Expr[]): Expr => folded(factors, multiply, (a, b) => a.times(b));

export class EntryArithmetic implements ArrayArithmetic<Entries> {
  constructor(
    private readonly entryAt: EntryAt,
    private readonly budget: Budget,
  ) {}

  named(name: string, rows: Expr, columns: Expr): Entries {
    const width = countOf(columns);
    return tabulate(countOf(rows), width, (row, column) => this.entryAt(name, row, width === 1 ? undefined : column));
  }

  literal(rows: Entries): Entries {
    if (rows.some((row) => row.length !== rows[0].length)) throw new GaveUp("the rows of a matrix differ in length");
    return rows;
  }

  identity(size: Expr): Entries {
    return tabulate(countOf(size), countOf(size), (row, column) => (row === column ? ONE : ZERO));
  }

  rowsOf(matrix: Entries): Expr {
    return number(matrix.length);
  }

  columnsOf(matrix: Entries): Expr {
    return number(matrix[0].length);
  }

  add(left: Entries, right: Entries): Entries {
    return left.map((entries, row) => entries.map((entry, column) => sumOf([entry, right[row][column]])));
  }

  scale(factor: Expr, matrix: Entries): Entries {
    return matrix.map((entries) => entries.map((entry) => productOf(factor, entry)));
  }

  multiply(left: Entries, right: Entries): Entries {
    this.budget.spend(left.length * right.length * right[0].length);
    return tabulate(left.length, right[0].length, (row, column) =>
      sumOf(left[row].map((entry, inner) => productOf(entry, right[inner][column]))),
    );
  }

  transpose(matrix: Entries): Entries {
    return tabulate(matrix[0].length, matrix.length, (row, column) => matrix[column][row]);
  }

  inverse(matrix: Entries): Entries {
    const determinant = this.determinant(matrix);
    const value = literalValue(determinant);
    const reciprocal = value?.sign ? number(Rational.ONE.over(value)) : divide(ONE, determinant);
    return tabulate(matrix.length, matrix.length, (row, column) =>
      productOf(reciprocal, this.cofactor(matrix, column, row)),
    );
  }

  trace(matrix: Entries): Expr {
    return sumOf(matrix.map((entries, row) => entries[row]));
  }

  determinant(matrix: Entries): Expr {
    this.budget.spend();
    return matrix.length === 0
      ? ONE
      : sumOf(matrix[0].map((entry, column) => productOf(entry, this.cofactor(matrix, 0, column))));
  }

  gradient(body: Expr, _: string, array: Entries): Entries {
    const names = array.map((entries) => entries.flatMap((entry) => (entry.kind === "symbol" ? [entry.name] : [])));
    const free = new Set(names.flat());
    if (free.size < array.flat().length) throw new GaveUp("a derivative by a matrix whose entries are not free");
    // As a derivative node, one entry would be read as a function of the others.
    const isEntry = body.kind === "symbol" && free.has(body.name);
    const slope = (variable: string): Expr =>
      isEntry ? differentiate(body, variable) : { kind: "derivative", body, variable, order: 1 };
    return names.map((row) => row.map(slope));
  }

  entriesOf(matrix: Entries): Entries {
    return matrix;
  }

  equate(left: Entries, right: Entries): Condition {
    const equationAt = (row: number, column: number): Condition => ({
      ...relation(left[row][column], "=", right[row][column]),
      part: left[row].length > 1 ? `entry (${row + 1}, ${column + 1})` : `entry ${row + 1}`,
    });
    return allOf(left.flatMap((entries, row) => entries.map((_, column) => equationAt(row, column))));
  }

  private cofactor(matrix: Entries, row: number, column: number): Expr {
    const minor = this.determinant(matrix.toSpliced(row, 1).map((entries) => entries.toSpliced(column, 1)));
    return (row + column) % 2 === 0 ? minor : negate(minor);
  }
}

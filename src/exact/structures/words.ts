// Products of matrices whose sizes are unknown, as words in named letters.
import { ONE } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import type { Expr } from "../../expr/tree.ts";

/** A named matrix, its transpose, or the inverse of a matrix that does not factor. */
export interface Letter {
  /** Tells it from every other letter. */
  readonly latex: string;
  readonly rows: Expr;
  readonly columns: Expr;
  /** The named arrays that it depends on. */
  readonly names: readonly string[];
  readonly transposed: () => Letter;
  /** The matrix that it is the inverse of. */
  readonly inverts?: Combination;
}

export type Word = readonly Letter[];

export interface Term {
  readonly coefficient: Expr;
  /** Empty for the identity. */
  readonly word: Word;
}

export interface Combination {
  readonly rows: Expr;
  readonly columns: Expr;
  readonly terms: readonly Term[];
}

export function spell(word: Word): string {
  return word.map(({ latex }) => latex).join(" ");
}

export function transposeWord(word: Word): Word {
  return word.map((letter) => letter.transposed()).reverse();
}

/** Longer words come later, so that a rule from a later word to earlier ones always ends. */
export function compareWords(first: Word, second: Word): number {
  const [a, b] = [spell(first), spell(second)];
  return first.length - second.length || (a < b ? -1 : a > b ? 1 : 0);
}

export function indexOfPart(word: Word, part: Word): number {
  return word.findIndex((_, start) => part.every((letter, offset) => word[start + offset]?.latex === letter.latex));
}

/** The bounds of a part such as `x^T A y`, which is a number. */
export function scalarPartOf(word: Word): readonly [start: number, end: number] | undefined {
  const start = word.findIndex(({ rows }) => sameTree(rows, ONE));
  const end = word.findIndex(({ columns }, index) => start >= 0 && index >= start && sameTree(columns, ONE));
  return end < 0 ? undefined : [start, end + 1];
}

export function isSquareWord(word: Word): boolean {
  return word.every(({ rows, columns }) => sameTree(rows, columns));
}

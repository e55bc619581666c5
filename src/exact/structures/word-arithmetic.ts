// Matrix algebra that holds at every size: sums of words, with the numbers among them named as scalars.
import {
  add,
  allOf,
  divide,
  isLiteral,
  multiply,
  negate,
  ONE,
  power,
  relation,
  symbol,
  ZERO,
} from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";
import type { ArrayArithmetic } from "../../structures/arrays/arithmetic.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import {
  type Combination,
  compareWords,
  indexOfPart,
  isSquareWord,
  type Letter,
  scalarPartOf,
  spell,
  type Term,
  transposeWord,
  type Word,
} from "./words.ts";

interface Rule {
  readonly from: Word;
  readonly to: readonly Term[];
}

/** A scalar made of matrices, and its word where it is a product such as `x^T A y`. */
interface Atom {
  readonly names: readonly string[];
  readonly word?: Word;
}

export class WordArithmetic implements ArrayArithmetic<Combination> {
  /** By the names of the symbols that stand for them. */
  readonly atoms = new Map<string, Atom>();
  private readonly inverses = new Map<string, Letter>();
  private readonly rules: Rule[] = [];

  constructor(
    private readonly algebra: Algebra,
    private readonly symmetric: ReadonlySet<string | undefined>,
  ) {}

  /** Uses from now on that a matrix is zero, by rewriting its last word. */
  assumeZero(matrix: Combination): void {
    for (const { terms } of [matrix, this.transpose(matrix)]) {
      const [last, ...rest] = this.normal(terms).toReversed();
      if (!last?.word.length || !this.algebra.shows(relation(last.coefficient, "!=", ZERO))) continue;
      const to = rest.map(({ coefficient, word }) => ({
        coefficient: negate(divide(coefficient, last.coefficient)),
        word,
      }));
      this.rules.push({ from: last.word, to });
    }
  }

  named(name: string, rows: Expr, columns: Expr): Combination {
    const plain: Letter = {
      latex: name,
      rows,
      columns,
      names: [name],
      transposed: () => (this.symmetric.has(name) ? plain : turned),
    };
    const turned: Letter = { ...plain, latex: `${name}^\\top`, rows: columns, columns: rows, transposed: () => plain };
    return { rows, columns, terms: this.normal([{ coefficient: ONE, word: [plain] }]) };
  }

  literal(): Combination {
    throw new GaveUp("a matrix written out has a concrete size");
  }

  entriesOf(): never {
    throw new GaveUp("a matrix of unknown size has no list of entries");
  }

  identity(size: Expr): Combination {
    return { rows: size, columns: size, terms: [{ coefficient: ONE, word: [] }] };
  }

  rowsOf({ rows }: Combination): Expr {
    return rows;
  }

  columnsOf({ columns }: Combination): Expr {
    return columns;
  }

  add(left: Combination, right: Combination): Combination {
    return { ...left, terms: this.normal([...left.terms, ...right.terms]) };
  }

  scale(factor: Expr, matrix: Combination): Combination {
    return {
      ...matrix,
      terms: matrix.terms.map(({ coefficient, word }) => ({ coefficient: multiply(factor, coefficient), word })),
    };
  }

  multiply(left: Combination, right: Combination): Combination {
    const terms = left.terms.flatMap((a) =>
      right.terms.map((b) => ({ coefficient: multiply(a.coefficient, b.coefficient), word: [...a.word, ...b.word] })),
    );
    return { rows: left.rows, columns: right.columns, terms: this.normal(terms) };
  }

  transpose({ rows, columns, terms }: Combination): Combination {
    return {
      rows: columns,
      columns: rows,
      terms: terms.map(({ coefficient, word }) => ({ coefficient, word: transposeWord(word) })),
    };
  }

  inverse(matrix: Combination): Combination {
    const terms = this.normal(matrix.terms);
    const [only] = terms;
    if (terms.length !== 1)
      return { ...matrix, terms: [{ coefficient: ONE, word: [this.inverseLetter({ ...matrix, terms })] }] };
    const parts = isSquareWord(only.word) ? only.word.map((letter) => [letter]).reverse() : [only.word];
    const factors = parts.map((word) => {
      const undone = word.length === 1 ? word[0].inverts : undefined;
      return undone ?? this.single(matrix, [this.inverseLetter(this.single(matrix, word))]);
    });
    return this.scale(
      divide(ONE, only.coefficient),
      factors.reduce((product, factor) => this.multiply(product, factor), this.identity(matrix.rows)),
    );
  }

  trace(matrix: Combination): Expr {
    return add(
      ...this.normal(matrix.terms).map(({ coefficient, word }) =>
        multiply(coefficient, this.traceOfWord(word, matrix.rows)),
      ),
    );
  }

  determinant(matrix: Combination): Expr {
    const terms = this.normal(matrix.terms);
    const [only] = terms;
    if (terms.length !== 1) return this.determinantAtom(matrix);
    const parts = isSquareWord(only.word) ? only.word.map((letter) => [letter]) : [only.word];
    const factors = parts.map((word) => {
      const undone = word.length === 1 ? word[0].inverts : undefined;
      return undone ? divide(ONE, this.determinant(undone)) : this.determinantAtom(this.single(matrix, word));
    });
    return multiply(power(only.coefficient, matrix.rows), ...factors);
  }

  gradient(scalar: Expr, name: string, array: Combination): Combination {
    const terms = [...freeSymbols(scalar)].flatMap((free) => {
      const atom = this.atoms.get(free);
      if (!atom?.names.includes(name)) return [];
      const { word } = atom;
      const isPlain = word?.every((letter) => !letter.names.includes(name) || !letter.inverts);
      if (!word || !isPlain || !isLiteral(array.columns, Rational.ONE))
        throw new GaveUp("this gradient has no general rule");
      const ends = [word, transposeWord(word)].filter(([first]) => first.names.includes(name));
      return ends.map((end) => ({ coefficient: differentiate(scalar, free), word: end.slice(1) }));
    });
    return { ...array, terms: this.normal(terms) };
  }

  equate(left: Combination, right: Combination): Condition {
    return this.vanishing(this.add(left, this.scale(negate(ONE), right)));
  }

  /** Enough for the matrix to be zero. */
  vanishing({ terms }: Combination): Condition {
    return allOf(this.normal(terms).map(({ coefficient }) => relation(coefficient, "=", ZERO)));
  }

  private single(shape: Combination, word: Word): Combination {
    return { ...shape, terms: [{ coefficient: ONE, word }] };
  }

  private spellAll({ terms }: Combination): string {
    const spellTerm = ({ coefficient, word }: Term): string =>
      `${isLiteral(coefficient, Rational.ONE) ? "" : `(${printLatex(coefficient)}) `}${spell(word) || "I"}`;
    return this.normal(terms).map(spellTerm).join(" + ");
  }

  /** The arrays, and the scalars, on which a matrix depends. */
  private namesIn({ terms }: Combination): string[] {
    const scalars = terms.flatMap(({ coefficient }) => [...freeSymbols(coefficient)]);
    return [
      ...terms.flatMap(({ word }) => word.flatMap(({ names }) => names)),
      ...scalars.flatMap((name) => this.atoms.get(name)?.names ?? [name]),
    ];
  }

  private atom(latex: string, atom: Atom): Expr {
    this.atoms.set(latex, atom);
    return symbol(latex);
  }

  private determinantAtom(matrix: Combination): Expr {
    const [spelling] = [this.spellAll(matrix), this.spellAll(this.transpose(matrix))].sort();
    return this.atom(`\\det(${spelling})`, { names: this.namesIn(matrix) });
  }

  private inverseLetter(matrix: Combination): Letter {
    const latex = `(${this.spellAll(matrix)})^{-1}`;
    const known = this.inverses.get(latex);
    if (known) return known;
    const { rows, columns } = matrix;
    let turned: Letter | undefined;
    const transposed = (): Letter => {
      turned ??= this.inverseLetter(this.transpose(matrix));
      return turned;
    };
    const letter: Letter = { latex, rows, columns, names: this.namesIn(matrix), inverts: matrix, transposed };
    this.inverses.set(latex, letter);
    const inverse = this.single(matrix, [letter]);
    const minusOne = this.scale(negate(ONE), this.identity(rows));
    this.assumeZero(this.add(this.multiply(inverse, matrix), minusOne));
    this.assumeZero(this.add(this.multiply(matrix, inverse), minusOne));
    return letter;
  }

  private traceOfWord(word: Word, size: Expr): Expr {
    if (word.length === 0) return size;
    const turns = [word, transposeWord(word)].flatMap((whole) =>
      whole.map((_, start) => [...whole.slice(start), ...whole.slice(0, start)]),
    );
    for (const turn of turns) {
      const terms = this.normal([{ coefficient: ONE, word: turn }]);
      if (terms.every((term) => term.word.length < word.length))
        return this.trace({ rows: turn[0].rows, columns: turn[0].rows, terms });
    }
    return this.atom(`\\operatorname{tr}(${spell(turns.sort(compareWords)[0])})`, {
      names: word.flatMap(({ names }) => names),
    });
  }

  private reduced({ coefficient, word }: Term): Term[] {
    this.algebra.budget.spend(word.length + 1);
    const replacing = (start: number, end: number, by: Term): Term[] =>
      this.reduced({
        coefficient: multiply(coefficient, by.coefficient),
        word: [...word.slice(0, start), ...by.word, ...word.slice(end)],
      });
    for (const { from, to } of this.rules) {
      const start = indexOfPart(word, from);
      if (start >= 0) return to.flatMap((term) => replacing(start, start + from.length, term));
    }
    const bounds = scalarPartOf(word);
    if (!bounds) return [{ coefficient, word }];
    const [part] = [word.slice(...bounds), transposeWord(word.slice(...bounds))].sort(compareWords);
    return replacing(...bounds, {
      coefficient: this.atom(`(${spell(part)})`, { names: part.flatMap(({ names }) => names), word: part }),
      word: [],
    });
  }

  /** With the rules applied and like words collected, in order. */
  private normal(terms: readonly Term[]): Term[] {
    const byWord = new Map<string, Term>();
    for (const { coefficient, word } of terms.flatMap((term) => this.reduced(term))) {
      byWord.set(spell(word), { word, coefficient: add(byWord.get(spell(word))?.coefficient ?? ZERO, coefficient) });
    }
    return [...byWord.values()]
      .map(({ coefficient, word }) => ({ coefficient: this.algebra.simplify(coefficient), word }))
      .filter(({ coefficient }) => !isLiteral(coefficient, Rational.ZERO))
      .sort((a, b) => compareWords(a.word, b.word));
  }
}

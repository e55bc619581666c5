import type { SymbolType } from "../expr/problem.ts";

/** A way of writing that authors use for more than one thing. */
export type Ambiguity =
  /** `\log(x)^2`: usually the square of the logarithm. */
  | "power of a call"
  /** `1/2n`: usually over all of `2n`. */
  | "reach of a slash"
  /** `\cos \pi/4`, `\log x / 2`: usually inside a trigonometric function and outside any other. */
  | "slash after a function"
  /** `\sin x y`: usually the sine of the product. */
  | "reach of a function"
  /** `\frac{d}{dx}(x^2) y`, `\prod_i a_i \cdot b`, `x + x^2 \big|_0^1`. */
  | "reach of an operator"
  /** `2\frac13`: usually two and a third. */
  | "mixed number"
  /** `1.5e-3`: usually a multiple of e, less 3. */
  | "e in a number"
  /** `\log2(x)`: usually to base 2, as programs write it. */
  | "number after log"
  /** Two entries in round brackets, one over the other: usually a vector, not a binomial coefficient. */
  | "column of two"
  /** `x^2\;(2)` at the very end: usually a factor, not the number of the equation. */
  | "number in brackets"
  /** `4!` at the very end: usually a factorial. */
  | "exclamation mark";

/** What the surrounding text has said about names, by their canonical LaTeX. */
export interface Notation {
  /** Before a bracket these are applied; other letters multiply it. A bare name stays a symbol. */
  readonly functions: Pick<ReadonlySet<string>, "has">;
  /** Of a defined name; a value has none. A family such as `f_i(x)` is named `f_`, and has its indices first. */
  readonly parametersOf?: (name: string) => readonly string[] | undefined;
  /** Plain symbols, whatever they usually mean: `e`, `\pi`, `\Gamma`, or several tokens such as `\delta x`. */
  readonly symbols: ReadonlySet<string>;
  /** Symbols whose definitions mention `variable`: a `\lim` without brackets covers the terms that hold them. */
  readonly dependsOn?: (name: string, variable: string) => boolean;
  /** With it, `A^T` of an array is a transpose, `u \cdot v` a dot product, and `E[X]` of a random `X` its mean. */
  readonly typeOf?: (name: string) => SymbolType | undefined;
  /** The base of a bare `\log`, where it is not e. */
  readonly logBase?: number;
  /** Whether an italic `^T`, and a prime on capitals, are transposes even of what is not known to be an array. */
  readonly transposes?: boolean;
  /** Whether a free `i` is the imaginary unit. */
  readonly imaginaryUnit?: boolean;
  /** Whether an italic `dx` or `\Delta x` is one symbol. An upright `\mathrm{d}x` always is. */
  readonly increments?: boolean;
  /** Whether italic `E` and `V` before a bracket are moments. */
  readonly moments?: boolean;
  /** Whether dots among terms or factors are read, as a symbol that the caller must replace. */
  readonly ellipses?: boolean;
  /** What to read in the less usual way. */
  readonly otherwise?: ReadonlySet<Ambiguity>;
}

export const PLAIN_NOTATION: Notation = { functions: new Set<string>(), symbols: new Set() };

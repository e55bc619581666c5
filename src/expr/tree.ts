import type { Span } from "../support/source.ts";
import type { Rational } from "./rational.ts";

/** Parsed nodes have a span, which includes the brackets typed around them; computed nodes have none. */
interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly span?: Span;
}

/** Never negative when parsed: a typed minus sign is a `negate`. */
export interface NumberNode extends Node<"number"> {
  readonly value: Rational;
  /** How many digits were typed after a decimal point. */
  readonly decimals?: number;
  /** Typed with trailing dots, as in `3.14\ldots`. */
  readonly truncated?: boolean;
}

/** Named by its canonical LaTeX: `x`, `\mu_1`, `\bar{z}`, or a whole opaque quantity such as `P(x|C_1)`. */
export interface SymbolNode extends Node<"symbol"> {
  readonly name: string;
}

export interface ConstantNode extends Node<"constant"> {
  readonly name: "pi" | "e" | "i" | "infinity";
}

/** `a - b` is the sum of `a` and a `negate`, whose span starts at the minus sign. */
export interface AddNode extends Node<"add"> {
  readonly terms: readonly Expr[];
}

export interface NegateNode extends Node<"negate"> {
  readonly operand: Expr;
}

/** `\pm operand`, or `\mp operand` when flipped. */
export interface PlusMinusNode extends Node<"plusMinus"> {
  readonly operand: Expr;
  readonly flipped: boolean;
}

/** Factors keep their order, because they may be matrices. */
export interface MultiplyNode extends Node<"multiply"> {
  readonly factors: readonly Expr[];
}

export interface DivideNode extends Node<"divide"> {
  readonly numerator: Expr;
  readonly denominator: Expr;
}

/**
 * `0^0` is 1. A negative base needs an integer exponent, or one typed as a fraction of integers
 * that has an odd denominator in lowest terms, which takes the real root.
 */
export interface PowerNode extends Node<"power"> {
  readonly base: Expr;
  readonly exponent: Expr;
}

/** A function of the table in `functions/`. */
export interface CallNode extends Node<"call"> {
  readonly name: string;
  readonly args: readonly Expr[];
}

/** A function of the author's: smooth but unknown, until a definition is expanded. */
export interface ApplyNode extends Node<"apply"> {
  readonly name: string;
  readonly args: readonly Expr[];
  /** How often it is differentiated in each argument: `[2]` for `f''(x)`. */
  readonly orders?: readonly number[];
}

/** An entry of an arbitrary sequence, such as `x_i` under a sum over `i`, or `a_{n+1}`. */
export interface IndexedNode extends Node<"indexed"> {
  readonly name: string;
  readonly indices: readonly Expr[];
}

/** With `at`, the variable is bound and takes that value afterwards. By a vector, it is the gradient. */
export interface DerivativeNode extends Node<"derivative"> {
  readonly body: Expr;
  readonly variable: string;
  readonly order: number;
  readonly at?: Expr;
}

export interface Range {
  readonly from: Expr;
  readonly to: Expr;
}

/** Without a range it is an antiderivative, whose variable stays free. */
export interface IntegralNode extends Node<"integral"> {
  readonly body: Expr;
  readonly variable: string;
  readonly range?: Range;
}

/** `[F]_a^b`. An end at which `F` has no value is a limit from inside. */
export interface IncrementNode extends Node<"increment"> {
  readonly body: Expr;
  readonly variable: string;
  readonly range: Range;
}

/** Empty where `to < from`. Without a range, as in `\sum_i`, it runs over an unknown finite set fixed by the index. */
export interface SeriesNode extends Node<"series"> {
  readonly operator: "sum" | "product";
  readonly body: Expr;
  readonly variable: string;
  readonly range?: Range;
}

export interface LimitNode extends Node<"limit"> {
  readonly body: Expr;
  readonly variable: string;
  readonly target: Expr;
  readonly side?: "below" | "above";
}

export interface ExtremumNode extends Node<"extremum"> {
  readonly operator: "min" | "max" | "argmin" | "argmax";
  readonly body: Expr;
  readonly variable: string;
  readonly over: "integers" | "reals";
  readonly range: Range;
}

/** The first branch whose condition holds; one without a condition is "otherwise". */
export interface CasesNode extends Node<"cases"> {
  readonly branches: readonly { readonly value: Expr; readonly condition?: Condition }[];
}

export interface TupleNode extends Node<"tuple"> {
  readonly items: readonly Expr[];
}

export interface MatrixNode extends Node<"matrix"> {
  readonly rows: readonly (readonly Expr[])[];
}

/** `\{ (x, y) : condition \}`. Intervals and listed sets are parsed to this too. */
export interface SetNode extends Node<"set"> {
  readonly variables: readonly string[];
  readonly condition: Condition;
}

export interface SetOperationNode extends Node<"setOperation"> {
  readonly operator: "intersection" | "union" | "difference";
  readonly left: Expr;
  readonly right: Expr;
}

/** `\mathbb{N}`, or with a shape `\mathbb{R}^{3 \times 2}`. */
export interface NumberSetNode extends Node<"numberSet"> {
  readonly name: "N" | "Z" | "Q" | "R" | "C";
  readonly shape: readonly Expr[];
}

export interface MeasureNode extends Node<"measure"> {
  readonly operator: "length" | "area";
  readonly set: Expr;
}

/** The right side of `\sim`, under a lower-case name such as `normal`. */
export interface DistributionNode extends Node<"distribution"> {
  readonly name: string;
  readonly parameters: readonly Expr[];
}

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type RelationOperator = Comparison | "approx" | "in" | "notIn" | "distributed";

export interface RelationNode extends Node<"relation"> {
  readonly operator: RelationOperator;
  readonly left: Expr;
  readonly right: Expr;
  /** Makes `=` a claim of rounding: the sides differ by at most this. */
  readonly tolerance?: Rational;
  /** Where it compares only a part of the sides that were typed: "the real part", "entry (1, 2)". */
  readonly part?: string;
}

/** An empty `and` is true and an empty `or` is false. */
export interface LogicNode extends Node<"logic"> {
  readonly operator: "and" | "or";
  readonly operands: readonly Condition[];
}

export type Condition = RelationNode | LogicNode;

export type Expr =
  | NumberNode
  | SymbolNode
  | ConstantNode
  | AddNode
  | NegateNode
  | PlusMinusNode
  | MultiplyNode
  | DivideNode
  | PowerNode
  | CallNode
  | ApplyNode
  | IndexedNode
  | DerivativeNode
  | IntegralNode
  | IncrementNode
  | SeriesNode
  | LimitNode
  | ExtremumNode
  | CasesNode
  | TupleNode
  | MatrixNode
  | SetNode
  | SetOperationNode
  | NumberSetNode
  | MeasureNode
  | DistributionNode
  | Condition;

import type { Expr, RelationOperator } from "../expr/tree.ts";
import type { InputError } from "../support/errors.ts";
import type { Span } from "../support/source.ts";
import type { Ambiguity } from "./notation.ts";
import type { Token } from "./token.ts";

interface Written {
  readonly span: Span;
  readonly tokens: readonly Token[];
}

/** A side that cannot be read costs only its own links. */
export type Side =
  | (Written & { readonly expr: Expr; readonly ambiguities: readonly Ambiguity[]; readonly error?: undefined })
  | (Written & { readonly expr?: undefined; readonly error: InputError });

export interface RelationSign {
  /** Undefined for a sign that cannot be checked, such as `\propto`. */
  readonly operator: RelationOperator | undefined;
  readonly span: Span;
  /** The `\label` and `\tag` of its row. */
  readonly labels: readonly string[];
  /** The formulas that are cited over it, or in a remark on its row. */
  readonly cites: readonly string[];
  /** `:=` defines, `\overset{!}{=}` demands or asks, and other writing over the sign or beside its row explains. */
  readonly marked?: "definition" | "demand" | "explained";
}

/** What parts a chain from the one before it. */
export type Joint =
  /** Nothing: it opens the formula or a row. */
  | "row"
  /** A comma, a wide space or "and". */
  | "beside"
  | "or"
  | "implies"
  /** "for", "if", "where": it qualifies another chain. */
  | "proviso"
  /** Any other words. */
  | "words";

/** `\implies`, `\iff` or `\impliedby` before a chain, or a word such as "hence". */
export interface Arrow {
  readonly direction: "forward" | "both" | "back";
  readonly opensRow: boolean;
}

/** `A = B < C`: one more side than signs. A lone expression has one side. */
export interface Chain {
  readonly sides: readonly Side[];
  readonly signs: readonly RelationSign[];
  readonly joint: Joint;
  readonly arrow?: Arrow;
  /** A unit was written after its last side, and left out. */
  readonly hasUnit: boolean;
}

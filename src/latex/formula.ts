import type { Expr, RelationOperator } from "../expr/tree.ts";
import type { InputError } from "../support/errors.ts";
import type { Span } from "../support/source.ts";

/** A side that cannot be read costs only its own links. */
export type Side =
  | { readonly span: Span; readonly expr: Expr; readonly error?: undefined }
  | { readonly span: Span; readonly expr?: undefined; readonly error: InputError };

export interface RelationSign {
  /** Undefined for a sign that cannot be checked, such as `\propto`. */
  readonly operator: RelationOperator | undefined;
  readonly span: Span;
  /** The `\label` and `\tag` of its row. */
  readonly labels: readonly string[];
}

/** `A = B < C`: one more side than signs. A lone expression has one side. */
export interface Chain {
  readonly sides: readonly Side[];
  readonly signs: readonly RelationSign[];
}

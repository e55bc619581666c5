import { Rational } from "../expr/rational.ts";
import type { Expr } from "../expr/tree.ts";

/** A tree as JSON, without its spans, so that it can cross to another thread or into the page. */
export type PackedExpr = string;

export function pack(expr: Expr): PackedExpr {
  return JSON.stringify(expr, (key, value: unknown) => {
    if (key === "span") return undefined;
    return value instanceof Rational ? { ratio: [`${value.numerator}`, `${value.denominator}`] } : value;
  });
}

export function unpack(packed: PackedExpr): Expr {
  return JSON.parse(packed, (_, value: { ratio?: [string, string] } | null) =>
    value?.ratio ? Rational.of(BigInt(value.ratio[0]), BigInt(value.ratio[1])) : value,
  );
}

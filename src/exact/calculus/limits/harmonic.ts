import { call, infiniteSign, ONE } from "../../../expr/build.ts";
import type { Expr, SeriesNode } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, over, plus } from "../forms/arithmetic.ts";
import { knownSign } from "../forms/parameters.ts";
import { linearIn } from "../forms/polynomial.ts";

/** A sum of reciprocals of a line as a difference of digammas, for a range that has terms. */
export function asDigammas({ operator, body, variable, range }: SeriesNode, algebra: Algebra): Expr | undefined {
  const known = algebra.forgetting(variable);
  const line = operator === "sum" && range && !infiniteSign(range.to) && linearIn(over(ONE, body), variable, known);
  if (!line || !knownSign(line.slope, known) || dependsOn(range.to, variable)) return undefined;
  const at = (index: Expr): Expr => plus(index, over(line.offset, line.slope));
  if (knownSign(at(range.from), known) !== 1) return undefined;
  return over(minus(call("digamma", at(plus(range.to, ONE))), call("digamma", at(range.from))), line.slope);
}

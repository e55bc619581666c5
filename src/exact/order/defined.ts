// Sufficient conditions for an expression to have a value, or to be smooth, at every point of a region.
import { infiniteSign, literalValue, relation, symbol, ZERO } from "../../expr/build.ts";
import { ownDomain } from "../../expr/domain.ts";
import { childrenOf } from "../../expr/traverse.ts";
import type { CallNode, Expr, PowerNode, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { inBasicTerms, varyingParts } from "../calculus/forms/basic-terms.ts";
import { conditionOf, guardsOf } from "../calculus/forms/guards.ts";
import type { Search } from "./search.ts";

/** Functions whose stated domains leave out poles or branch points, all at arguments that are not positive. */
const NEED_POSITIVE: ReadonlySet<string> = new Set(["Gamma", "digamma", "trigamma", "Beta", "root"]);

function hasPower({ base, exponent }: PowerNode, search: Search): boolean {
  if (literalValue(exponent) || search.shows(relation(base, ">", ZERO))) return true;
  return search.algebra.isInteger(exponent) && (search.isNonZero(base) || search.shows(relation(exponent, ">=", ZERO)));
}

function hasCall({ name, args }: CallNode, search: Search): boolean {
  if (NEED_POSITIVE.has(name)) return args.every((arg) => search.shows(relation(arg, ">", ZERO)));
  if (name === "binomial") return args.every((arg) => search.algebra.isInteger(arg));
  return name !== "factorial" || search.shows(relation(args[0], ">=", ZERO));
}

function hasSeries({ body, variable, range }: SeriesNode, search: Search): boolean {
  if (!range) return false;
  const isEnd = (end: Expr): boolean =>
    !infiniteSign(end) && !dependsOn(end, variable) && search.algebra.isInteger(end);
  if (![range.from, range.to].every((end) => isEnd(end) && isDefined(end, search))) return false;
  const within = [relation(symbol(variable), ">=", range.from), relation(symbol(variable), "<=", range.to)];
  return isDefined(body, search.within(search.region.forgetting(variable).assuming(within, [variable])));
}

export function isDefined(expr: Expr, search: Search): boolean {
  const hasParts = (): boolean =>
    childrenOf(expr).every((child) => isDefined(child, search)) && ownDomain(expr).every((need) => search.shows(need));
  switch (expr.kind) {
    case "number":
    case "symbol":
    case "add":
    case "negate":
    case "multiply":
    case "divide":
    case "indexed":
      return hasParts();
    case "constant":
      return !infiniteSign(expr);
    case "power":
      return hasParts() && hasPower(expr, search);
    case "call":
      return hasParts() && hasCall(expr, search);
    case "series":
      return hasSeries(expr, search);
    default:
      return false;
  }
}

/** In one symbol, with the others held where the expression is defined. */
export function isAnalytic(expr: Expr, name: string, search: Search): boolean {
  const isAnalyticPart = (part: Expr): boolean =>
    part.kind !== "apply" && guardsOf(part, name, search.algebra).every((guard) => search.shows(conditionOf(guard)));
  return attempt(() => varyingParts(inBasicTerms(expr, name), name).every(isAnalyticPart)) === true;
}

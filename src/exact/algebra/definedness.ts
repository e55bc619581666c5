// Sufficient conditions for an expression to have a value at every point where the facts hold.
import { add, E, HALF, infiniteSign, literalValue, ONE, relation, subtract, symbol, ZERO } from "../../expr/build.ts";
import { isComparison, opposite, relationsIn } from "../../expr/conditions.ts";
import { ownDomain } from "../../expr/domain.ts";
import { sameTree } from "../../expr/key.ts";
import { isOperator } from "../../expr/kinds.ts";
import { childrenOf, someNode } from "../../expr/traverse.ts";
import type { CallNode, CasesNode, Condition, Expr, PowerNode, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import type { Algebra } from "./interface.ts";

/** Shows a condition under the facts of an algebra. A caller may bring a stronger way than `Algebra.shows`. */
export type Shows = (condition: Condition, algebra: Algebra) => boolean;

type Check<Node> = (node: Node, algebra: Algebra, shows: Shows) => boolean;

/** For functions whose stated domains leave out poles: the arguments that must miss 0, -1, -2 and so on. */
const POLES: Record<string, ((...args: Expr[]) => Expr[]) | undefined> = {
  Gamma: (x) => [x],
  digamma: (x) => [x],
  trigamma: (x) => [x],
  factorial: (n) => [add(n, ONE)],
  Beta: (a, b) => [a, b, add(a, b)],
  binomial: (n, k) => [add(n, ONE), add(k, ONE), add(subtract(n, k), ONE)],
};

/** Whether the conditions of `domainOf` are enough for it to have a value. */
export function hasStatedDomain(expr: Expr): boolean {
  return !someNode(expr, (node) => {
    if (node.kind === "power") return !literalValue(node.exponent) && !sameTree(node.base, E);
    if (node.kind === "call") return node.name in POLES || (node.name === "root" && !literalValue(node.args[1]));
    return node.kind === "cases" || isOperator(node);
  });
}

const hasPower: Check<PowerNode> = ({ base, exponent }, algebra, shows) => {
  const holds = (left: Expr, operator: ">" | ">=" | "!="): boolean => shows(relation(left, operator, ZERO), algebra);
  if (literalValue(exponent) || holds(base, ">")) return true;
  if (!algebra.isInteger(exponent)) return holds(base, ">=") && holds(exponent, ">=");
  return holds(exponent, ">=") || holds(base, "!=");
};

const hasCall: Check<CallNode> = ({ name, args }, algebra, shows) => {
  const isPositive = (arg: Expr): boolean => shows(relation(arg, ">", ZERO), algebra);
  if (name === "root") return literalValue(args[1]) !== undefined || isPositive(args[0]);
  if (name === "binomial" && algebra.isInteger(args[1])) return true;
  const missesPoles = (arg: Expr): boolean =>
    isPositive(arg) || algebra.isInteger(subtract(arg, HALF)) || algebra.rationalValue(arg)?.isInteger === false;
  return POLES[name]?.(...args).every(missesPoles) ?? true;
};

const hasSeries: Check<SeriesNode> = ({ body, variable, range }, algebra, shows) => {
  const ends = range ? [range.from, range.to] : [];
  const isEnd = (end: Expr): boolean =>
    !dependsOn(end, variable) && isDefined(end, algebra, shows) && algebra.isInteger(end);
  if (!ends.every(isEnd)) return false;
  const within = ends.map((end, position) => relation(symbol(variable), position === 0 ? ">=" : "<=", end));
  return isDefined(body, algebra.forgetting(variable).assuming(within, [variable]), shows);
};

const hasChoice: Check<CasesNode> = ({ branches }, algebra, shows) => {
  let left = algebra;
  for (const { value, condition } of branches) {
    if (!condition) return isDefined(value, left, shows);
    if (!relationsIn(condition).every(({ operator }) => isComparison(operator))) return false;
    if (!isDefined(condition, left, shows) || !isDefined(value, left.assuming([condition]), shows)) return false;
    left = left.assuming([opposite(condition)]);
  }
  return false;
};

export function isDefined(expr: Expr, algebra: Algebra, shows: Shows = (need, known) => known.shows(need)): boolean {
  const hasParts = (): boolean =>
    childrenOf(expr).every((child) => isDefined(child, algebra, shows)) &&
    ownDomain(expr).every((need) => shows(need, algebra));
  switch (expr.kind) {
    case "number":
    case "symbol":
      return true;
    case "add":
    case "negate":
    case "multiply":
    case "divide":
    case "indexed":
    case "apply":
    case "relation":
    case "logic":
      return hasParts();
    case "constant":
      return !infiniteSign(expr);
    case "power":
      return hasParts() && hasPower(expr, algebra, shows);
    case "call":
      return hasParts() && hasCall(expr, algebra, shows);
    case "series":
      return hasSeries(expr, algebra, shows);
    case "cases":
      return hasChoice(expr, algebra, shows);
    default:
      return false;
  }
}

// Conventions that are not ours, but common enough that a claim which holds under one is not called false.
import { call, divide, INFINITY, negate, ONE, relation, square, symbol, ZERO } from "../expr/build.ts";
import { isCallOf } from "../expr/kinds.ts";
import type { Problem } from "../expr/problem.ts";
import { childrenOf, nodesOf, rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, IntegralNode, RelationNode, SeriesNode } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { asSameValues } from "./double-signs.ts";
import { isScaledDecimal } from "./rounding.ts";

/** Another claim, or further conditions for the same one. */
interface Restatement {
  readonly claim?: Condition;
  readonly conditions?: readonly Condition[];
}

interface Convention {
  readonly reason: string;
  /** Undefined where it makes no difference. */
  readonly restate: (claim: Condition, problem: Problem) => Restatement | undefined;
}

function asRounding(claim: Condition): Restatement | undefined {
  const isRounded =
    claim.kind === "relation" && claim.operator === "=" && [claim.left, claim.right].some(isScaledDecimal);
  return isRounded ? { claim: { ...claim, operator: "approx" } } : undefined;
}

function withOddArccot(claim: Condition): Restatement | undefined {
  const asOdd = (node: Expr): Expr => (isCallOf(node, "arccot") ? call("arctan", divide(ONE, node.args[0])) : node);
  return someNode(claim, (node) => isCallOf(node, "arccot")) ? { claim: rewriteUp(claim, asOdd) } : undefined;
}

function withSignsInAnyOrder(typed: Condition): Restatement | undefined {
  const claim = asSameValues(typed);
  return claim && { claim };
}

/** Statistics leaves out the bounds of an integral over the line, and of a sum over all counts. */
function withWidestRanges(claim: Condition): Restatement | undefined {
  const lacksRange = (node: Expr): node is IntegralNode | SeriesNode =>
    !("range" in node && node.range) &&
    (node.kind === "series" ? !someNode(node, ({ kind }) => kind === "indexed") : node.kind === "integral");
  const widened = (node: Expr): Expr =>
    lacksRange(node)
      ? { ...node, range: { from: node.kind === "series" ? ZERO : negate(INFINITY), to: INFINITY } }
      : node;
  if (childrenOf(claim).filter((side) => someNode(side, lacksRange)).length !== 1) return undefined;
  const restated = rewriteUp(claim, widened);
  return nodesOf(claim).some((node) => lacksRange(node) && dependsOn(restated, node.variable))
    ? undefined
    : { claim: restated };
}

function isOrder(condition: Condition, sign: string): condition is RelationNode {
  return condition.kind === "relation" && condition.operator.startsWith(sign) && /[<>]/.test(sign);
}

function areListed({ span: first }: Expr, { span: second }: Expr): boolean {
  if (!first || first.file !== second?.file || second.start - first.end > 3) return false;
  return first.file.text.slice(first.end, second.start).trim() === ",";
}

/** `0 < a, b < 1` is read as two conditions, but often puts both symbols between both bounds. */
function withSharedBounds(_: Condition, { assumptions }: Problem): Restatement | undefined {
  const conditions = assumptions.flatMap((lower, index): Condition[] => {
    if (lower.kind !== "relation" || lower.right.kind !== "symbol") return [];
    const [sign] = lower.operator;
    const sharing: Expr[] = [lower.right];
    for (let next = index + 1; next < assumptions.length; next++) {
      const upper = assumptions[next];
      if (!isOrder(upper, sign) || !areListed(sharing[sharing.length - 1], upper.left)) break;
      sharing.push(upper.left);
    }
    const upper = assumptions[index + 1];
    if (sharing.length < 2 || !isOrder(upper, sign)) return [];
    return sharing.flatMap((name) => [
      { ...lower, right: name },
      { ...upper, left: name },
    ]);
  });
  return conditions.length > 0 ? { conditions } : undefined;
}

/** `a \ne b \ne c` often means that all three differ. */
function withAllDistinct(_: Condition, { assumptions }: Problem): Restatement | undefined {
  const conditions = assumptions.slice(1).flatMap((second, index): Condition[] => {
    const first = assumptions[index];
    if (first.kind !== "relation" || second.kind !== "relation") return [];
    const isChain = first.operator === "!=" && second.operator === "!=" && first.right === second.left;
    return isChain ? [{ ...first, right: second.right }] : [];
  });
  return conditions.length > 0 ? { conditions } : undefined;
}

/** By law: the letters that, as its last parameter, usually mean a scale or a standard deviation. */
const SCALE_LETTERS: Readonly<Record<string, readonly string[] | undefined>> = {
  exponential: ["\\theta", "\\beta", "\\mu"],
  gamma: ["\\theta"],
  normal: ["\\sigma"],
};

function withScales(_: Condition, { types }: Problem): Restatement | undefined {
  const conditions = [...types].flatMap(([name, type]): Condition[] => {
    const law = type.kind === "random" ? type.distribution : undefined;
    const last = law?.parameters.at(-1);
    if (!law || last?.kind !== "symbol" || !SCALE_LETTERS[law.name]?.includes(last.name)) return [];
    const parameters = law.parameters.with(-1, law.name === "normal" ? square(last) : divide(ONE, last));
    return [relation(symbol(name), "distributed", { ...law, parameters })];
  });
  return conditions.length > 0 ? { conditions } : undefined;
}

export const OTHER_CONVENTIONS: readonly Convention[] = [
  { reason: "it holds only as a rounding; \\approx would say so", restate: asRounding },
  { reason: "it holds only where arccot is taken to be odd; \\arctan(1/x) would say so", restate: withOddArccot },
  {
    reason: "it holds only if the symbols around a comma share both bounds; 0 < a < 1, 0 < b < 1 would say so",
    restate: withSharedBounds,
  },
  { reason: "it holds only if a chain of \\ne also tells its ends apart", restate: withAllDistinct },
  { reason: "it holds only if upper signs need not go together; \\mp would say so", restate: withSignsInAnyOrder },
  { reason: "it holds only if missing bounds are infinite; bounds would say so", restate: withWidestRanges },
  { reason: "it holds only if its law is given by a scale, not by a rate or variance", restate: withScales },
];

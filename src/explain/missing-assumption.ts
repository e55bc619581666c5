// The assumption under which a refuted claim would hold.

import { allOf, call, divide, negate, ONE, PI, relation, symbol, TWO, ZERO } from "../expr/build.ts";
import { conjunctsOf, isComparison, SIGNS_WHERE_TRUE } from "../expr/conditions.ts";
import { distinctTrees } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOfAll } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "../expr/variables.ts";
import { coreOf } from "../judge/judge.ts";
import { compile } from "../numeric/evaluate/compile.ts";
import { probesOf } from "../numeric/probes.ts";
import { featuresOf } from "../structures/features.ts";
import { attempt } from "../support/errors.ts";
import type { Mending } from "./mending.ts";
import { areClose } from "./repairs/knobs.ts";

const PROBES = 16;
const FEW_PROBES = 6;
/** Among more, the probes are too few to single out a condition. */
const MOST_SYMBOLS = 12;
const MOST_TRIALS = 8;
const HALF_PI = divide(PI, TWO);
const BRANCHED: ReadonlySet<string> = new Set(["sqrt", "root", "abs", "sign", "floor", "ceiling", "min", "max"]);

const within = (expr: Expr, from: Expr, to: Expr): Condition =>
  allOf([relation(expr, ">=", from), relation(expr, "<=", to)]);
const eitherSide = (left: Expr, right: Expr): Condition[] => [relation(left, ">=", right), relation(left, "<=", right)];

/** Without one of these, an equation that fails somewhere fails almost everywhere. */
function hasBranches(node: Expr): boolean {
  if (node.kind === "call") return BRANCHED.has(node.name) || node.name.startsWith("ar");
  if (node.kind === "power")
    return node.exponent.kind !== "number" && node.base.kind !== "constant" && node.base.kind !== "number";
  return node.kind === "cases" || isCostly(node);
}

function isCostly({ kind }: Expr): boolean {
  return kind === "limit" || kind === "measure" || kind === "integral";
}

/** The conditions that put a function on one of its branches. */
function branchesOf(node: Expr): Condition[] {
  if (node.kind === "power" && node.base.kind !== "symbol") return eitherSide(node.base, ZERO);
  if (node.kind !== "call") return [];
  const [first, second] = node.args;
  if (node.name === "abs" || node.name === "sign") return eitherSide(first, ZERO);
  if ((node.name === "min" || node.name === "max") && second) return eitherSide(first, second);
  if (node.name === "cos") return [within(first, ZERO, PI), relation(node, ">=", ZERO)];
  if (node.name === "sin" || node.name === "tan")
    return [within(first, negate(HALF_PI), HALF_PI), relation(node, ">=", ZERO)];
  return [];
}

function rangeCandidates(nodes: readonly Expr[], symbols: readonly Expr[]): Condition[] {
  const signs = symbols.flatMap((name) => [
    relation(name, ">=", ZERO),
    relation(name, ">", ZERO),
    relation(name, "<=", ZERO),
    relation(name, "<", ZERO),
  ]);
  const differences = nodes.flatMap((node) =>
    node.kind === "add" && node.terms.length === 2
      ? [...eitherSide(node.terms[0], negate(node.terms[1])), relation(node, ">", ZERO)]
      : [],
  );
  const allPositive = symbols.length > 1 ? [allOf(symbols.map((name) => relation(name, ">", ZERO)))] : [];
  const sizes = symbols.flatMap((name) => [
    relation(call("abs", name), "<", ONE),
    ...eitherSide(name, ONE),
    relation(name, ">", ONE),
  ]);
  const orders = symbols.flatMap((name, index) => symbols.slice(0, index).flatMap((other) => eitherSide(other, name)));
  return [...signs, ...nodes.flatMap(branchesOf), ...differences, ...allPositive, ...sizes, ...orders];
}

/** What a cancelled factor or a lost root needs. */
function exclusions({ premises }: Problem): Condition[] {
  const factors = nodesOfAll(premises).flatMap((node) => (node.kind === "multiply" ? node.factors : []));
  return factors
    .filter((factor) => freeSymbols(factor).size > 0)
    .map((factor) =>
      factor.kind === "add" && factor.terms.length === 2
        ? relation(factor.terms[0], "!=", negate(factor.terms[1]))
        : relation(factor, "!=", ZERO),
    );
}

function holdsAt({ operator }: RelationNode, left: number, right: number): boolean {
  const sign = areClose(left, right) ? 0 : Math.sign(left - right);
  return isComparison(operator) && SIGNS_WHERE_TRUE[operator].includes(sign);
}

export function missingAssumption(mending: Mending): Condition | undefined {
  const posed = mending.refuted;
  const problem = coreOf(posed);
  const { goal, premises } = problem;
  if (goal.kind !== "relation" || featuresOf(problem).size > 0) return undefined;
  const names = [...freeSymbolsOfAll([goal, ...premises])];
  const nodes = nodesOfAll([goal, ...premises]);
  if (names.length === 0 || names.length > MOST_SYMBOLS) return undefined;
  if (goal.operator === "=" && premises.length === 0 && !nodes.some(hasBranches)) return undefined;

  const probes = (attempt(() => probesOf(problem, nodes.some(isCostly) ? FEW_PROBES : PROBES)) ?? []).filter(
    ({ left, right }) => Number.isFinite(left - right),
  );
  const isTrue = probes.map(({ left, right }) => holdsAt(goal, left, right));
  if (!isTrue.includes(true)) return undefined;
  const points = probes.map(({ point }) => names.map((name) => point.get(name) ?? Number.NaN));
  const candidates = distinctTrees([...exclusions(problem), ...rangeCandidates(nodes, names.map(symbol))]).flatMap(
    (condition) => {
      const test = freeSymbols(condition).size > 0 ? attempt(() => compile(condition, names)) : undefined;
      const admitted = test ? isTrue.filter((_, index) => test.at(points[index]) === 1) : [];
      return admitted.length > 0 && admitted.every(Boolean) ? [{ condition, breadth: admitted.length }] : [];
    },
  );
  return candidates
    .sort((a, b) => b.breadth - a.breadth)
    .slice(0, MOST_TRIALS)
    .find(({ condition }) =>
      mending.isMendedBy({ ...posed, assumptions: [...posed.assumptions, ...conjunctsOf(condition)] }),
    )?.condition;
}

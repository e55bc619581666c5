// Rarer slips, recognised from the values that a site would need: a lost inner derivative, or `n` for `n + 1`.
import { add, call, number, ONE, power, subtract, symbol } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { distinctTrees } from "../../expr/key.ts";
import { hasOperator, isCallOf } from "../../expr/kinds.ts";
import { childrenOf, nodesOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { compile } from "../../numeric/evaluate/compile.ts";
import { attempt } from "../../support/errors.ts";
import { type Candidate, innerFactorInsertion, rootChange, symbolChange, symbolRewriting } from "./edits.ts";
import { areClose, type Target } from "./knobs.ts";
import type { Site } from "./sites.ts";

const MOST_FACTORS = 8;

const REWRITINGS: readonly (readonly [(x: number) => number, (x: Expr) => Expr])[] = [
  [(x) => x + 1, (x) => add(x, ONE)],
  [(x) => x - 1, (x) => subtract(x, ONE)],
  [(x) => x ** 3, (x) => power(x, number(3))],
  [Math.sqrt, (x) => call("sqrt", x)],
  [Math.log, (x) => call("log", x)],
];

/** What the chain rule would multiply by. */
function innerDerivatives(goal: Expr): Expr[] {
  const factorsIn = (node: Expr, variable: string): Expr[] => {
    if (node.kind !== "call" && node.kind !== "power") return [];
    const inner = childrenOf(node).filter((part) => part.kind !== "symbol" && dependsOn(part, variable));
    const isExponential = node.kind === "power" && dependsOn(node.exponent, variable) && node.base.kind !== "constant";
    const slopes = inner.flatMap((part) => attempt(() => differentiate(part, variable)) ?? []);
    return isExponential ? [call("log", node.base), ...slopes] : slopes;
  };
  const factors = nodesOf(goal).flatMap((node) =>
    node.kind === "derivative" ? nodesOf(node.body).flatMap((part) => factorsIn(part, node.variable)) : [],
  );
  return distinctTrees(factors).slice(0, MOST_FACTORS);
}

function rewritingsAt(site: Site, needed: readonly number[], targets: readonly Target[]): Candidate[] {
  const { node } = site;
  if (node.kind !== "symbol") return [];
  const isMet = (test: (wanted: number, old: number, point: Target["point"]) => boolean): boolean =>
    targets.every(({ point }, index) => {
      const old = point.get(node.name) ?? Number.NaN;
      return test(needed[index] * old, old, point);
    });
  // Under a square, only the size of the right symbol shows.
  const others = [...targets[0].point.keys()].filter(
    (name) => name !== node.name && isMet((wanted, _, point) => areClose(wanted ** 2, (point.get(name) ?? 0) ** 2)),
  );
  const forms = REWRITINGS.filter(([value]) => isMet((wanted, old) => areClose(wanted, value(old))));
  return [
    ...others.map((name) => symbolChange(site, node.name, name)),
    ...forms.map(([, build]) => symbolRewriting(site, node.name, build(symbol(node.name)))),
  ];
}

function valuesOf(expr: Expr, targets: readonly Target[]): number[] {
  const program = attempt(() => compile(expr, [...targets[0].point.keys()]));
  return targets.map(({ point }) => program?.at([...point.values()]) ?? Number.NaN);
}

function rootChangesAt(site: Site, needed: readonly number[], targets: readonly Target[]): Candidate[] {
  const { node } = site;
  if (node.kind === "symbol" || node.kind === "number" || hasOperator(node)) return [];
  const exponent = isCallOf(node, "sqrt") ? 1 : -0.5;
  const fits = valuesOf(node, targets).every((value, index) => areClose(needed[index], value ** exponent));
  const change = fits && rootChange(site);
  return change ? [change] : [];
}

/** `needs` holds, for each site that could mend the side alone, its dial's setting at each target. */
export function remoteChanges(
  needs: ReadonlyMap<Site, readonly number[]>,
  targets: readonly Target[],
  goal: Expr,
): Candidate[] {
  const insertions = innerDerivatives(goal).flatMap((factor) => {
    const values = valuesOf(factor, targets);
    return [...needs]
      .filter(([{ isTerm }, needed]) => isTerm && needed.every((value, index) => areClose(value, values[index])))
      .map(([site]) => innerFactorInsertion(site, factor));
  });
  const changes = [...needs].flatMap(([site, needed]) =>
    [rewritingsAt, rootChangesAt].flatMap((find) => find(site, needed, targets)),
  );
  return [...insertions, ...changes];
}

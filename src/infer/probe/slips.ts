// Looks for the one sign or number whose change would make a failing equation hold.
import { multiply, negate, symbol } from "../../expr/build.ts";
import type { Problem } from "../../expr/problem.ts";
import { childrenOf, mapChildren, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { holds, type Judge } from "../../judge/judgement.ts";
import { DIAL, Probe } from "./probe.ts";

/** A wrong sign, a wrong number or factor, or a term too many. */
export type Slip = "sign" | "number" | "term";

const MOST_SITES = 80;
const MOST_WORK = 2_000_000;
const MOST_JUDGED = 5;

interface Site {
  readonly node: Expr;
  /** A term's dial multiplies it, and a number's is its value. */
  readonly isTerm: boolean;
}

function collectSites(expr: Expr, isTerm: boolean, sites: Site[]): Site[] {
  if (isTerm || expr.kind === "negate") sites.push({ node: expr, isTerm: true });
  if (expr.kind === "number") sites.push({ node: expr, isTerm: false });
  // Any entry of a matrix could be changed to fit, so only the terms within an entry count.
  if (expr.kind === "matrix")
    for (const entry of expr.rows.flat())
      if (entry.kind === "add") sites.push(...entry.terms.map((node) => ({ node, isTerm: true })));
  const isRigid = expr.kind === "cases" || expr.kind === "set" || expr.kind === "matrix";
  // Other bounds would make the integral of any unknown function vanish or cancel.
  const hasFixedBounds = expr.kind === "integral" && someNode(expr.body, (node) => node.kind === "apply");
  for (const child of isRigid ? [] : childrenOf(expr).slice(0, hasFixedBounds ? 1 : undefined))
    collectSites(child, expr.kind === "add" || expr.kind === "relation", sites);
  return sites;
}

function rewriteAt(expr: Expr, rewrite: (original: Expr, rebuilt: Expr) => Expr): Expr {
  return rewrite(
    expr,
    mapChildren(expr, (child) => rewriteAt(child, rewrite)),
  );
}

function restingValue({ node, isTerm }: Site): number {
  return !isTerm && node.kind === "number" ? node.value.toNumber() : 1;
}

/** A small whole number, or a simple fraction, near `value`. */
function simpleNear(value: number): number | undefined {
  for (let denominator = 1; denominator <= 12; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(value * denominator - numerator) < 1e-6) return numerator / denominator;
  }
  return undefined;
}

/** Settings worth trying for a site's number or factor: its neighbours, and where a straight line through two leads. */
function settingsFor(probe: Probe, point: number[], position: number, site: Site): number[] {
  const resting = restingValue(site);
  const gapAt = (setting: number): number => {
    const [left, right] = probe.sidesAt(point.with(position, setting), point);
    return left - right;
  };
  const [here, there] = [gapAt(resting), gapAt(resting + 1)];
  const straight = simpleNear(resting - here / (there - here));
  const nearby = site.isTerm ? [] : [resting + 1, resting - 1, resting * 2, resting / 2];
  // A dropped or doubled factor is a whole number or its reciprocal.
  const isLikely =
    straight !== undefined &&
    (!site.isTerm || Number.isInteger(straight) || Number.isInteger(simpleNear(1 / straight)));
  return isLikely ? [straight, ...nearby] : nearby;
}

function byDials(
  link: RelationNode,
  sites: readonly Site[],
  pose: (link: RelationNode) => Problem | undefined,
): Slip | "none" | undefined {
  const dialed = rewriteAt(link, (original, rebuilt) =>
    sites.reduceRight((node, site, index) => {
      if (site.node !== original) return node;
      return site.isTerm ? multiply(symbol(DIAL + index), node) : symbol(DIAL + index);
    }, rebuilt),
  );
  const problem = pose(dialed as RelationNode);
  const probe = problem && Probe.of(problem, new Map(sites.map((site, index) => [DIAL + index, restingValue(site)])));
  const points = probe ? [...probe.points()].map(({ point }) => point) : [];
  if (!probe || points.length === 0) return undefined;
  const positions = sites.map((_, index) => probe.names.indexOf(DIAL + index));
  const fits = (index: number, setting: number): boolean =>
    positions[index] >= 0 &&
    probe.work < MOST_WORK &&
    points.every((point) => probe.holdsAt(point.with(positions[index], setting)));
  if (sites.some((site, index) => site.isTerm && fits(index, -1))) return "sign";
  // With one point to fit, some number nearly always can be changed to fit it.
  if (new Set(points.map((point) => `${probe.sidesAt(point)}`)).size < 2) return "none";
  const isMendable = (site: Site, index: number): boolean =>
    positions[index] >= 0 &&
    probe.work < MOST_WORK &&
    settingsFor(probe, points[0], positions[index], site).some((setting) => setting !== 0 && fits(index, setting));
  if (sites.some(isMendable)) return "number";
  const outerTerms = [link.left, link.right].flatMap((side) => (side.kind === "add" ? side.terms : []));
  return sites.some((site, index) => site.isTerm && outerTerms.includes(site.node) && fits(index, 0)) ? "term" : "none";
}

/** `pose` makes the problem of an altered link under the same definitions and premises. */
export function slipIn(
  link: RelationNode,
  pose: (link: RelationNode) => Problem | undefined,
  judge: Judge,
): Slip | undefined {
  const sites = collectSites(link, false, []).filter(
    ({ node }) => !(link.tolerance && (node === link.left || node === link.right)),
  );
  if (sites.length > MOST_SITES * 4) return undefined;
  const terms = sites.filter((site) => site.isTerm);
  const found = (sites.length <= MOST_SITES ? byDials(link, sites, pose) : undefined) ?? byDials(link, terms, pose);
  if (found) return found === "none" ? undefined : found;
  const isMended = ({ node }: Site): boolean => {
    const problem = pose(
      rewriteAt(link, (original, rebuilt) => (original === node ? negate(rebuilt) : rebuilt)) as RelationNode,
    );
    return problem !== undefined && holds(judge(problem));
  };
  return terms.slice(-MOST_JUDGED).some(isMended) ? "sign" : undefined;
}

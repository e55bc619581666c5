// Looks for the one sign or number whose change would make a failing equation hold.
import type { Mending } from "../../explain/mending.ts";
import { dialName, restingSetting, simpleFraction, withDial } from "../../explain/repairs/dials.ts";
import { negate } from "../../expr/build.ts";
import type { Problem } from "../../expr/problem.ts";
import { childrenOf, mapChildren, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { hasArrays, isNumeral } from "../shapes.ts";
import { Probe } from "./probe.ts";

export interface Slip {
  /** A wrong sign, a wrong number or factor, or a term too many. */
  readonly kind: "sign" | "number" | "term";
  /** Where it may lie. */
  readonly nodes: readonly Expr[];
}

const MOST_SITES = 80;
const MOST_WORK = 2_000_000;
const MOST_JUDGED = 5;

/** A term, or else a number. */
interface Site {
  readonly node: Expr;
  readonly isTerm: boolean;
}

/** Makes the problem of an altered link, under the same definitions and premises. */
type Pose = (link: RelationNode) => Problem | undefined;

function collectSites(expr: Expr, isPart: boolean, sites: Site[]): Site[] {
  const isTerm = isPart || expr.kind === "negate";
  if (isTerm || expr.kind === "number") sites.push({ node: expr, isTerm });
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

function rewriteAt<T extends Expr>(expr: T, rewrite: (typed: Expr, rebuilt: Expr) => Expr): T {
  return rewrite(
    expr,
    mapChildren(expr, (child) => rewriteAt(child, rewrite)),
  ) as T;
}

/** Settings worth trying for a site's number or factor: its neighbours, and where a straight line through two leads. */
function settingsFor(probe: Probe, point: number[], position: number, site: Site): number[] {
  const resting = restingSetting(site);
  const gapAt = (setting: number): number => {
    const [left, right] = probe.sidesAt(point.with(position, setting), point);
    return left - right;
  };
  const [here, there] = [gapAt(resting), gapAt(resting + 1)];
  const straight = simpleFraction(resting - here / (there - here));
  const isNumber = site.node.kind === "number";
  const nearby = isNumber ? [resting + 1, resting - 1, resting * 2, resting / 2] : [];
  // A dropped or doubled factor is a whole number or its reciprocal.
  const isLikely = straight && (isNumber || straight.isInteger || straight.numerator ** 2n === 1n);
  return (isLikely ? [straight.toNumber(), ...nearby] : nearby).filter((setting) => setting !== 0);
}

/** Undefined where doubles cannot evaluate the link. */
function byDials(link: RelationNode, sites: readonly Site[], pose: Pose): Slip | "none" | undefined {
  const problem = pose(
    rewriteAt(link, (typed, rebuilt) => {
      const index = sites.findIndex(({ node }) => node === typed);
      return index < 0 ? rebuilt : withDial(typed, rebuilt, index);
    }),
  );
  const probe =
    problem && Probe.of(problem, new Map(sites.map((site, index) => [dialName(index), restingSetting(site)])));
  const points = probe ? [...probe.points()].map(({ point }) => point) : [];
  if (!probe || points.length === 0) return undefined;
  const slipOf = (kind: Slip["kind"], settingsOf: (site: Site, position: number) => number[]): Slip | undefined => {
    const fitting = sites.filter((each, index) => {
      const position = probe.names.indexOf(dialName(index));
      const fits = (setting: number): boolean => points.every((point) => probe.holdsAt(point.with(position, setting)));
      return position >= 0 && probe.work < MOST_WORK && settingsOf(each, position).some(fits);
    });
    return fitting.length > 0 ? { kind, nodes: fitting.map(({ node }) => node) } : undefined;
  };
  const sign = slipOf("sign", (site) => (site.isTerm ? [-restingSetting(site)] : []));
  // With one point to fit, some number nearly always can be changed to fit it.
  if (sign || new Set(points.map((point) => `${probe.sidesAt(point)}`)).size < 2) return sign ?? "none";
  const outerTerms = [link.left, link.right].flatMap((side) => (side.kind === "add" ? side.terms : []));
  return (
    slipOf("number", (site, position) => settingsFor(probe, points[0], position, site)) ??
    slipOf("term", ({ node }) => (outerTerms.includes(node) ? [0] : [])) ??
    "none"
  );
}

/** The exponent of a matrix must stay whole, so it can have no dial. */
function withoutExponents(sites: readonly Site[], link: RelationNode): Site[] {
  const exponents = new Set(
    nodesOf(link).flatMap((node) => (node.kind === "power" && isNumeral(node.exponent) ? [node.exponent] : [])),
  );
  return sites.filter(({ node }) => !exponents.has(node));
}

export function slipIn(link: RelationNode, pose: Pose, mending: Mending): Slip | undefined {
  const sites = collectSites(link, false, []).filter(
    ({ node }) => !(link.tolerance && (node === link.left || node === link.right)),
  );
  if (sites.length > MOST_SITES * 4) return undefined;
  const terms = sites.filter((site) => site.isTerm);
  const isOfArrays = hasArrays(mending.refuted);
  const mayTryAll = !isOfArrays && sites.length <= MOST_SITES && sites.length > terms.length;
  const found =
    (mayTryAll ? byDials(link, sites, pose) : undefined) ??
    byDials(link, isOfArrays ? withoutExponents(terms, link) : terms, pose);
  if (found === "none") return undefined;
  // The dials see arrays at one size only, at which a sign may not matter.
  if (found && !(isOfArrays && found.kind === "sign")) return found;
  const mended = (found?.nodes ?? terms.map(({ node }) => node)).slice(-MOST_JUDGED).find((node) => {
    const problem = pose(rewriteAt(link, (typed, rebuilt) => (typed === node ? negate(rebuilt) : rebuilt)));
    return problem !== undefined && mending.isMendedBy(problem);
  });
  return mended && { kind: "sign", nodes: [mended] };
}

// Finds repairs of an equation by working out what each site would have to be.
import type { Problem } from "../../expr/problem.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Expr, NumberNode } from "../../expr/tree.ts";
import { restingSetting, simpleFraction } from "./dials.ts";
import {
  type Candidate,
  type Factor,
  factorInsertion,
  numberChange,
  signChange,
  squaring,
  symbolChange,
  termInsertion,
} from "./edits.ts";
import { areClose, Knobs, type Target } from "./knobs.ts";
import { remoteChanges } from "./remote.ts";
import { type Site, sitesIn } from "./sites.ts";

const MOST_NUMERATOR = 1000n;
const MOST_SYMBOLS = 24;
const MOST_WORK = 600_000;

/** The simplest factor that has the needed value at every target. */
function factorFrom(needed: readonly number[], targets: readonly Target[]): Factor | undefined {
  const names = [undefined, ...[...targets[0].point.keys()].slice(0, MOST_SYMBOLS), "\\pi"];
  const columns = names.map((name) => targets.map(({ point }) => (name ? (point.get(name) ?? Math.PI) : 1)));
  const last = needed.length - 1;
  for (let down = 0; down < names.length; down++) {
    for (let up = 0; up < names.length; up++) {
      const restAt = (index: number): number => (needed[index] * columns[down][index]) / columns[up][index];
      const first = restAt(0);
      const isConstant = areClose(first, restAt(last)) && needed.every((_, index) => areClose(first, restAt(index)));
      const constant = isConstant && first > 0 ? simpleFraction(first) : undefined;
      if (constant && constant.numerator <= MOST_NUMERATOR) return { constant, up: names[up], down: names[down] };
    }
  }
  return undefined;
}

function asPrinted(value: number, { decimals }: NumberNode): string | undefined {
  if (decimals) return value > 0 && value < 1e15 ? value.toFixed(Math.min(decimals, 15)) : undefined;
  return value >= 0.5 && value < 1e15 && areClose(value, Math.round(value)) ? `${Math.round(value)}` : undefined;
}

function changesFor(site: Site, needed: readonly number[], targets: readonly Target[]): Candidate[] {
  const { node } = site;
  const printed =
    node.kind === "number" && needed.every((value) => areClose(value, needed[0])) && asPrinted(needed[0], node);
  const isNoChange = needed.every((value) => areClose(value, restingSetting(site)));
  if (isNoChange && !(node.kind === "number" && node.decimals)) return [];
  if (printed) return [numberChange(site, printed)];
  const factor = factorFrom(
    needed.map((value) => value / restingSetting(site)),
    targets,
  );
  if (!factor) return [];
  const isBare = factor.constant.equals(Rational.ONE);
  if (node.kind === "symbol" && isBare && factor.up === node.name && !factor.down) return [squaring(site, node.name)];
  if (node.kind === "symbol" && isBare && factor.up && factor.down === node.name)
    return [symbolChange(site, node.name, factor.up)];
  // A factor that undoes what it stands before makes almost any claim true, and mends no slip.
  const undoesSymbol = node.kind === "symbol" && (factor.down === node.name || factor.up === node.name);
  const undoesNumber =
    node.kind === "number" && factor.up && factor.constant.times(node.value).equals(Rational.ONE) && !isBare;
  if (undoesSymbol || undoesNumber) return [];
  return site.isTerm && !(factor.up && factor.down) ? [factorInsertion(site, factor)] : [];
}

export interface Solved {
  readonly signs: readonly Candidate[];
  /** The other kinds cost more to find. */
  readonly others: () => readonly Candidate[];
  /** Rare kinds, from what the search for the others has found. */
  readonly remote: () => readonly Candidate[];
}

/** A term that the side lacks. Between plain numbers one always does, so there it would explain nothing. */
function missingTerms({ span }: Expr, gaps: readonly number[], targets: readonly Target[]): Candidate[] {
  if (!span || targets.length < 2) return [];
  const [lacking, spare] = [gaps.map((gap) => -gap), gaps].map((values) => factorFrom(values, targets));
  if (lacking) return [termInsertion(span, "+", lacking)];
  return spare ? [termInsertion(span, "-", spare)] : [];
}

/** What a side stands for, where it is only one case of the claim. */
interface General {
  readonly typed: Expr;
  readonly sizes: ReadonlyMap<string, number>;
}

/** In one case, the size of the data looks like any other constant. */
function sizeFactorsFor(site: Site, needed: readonly number[], { sizes }: General): Candidate[] {
  if (!site.isTerm || !needed.every((value) => areClose(value, needed[0]))) return [];
  const constant = Rational.ONE;
  const ratio = needed[0] / restingSetting(site);
  return [...sizes].flatMap(([name, size]) => {
    if (areClose(ratio, size)) return factorInsertion(site, { constant, up: name });
    return areClose(ratio * size, 1) ? factorInsertion(site, { constant, down: name }) : [];
  });
}

/** Edits of one side that bring it to the targets. */
export function solvedRepairs(
  side: Expr,
  targets: readonly Target[],
  { goal, functions }: Problem,
  general?: General,
): Solved {
  const typed = general?.typed ?? side;
  const kept = general && new Set(nodesOf(side).map(({ span }) => span));
  const sites = sitesIn([{ kind: "tuple", items: [typed] }]).filter(({ span }) => kept?.has(span) ?? true);
  const needs = new Map<Site, readonly number[]>();
  const knobs = new Knobs(side, sites, targets, functions);
  const signs = sites.flatMap((site, index) => {
    const change =
      knobs.work < MOST_WORK && site.isTerm && knobs.fits(index, -restingSetting(site)) && signChange(site);
    return change ? [change] : [];
  });
  const othersAt = (site: Site, index: number): Candidate[] => {
    const { node } = site;
    // A power of a negative number has no values between whole exponents for the secants to use.
    const neighbours =
      site.exponentOf && node.kind === "number" ? [-1, 1, 2].map((step) => node.value.toNumber() + step) : [];
    const exponent = neighbours.find((value) => value > 0 && knobs.fits(index, value));
    if (exponent) return [numberChange(site, `${exponent}`)];
    const needed: number[] = [];
    for (const target of targets.keys()) {
      const setting = knobs.solve(index, target);
      if (setting === undefined) return [];
      needed.push(setting);
    }
    needs.set(site, needed);
    return [...changesFor(site, needed, targets), ...(general ? sizeFactorsFor(site, needed, general) : [])];
  };
  const remote = (): Candidate[] => {
    if (sites.length === 0) return [];
    const gaps = targets.map((_, target) => knobs.gap(0, restingSetting(sites[0]), target));
    // Inside a wave, the secants may settle on another turn of it.
    const squares = sites.flatMap((site, index) => {
      const name = site.node.kind === "symbol" ? site.node.name : undefined;
      const fits = ({ point }: Target, target: number): boolean =>
        Math.abs(knobs.gap(index, point.get(name ?? "") ?? Number.NaN, target)) <= 1e-6 * Math.abs(gaps[target]);
      return name && knobs.work < MOST_WORK && targets.every(fits) ? squaring(site, name) : [];
    });
    return [...squares, ...remoteChanges(needs, targets, goal), ...missingTerms(typed, gaps, targets)];
  };
  return {
    signs,
    others: () => sites.flatMap((site, index) => (knobs.work < MOST_WORK ? othersAt(site, index) : [])),
    remote,
  };
}

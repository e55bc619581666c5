import { add, ONE, subtract, symbol } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf } from "../../expr/traverse.ts";
import {
  bracketSquaring,
  type Candidate,
  exchange,
  factorInsertion,
  numberChange,
  RANK,
  signChange,
  squaring,
  symbolChange,
  symbolRewriting,
} from "./edits.ts";
import type { Site } from "./sites.ts";

const SMALL_FACTORS: readonly Rational[] = [Rational.of(2), Rational.HALF];
const MOST_SYMBOLS = 4;

/** How many characters two names share at their start and end: `\delta x` is close to `\delta y`. */
function likeness(first: string, second: string): number {
  const shared = (a: string[], b: string[]): number => a.findIndex((letter, index) => letter !== b[index]) >>> 0;
  return (
    Math.min(first.length, shared([...first], [...second])) +
    Math.min(first.length, shared([...first].reverse(), [...second].reverse()))
  );
}

function exchangesIn({ node }: Site, hasArrays: boolean): Candidate[] {
  const isOrdered = node.kind === "divide" || (hasArrays && node.kind === "multiply");
  const spans = isOrdered ? childrenOf(node).map(({ span }) => span) : [];
  return spans.flatMap((span, index) => {
    const next = spans[index + 1];
    return (span && next && exchange(span, next)) ?? [];
  });
}

/** Slips that no change of one value mends: a bracket that has lost its square, and parts in the wrong order. */
export function rearrangementsAt(site: Site, hasArrays: boolean): Candidate[] {
  const squared = site.node.kind === "add" ? bracketSquaring(site) : undefined;
  return [...(squared ? [squared] : []), ...exchangesIn(site, hasArrays)];
}

/** A size that is off by one, or an exponent that should be half of it. */
export function miscountsAt(site: Site, sizes: ReadonlyMap<string, number>): Candidate[] {
  const { node } = site;
  if (node.kind !== "symbol" || !sizes.has(node.name)) return [];
  const shifts = [subtract, add].map((shift) => symbolRewriting(site, node.name, shift(symbol(node.name), ONE)));
  return site.exponentOf ? [factorInsertion(site, { constant: Rational.HALF }), ...shifts] : shifts;
}

/** The usual slips at a site, for where the needed value cannot be worked out. */
export function guessesAt(site: Site, names: readonly string[]): Candidate[] {
  const { node } = site;
  const sign = signChange(site);
  const guesses = sign ? [sign] : [];
  if (node.kind === "number" && node.value.isInteger) {
    const value = node.value.numerator;
    const others = new Set([value + 1n, value - 1n, value * 2n, value % 2n === 0n ? value / 2n : 0n]);
    guesses.push(...[...others].filter((other) => other > 0n).map((other) => numberChange(site, `${other}`)));
  }
  if (node.kind === "symbol") {
    const others = names
      .filter((name) => name !== node.name)
      .sort((a, b) => likeness(b, node.name) - likeness(a, node.name));
    const changes = others.slice(0, MOST_SYMBOLS).map((name) => {
      const change = symbolChange(site, node.name, name);
      return likeness(name, node.name) > 2 ? { ...change, rank: RANK.sign + 0.25 } : change;
    });
    guesses.push(squaring(site, node.name), ...changes);
  }
  if (site.isTerm && node.kind !== "number")
    guesses.push(...SMALL_FACTORS.map((constant) => factorInsertion(site, { constant })));
  const isOuterProduct = site.isTerm && !site.isInner && node.kind !== "symbol" && node.kind !== "add";
  if (isOuterProduct)
    guesses.push(...names.slice(0, MOST_SYMBOLS).map((up) => factorInsertion(site, { constant: Rational.ONE, up })));
  return guesses;
}

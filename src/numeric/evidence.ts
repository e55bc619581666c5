import type { Rational } from "../expr/rational.ts";

/** Both sides at one point, written for a reader: `3/2`, `0.1056497737`. */
export interface Sample {
  /** By each symbol's LaTeX name. An unknown function or sequence shows the instance that was tried. */
  readonly point: Readonly<Record<string, string>>;
  /** Of sides that are not real numbers: which part the values belong to. */
  readonly part?: string;
  readonly left: string;
  readonly right: string;
  readonly difference: string;
}

export interface Agreement {
  readonly points: number;
  /** Significant digits to which the sides of an equation agree at the worst point. */
  readonly digits: number;
  /** A few of the points, for the report's table; made only when shown. */
  readonly samples: () => readonly Sample[];
}

export interface Counterexample extends Sample {
  /** Exact or interval arithmetic separates the sides; otherwise two different methods agree on the gap. */
  readonly certified: boolean;
  /** Where it took a search to find: the coordinates that are fractions. */
  readonly hardPoint?: ReadonlyMap<string, Rational>;
}

/** What the numeric route found. */
export type Evidence =
  | { readonly kind: "counterexample"; readonly counterexample: Counterexample }
  /** The goal has no free symbol, and rigorous enclosures of its sides settle it as true. */
  | { readonly kind: "enclosure"; readonly agreement: Agreement }
  | { readonly kind: "agreement"; readonly agreement: Agreement }
  | {
      readonly kind: "inconclusive";
      readonly reason: string;
      /** A point was found that meets the context and at which nothing is known to be undefined. */
      readonly witnessed: boolean;
      /** A point of the context at which both sides were evaluated, though too roughly. */
      readonly tie?: () => Sample;
    };

/**
 * `glance` tries a few points: enough to catch an ordinary slip, or to cross-check a proof.
 * `review` tries the likely hard points at a low precision, in a few milliseconds: enough to confirm an ordinary step.
 * `search` hunts for counterexamples however well they hide, and confirms only at a high precision.
 */
export type Effort = "glance" | "review" | "search";

/** With the values that were fixed before the search. A counterexample is written out only if it is read. */
export function withChosenValues(found: Counterexample, chosen: Sample["point"]): Counterexample {
  return Object.create(found, { point: { get: () => ({ ...chosen, ...found.point }) } });
}

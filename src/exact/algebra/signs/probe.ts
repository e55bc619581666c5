import type { Context } from "../form/context.ts";
import type { Interval } from "../form/interval.ts";
import type { SignSet } from "../form/sign-set.ts";
import type { Polynomial } from "../ring/polynomial.ts";
import type { Atom, Term } from "../ring/term.ts";

/** A value that an atom stays above (`side` 1) or below (`side` -1). */
export interface Bound {
  readonly side: 1 | -1;
  readonly value: Term;
  readonly isStrict: boolean;
}

/** A polynomial that is positive, or not negative. */
export interface Inequality {
  readonly polynomial: Polynomial;
  readonly isStrict: boolean;
}

/** What a method of finding signs may ask in turn. */
export interface Probe {
  readonly context: Context;
  readonly inequalities: readonly Inequality[];
  /** `eliminated` is an atom that has just been replaced by its bounds, and must not be brought back. */
  signs(term: Term, eliminated?: Atom): SignSet;
  range(term: Term): Interval;
  boundsOf(atom: Atom): readonly Bound[];
}

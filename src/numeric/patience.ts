// How far a trial raises the precision, and what it takes for a tie to count as agreement.
import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { HASTY_BITS } from "./operators/accuracy.ts";
import { Basis } from "./operators/host.ts";

/** The bits to which a tie must hold, given how many powers of two the formula's values span. */
type Standard = (basis: Basis, span: number) => number;

export interface Patience {
  /** The highest precision for a tie. */
  readonly tieBits: number;
  /** The highest precision for anything else that it could settle. */
  readonly doubtBits: number;
  /** Without one, no tie is resolved. */
  readonly standard?: Standard;
  /** A tie is pursued even after it is resolved. */
  readonly isRelentless?: boolean;
}

const STRICT_BITS: Record<Basis, (span: number) => number> = {
  // A gap can be the square of the smallest quantity, as in cos(x) against 1.
  [Basis.enclosure]: (span) => 100 + 2 * span,
  [Basis.longEstimate]: (span) => Math.max(60, 24 + span),
  [Basis.shortEstimate]: (span) => Math.max(22, 6 + span),
  [Basis.firstEstimate]: () => Infinity,
  [Basis.guess]: () => Infinity,
};

const strict: Standard = (basis, span) => STRICT_BITS[basis](span);

/** Every term of the formula shows, though a coincidence of many digits would pass. */
const ordinary: Standard = (basis, span) =>
  basis === Basis.guess ? Infinity : basis === Basis.enclosure ? Math.max(36, 16 + span) : Math.max(18, 4 + span);

/** A gap may be far smaller than any number in the formula. */
export const DEEPLY: Patience = { tieBits: 3072, doubtBits: 3072, standard: strict, isRelentless: true };
export const THOROUGHLY: Patience = { tieBits: 3072, doubtBits: 768, standard: strict };
export const BRISKLY: Patience = { tieBits: 768, doubtBits: 768, standard: strict };
export const WITHOUT_SHARPENING: Patience = { tieBits: DOUBLE_BITS, doubtBits: 192, standard: strict };

/** Doubles, and long floats only to settle a doubt where that cannot start MPFR. */
export function hastily(hasSpecialFunction: boolean): Patience {
  return { tieBits: DOUBLE_BITS, doubtBits: hasSpecialFunction ? DOUBLE_BITS : HASTY_BITS };
}

export function briefly(hasSpecialFunction: boolean): Patience {
  const { doubtBits } = hastily(hasSpecialFunction);
  return { tieBits: doubtBits, doubtBits, standard: ordinary };
}

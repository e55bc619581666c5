import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { Basis } from "./host.ts";

/** The precision of a glance's second look: past the reach of overflow and ordinary cancellation, yet cheap. */
export const HASTY_BITS = 96;

/** At a low precision, a limit or series is wanted only well enough to tell a slip. */
export function isHasty(bits: number): boolean {
  return bits <= HASTY_BITS;
}

/** In doubles, overflow and cancellation cut a sequence too short for it to be trusted. */
export function basisOfSequence(bits: number): Basis {
  return bits === DOUBLE_BITS ? Basis.guess : Basis.longEstimate;
}

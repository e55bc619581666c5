/** The precision of a glance's second look: past the reach of overflow and ordinary cancellation, yet cheap. */
export const HASTY_BITS = 96;

/** At a low precision, a limit or series is wanted only well enough to tell a slip. */
export function isHasty(bits: number): boolean {
  return bits <= HASTY_BITS;
}

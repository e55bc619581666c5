import { Arithmetic } from "./arithmetic.ts";
import { DOUBLES } from "./doubles.ts";
import { longFloats } from "./long-floats.ts";

export const DOUBLE_BITS = 53;

/** The precisions that are tried in turn until a question is settled. */
export const RISING_BITS: readonly number[] = [DOUBLE_BITS, 192, 768, 3072];

export function arithmeticOf(bits: number): Arithmetic {
  return new Arithmetic(bits === DOUBLE_BITS ? DOUBLES : longFloats(bits));
}

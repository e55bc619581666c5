import type { GMPFunctions } from "gmp-wasm";
import { onDemand } from "../support/on-demand.ts";
import { DYADIC_ZERO, magnitudeOf, sizeOf, TOO_LARGE } from "./dyadic.ts";
import type { Direction, Dyadic } from "./floats.ts";

type MpfrFunction = "sqrt" | "exp" | "log" | "sin" | "cos" | "atan" | "erf" | "erfc" | "lngamma" | "digamma";

const ROUND_UP = 2;
const ROUND_DOWN = 3;
/** Well inside the exponent range of the 32-bit build. */
const MAX_MAGNITUDE = 1 << 20;

const library = onDemand<GMPFunctions>(async () => {
  // Node sees only the default export of this CommonJS package, and tsx only the named ones.
  const gmp = await import("gmp-wasm");
  return (await (gmp.default ?? gmp).init()).binding;
});

/** One correctly rounded call. Every MPFR number lives and dies in here. */
export function callMpfr(name: MpfrFunction, x: Dyadic, bits: number, direction: Direction): Dyadic {
  if (x.mantissa !== 0n && Math.abs(magnitudeOf(x)) > MAX_MAGNITUDE) throw TOO_LARGE;
  const gmp = library();
  const rounding = direction < 0 ? ROUND_DOWN : ROUND_UP;
  const argument = gmp.mpfr_t();
  const result = gmp.mpfr_t();
  const mantissa = gmp.mpz_t();
  gmp.mpfr_init2(argument, sizeOf(x.mantissa) + 2);
  gmp.mpfr_init2(result, bits);
  gmp.mpz_init(mantissa);
  try {
    gmp.mpfr_set_string(argument, `${x.mantissa.toString(16)}p${x.exponent}`, 16, rounding);
    gmp[`mpfr_${name}`](result, argument, rounding);
    if (!gmp.mpfr_number_p(result)) throw TOO_LARGE;
    if (gmp.mpfr_zero_p(result)) return DYADIC_ZERO;
    const exponent = gmp.mpfr_get_z_2exp(mantissa, result);
    return { mantissa: BigInt(gmp.mpz_to_string(mantissa, 10)), exponent };
  } finally {
    gmp.mpz_clear(mantissa);
    gmp.mpz_t_free(mantissa);
    for (const number of [argument, result]) {
      gmp.mpfr_clear(number);
      gmp.mpfr_t_free(number);
    }
  }
}

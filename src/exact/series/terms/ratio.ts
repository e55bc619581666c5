// The ratio of a term to the one before. It ignores zeros and poles, so it only guides a search whose result is checked.
import { add, call, divide, multiply, negate, number, ONE, power, subtract } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { coefficientsOf } from "./polynomials.ts";
import { offset, type Run, smallInteger } from "./run.ts";
import type { Factor } from "./summands.ts";

const MAX_SLOPE = 6;
const MAX_MULTIPLICITY = 12;

/** `scale * top / bottom`, where the factors are monic polynomials in the index. */
interface Ratio {
  readonly scale: Expr;
  readonly top: readonly Expr[];
  readonly bottom: readonly Expr[];
}

function inverse({ scale, top, bottom }: Ratio): Ratio {
  return { scale: divide(ONE, scale), top: bottom, bottom: top };
}

function combined(ratios: readonly Ratio[]): Ratio {
  return {
    scale: multiply(...ratios.map(({ scale }) => scale)),
    top: ratios.flatMap(({ top }) => top),
    bottom: ratios.flatMap(({ bottom }) => bottom),
  };
}

function slopeOf(linear: Expr, run: Run): Expr {
  const [, slope = number(0), higher] = coefficientsOf(linear, run);
  if (higher) throw new GaveUp("not linear in the index");
  return slope;
}

/** What a power with a linear exponent is multiplied by at each step. */
export function growthOf(base: Expr, run: Run): Expr | undefined {
  if (base.kind === "call" && base.name === "exp") return call("exp", slopeOf(base.args[0], run));
  return base.kind === "power" && !run.varies(base.base) ? power(base.base, slopeOf(base.exponent, run)) : undefined;
}

function ofGamma(argument: Expr, run: Run): Ratio {
  const slope = smallInteger(slopeOf(argument, run), run.inside, MAX_SLOPE);
  if (slope === undefined) throw new GaveUp("no whole step");
  const steps = Array.from({ length: Math.abs(slope) }, (_, step) => offset(argument, slope > 0 ? step : -1 - step));
  const monic = steps.map((step) => divide(step, number(slope)));
  const rising = { scale: power(number(slope), number(steps.length)), top: monic, bottom: [] };
  return slope < 0 ? inverse(rising) : rising;
}

function ofKernelBase(base: Expr, run: Run): Ratio {
  const scale = growthOf(base, run);
  if (scale) return { scale, top: [], bottom: [] };
  if (base.kind === "call" && base.name === "Gamma") return ofGamma(base.args[0], run);
  if (base.kind !== "call" || base.name !== "binomial") throw new GaveUp("not a hypergeometric term");
  const [top, bottom] = base.args;
  const below = [bottom, add(top, negate(bottom))].map((part) => inverse(ofGamma(add(part, ONE), run)));
  return combined([ofGamma(add(top, ONE), run), ...below]);
}

function ofPolynomial(base: Expr, run: Run): Ratio {
  const monic = divide(base, coefficientsOf(base, run).at(-1) ?? ONE);
  return { scale: ONE, top: [run.shifted(monic, 1)], bottom: [monic] };
}

function repeated(ratio: Ratio, exponent: number): Ratio {
  if (Math.abs(exponent) > MAX_MULTIPLICITY && ratio.top.length + ratio.bottom.length > 0)
    throw new GaveUp("too many factors");
  const once = exponent < 0 ? inverse(ratio) : ratio;
  const copies = (factors: readonly Expr[]): Expr[] =>
    factors.flatMap((factor) => Array(Math.abs(exponent)).fill(factor));
  return { scale: power(ratio.scale, number(exponent)), top: copies(once.top), bottom: copies(once.bottom) };
}

export function ratioOf(rational: readonly Factor[], kernel: readonly Factor[], run: Run): Ratio {
  const ratio = combined([
    ...kernel.map(({ base, exponent }) => repeated(ofKernelBase(base, run), exponent)),
    ...rational.map(({ base, exponent }) => repeated(ofPolynomial(base, run), exponent)),
  ]);
  return { ...ratio, scale: run.inside.simplify(ratio.scale) };
}

/** The integer `h`, if there is one, for which `first(k)` is `second(k + h)`. Both are monic. */
function shiftBetween(first: Expr, second: Expr, run: Run): number | undefined {
  const [ours, theirs] = [coefficientsOf(first, run), coefficientsOf(second, run)];
  const degree = ours.length - 1;
  if (theirs.length !== ours.length) return undefined;
  const steps = smallInteger(divide(subtract(ours[degree - 1], theirs[degree - 1]), number(degree)), run.inside, 24);
  const isSame =
    steps !== undefined && (degree === 1 || run.inside.isZero(subtract(first, run.shifted(second, steps))));
  return isSame ? steps : undefined;
}

/** Cancels each factor on top against the nearest one below that `accepts` its shift, and lists those pairs. */
export function paired(
  ratio: Ratio,
  accepts: (steps: number) => boolean,
  run: Run,
): { rest: Ratio; pairs: { factor: Expr; steps: number }[] } {
  const top: Expr[] = [];
  const bottom = [...ratio.bottom];
  const pairs: { factor: Expr; steps: number }[] = [];
  for (const above of ratio.top) {
    const [nearest] = bottom
      .flatMap((factor, position) => {
        const steps = shiftBetween(above, factor, run);
        return steps !== undefined && accepts(steps) ? [{ factor, steps, position }] : [];
      })
      .sort((first, second) => Math.abs(first.steps) - Math.abs(second.steps));
    if (nearest) bottom.splice(nearest.position, 1);
    if (nearest) pairs.push(nearest);
    else top.push(above);
  }
  return { rest: { scale: ratio.scale, top, bottom }, pairs };
}

// Improper integrals, as series of panels whose distance from an anchor shrinks or grows geometrically.
import erfc from "@stdlib/math-base-special-erfc";
import { type Estimate, FAINT, type Method, NO_VALUE, type RealFunction } from "../estimate.ts";
import { extrapolate } from "../extrapolate.ts";
import { type Bisection, failedPanel } from "./adaptive.ts";
import { accumulate, emptyPanel, type Panel } from "./rules.ts";

/** An integrand by distance, from `start` inward to 0 (`direction` -1) or outward to infinity (1). */
export interface Tail {
  readonly integrand: RealFunction;
  readonly start: number;
  readonly direction: 1 | -1;
}

const RATIO: Record<Method, number> = { first: 3, second: 2.6 };
const MOST_TERMS = 60;
/** The first terms toward a steep peak may all underflow. */
const FEWEST_INWARD = 6;
/** As a share of the tolerance. */
const NEGLIGIBLE = 0.01;
/** A rough estimate tries to extrapolate after every so many terms. */
const ROUGH_TERMS = 7;
/** Terms that shrink more slowly than this are not taken to converge. */
const SLOWEST_DECAY = 0.999;
const WINDOW = 11;

function between(bisection: Bisection, integrand: RealFunction, first: number, second: number): Panel {
  return bisection.integrate(integrand, Math.min(first, second), Math.max(first, second));
}

/** Late terms know more of the tail and early ones are less noisy: an early limit counts if the later ones allow it. */
function limitOf(sums: readonly Estimate[]): Estimate {
  const values = sums.map((sum) => sum.value);
  let best = NO_VALUE;
  for (let count = sums.length; count >= 5; count--) {
    const { value, error: spread } = extrapolate(values.slice(Math.max(0, count - WINDOW), count));
    const error = 4 * spread + sums[count - 1].error;
    const isBetter = error < best.error && Math.abs(value - best.value) <= error + best.error;
    if (isBetter || Number.isNaN(best.value)) best = { value, error };
  }
  return best;
}

function estimateOf({ value, truncation, noise }: Panel): Estimate {
  return { value, error: truncation + noise };
}

function withLimit(total: Panel, limit: Estimate): Panel {
  const noise = Math.min(total.noise, limit.error);
  return { ...total, value: limit.value, truncation: limit.error - noise, noise };
}

function isShrinking(sizes: readonly number[], factor: number): boolean {
  const [first, second, third] = sizes.slice(-3);
  return second <= factor * first && third <= factor * second;
}

/** The integrand, faded out smoothly between two distances. */
function tapered(integrand: RealFunction, from: number, to: number): RealFunction {
  return (distance) => {
    const weight = erfc(12 * (Math.log(distance / from) / Math.log(to / from) - 0.5)) / 2;
    const { value, error } = integrand(distance);
    return { value: weight * value, error: weight * error };
  };
}

/**
 * A smooth cut-off removes the oscillation from the partial sums. It would do so for a divergent
 * integral too, so the lobes between sign changes must shrink, and so must what is left.
 */
function sumOscillating(bisection: Bisection, { integrand, start, direction }: Tail, total: Panel): Panel {
  const sums: Estimate[] = [];
  const lobes: number[] = [];
  const changes: number[] = [];
  const enough = bisection.accuracy === "rough" ? 100 * bisection.tolerance : 0;
  // Extrapolation magnifies the panels' errors, so that rough ones would only need more of them.
  bisection.accuracy = "full";
  let result = failedPanel();
  for (let near = start; sums.length < 12; near *= 2 ** direction) {
    const far = near * 2 ** direction;
    const faded = between(bisection, tapered(integrand, near, far), near, far);
    const term = between(bisection, integrand, near, far);
    if (Number.isNaN(faded.value + term.value)) break;
    const sum = estimateOf(accumulate(faded, total));
    changes.push(Math.abs(sum.value - (sums.at(-1)?.value ?? Number.NaN)));
    sums.push(sum);
    lobes.push(term.mass / (term.signChanges + 1));
    accumulate(total, term);
    result = failedPanel();
    if (!isShrinking(lobes, 0.95)) {
      if (lobes.length >= 5) break;
      continue;
    }
    if (changes[changes.length - 1] <= sum.error) return withLimit(total, { ...sum, error: 2 * sum.error });
    if (isShrinking(changes, SLOWEST_DECAY)) result = withLimit(total, limitOf(sums));
    else if (sums.length >= 7) break;
    if (result.truncation <= Math.max(sum.error, enough) && !Number.isNaN(result.value)) break;
  }
  return result;
}

function sumPanels(bisection: Bisection, tail: Tail, ratio: number, mostTerms: number): Panel {
  const total = emptyPanel();
  const sums: Estimate[] = [];
  const masses: number[] = [];
  let previousCost = Number.POSITIVE_INFINITY;
  let wasNegligible = false;
  for (let near = tail.start; sums.length < mostTerms; near *= ratio ** tail.direction) {
    const far = near * ratio ** tail.direction;
    const spentBefore = bisection.panels;
    const term = between(bisection, tail.integrand, near, far);
    if (Number.isNaN(term.value)) {
      if (wasNegligible) return total;
      break;
    }
    const mayEnd = bisection.scale > 0 && (tail.direction > 0 || sums.length >= FEWEST_INWARD);
    const isNegligible = term.mass + term.noise <= NEGLIGIBLE * bisection.tolerance;
    // Overflow and cancellation end the series: what they leave says nothing of the integrand.
    if (!isNegligible && term.noise > 1e-4 * term.mass + FAINT) {
      const isSpent = wasNegligible || (term.mass < 1e3 * term.noise && term.noise < 1e-11 * bisection.scale);
      if (isSpent) return accumulate(total, { ...term, noise: term.noise + term.mass });
      break;
    }
    accumulate(total, term);
    if (mayEnd && isNegligible && wasNegligible && term.mass <= masses[masses.length - 1]) return total;
    wasNegligible = mayEnd && isNegligible;
    sums.push(estimateOf(total));
    masses.push(term.mass);
    const mayExtrapolate =
      bisection.accuracy === "rough" && sums.length % ROUGH_TERMS === 0 && isShrinking(masses, 0.9);
    const limit = mayExtrapolate ? limitOf(sums) : NO_VALUE;
    if (limit.error <= ROUGH_TERMS * bisection.tolerance) return withLimit(total, limit);
    const cost = bisection.panels - spentBefore;
    if (cost > 16 && cost > 1.5 * previousCost) return sumOscillating(bisection, { ...tail, start: far }, total);
    previousCost = cost;
  }
  if (total.mass === 0 && sums.length === mostTerms) return total;
  return isShrinking(masses, SLOWEST_DECAY) ? withLimit(total, limitOf(sums)) : failedPanel();
}

/** By the logarithm of the distance, a tail such as 1 / (x log² x) decays like a power. */
function logarithmic({ integrand, start, direction }: Tail): Tail {
  const first = Math.max(1, direction * Math.log(start));
  const stretched: RealFunction = (exponent) => {
    const distance = start * Math.exp(direction * (exponent - first));
    const { value, error } = integrand(distance);
    return { value: distance * value, error: distance * error };
  };
  return { integrand: stretched, start: first, direction: 1 };
}

/** NaN unless the tail is seen to converge. */
export function integrateTail(bisection: Bisection, tail: Tail): Panel {
  const ratio = RATIO[bisection.method];
  const direct = sumPanels(bisection, tail, ratio, MOST_TERMS);
  const isSlow = direct.truncation > 1e-7 * Math.max(bisection.scale, direct.mass);
  return isSlow ? sumPanels(bisection, logarithmic(tail), ratio ** (1 / 3), 16) : direct;
}

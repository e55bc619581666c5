import { boundBy, someNode } from "../../../expr/traverse.ts";
import type { IncrementNode, IntegralNode } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { type Estimate, FAINT, NO_VALUE, type RealFunction, roundingOf } from "../estimate.ts";
import { extrapolate } from "../extrapolate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { integrate } from "../quadrature/integrate.ts";
import { areTouching, type Cut, Cuts, stretchesOf } from "../zeros/cuts.ts";
import { landmarksOf } from "../zeros/landmarks.ts";

/** What the error in an end adds to the integral's. */
function errorAtEnd(integrand: RealFunction, end: Step): number {
  if (!(end.error > 0 && Number.isFinite(end.value))) return 0;
  const error = Math.abs(integrand(end.value).value) * end.error;
  return Number.isFinite(error) ? error : 0;
}

/** A peak narrower than the doubles around it shows only as landmarks that coincide, with nothing beside them. */
function hidesSpike(integrand: RealFunction, cuts: readonly Cut[]): boolean {
  const reachAt = (x: number): number => {
    const { value, error } = integrand(x);
    return Math.abs(value) + error;
  };
  return cuts.slice(1).some((cut, index) => {
    if (cut.error === 0 || !areTouching(cuts[index], cut)) return false;
    return reachAt(cut.value) > 1e12 * (reachAt(cut.value - 1e3 * cut.error) + reachAt(cut.value + 1e3 * cut.error));
  });
}

/** A pole where the integrand has faded adds too little for quadrature to notice, yet the integral diverges. */
function isPole(integrand: RealFunction, { value: place }: Cut): boolean {
  const clearSizeAt = (x: number): number => {
    const { value, error } = integrand(x);
    return Math.abs(value) > 2 * error ? Math.abs(value) : 0;
  };
  if (clearSizeAt(place) > 0) return false;
  const [far, near] = [1e-7, 1e-11].map((share) => share * clearSizeAt(place + share * (Math.abs(place) || 1)));
  return far > 0 && near > 0.99 * far;
}

export function lowerIntegral({ body, variable, range }: IntegralNode, outer: Frame): Step {
  if (!range) throw new GaveUp("an antiderivative has no value at a point");
  const { tape } = outer;
  tape.isApproximate = true;
  const frame = outer.enter(variable);
  const [from, to] = [frame.input(range.from), frame.input(range.to)];
  const integrand = frame.estimatesOf(frame.lower(body));
  const cuts = new Cuts(landmarksOf(body, variable), frame);
  // A peak inside an inner integral has no landmarks, so finding nothing at all may mean that it was missed.
  const mayMissAll = outer.level === 1 && someNode(body, (node) => boundBy(node).length > 0);
  return tape.remembered(frame.inputs, () => {
    if (from.value === to.value) return { value: 0, error: errorAtEnd(integrand, from) + errorAtEnd(integrand, to) };
    const [low, high] = [Math.min(from.value, to.value), Math.max(from.value, to.value)];
    if (!(low < high)) return NO_VALUE;
    const places = cuts.between(low, high);
    if (hidesSpike(integrand, places)) return NO_VALUE;
    if (outer.level === 1 && places.slice(1, -1).some((cut) => isPole(integrand, cut))) return NO_VALUE;
    const pieces = stretchesOf(places).map(([from, to]) => ({
      integrand,
      from: from.value,
      to: to.value,
    }));
    const { value, error } = integrate(pieces, tape.method, tape.accuracy);
    if (mayMissAll && value === 0 && error < FAINT && !Number.isFinite(high - low)) return NO_VALUE;
    return {
      value: from.value < to.value ? value : -value,
      error: error + errorAtEnd(integrand, from) + errorAtEnd(integrand, to),
    };
  });
}

/** The value at an end, or else the limit that the values from inside plainly settle to. */
function valueAtEnd(f: RealFunction, end: number, other: number, ratio: number): Estimate {
  const { value, error } = Number.isFinite(end) ? f(end) : NO_VALUE;
  if (Number.isFinite(value)) return { value, error };
  const reach = Math.min(1, Math.abs(other - end));
  const start = Math.sign(end) * (1 + (Number.isFinite(other) ? Math.abs(other) : 0));
  const values: number[] = [];
  let [size, noise] = [0, 0];
  for (let factor = ratio; values.length < 40; factor *= ratio) {
    const next = f(Number.isFinite(end) ? end + (Math.sign(other - end) * reach) / factor : start * factor);
    size = Math.max(size, Math.abs(next.value));
    if (!Number.isFinite(size) || next.error > 1e-10 * size) break;
    values.push(next.value);
    noise = next.error;
  }
  const steps = values.slice(1).map((each, index) => Math.abs(each - values[index]));
  const limit = extrapolate(values.slice(-9));
  const isSettling = steps[steps.length - 1] <= 1e-3 * Math.max(...steps);
  const hasSettled = isSettling && limit.error <= 1e-9 * Math.max(...values.map(Math.abs));
  return hasSettled ? { value: limit.value, error: limit.error + 10 * noise } : NO_VALUE;
}

export function lowerIncrement({ body, variable, range }: IncrementNode, outer: Frame): Step {
  const { tape } = outer;
  tape.isApproximate = true;
  const frame = outer.enter(variable);
  const [from, to] = [frame.input(range.from), frame.input(range.to)];
  const f = frame.estimatesOf(frame.lower(body));
  const ratio = tape.method === "first" ? 3 : 2.6;
  return tape.remembered(frame.inputs, () => {
    const first = valueAtEnd(f, from.value, to.value, ratio);
    const last = valueAtEnd(f, to.value, from.value, ratio);
    const value = last.value - first.value;
    return { value, error: first.error + last.error + roundingOf(value) };
  });
}

// The values of a limit's body along a route to the target.
import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { isBounded, log2Size, log2Width, powerOfTwo } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, LimitNode } from "../../expr/tree.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Term } from "./acceleration.ts";
import { isHasty } from "./accuracy.ts";
import { log2Reach } from "./constants.ts";
import { adoptAll, type Host } from "./host.ts";
import { isEstimated } from "./kinds.ts";

const MAX_BITS = 3072;
const HASTY_WANTED_BITS = 36;
const ESTIMATED_TERM_BITS = 16;
const MAX_EXACT_POWER = 512;
/** Quadrature in doubles, and sums taken term by term, cannot be trusted or afforded further out. */
const MAX_POWER = { hastyOperators: 7, operators: 10, doubles: 64, long: 2 ** 44 };

/** Its places are near `2^power`: that times `factor`, or an integer that leaves `remainder` on division by 4. */
export interface Route {
  readonly factor: Rational;
  readonly remainder: bigint;
  readonly firstLeap: number;
}

/** The factors keep clear of the periods of floor(x) and sin(pi x). */
const ROUTES: readonly Route[] = [
  { factor: Rational.of(1009, 1013), remainder: 0n, firstLeap: 2 },
  { factor: Rational.of(1427, 1019), remainder: 1n, firstLeap: 3 },
];
/** Signs such as (-1)^(n(n-1)/2) repeat only after four terms. */
const INTEGER_ROUTES: readonly Route[] = [
  ...ROUTES,
  ...ROUTES.map((route) => ({ ...route, remainder: route.remainder + 2n })),
];

export class Approach {
  readonly arithmetic: Arithmetic;
  readonly isHasty: boolean;
  readonly wantedBits: number;
  readonly maxPower: number;
  /** The size of the body's constants, as a power of two. */
  readonly reach: number;
  private readonly termBits: number;
  private readonly maxBits: number;
  private bits: number;
  private isOverIntegers = false;

  constructor(
    private readonly host: Host,
    readonly node: LimitNode,
    private readonly bindings: Bindings,
    private readonly side: number,
  ) {
    const { bits } = host.arithmetic.floats;
    const hasEstimates = someNode(node.body, isEstimated);
    const hasOperators = hasEstimates || someNode(node.body, (part) => part.kind === "series");
    this.arithmetic = host.arithmetic;
    this.bits = bits;
    this.isHasty = isHasty(bits);
    this.wantedBits = this.isHasty ? HASTY_WANTED_BITS : bits / 2;
    this.termBits = hasEstimates ? ESTIMATED_TERM_BITS : this.wantedBits;
    const withOperators = this.isHasty ? MAX_POWER.hastyOperators : MAX_POWER.operators;
    this.maxPower = hasOperators ? withOperators : bits === DOUBLE_BITS ? MAX_POWER.doubles : MAX_POWER.long;
    this.maxBits = hasOperators || bits === DOUBLE_BITS ? bits : this.isHasty ? 4 * bits : MAX_BITS;
    this.reach = log2Reach(host, node, bindings);
  }

  /** Whether the body has values on this side. A sequence has them at the integers, to which the routes then keep. */
  findDomain(): boolean {
    const power = Math.min(Math.ceil(this.reach) + 6, this.maxPower);
    const isUndefined = (): boolean => outcomeOf(() => this.valueAt(ROUTES[0], power)) === UNDEFINED;
    if (!isUndefined()) return true;
    this.isOverIntegers = infiniteSign(this.node.target) !== 0;
    return !isUndefined();
  }

  /** A rough value takes one route alone. */
  get routes(): readonly Route[] {
    return this.host.accuracy === "rough" ? [ROUTES[0]] : this.isOverIntegers ? INTEGER_ROUTES : ROUTES;
  }

  /** Whether a logarithm in the body is still small at a far place, where one that grows has passed 40. */
  staysModest(logarithm: Expr): boolean {
    const value = outcomeOf(() => this.valueAt(ROUTES[0], MAX_POWER.doubles, logarithm));
    return !(value instanceof GaveUp) && log2Size(value) < 2;
  }

  /** The terms at rising powers, from the first that has a value until one has none. */
  *follow(route: Route, powers: Iterable<number>): Generator<Term> {
    this.bits = this.arithmetic.floats.bits;
    let hasBegun = false;
    for (const power of powers) {
      const term = power <= this.maxPower ? this.termAt(route, power) : undefined;
      if (!term && (hasBegun || power > this.reach + 6)) return;
      hasBegun ||= term !== undefined;
      if (term) yield term;
    }
  }

  private placeAt(arithmetic: Arithmetic, { factor, remainder }: Route, power: number): Value {
    if (power > MAX_EXACT_POWER) return arithmetic.multiply(factor, powerOfTwo(arithmetic, power));
    const whole = (BigInt(4 + 4 * (power % 1)) << BigInt(Math.floor(power))) / 4n;
    return this.isOverIntegers
      ? Rational.of(whole + (remainder % 2n) * (whole / 2n) + remainder)
      : factor.times(Rational.of(whole));
  }

  private valueAt(route: Route, power: number, body: Expr = this.node.body): Value {
    const { variable, target } = this.node;
    const inner = this.host.inner(this.bits);
    const { arithmetic } = inner;
    const bindings = adoptAll(arithmetic, this.bindings);
    const place = arithmetic.multiply(Rational.of(this.side), this.placeAt(arithmetic, route, power));
    const x = infiniteSign(target)
      ? place
      : arithmetic.add(inner.value(target, bindings), arithmetic.reciprocal(place));
    return inner.value(body, bindings.set(variable, x));
  }

  /** Raises the precision until cancellation leaves enough digits. */
  private termAt(route: Route, power: number): Term | undefined {
    const { arithmetic } = this;
    for (; ; this.bits *= 4) {
      const outcome = outcomeOf(() => this.valueAt(route, power));
      if (outcome instanceof GaveUp && outcome !== UNSURE) return undefined;
      const value = outcome instanceof GaveUp || !isBounded(outcome) ? undefined : arithmetic.adopt(outcome);
      const isSharp =
        value && log2Width(arithmetic, value) <= Math.max(log2Size(value), -2 * this.reach) - this.termBits;
      if (isSharp) return { place: this.placeAt(arithmetic, route, power), value };
      // No precision at hand would hold the digits of such a place.
      if (this.bits * 4 > this.maxBits || power > this.maxBits) return undefined;
    }
  }
}

// The values of a limit's body along a route to the target.
import { type Arithmetic, approximately, type Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, isBounded, log2Size, log2Width, powerOfTwo } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign, subtract, symbol } from "../../expr/build.ts";
import { distinctTrees, sameTree } from "../../expr/key.ts";
import { isCircular } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { boundBy, childrenOf, mapChildren, nodesOf, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Expr, LimitNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import { pairsOf } from "../evaluate/zeros/landmarks.ts";
import type { Term } from "./acceleration.ts";
import { isHasty } from "./accuracy.ts";
import { log2Reach } from "./constants.ts";
import { adoptAll, type Host } from "./host.ts";
import { isEstimated } from "./kinds.ts";

const MAX_BITS = 3072;
const HASTY_WANTED_BITS = 36;
const ESTIMATED_TERM_BITS = 16;
/** What rounding may have added to the end of a range. */
const ROUNDING_BITS = 6;
const MAX_EXACT_POWER = 512;
/** Quadrature in doubles, and sums taken term by term, cannot be trusted or afforded further out. */
const MAX_POWER = { hastyOperators: 7, operators: 10, doubles: 64, long: 2 ** 44 };

/** Its places are near `2^power`: that times `factor`, or an integer that leaves `remainder` on division by 4. */
export interface Route {
  readonly factor: Rational;
  readonly remainder: bigint;
  readonly firstLeap: number;
  /** Follows the least or greatest value of the body while the angles of its waves take a whole turn. */
  readonly envelope?: { readonly body: Expr; readonly end: "lower" | "upper" };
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
const ANGLE = "#angle";
const WHOLE_TURN = Rational.of(7);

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

  /** Single places miss the moments at which x sin^2 x falls to zero. */
  envelopes(): Route[] {
    const { body, variable } = this.node;
    if (this.host.accuracy === "rough" || this.isOverIntegers || someNode(body, (node) => boundBy(node).length > 0))
      return [];
    const angles = nodesOf(body).flatMap((node) =>
      isCircular(node) && dependsOn(node, variable) ? childrenOf(node) : [],
    );
    const turning = distinctTrees(angles).filter((angle) => this.keepsTurning(angle));
    // Waves that keep in step may cancel, as those of sin(sqrt(x + 1)) - sin(sqrt x) do.
    if (turning.length === 0 || !pairsOf(turning).every((pair) => this.keepsTurning(subtract(...pair)))) return [];
    const freed = rewriteUp(body, (node) =>
      isCircular(node) && turning.some((angle) => sameTree(childrenOf(node)[0], angle))
        ? mapChildren(node, () => symbol(ANGLE))
        : node,
    );
    return (["lower", "upper"] as const).map((end) => ({ ...ROUTES[0], envelope: { body: freed, end } }));
  }

  private keepsTurning(angle: Expr): boolean {
    this.bits = this.arithmetic.floats.bits;
    const [near, far] = [20, 40].map((power) => attempt(() => approximately(this.valueAt(ROUTES[0], power, angle))));
    return near !== undefined && far !== undefined && Math.abs(far - near) > 2 * Math.PI;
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
    bindings.set(variable, x);
    if (!route.envelope) return inner.value(body, bindings);
    bindings.set(ANGLE, arithmetic.hull(Rational.ZERO, WHOLE_TURN));
    const edge = arithmetic.interval(inner.value(route.envelope.body, bindings))[route.envelope.end];
    const point = { lower: edge, upper: edge };
    return blurred(arithmetic, point, Math.max(log2Size(point), -this.bits) - this.bits + ROUNDING_BITS);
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

// Ways to undo a root, an exponential or a logarithm. Equations and inequalities both use them.

import { add, call, divide, E, literalValue, multiply, negate, number, power, subtract } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Algebra } from "../algebra/interface.ts";
import { lcm } from "../algebra/ring/integers.ts";
import { asRadical, exprOf, keyOfPowers, multipleOf, type Power, productOf, type Term, termsIn } from "./terms.ts";

/** An expression as a positive multiple of `weight * isolated + rest`, where a function can undo `isolated`. */
export interface Inversion {
  readonly move: string;
  readonly weight: Expr;
  readonly isolated: Expr;
  readonly rest: Expr;
  /** The values that `isolated` takes. */
  readonly range: "real" | "nonNegative" | "positive";
  /** A function that increases on the range, of `isolated` and of `-rest / weight`. */
  readonly sides: readonly [Expr, Expr];
  /** For an even root: has the sign of `|weight| isolated - |rest|`, even where the weight is zero. */
  readonly cleared?: Expr;
}

type Wanted = (kernel: Expr) => boolean;
type Inverter = (terms: readonly Term[], isWanted: Wanted, algebra: Algebra) => Inversion[];

/** Some terms, as `product * cofactor`. */
interface Group {
  readonly product: readonly Power[];
  readonly cofactor: Expr;
}

const MOST_ROOT_DEGREE = 12n;

function groupBy(terms: readonly Term[], isChosen: Wanted): Group[] {
  const groups = new Map<string, { product: Power[]; parts: Expr[] }>();
  for (const { coefficient, powers } of terms) {
    const product = powers.filter(({ kernel }) => isChosen(kernel));
    const group = groups.get(keyOfPowers(product)) ?? { product, parts: [] };
    group.parts.push(exprOf({ coefficient, powers: powers.filter((part) => !product.includes(part)) }));
    groups.set(keyOfPowers(product), group);
  }
  return [...groups.values()].map(({ product, parts }) => ({ product, cofactor: add(...parts) }));
}

function longestFirst(groups: readonly Group[]): Group[] {
  return groups.toSorted((first, second) => keyOfPowers(second.product).length - keyOfPowers(first.product).length);
}

function sumOf(groups: readonly Group[]): Expr {
  return add(...groups.map(({ product, cofactor }) => multiply(cofactor, productOf(product))));
}

/** Isolates one product of radicals and raises both sides to the power that clears it. */
function raising(group: Group, others: readonly Group[]): Inversion[] {
  const degrees = group.product.map(({ kernel }) => asRadical(kernel)?.degree ?? 1n);
  const degree = degrees.reduce(lcm, 1n);
  const isEven = degree % 2n === 0n;
  // An odd root among even ones might make the product negative.
  if (degree === 1n || degree > MOST_ROOT_DEGREE || (isEven && degrees.some((each) => each % 2n !== 0n))) return [];
  const raised = (expr: Expr): Expr => power(expr, number(degree));
  const [weight, rest, isolated] = [group.cofactor, sumOf(others), productOf(group.product)];
  const move = degree === 2n ? "square both sides" : `raise both sides to the power ${degree}`;
  const sides = [raised(isolated), raised(negate(divide(rest, weight)))] as const;
  const cleared = isEven ? subtract(raised(multiply(weight, isolated)), raised(rest)) : undefined;
  return [{ move, weight, isolated, rest, range: isEven ? "nonNegative" : "real", sides, cleared }];
}

/** `x^{3/2}` counts as `x` times a radical, and `x^{4/2}` as no radical. */
function withWholePowersApart({ coefficient, powers }: Term): Term {
  const apart = powers.flatMap((part): Power[] => {
    const radical = asRadical(part.kernel);
    const degree = Number(radical?.degree);
    if (!radical || part.exponent < degree) return [part];
    const whole = { kernel: radical.radicand, exponent: Math.floor(part.exponent / degree) };
    return part.exponent % degree === 0 ? [whole] : [whole, { ...part, exponent: part.exponent % degree }];
  });
  return { coefficient, powers: apart };
}

const clearRadicals: Inverter = (terms, isWanted) => {
  const isChosen: Wanted = (kernel) => asRadical(kernel) !== undefined && isWanted(kernel);
  const groups = groupBy(terms.map(withWholePowersApart), isChosen);
  return longestFirst(groups).flatMap((group) =>
    raising(
      group,
      groups.filter((other) => other !== group),
    ),
  );
};

/** Of an exponential, or of a power with a positive base and an exponent that is no plain number. */
export function logarithmOf(kernel: Expr, algebra: Algebra): Expr | undefined {
  if (kernel.kind === "call" && kernel.name === "exp") return kernel.args[0];
  if (kernel.kind !== "power" || literalValue(kernel.exponent)) return undefined;
  if (sameTree(kernel.base, E)) return kernel.exponent;
  const { negative, zero } = algebra.signsOf(kernel.base);
  return negative || zero ? undefined : multiply(kernel.exponent, call("log", kernel.base));
}

const takeLogs: Inverter = (terms, isWanted, algebra) => {
  const groups = groupBy(terms, (kernel) => isWanted(kernel) && logarithmOf(kernel, algebra) !== undefined);
  const logOf = ({ product }: Group): Expr =>
    add(...product.map(({ kernel, exponent }) => multiply(number(exponent), logarithmOf(kernel, algebra) as Expr)));
  if (groups.length !== 2) return [];
  return [groups, groups.toReversed()].map(([first, second]) => ({
    move: "take logs",
    weight: first.cofactor,
    isolated: divide(productOf(first.product), productOf(second.product)),
    rest: second.cofactor,
    range: "positive",
    sides: [subtract(logOf(first), logOf(second)), call("log", negate(divide(second.cofactor, first.cofactor)))],
  }));
};

/** For logarithms whose weights are in rational proportion, and so combine into one. */
const exponentiate: Inverter = (terms, isWanted, algebra) => {
  const groups = groupBy(terms, (kernel) => isCallOf(kernel, "log") && isWanted(kernel));
  const logs = groups.filter(({ product }) => product.length > 0);
  const ratios = logs.map(({ product, cofactor }) =>
    product.length === 1 && product[0].exponent === 1 ? multipleOf(cofactor, logs[0].cofactor, algebra) : undefined,
  );
  if (logs.length === 0 || !ratios.every((ratio) => ratio !== undefined)) return [];
  const scale = Rational.of(ratios.map((ratio) => ratio.denominator).reduce(lcm));
  const weight = divide(logs[0].cofactor, number(scale));
  const rest = sumOf(groups.filter((group) => !logs.includes(group)));
  const combined = add(...logs.map(({ product }, at) => multiply(number(ratios[at].times(scale)), product[0].kernel)));
  const sides = [call("exp", combined), call("exp", negate(divide(rest, weight)))] as const;
  return [{ move: "take exponentials", weight, isolated: combined, rest, range: "real", sides }];
};

const INVERTERS = { clearRadicals, takeLogs, exponentiate } as const;

/** `isWanted` chooses the kernels to undo; others count as coefficients. */
export function inversionsOf(
  kind: keyof typeof INVERTERS,
  expr: Expr,
  isWanted: Wanted,
  algebra: Algebra,
): Inversion[] {
  return INVERTERS[kind](termsIn(expr, algebra), isWanted, algebra);
}

export const INVERSION_KINDS = ["takeLogs", "exponentiate", "clearRadicals"] as const;

/** Has the sign of `isolated + rest / weight`, where `-rest / weight` is in the range. */
export function gapOf({ sides, cleared }: Inversion): Expr {
  return cleared ?? subtract(...sides);
}

// Divisors of an integer polynomial in one variable: factor modulo a prime, lift, and try products of the factors.
import type { Budget } from "../../../support/budget.ts";
import { Modular, type Residues } from "./modular.ts";

const PRIMES = [5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n, 43n, 47n, 53n];
const MAX_COMBINED_FACTORS = 3;

/** Splits a product of irreducible polynomials of one degree, by Cantor and Zassenhaus. */
function equalDegreeFactors(ring: Modular, product: Residues, degree: number): Residues[] {
  if (product.length - 1 === degree) return [product];
  const exponent = (ring.modulus ** BigInt(degree) - 1n) / 2n;
  for (let seed = ring.modulus; ; seed++) {
    const probe: bigint[] = [];
    for (let rest = seed; rest > 0n; rest /= ring.modulus) probe.push(rest % ring.modulus);
    const part = ring.gcd(product, ring.plus(ring.powerModulo(probe, exponent, product), [-1n]));
    if (part.length === 1 || part.length === product.length) continue;
    return [part, ring.divided(product, part).quotient].flatMap((half) => equalDegreeFactors(ring, half, degree));
  }
}

function modularFactors(ring: Modular, squareFree: Residues): Residues[] {
  const factors: Residues[] = [];
  let rest = squareFree;
  let frobenius: Residues = [0n, 1n];
  for (let degree = 1; 2 * degree < rest.length; degree++) {
    frobenius = ring.powerModulo(frobenius, ring.modulus, rest);
    const product = ring.gcd(rest, ring.plus(frobenius, [0n, -1n]));
    if (product.length > 1) factors.push(...equalDegreeFactors(ring, product, degree));
    rest = ring.divided(rest, product).quotient;
  }
  return rest.length > 1 ? [...factors, rest] : factors;
}

/** Newton's method on a monic factor and on the inverse of its cofactor. Each ring's modulus squares the last. */
function lifted(rings: readonly Modular[], polynomial: Residues, start: Residues): Residues {
  const [field] = rings;
  const unitCount = field.modulus ** BigInt(start.length - 1) - 1n;
  let factor = start;
  let inverse = field.powerModulo(field.divided(polynomial, factor).quotient, unitCount - 1n, factor);
  for (const ring of rings.slice(1)) {
    factor = ring.plus(factor, ring.timesModulo(inverse, ring.divided(polynomial, factor).remainder, factor));
    const nearOne = ring.timesModulo(inverse, ring.divided(polynomial, factor).quotient, factor);
    inverse = ring.timesModulo(inverse, ring.plus([2n], nearOne, -1n), factor);
  }
  return factor;
}

function* subsets<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of subsets(items.slice(at + 1), size - 1)) yield [item, ...rest];
}

/** Likely divisors of a square-free polynomial, each scaled to the polynomial's own leading coefficient. */
export function* candidateDivisors(polynomial: Residues, budget: Budget): Generator<Residues> {
  const leading = polynomial[polynomial.length - 1];
  const slope = polynomial.slice(1).map((coefficient, at) => coefficient * BigInt(at + 1));
  const isSuitable = (ring: Modular): boolean =>
    leading % ring.modulus !== 0n && ring.gcd(ring.monic(ring.reduced(polynomial)), ring.reduced(slope)).length === 1;
  const field = PRIMES.map((prime) => new Modular(prime, budget)).find(isSuitable);
  const factors = field ? modularFactors(field, field.monic(field.reduced(polynomial))) : [];
  if (!field || factors.length === 1) return;
  // Mignotte's bound on the coefficients of a scaled divisor.
  const size = polynomial.reduce((total, coefficient) => total + (coefficient < 0n ? -coefficient : coefficient), 0n);
  const rings = [field];
  let ring = field;
  while (ring.modulus <= size << BigInt(polynomial.length)) {
    ring = new Modular(ring.modulus ** 2n, budget);
    rings.push(ring);
  }
  const parts = factors.map((factor) => lifted(rings, polynomial, factor));
  for (let count = 1; count <= MAX_COMBINED_FACTORS && 2 * count <= parts.length; count++) {
    for (const chosen of subsets(parts, count)) {
      const candidate = chosen.reduce((product, part) => ring.times(product, part), [leading]);
      if (candidate[0] !== 0n && (leading * polynomial[0]) % candidate[0] === 0n) yield candidate;
    }
  }
}

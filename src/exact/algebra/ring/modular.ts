// Dense polynomials in one variable over the integers modulo a number, from degree 0 up.
import type { Budget } from "../../../support/budget.ts";

export type Residues = readonly bigint[];

/** The representative of least size. */
export function balancedResidue(value: bigint, modulus: bigint): bigint {
  const residue = ((value % modulus) + modulus) % modulus;
  return residue * 2n > modulus ? residue - modulus : residue;
}

export class Modular {
  constructor(
    readonly modulus: bigint,
    private readonly budget: Budget,
  ) {}

  reduced(values: Residues): Residues {
    const residues = values.map((value) => balancedResidue(value, this.modulus));
    while (residues.at(-1) === 0n) residues.pop();
    return residues;
  }

  /** `first + scale * second`. */
  plus(first: Residues, second: Residues, scale = 1n): Residues {
    const length = Math.max(first.length, second.length);
    return this.reduced(Array.from({ length }, (_, at) => (first[at] ?? 0n) + scale * (second[at] ?? 0n)));
  }

  times(first: Residues, second: Residues): Residues {
    this.budget.spend(1 + ((first.length * second.length) >> 2));
    const result = new Array<bigint>(first.length + second.length).fill(0n);
    for (let i = 0; i < first.length; i++)
      for (let j = 0; j < second.length; j++) result[i + j] += first[i] * second[j];
    return this.reduced(result);
  }

  /** The divisor is monic. */
  divided(dividend: Residues, divisor: Residues): { quotient: Residues; remainder: Residues } {
    const rest = [...dividend];
    const quotient: bigint[] = [];
    while (rest.length >= divisor.length) {
      const digit = (rest.pop() ?? 0n) % this.modulus;
      const offset = rest.length - divisor.length + 1;
      for (let at = 0; at < divisor.length - 1; at++) rest[offset + at] -= digit * divisor[at];
      quotient.push(digit);
    }
    return { quotient: this.reduced(quotient.reverse()), remainder: this.reduced(rest) };
  }

  timesModulo(first: Residues, second: Residues, divisor: Residues): Residues {
    return this.divided(this.times(first, second), divisor).remainder;
  }

  powerModulo(base: Residues, exponent: bigint, divisor: Residues): Residues {
    if (exponent === 0n) return [1n];
    const half = this.powerModulo(base, exponent >> 1n, divisor);
    const square = this.timesModulo(half, half, divisor);
    return exponent & 1n ? this.timesModulo(square, base, divisor) : square;
  }

  /** For a prime modulus. */
  monic(polynomial: Residues): Residues {
    return this.times(polynomial, [polynomial[polynomial.length - 1] ** (this.modulus - 2n)]);
  }

  /** For a prime modulus, and a first polynomial that is monic. */
  gcd(first: Residues, second: Residues): Residues {
    if (second.length === 0) return first;
    const divisor = this.monic(second);
    return this.gcd(divisor, this.divided(first, divisor).remainder);
  }
}

// Intervals can never show that two irrational values are equal. Where the sides of a strict inequality touch at
// pi/4 or at the square root of 2, this exact arithmetic can. Its numbers are sums of `c pi^a e^b sqrt(d)`.
import { integerRoot } from "../enclosure/dyadic.ts";
import { call, multiply, number, PI } from "../expr/build.ts";
import { functionNamed } from "../expr/functions/table.ts";
import { gcd, Rational } from "../expr/rational.ts";
import type { Expr } from "../expr/tree.ts";
import { attempt, GaveUp } from "../support/errors.ts";
import { simplestNear } from "./sampling/fractions.ts";

interface Monomial {
  readonly coefficient: Rational;
  readonly pi: number;
  readonly e: Rational;
  readonly radicand: bigint;
}

/** Zero has no terms. */
type Form = readonly Monomial[];

const NO_FORM = new GaveUp("the value has no closed form of this kind");
const MAX_TERMS = 16;
const MAX_EXPONENT = 16;
const MAX_PART = 1n << 256n;
const MAX_GUESSED_DENOMINATOR = 1000n;
const UNIT: Monomial = { coefficient: Rational.ONE, pi: 0, e: Rational.ZERO, radicand: 1n };

/** Four times the square of the sine, by twelfths of pi. */
const SQUARED_SINES: Readonly<Record<number, number | undefined>> = { 0: 0, 2: 1, 3: 2, 4: 3, 6: 4 };

function collected(terms: Form): Form {
  const byKind = new Map<string, Monomial>();
  for (const term of terms) {
    const { numerator, denominator } = term.coefficient.abs();
    if (numerator > MAX_PART || denominator > MAX_PART) throw NO_FORM;
    const kind = `${term.pi} ${term.e} ${term.radicand}`;
    byKind.set(kind, { ...term, coefficient: term.coefficient.plus(byKind.get(kind)?.coefficient ?? Rational.ZERO) });
  }
  if (byKind.size > MAX_TERMS) throw NO_FORM;
  return [...byKind.values()].filter(({ coefficient }) => coefficient.sign !== 0);
}

function rational(coefficient: Rational): Form {
  return collected([{ ...UNIT, coefficient }]);
}

function product(first: Form, second: Form): Form {
  const times = (a: Monomial, b: Monomial): Monomial => {
    const shared = gcd(a.radicand, b.radicand);
    const coefficient = a.coefficient.times(b.coefficient).times(Rational.of(shared));
    return { coefficient, pi: a.pi + b.pi, e: a.e.plus(b.e), radicand: (a.radicand * b.radicand) / (shared * shared) };
  };
  return collected(first.flatMap((a) => second.map((b) => times(a, b))));
}

function onlyTerm(form: Form): Monomial {
  if (form.length > 1) throw NO_FORM;
  return form[0] ?? { ...UNIT, coefficient: Rational.ZERO };
}

/** The rational `q` of a form that is `q pi^power`. */
function multipleOfPi(form: Form, power: number): Rational {
  const { coefficient, pi, e, radicand } = onlyTerm(form);
  if (coefficient.sign !== 0 && (pi !== power || e.sign !== 0 || radicand !== 1n)) throw NO_FORM;
  return coefficient;
}

function reciprocal(form: Form): Form {
  const { coefficient, pi, e, radicand } = onlyTerm(form);
  if (coefficient.sign === 0) throw NO_FORM;
  return [{ coefficient: coefficient.times(Rational.of(radicand)).pow(-1), pi: 0 - pi, e: e.negated(), radicand }];
}

function squareRoot(form: Form): Form {
  const { coefficient, pi, e, radicand } = onlyTerm(form);
  if (coefficient.sign < 0 || radicand !== 1n) throw NO_FORM;
  let inside = coefficient.numerator * coefficient.denominator;
  let outside = integerRoot(inside, 2);
  [inside, outside] = outside * outside === inside ? [1n, outside] : [inside, 1n];
  for (let factor = 2n; factor < 100n; factor++) {
    for (; inside % (factor * factor) === 0n; inside /= factor * factor) outside *= factor;
  }
  const half = { pi: pi / 2, e: e.times(Rational.HALF), radicand: inside };
  return collected([{ ...half, coefficient: Rational.of(outside, coefficient.denominator) }]);
}

function power(base: Form, exponent: Rational): Form {
  const { coefficient, pi, e, radicand } = base.length === 1 ? base[0] : { ...UNIT, pi: Number.NaN };
  if (coefficient.equals(Rational.ONE) && pi === 0 && radicand === 1n) return [{ ...UNIT, e: e.times(exponent) }];
  if (exponent.sign < 0) return power(reciprocal(base), exponent.negated());
  if (exponent.denominator > 2n || exponent.numerator > MAX_EXPONENT) throw NO_FORM;
  const factor = exponent.isInteger ? base : squareRoot(base);
  return new Array<Form>(Number(exponent.numerator)).fill(factor).reduce(product, [UNIT]);
}

function sine(halfTurns: Rational): Form {
  const twelfths = halfTurns.times(Rational.of(12));
  const place = Number(((twelfths.numerator % 24n) + 24n) % 24n);
  const squared = twelfths.isInteger ? SQUARED_SINES[Math.min(place % 12, 12 - (place % 12))] : undefined;
  if (squared === undefined) throw NO_FORM;
  return product(squareRoot(rational(Rational.of(squared))), rational(Rational.of(place < 12 ? 1 : -1, 2)));
}

const FUNCTIONS: Readonly<Record<string, ((x: Form) => Form) | undefined>> = {
  sqrt: squareRoot,
  abs: (x) => collected([{ ...onlyTerm(x), coefficient: onlyTerm(x).coefficient.abs() }]),
  exp: (x) => [{ ...UNIT, e: multipleOfPi(x, 0) }],
  log(x) {
    const term = onlyTerm(x);
    if (!multipleOfPi([{ ...term, e: Rational.ZERO }], 0).equals(Rational.ONE)) throw NO_FORM;
    return rational(term.e);
  },
  sin: (x) => sine(multipleOfPi(x, 1)),
  cos: (x) => sine(multipleOfPi(x, 1).plus(Rational.HALF)),
};

/** The closed forms of a point's coordinates, where they have any. */
export class ClosedForms {
  private readonly forms = new Map<string, Form | undefined>();

  define(name: string, value: Expr | undefined): void {
    this.forms.set(name, value && attempt(() => this.formOf(value)));
  }

  isZero(expr: Expr): boolean {
    return attempt(() => this.formOf(expr))?.length === 0;
  }

  private formOf(expr: Expr): Form {
    const form = this.ownForm(expr);
    if (!form) throw NO_FORM;
    return form;
  }

  private ownForm(expr: Expr): Form | undefined {
    switch (expr.kind) {
      case "number":
        return rational(expr.value);
      case "symbol":
        return this.forms.get(expr.name);
      case "constant":
        return expr.name === "pi"
          ? [{ ...UNIT, pi: 1 }]
          : expr.name === "e"
            ? [{ ...UNIT, e: Rational.ONE }]
            : undefined;
      case "add":
        return collected(expr.terms.flatMap((term) => this.formOf(term)));
      case "negate":
        return product(this.formOf(expr.operand), rational(Rational.ONE.negated()));
      case "multiply":
        return expr.factors.map((factor) => this.formOf(factor)).reduce(product);
      case "divide":
        return product(this.formOf(expr.numerator), reciprocal(this.formOf(expr.denominator)));
      case "power":
        return power(this.formOf(expr.base), multipleOfPi(this.formOf(expr.exponent), 0));
      case "call": {
        const reduced = functionNamed(expr.name).reduced?.(...expr.args);
        return reduced ? this.formOf(reduced) : FUNCTIONS[expr.name]?.(this.formOf(expr.args[0]));
      }
      default:
        return undefined;
    }
  }
}

/** Closed forms that a computed number may stand for. */
export function formsBehind(x: number): Expr[] {
  const signed = (size: Expr): Expr => multiply(number(Math.sign(x)), size);
  const shapes: [number, (q: Expr) => Expr][] = [
    [x * x, (q) => signed(call("sqrt", q))],
    [x / Math.PI, (q) => multiply(q, PI)],
    [Math.log(Math.abs(x)), (q) => signed(call("exp", q))],
  ];
  return shapes.flatMap(([measure, build]) => {
    const q = Number.isFinite(2 * measure) ? simplestNear(measure, 1e-7 * Math.abs(measure)) : undefined;
    return q && q.denominator <= MAX_GUESSED_DENOMINATOR ? [build(number(q))] : [];
  });
}

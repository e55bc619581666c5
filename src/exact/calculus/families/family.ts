// The classical definite integrals, which have no elementary antiderivatives.
import { INFINITY, infiniteSign, number, ONE, symbol, ZERO } from "../../../expr/build.ts";
import { carryOut } from "../../../expr/differentiate.ts";
import { someNode } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, over, plus, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { firstAnswerIfAny, isNonZero, NoValue, signOf } from "../forms/parameters.ts";
import { type Product, productOf, termsIn } from "../forms/product.ts";
import { wavesAsSum } from "../forms/waves.ts";
import { oneSidedLimit } from "../limits/limit.ts";
import { convergesAt } from "../ranges/convergence.ts";
import { Piece } from "../ranges/piece.ts";
import { AT_SPECIAL_POWERS } from "./fourier.ts";
import { ON_HALF_LINE, ON_UNIT_INTERVAL } from "./mellin.ts";
import { ofProbit } from "./probit.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { changed, changesFor } from "./standard-forms.ts";

export interface Named {
  readonly value: Expr;
  readonly name: string;
  /** It has an infinite sum in it, which another method may do without. */
  readonly isSeries?: boolean;
}

/** A term's integral with its power of the variable raised by `SHIFT`, continued analytically. */
interface Continued extends Named {
  readonly convergesAtZero: boolean;
  readonly convergesAtFarEnd: boolean;
  /** Nothing follows where it was not shown to converge. */
  readonly isNarrowed?: boolean;
}

const SHIFT = "the shift";
const MOST_LOGARITHMS = 4;

function isBelow(low: Expr, high: Expr, algebra: Algebra): boolean {
  return infiniteSign(high) > 0 || signOf(minus(high, low), algebra) > 0;
}

function continued(shape: Shape, { isBounded, algebra }: Piece): Continued | undefined {
  const { constant, parts, logs } = shape;
  if (parts.length === 0 && !isBounded) {
    return { value: ZERO, name: "", convergesAtZero: false, convergesAtFarEnd: isBelow(shape.s, ZERO, algebra) };
  }
  const degree = parts[0]?.degree;
  const kernel = (isBounded ? ON_UNIT_INTERVAL : ON_HALF_LINE)[parts.map(({ kind }) => kind).join()];
  if (!kernel || logs > MOST_LOGARITHMS || !parts.every((part) => algebra.isZero(minus(part.degree, degree))))
    return undefined;
  const direction = signOf(degree, algebra);
  const transform = direction === 0 ? undefined : kernel(parts, algebra);
  if (!transform) return undefined;
  const s = tidy(over(shape.s, degree), algebra);
  const ends = [isBelow(transform.low, s, algebra), isBelow(s, transform.high, algebra)];
  const isEmpty = transform.low === transform.high;
  const value = over(transform.at(plus(s, over(symbol(SHIFT), degree))), times(number(direction), degree));
  return {
    name: transform.name,
    value: times(constant, carryOut(value, SHIFT, logs)),
    convergesAtZero: ends[0] && ends[1] ? true : direction > 0 && ends[0],
    convergesAtFarEnd: !isEmpty && ends[1] && (direction > 0 || ends[0]),
    isNarrowed: transform.isNarrowed,
  };
}

function ofShape(shape: Shape, piece: Piece): Continued | undefined {
  const formula = AT_SPECIAL_POWERS[shape.parts.map(({ kind }) => kind).join()];
  const value = !piece.isBounded && shape.logs === 0 ? formula?.(shape, piece.algebra) : undefined;
  if (!value) return continued(shape, piece);
  return {
    value: times(shape.constant, value),
    name: "Gaussian and Fourier integrals",
    convergesAtZero: true,
    convergesAtFarEnd: true,
  };
}

function isSummed({ value }: Continued): boolean {
  return someNode(value, (node) => node.kind === "series" && dependsOn(node, SHIFT));
}

/** Terms may diverge at zero so long as their sum does not: the poles of their continuations then cancel. */
function ofTerms(terms: readonly Product[], integrand: Expr, piece: Piece): Named | undefined {
  const { variable, algebra, inside } = piece;
  const shapes = terms.flatMap((term) => shapeOf(term, variable, inside) ?? []);
  const values = shapes.length === terms.length ? shapes.flatMap((shape) => ofShape(shape, piece) ?? []) : [];
  if (values.length === 0 || values.length < terms.length) return undefined;
  if (!values.every((each) => each.convergesAtZero && each.convergesAtFarEnd)) {
    if (values.length === 1 && !values[0].isNarrowed && isNonZero(shapes[0].constant, algebra)) {
      throw new NoValue("the integral diverges");
    }
    const isRescued = values.every((each) => each.convergesAtFarEnd && (each.convergesAtZero || !isSummed(each)));
    if (!isRescued || !convergesAt(integrand, variable, ZERO, "above", algebra)) return undefined;
  }
  const summed = values.filter(isSummed).map(({ value }) => substituteOne(value, SHIFT, ZERO));
  const closed = plus(...values.filter((each) => !isSummed(each)).map(({ value }) => value));
  const limit = oneSidedLimit(inBasicTerms(closed, SHIFT), SHIFT, ZERO, "above", algebra);
  if (infiniteSign(limit)) return undefined;
  return {
    value: plus(...summed, limit),
    name: values.find(({ name }) => name)?.name ?? "",
    isSeries: summed.length > 0,
  };
}

function onStandardRange(integrand: Expr, piece: Piece): Named | undefined {
  const { variable, inside } = piece;
  const whole = productOf(integrand, variable, inside);
  const expanded = (): Product[] =>
    termsIn(integrand, variable, inside).flatMap((term) => {
      const sum = wavesAsSum(term.factors, variable, inside);
      return sum ? termsIn(times(term.constant, sum), variable, inside) : [term];
    });
  return firstAnswerIfAny([() => ofTerms([whole], integrand, piece), () => ofTerms(expanded(), integrand, piece)]);
}

/** The integral of an expression that is smooth on the piece, with the name of the formula that gave it. */
export function byFamily(integrand: Expr, piece: Piece): Named | undefined {
  const { variable, algebra } = piece;
  if (piece.isEmpty) return undefined;
  const probit = ofProbit(integrand, piece);
  if (probit) return { value: probit, name: "Gaussian integral" };
  return firstAnswerIfAny(
    changesFor(piece, integrand).map((change) => (): Named | undefined => {
      const standard = new Piece(variable, ZERO, change.isOnUnitInterval ? ONE : INFINITY, algebra);
      return onStandardRange(changed(integrand, variable, change, standard.inside), standard);
    }),
  );
}

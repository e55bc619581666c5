import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { canonical, properPieces } from "../form/fractions.ts";
import {
  type Atom,
  constant,
  exponentOf,
  isOne,
  isZeroTerm,
  negated,
  ONE_TERM,
  scaled,
  soleAtom,
  type Term,
  termOf,
  without,
  ZERO_TERM,
} from "../ring/term.ts";

const MAX_INVERSE_MULTIPLE = 64n;

interface Rotation {
  readonly cos: Term;
  readonly sin: Term;
}

/** Cosines of multiples of pi, as sums of `coefficient * sqrt(radicand)`, over 4. */
const EXACT_COSINES: Record<string, readonly (readonly [number, number])[]> = {
  "0": [[4, 1]],
  "1/12": [
    [1, 6],
    [1, 2],
  ],
  "1/6": [[2, 3]],
  "1/5": [
    [1, 5],
    [1, 1],
  ],
  "1/4": [[2, 2]],
  "1/3": [[2, 1]],
  "2/5": [
    [1, 5],
    [-1, 1],
  ],
  "5/12": [
    [1, 6],
    [-1, 2],
  ],
  "1/2": [],
};

export function squareRoot(context: Context, radicand: Term): Term {
  return context.raise(radicand, constant(Rational.HALF));
}

/** `cos(turn * pi)`, for a turn from 0 to 1/2. */
function cosineOfTurn(context: Context, turn: Rational): Term {
  const { field } = context;
  const parts = EXACT_COSINES[turn.toString()];
  if (!parts) return termOf(field.atom("cos", [scaled(field.pi, turn)]));
  return field.sum(
    parts.map(([count, radicand]) => scaled(squareRoot(context, constant(radicand)), Rational.of(count, 4))),
  );
}

function composed({ field }: Context, first: Rotation, second: Rotation): Rotation {
  return {
    cos: field.minus(field.times(first.cos, second.cos), field.times(first.sin, second.sin)),
    sin: field.plus(field.times(first.sin, second.cos), field.times(first.cos, second.sin)),
  };
}

function repeated(context: Context, rotation: Rotation, count: bigint): Rotation {
  if (count < 0n) return repeated(context, { cos: rotation.cos, sin: negated(rotation.sin) }, -count);
  if (count === 1n) return rotation;
  const half = repeated(context, composed(context, rotation, rotation), count / 2n);
  return count % 2n === 0n ? half : composed(context, half, rotation);
}

/** For an angle of at most a quarter turn in size. */
function halved(context: Context, { cos, sin }: Rotation): Rotation {
  const { field } = context;
  const half = squareRoot(context, scaled(field.plus(ONE_TERM, cos), Rational.HALF));
  return { cos: half, sin: field.over(sin, scaled(half, Rational.of(2))) };
}

function inverseRotation(context: Context, { head, args: [value] }: Atom): Rotation {
  const { field } = context;
  const square = field.raised(value, 2n);
  if (head === "arcsin") return { cos: squareRoot(context, field.minus(ONE_TERM, square)), sin: value };
  const cos = field.raised(squareRoot(context, field.plus(ONE_TERM, square)), -1n);
  return { cos, sin: field.times(value, cos) };
}

export function isInverseAngle(atom: Atom | undefined): boolean {
  return atom?.head === "arcsin" || atom?.head === "arctan";
}

/** The rotation by one piece of an angle, where it needs no sine: a whole multiple of pi, or of an inverse function. */
function algebraicRotation(context: Context, piece: Term, pi: Atom): Rotation | undefined {
  const atom = soleAtom(piece);
  const count = piece.coefficient;
  const halvings = [1n, 2n, 4n].indexOf(count.denominator);
  if (atom && isInverseAngle(atom) && halvings >= 0 && count.abs().numerator <= MAX_INVERSE_MULTIPLE) {
    let rotation = inverseRotation(context, atom);
    for (let left = halvings; left > 0; left--) rotation = halved(context, rotation);
    return repeated(context, rotation, count.numerator);
  }
  if (!isOne(exponentOf(piece.powers, pi)) || !context.isInteger(without(piece, pi))) return undefined;
  return { cos: context.raise(constant(-1), without(piece, pi)), sin: ZERO_TERM };
}

/** The rotation by `angle + turn * pi`. Quarter turns come out of the variables. */
function plainRotation(context: Context, angle: Term, turn: Rational): Rotation {
  const { field } = context;
  if (angle.coefficient.sign < 0) {
    const { cos, sin } = plainRotation(context, negated(angle), turn.negated());
    return { cos, sin: negated(sin) };
  }
  const quarters = turn.times(Rational.of(2)).floor();
  const phase = turn.minus(Rational.of(quarters, 2));
  const argument = field.plus(angle, scaled(field.pi, phase));
  let rotation: Rotation = isZeroTerm(angle)
    ? { cos: cosineOfTurn(context, phase), sin: cosineOfTurn(context, Rational.HALF.minus(phase)) }
    : { sin: termOf(field.atom("sin", [argument])), cos: termOf(field.atom("cos", [argument])) };
  for (let left = ((quarters % 4n) + 4n) % 4n; left > 0n; left--) {
    rotation = { cos: negated(rotation.sin), sin: rotation.cos };
  }
  return rotation;
}

export function rotationBy(context: Context, argument: Term): Rotation {
  const { field } = context;
  const pi = field.pi.powers[0].atom;
  const rotations: Rotation[] = [];
  const rest: Term[] = [];
  let turn = Rational.ZERO;
  for (const piece of properPieces(field, argument)) {
    const isTurn = soleAtom(piece) === pi;
    const rotation = isTurn ? undefined : algebraicRotation(context, piece, pi);
    if (isTurn) turn = turn.plus(piece.coefficient);
    else if (rotation) rotations.push(rotation);
    else rest.push(piece);
  }
  const plain = plainRotation(context, canonical(field, field.sum(rest)), turn);
  return rotations.reduce((total, rotation) => composed(context, total, rotation), plain);
}

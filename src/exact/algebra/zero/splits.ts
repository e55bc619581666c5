// Ways to divide a claim into cases that each have fewer kinks or jumps.

import { add, call, divide, multiply, number, relation, subtract, symbol, ZERO } from "../../../expr/build.ts";
import { isComparison, relationsIn, withoutTolerance } from "../../../expr/conditions.ts";
import { domainOf } from "../../../expr/domain.ts";
import { sameTree } from "../../../expr/key.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Comparison, Condition, Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { hasStatedDomain } from "../definedness.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { piecesOf } from "../form/fractions.ts";
import {
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_NULL,
  NULL,
  onlySign,
  POSITIVE,
  type SignSet,
  signsAllowedBy,
} from "../form/sign-set.ts";
import { writeAtom, writeSum } from "../form/write.ts";
import { atomsOf } from "../ring/polynomial.ts";
import {
  type Atom,
  constant,
  isZeroTerm,
  monic,
  negated,
  scaled,
  soleAtom,
  type Term,
  termOf,
  without,
} from "../ring/term.ts";
import { decide } from "../rules/piecewise.ts";

const MAX_MODULUS = 12n;
const MAX_FLOOR_VALUES = 12n;
const QUOTIENT = "#quotient ";
/** How often an integer, and then its quotient, is divided. */
const MAX_DIVISIONS = 3;
/** A false claim fails sooner away from boundaries. */
const OPEN_CASES_FIRST: readonly Comparison[] = ["!=", "<", "<=", ">", ">=", "="];
const AT_KINK = [NOT_NEGATIVE, NEGATIVE];
const EACH_SIGN = [NEGATIVE, NULL, POSITIVE];

/** A symbol's value in new symbols, and what is known of those. */
export interface Change {
  readonly name: string;
  readonly value: Expr;
  readonly integers?: readonly string[];
  readonly facts?: readonly Condition[];
}

export interface Case {
  /** Says, in the claim's own symbols, which case this is. */
  readonly condition: Condition;
  readonly change?: Change;
}

type Split = (context: Context, atom: Atom) => Case[] | undefined;

/** `term` against 0, with the negative terms of a sum moved across. */
function comparison(field: Field, term: Term, operator: Comparison): Condition {
  const pieces = soleAtom(term) ? piecesOf(field, term) : [term];
  const above = pieces.filter((piece) => piece.coefficient.sign > 0);
  const below = pieces.filter((piece) => piece.coefficient.sign < 0).map(negated);
  return relation(writeSum(field, above), operator, writeSum(field, below));
}

/** One case for each part that is possible. The parts must cover all signs that the term can have. */
function bySigns(context: Context, term: Term, parts: readonly SignSet[]): Case[] {
  const possible = context.signs(term);
  const isLastInteger = (side: number): boolean =>
    context.isInteger(term) && !(context.signs(context.field.minus(term, constant(side))) & onlySign(side));
  return OPEN_CASES_FIRST.filter((operator) =>
    parts.some((part) => (part & possible) === signsAllowedBy(operator)),
  ).map((operator) => {
    const side = [-1, 1].find((sign) => signsAllowedBy(operator) === onlySign(sign) && isLastInteger(sign));
    const { field } = context;
    return {
      condition: side ? comparison(field, field.minus(term, constant(side)), "=") : comparison(field, term, operator),
    };
  });
}

/** The new symbols have names that no author can type. */
function byRemainder(name: string, modulus: bigint, isInteger: boolean): Case[] {
  const integers = [QUOTIENT + name];
  const size = number(modulus);
  const multiple = multiply(size, symbol(integers[0]));
  const remainder = subtract(symbol(name), multiply(size, call("floor", divide(symbol(name), size))));
  if (isInteger) {
    return Array.from({ length: Number(modulus) }, (_, residue) => ({
      condition: relation(remainder, "=", number(residue)),
      change: { name, value: add(multiple, number(residue)), integers },
    }));
  }
  const rest = symbol(`#remainder ${name}`);
  const facts = [relation(rest, ">=", ZERO), relation(rest, "<", size)];
  return [{ condition: relation(remainder, "<", size), change: { name, value: add(multiple, rest), integers, facts } }];
}

/** For a function of period 1: splits an integer in the argument by the denominator of its coefficient. */
function byPeriod(context: Context, argument: Term): Case[] | undefined {
  for (const { coefficient, powers } of piecesOf(context.field, argument)) {
    const integer = powers.find(({ atom }) => atom.head === "symbol")?.atom;
    const modulus = coefficient.denominator;
    if (!integer || modulus === 1n || modulus > MAX_MODULUS || integer.label.startsWith(QUOTIENT.repeat(MAX_DIVISIONS)))
      continue;
    if (context.isInteger(monic(powers))) return byRemainder(integer.label, modulus, true);
  }
  return undefined;
}

const splitFloor: Split = (context, { args: [argument] }) => {
  const { low, high } = context.range(argument);
  const isBounded = (term: Term): boolean => Object.values(context.range(term)).every((side) => !side.isInfinite);
  if (isBounded(argument) && high.value.floor() - low.value.floor() <= MAX_FLOOR_VALUES) {
    return bySigns(context, context.field.minus(argument, constant(low.value.floor() + 1n)), AT_KINK);
  }
  const real = piecesOf(context.field, argument).find(
    (piece) => soleAtom(piece)?.head === "symbol" && !context.isInteger(monic(piece.powers)) && !isBounded(piece),
  );
  return (
    byPeriod(context, argument) ?? (real && byRemainder(real.powers[0].atom.label, real.coefficient.denominator, false))
  );
};

const splitChoice: Split = (context, atom) => {
  const choice = writeAtom(context.field, atom);
  const condition = choice.kind === "cases" ? choice.branches[0].condition : undefined;
  const parts = condition ? relationsIn(condition) : [];
  const undecided = parts.filter((part) => attempt(() => decide(context, part)) === undefined);
  // Where another comparison settles the condition, this one need have no value, and its signs would miss those points.
  const hasValue = (part: Condition): boolean =>
    hasStatedDomain(part) && domainOf([part]).every((need) => decide(context, need));
  const open = undecided.length === 1 ? undecided[0] : undecided.find(hasValue);
  if (!open) return undefined;
  const { left, operator, right } = withoutTolerance(open);
  if (!isComparison(operator)) return undefined;
  const holds = signsAllowedBy(operator);
  return bySigns(context, context.field.minus(context.normal(left), context.normal(right)), [holds, ~holds]);
};

const splitPower: Split = (context, { args: [base, exponent], fold }) => {
  if (fold) return byPeriod(context, scaled(exponent, Rational.HALF));
  // A power of 0 with a negative exponent has no value.
  if (isZeroTerm(base)) return bySigns(context, exponent, [NULL, POSITIVE]);
  return context.signs(base) & NULL ? bySigns(context, base, [NULL, NOT_NULL]) : undefined;
};

const splitWave: Split = (context, { args: [angle] }) => {
  const pi = context.field.pi.powers[0].atom;
  const turns = piecesOf(context.field, angle).filter((piece) => piece.powers.some(({ atom }) => atom === pi));
  return byPeriod(context, context.field.sum(turns.map((piece) => without(piece, pi))));
};

/** A root or logarithm of a product comes apart once the signs of its factors are known. */
const splitProduct: Split = (context, { args: [{ powers }] }) => {
  const isOpen = (atom: Atom): boolean => ![POSITIVE, NEGATIVE].includes(context.signs(termOf(atom)));
  const open = powers.length > 1 ? powers.find(({ atom }) => isOpen(atom)) : undefined;
  return open && bySigns(context, termOf(open.atom), EACH_SIGN);
};

const splitBinomial: Split = (context, { args: [top, bottom] }) => {
  const isOpen = (term: Term): boolean =>
    context.isInteger(term) && AT_KINK.every((part) => context.signs(term) & part);
  const open = [top, bottom, context.field.minus(top, bottom)].find(isOpen);
  return open && bySigns(context, open, AT_KINK);
};

const splitExtreme: Split = (context, { args }) => bySigns(context, context.field.minus(args[0], args[1]), AT_KINK);

const SPLITS: Record<string, Split | undefined> = {
  abs: (context, { args }) => bySigns(context, args[0], AT_KINK),
  sign: (context, { args }) => bySigns(context, args[0], EACH_SIGN),
  min: splitExtreme,
  max: splitExtreme,
  floor: splitFloor,
  cases: splitChoice,
  binomial: splitBinomial,
  power: splitPower,
  sin: splitWave,
  cos: splitWave,
  radicand: splitProduct,
  log: splitProduct,
};

/** Atoms under a binder are left out: they may hold its variable. */
function collectAtoms(terms: readonly Term[], found: Set<Atom>): Set<Atom> {
  for (const atom of atomsOf(terms)) {
    if (found.has(atom) || atom.isConstant) continue;
    if (atom.head !== "binder") collectAtoms(atom.terms ?? atom.args, found);
    found.add(atom);
  }
  return found;
}

/** Cases that cover every point where the term is defined, from its innermost kink or jump. */
export function casesFor(context: Context, term: Term): Case[] | undefined {
  const isAssumed = (each: Case): boolean => context.facts.some((fact) => sameTree(fact, each.condition));
  for (const atom of collectAtoms([term], new Set())) {
    const cases = SPLITS[atom.head]?.(context, atom);
    if (cases && !cases.some(isAssumed)) return cases;
  }
  return undefined;
}

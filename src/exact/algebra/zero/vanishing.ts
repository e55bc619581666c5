// The zero test: a normal form that is not 0 may still vanish through relations between its variables.

import { type Context, replaceVariables } from "../form/context.ts";
import { UNEXPANDED } from "../form/field.ts";
import { expansionOf, hasVariable, isPrimeRadicand, numeratorOf } from "../form/fractions.ts";
import { mayBeComposite } from "../ring/integers.ts";
import { atomsOf, type Polynomial } from "../ring/polynomial.ts";
import { type Atom, isZeroTerm, type Term, termOf, ZERO_TERM } from "../ring/term.ts";
import { isWave, linearised } from "../rules/trigonometric-forms.ts";
import { byAlgebraicNumbers } from "./algebraic-numbers.ts";
import { byContinuityInTops } from "./binomials.ts";
import { byExponentLaws } from "./formal-powers.ts";
import {
  byBracketingFloor,
  byCombiningLogarithms,
  byComparingLikeTerms,
  byRaisingToPower,
  byTakingLogarithms,
  byTakingSines,
} from "./inversions.ts";
import { REWRITINGS } from "./rewritings.ts";
import { type Move, moveTo, type Tactic, type Trail, type ZeroTest } from "./trail.ts";

const MAX_DEPTH = 6;
const WORK_PER_TACTIC = 15_000;
/** Functions that are 0 where their argument is. */
const ZERO_AT_ZERO: ReadonlySet<string> = new Set(["radicand", "abs", "sign", "sin", "arcsin", "arctan", "erf"]);

const TACTICS: readonly Tactic[] = [
  byExponentLaws,
  byContinuityInTops,
  byAlgebraicNumbers,
  byCombiningLogarithms,
  byTakingLogarithms,
  byBracketingFloor,
  byTakingSines,
  byComparingLikeTerms,
  byRaisingToPower,
];

function mayBeRelated(atom: Atom): boolean {
  return (
    atom.args.length > 0 &&
    (!isPrimeRadicand(atom) || atom.label === UNEXPANDED || mayBeComposite(atom.args[0].coefficient.numerator))
  );
}

/** The numerator, without the factors that all its terms share. */
function coreOf({ field }: Context, term: Term): Polynomial {
  const { polynomial } = expansionOf(field, term);
  return field.fromPolynomial(polynomial).powers.find(({ atom }) => atom.terms)?.atom.terms ?? polynomial;
}

const byAnyTactic: Tactic = (context, polynomial, test) => {
  for (const tactic of TACTICS) {
    const trail = context.field.withinShare(WORK_PER_TACTIC, () => tactic(context, polynomial, test));
    if (trail) return trail;
  }
  return undefined;
};

/** Sums of waves are canonical, but products of waves show their signs better, so the tactics see both. */
const byLinearising: Tactic = (context, polynomial, test) => {
  if (!atomsOf(polynomial).some(isWave)) return byAnyTactic(context, polynomial, test);
  const flatten = (term: Term): Term => linearised(context, term);
  const flat = coreOf(context, flatten(context.field.fromPolynomial(polynomial)));
  const move = moveTo(context, "write products of sines and cosines as sums", polynomial, flatten);
  if (flat.length === 0) return [move];
  const direct = byAnyTactic(context, polynomial, test);
  if (direct || flat === polynomial) return direct;
  const rest = byAnyTactic(context, flat, test);
  return rest && [move, ...rest];
};

const byRewriting: Tactic = (context, start, test) => {
  const moves: Move[] = [];
  let polynomial = start;
  for (const { name, values } of REWRITINGS) {
    const found = values(context, atomsOf(polynomial), test);
    if (found.size === 0) continue;
    const change = (term: Term): Term => replaceVariables(context, term, (atom) => found.get(atom));
    moves.push(moveTo(context, name, polynomial, change));
    polynomial = coreOf(context, change(context.field.fromPolynomial(polynomial)));
    if (polynomial.length === 0) return moves;
  }
  const rest = byLinearising(context, polynomial, test);
  return rest && [...moves, ...rest];
};

function atomVanishes(context: Context, atom: Atom, test: ZeroTest): Trail | undefined {
  if (atom.terms) return hasVariable(termOf(atom), mayBeRelated) ? byRewriting(context, atom.terms, test) : undefined;
  if (atom.head === "log") return byCombiningLogarithms(context, [termOf(atom)], test);
  const inner = ZERO_AT_ZERO.has(atom.head) ? test(atom.args[0]) : undefined;
  return inner && [{ name: "look at the argument", sides: () => [atom.args[0], ZERO_TERM] }, ...inner];
}

/** A product is 0 where one of its factors is. */
export function vanishing(context: Context, term: Term, depth = 0): Trail | undefined {
  if (isZeroTerm(term)) return [];
  if (depth > MAX_DEPTH) return undefined;
  context.field.budget.spend(4);
  const test: ZeroTest = (part) => vanishing(context, part, depth + 1);
  for (const { atom } of numeratorOf(term).powers.toReversed()) {
    const trail = atomVanishes(context, atom, test);
    if (trail) return trail;
  }
  return undefined;
}

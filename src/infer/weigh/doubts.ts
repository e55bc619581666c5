// Reasons to stay quiet about a link that fails.

import { OTHER_CONVENTIONS } from "../../claims/other-conventions.ts";
import { isLiteral, literalValue } from "../../expr/build.ts";
import { hasOperator, isCircular } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { freeSymbols, unknownsOf } from "../../expr/variables.ts";
import { holds } from "../../judge/judgement.ts";
import type { Side } from "../../latex/formula.ts";
import { isGroup, itemsOf, someToken, type Token } from "../../latex/token.ts";
import { ifPossible } from "../../support/errors.ts";
import { hasArrays, hasDecimal, isName, isSubset } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { Case } from "./case.ts";
import { holdsWithFormerValue, mayBeCounterpart, mayBeSibling } from "./counterparts.ts";
import { mayCoverLaterTerms, mayDifferentiateRadius, mayDifferentiateRow } from "./derivatives.ts";
import {
  hasDerivativeSubscript,
  mayAbsorbConstant,
  mayBeFunction,
  mayHoldIdentity,
  mayHoldOperators,
  mayNotCommute,
  maySolveForUnit,
} from "./letters.ts";
import { mayBeRounding, mayChangeUnits, mayDropWholeTurns, mayMeasureAngleOtherwise } from "./magnitudes.ts";
import { isSolvedAfterwards } from "./solved.ts";
import { hasLooseNumerals, mayApplyWord, mayCombineErrors, mayRaiseWord, replacesByCancelling } from "./spelling.ts";
import { areProportional, holdsForWholeNumbers, holdsPastCorner, holdsWhenNormalised } from "./trends.ts";
import { holdsUnderSimpleConstraint, mayFlipVanishingTerm, mayRestOnReason } from "./words.ts";

const LEAST_DEGREES = 10;

interface Doubt {
  readonly reason: string;
  /** It cannot explain a link that one changed sign would mend. */
  readonly yieldsToSign?: boolean;
  readonly applies: (step: Step, failure: Failure) => boolean;
}

function isPlainMatrix(side: Expr): boolean {
  return (
    side.kind === "matrix" &&
    side.rows
      .flat()
      .every((entry) => entry.kind === "number" || (entry.kind === "negate" && entry.operand.kind === "number"))
  );
}

function isAbsurdity({ reading }: Step): boolean {
  const isWhole = (side: Expr): boolean =>
    literalValue(side)?.isInteger === true && !someNode(side, (node) => node.kind === "divide");
  return [reading.left, reading.right].every((side) => isWhole(side) || side.kind === "number" || isPlainMatrix(side));
}

function isLarge(angle: Expr): boolean {
  return Math.abs(literalValue(angle)?.toNumber() ?? 0) >= LEAST_DEGREES;
}

function takesDegrees(node: Expr): boolean {
  return isCircular(node) && childrenOf(node).some(isLarge);
}

function mayGiveDegrees({ left, right }: RelationNode): boolean {
  return left.kind === "call" && left.name.startsWith("arc") && isLarge(right);
}

/** Binary numerals, or the spaced digits of a permutation. */
function hasOtherNumerals({ reading, link }: Step): boolean {
  const numerals = nodesOf(reading).flatMap((node) => (node.kind === "number" ? [node.value.toString()] : []));
  const isBinary =
    unknownsOf(reading).size === 0 &&
    numerals.every((digits) => /^[01]+$/.test(digits)) &&
    numerals.some((digits) => /^1+0*1/.test(digits));
  const isSpaced = (tokens: readonly Token[]): boolean =>
    tokens.some(
      (token, index) => token.kind === "digit" && token.gap === "typed" && tokens[index - 1]?.kind === "digit",
    );
  return (
    isBinary ||
    someToken(
      [...link.left.tokens, ...link.right.tokens],
      (token) =>
        isGroup(token, "(") && itemsOf(token).every((item) => item.kind === "digit") && isSpaced(itemsOf(token)),
    )
  );
}

/** Halfway through a substitution, an integral in `u` may still show the `x` that `u` stands for. */
function mixesVariables({ reading, factAbout }: Step): boolean {
  return someNode(reading, (node) => {
    const value = node.kind === "integral" && node.range ? factAbout(node.variable)?.value : undefined;
    return (
      node.kind === "integral" &&
      value !== undefined &&
      [...freeSymbols(value)].some((name) => freeSymbols(node.body).has(name))
    );
  });
}

/** `u_x = 2x + y = x - 2y = v_y` works out two quantities, and in the middle sets them equal. */
function joinsTwoQuantities({ link: { chain }, index, reading }: Step): boolean {
  const ends = [chain.sides[0].expr, chain.sides[3]?.expr];
  const isQuantity = (end: Expr | undefined): boolean =>
    end !== undefined &&
    (end.kind === "multiply" ? end.factors : [end]).every(isName) &&
    !isSubset(unknownsOf(end), unknownsOf(reading));
  return chain.signs.length === 3 && index === 1 && ends.every(isQuantity);
}

/** In `0 = 2x^2 - 6x = x^2 - 3x`, an equation is scaled along the chain. */
function scalesEquation(step: Step, failure: Failure): boolean {
  const { sides } = step.link.chain;
  const isZero = ({ expr }: Side): boolean => expr !== undefined && isLiteral(expr, Rational.ZERO);
  const isSetToZero =
    [sides[0], sides[sides.length - 1]].some(isZero) && ![step.link.left, step.link.right].some(isZero);
  if (!isSetToZero || unknownsOf(failure.goal).size === 0) return false;
  return areProportional(failure) || new Case(step, failure).slip === undefined;
}

function holdsByOtherConvention({ scope, judge }: Step, { goal, problem }: Failure): boolean {
  return OTHER_CONVENTIONS.some(({ restate }) => {
    const { claim, conditions = [] } = restate(goal, problem) ?? {};
    const other =
      claim || conditions.length > 0 ? ifPossible(() => scope.problemOf(claim ?? goal, { conditions })) : undefined;
    if (!other) return false;
    const assumptions = [...problem.assumptions, ...other.assumptions];
    const types = new Map([...problem.types, ...other.types]);
    return holds(judge({ ...problem, goal: claim ? other.goal : problem.goal, assumptions, types }));
  });
}

/** Among printed decimals a changed sign may fit by chance, but not among symbols or whole numbers. */
function isRounded(step: Step, failure: Failure): boolean {
  const { reading } = step;
  const isExact =
    reading.operator === "=" &&
    (!hasDecimal(reading) || unknownsOf(reading).size > 0 || [reading.left, reading.right].every(hasOperator));
  return mayBeRounding(step, failure) && !(isExact && new Case(step, failure).slip === "sign");
}

/** `(-1)^n` or `\cos n\pi`, with `n` free. */
function dependsOnParity(goal: RelationNode): boolean {
  const isFree = (part: Expr): boolean => [...freeSymbols(part)].some((name) => freeSymbols(goal).has(name));
  const hasPi = (part: Expr): boolean => someNode(part, (node) => node.kind === "constant" && node.name === "pi");
  return someNode(goal, (node) =>
    node.kind === "power"
      ? node.base.kind === "negate" && isFree(node.exponent)
      : isCircular(node) && hasPi(node) && isFree(node),
  );
}

const DOUBTS: readonly Doubt[] = [
  { reason: "it is marked as a demand or a question", applies: ({ link }) => link.sign.marked === "demand" },
  {
    reason: "it qualifies another statement",
    applies: (step, failure) => {
      const it = new Case(step, failure);
      return step.joint === "proviso" && step.index === 0 && !it.standsAlone && !it.differentiatesDefinition;
    },
  },
  {
    reason: "plain numbers are equated only in a contradiction, a conversion or a row operation",
    applies: isAbsurdity,
  },

  { reason: "a letter before a bracket may be a function", applies: mayBeFunction },
  { reason: "a word before a bracket may be a function", applies: mayApplyWord },
  { reason: "several letters in it may be one name", yieldsToSign: true, applies: mayRaiseWord },
  { reason: "a cancelled part stands beside its new value", yieldsToSign: true, applies: replacesByCancelling },
  { reason: "it may combine errors of measurement", applies: mayCombineErrors },
  {
    reason: "it may be in another arithmetic",
    applies: ({ surroundings, link }) =>
      surroundings.speaksOfOtherArithmetic || surroundings.isInOtherAlgebra || link.sign.marked === "definition",
  },
  { reason: "its digits may not be decimal numbers", yieldsToSign: true, applies: hasOtherNumerals },
  {
    reason: "an integral mixes its variable with the one that it replaces",
    yieldsToSign: true,
    applies: mixesVariables,
  },
  {
    reason: "an angle may be in degrees",
    applies: ({ reading, surroundings }) =>
      someNode(reading, surroundings.speaksOfDegrees ? isCircular : takesDegrees) || mayGiveDegrees(reading),
  },
  {
    reason: "it involves an infinity",
    applies: ({ reading }) => [reading.left, reading.right].some(computesWithInfinity),
  },
  {
    reason: "the text around it says that something is false",
    yieldsToSign: true,
    applies: ({ surroundings }) => surroundings.speaksOfFalsehood,
  },
  {
    reason: "the text asks whether it is right",
    applies: ({ memory, surroundings }) => memory.challenge === "open" || surroundings.asks,
  },
  {
    reason: "it may be quoted from work that the reader was asked to judge",
    yieldsToSign: true,
    applies: ({ memory }) => memory.challenge === "answered",
  },
  { reason: "it may be about another case or object than the equation before it", applies: mayBeCounterpart },
  { reason: "nothing says that it comes from the like equation before it", applies: mayBeSibling },
  {
    reason: "it says what a derivative is wanted to be",
    applies: (step, failure) =>
      step.index === 0 && step.surroundings.wishes && new Case(step, failure).differentiatesDefinition,
  },
  { reason: "it holds with an earlier definition", applies: holdsWithFormerValue },
  { reason: "a derivative may cover the terms after it", applies: mayCoverLaterTerms },
  { reason: "a radius may depend on the coordinates", applies: mayDifferentiateRadius },
  { reason: "it may be the derivative of the equation before it", applies: mayDifferentiateRow },
  {
    reason: "it may be meant for even or for odd numbers only",
    applies: ({ surroundings }, { goal }) => surroundings.speaksOfParity && dependsOnParity(goal),
  },
  {
    reason: "it holds for whole numbers",
    yieldsToSign: true,
    applies: (_, failure) => dependsOnParity(failure.goal) && holdsForWholeNumbers(failure),
  },
  { reason: "a subscript in it may mark a derivative", applies: hasDerivativeSubscript },
  {
    reason: "the text says that it is approximate",
    yieldsToSign: true,
    applies: ({ surroundings, reading }) => surroundings.approximates && unknownsOf(reading).size > 0,
  },
  { reason: "a letter in it may not be a real number", applies: mayHoldOperators },
  { reason: "a letter in it may be an identity matrix", yieldsToSign: true, applies: mayHoldIdentity },
  { reason: "it may be an equation for a real i or j", yieldsToSign: true, applies: maySolveForUnit },
  { reason: "its letters may not commute", applies: mayNotCommute },
  { reason: "its numerals can be read in another way", applies: hasLooseNumerals },
  { reason: "it may set two quantities equal", yieldsToSign: true, applies: joinsTwoQuantities },
  {
    reason: "it may rest on a symmetry of a function",
    applies: ({ surroundings }, { goal }) =>
      surroundings.speaksOfSymmetry && someNode(goal, ({ kind }) => kind === "apply"),
  },
  {
    reason: "the text gives its symbols a property in words",
    yieldsToSign: true,
    applies: ({ surroundings, reading }) => surroundings.givesProperty && unknownsOf(reading).size > 0,
  },
  { reason: "it may rest on the reason that is given in words", applies: mayRestOnReason },
  {
    reason: "it holds for equal or special values, which the words around it may imply",
    yieldsToSign: true,
    applies: holdsUnderSimpleConstraint,
  },
  { reason: "the term with the other sign may be zero, as words nearby say", applies: mayFlipVanishingTerm },
  {
    reason: "a matrix in it may be the negative of its transpose",
    applies: ({ surroundings }, { problem }) => hasArrays(problem) && surroundings.speaksOfSkewness,
  },
  { reason: "the text goes on to solve it", applies: isSolvedAfterwards },
  { reason: "it holds if some of its symbols are normalised", applies: (_, failure) => holdsWhenNormalised(failure) },
  { reason: "it may scale an expression that is set to zero", applies: scalesEquation },
  {
    reason: "its left side begins in the words before it",
    yieldsToSign: true,
    applies: ({ surroundings, index }) => index === 0 && surroundings.startsInWords,
  },
  { reason: "an angle may be in degrees or in another quadrant", applies: mayMeasureAngleOtherwise },
  { reason: "its sides are angles that differ by whole turns", applies: mayDropWholeTurns },
  { reason: "it holds on one side of a corner", applies: (_, failure) => holdsPastCorner(failure) },
  { reason: "the text may show it as a mistake", applies: ({ surroundings }) => surroundings.disowns },
  { reason: "an arbitrary constant may have been renamed", applies: mayAbsorbConstant },
  { reason: "its sides differ by no more than rounding may explain", applies: isRounded },
  { reason: "it holds under another common convention", applies: holdsByOtherConvention },
  { reason: "its sides may be in different units", yieldsToSign: true, applies: mayChangeUnits },
];

function computesWithInfinity(expr: Expr): boolean {
  if (expr.kind === "constant") return expr.name === "infinity";
  if (expr.kind === "add") return expr.terms.some(computesWithInfinity);
  return expr.kind === "negate" ? computesWithInfinity(expr.operand) : false;
}

export function doubtAbout(step: Step, failure: Failure): string | undefined {
  const it = new Case(step, failure);
  return DOUBTS.find((doubt) => doubt.applies(step, failure) && !(doubt.yieldsToSign && it.slip === "sign"))?.reason;
}

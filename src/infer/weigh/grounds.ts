// Reasons to take a link that fails for a claim, and so for an error, instead of a definition or a condition.

import { isLiteral, relation, symbol } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import { isOperator } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { isAntiderivative, unknownsOf } from "../../expr/variables.ts";
import { someToken } from "../../latex/token.ts";
import { factKeysIn } from "../context/facts.ts";
import type { Equation } from "../context/memory.ts";
import { countLeaves, haveSameUnknowns, isAbstract, isName, isNumeral, isSubset, unsignedFormOf } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { Case } from "./case.ts";
import { mayBeExpansion, sharesLeadingTerm } from "./trends.ts";

const DEPENDENT_VARIABLE = /^[u-z]$/;
/** The fewest symbols and numbers in a link that looks like a definition, for it to be held against earlier ones. */
const LEAST_TO_DERIVE = 5;
const LEAST_TO_REDEFINE = 8;
const FRESH_FORMULAS = 2;

interface Ground {
  readonly note: string;
  readonly applies: (it: Case) => boolean;
}

function isArithmetic(it: Case): boolean {
  return it.standsAlone && unknownsOf(it.goal).size === 0;
}

/** The fewest symbols and numbers at which a near miss is unlikely to be chance. */
function leastSize({ standsAlone, isLater, isSetToNumber, usesValues }: Case): number {
  if (standsAlone) return isLater ? 3 : isSetToNumber ? 5 : 4;
  return usesValues && !isLater ? 8 : 5;
}

/** One change would make it an identity. */
function isNearMiss(it: Case): boolean {
  const { reading, goal, standsAlone, usesValues, isLater } = it;
  if (it.failure.setting.premise || it.isRedefinition || !it.hasSureFacts) return false;
  if ([goal.left, goal.right].some((side) => side.kind !== "symbol" && isName(side))) return false;
  if (!standsAlone && (it.isSetToNumber || (!haveSameUnknowns(goal) && (usesValues || !it.isExplicit)))) return false;
  if (countLeaves(usesValues ? reading : goal) < leastSize(it)) return false;
  const isSetToZero = it.isSetToNumber && [goal.left, goal.right].some((side) => isLiteral(side, Rational.ZERO));
  const cancelsTerms = isLater && goal.left.kind === "add" && goal.left.terms.length > 2;
  const { stipulates, givesProperty } = it.step.surroundings;
  if ((isSetToZero && !cancelsTerms) || (it.isSetToNumber && (stipulates || givesProperty))) return false;
  const mayBeCondition = !isLater || (it.isLast && stipulates);
  if (mayBeCondition && !it.hasSlipBetween(reading.left, reading.right)) return false;
  const isAboutFunctions = it.facts.every((fact) => !fact.isUnsteady && fact.target.kind !== "symbol");
  const mayChangeNumber = !usesValues && (isLater || isAboutFunctions) && haveSameUnknowns(goal);
  return it.slip === "sign" || (it.slip === "number" && mayChangeNumber);
}

/** In `\frac{d}{dt}(e^t y) = t y`, the `y` is an unknown function and no constant. */
function mayBeDifferentialEquation({ goal, step }: Case): boolean {
  const hasDependent = (node: Expr): boolean =>
    node.kind === "derivative" &&
    [...unknownsOf(node.body)].some((name) => name !== node.variable && DEPENDENT_VARIABLE.test(name));
  return someNode(goal.left, hasDependent) && !someToken(step.link.left.tokens, ({ text }) => text === "\\partial");
}

/** A derivative, integral, sum or limit of an explicit expression, and a result in the same symbols. */
function isEvaluation(it: Case): boolean {
  const { goal, facts, isLater } = it;
  if (it.failure.setting.premise || it.usesValues || !it.hasSureFacts || it.isRedefinition) return false;
  if (!someNode(goal.left, isOperator) || !it.isExplicit || !haveSameUnknowns(goal)) return false;
  const count = unknownsOf(goal).size;
  if (facts.length > 0) {
    // With the function on both sides it is a differential equation.
    const isEquation = factKeysIn(it.reading.right).has(facts[0].key) && factKeysIn(it.reading.left).has(facts[0].key);
    return facts.length === 1 && count > 0 && !isEquation && !facts[0].isUnsteady && !it.step.surroundings.stipulates;
  }
  // What holds for all values of a variable is no condition on it, but a definite integral may be one on its parameters.
  const hasOpenVariable = someNode(goal.left, (node) => node.kind === "derivative" || isAntiderivative(node));
  const differentiatesBothSides = count > 1 && goal.left.kind === "derivative" && goal.right.kind === "derivative";
  const mayBeCondition = it.step.surroundings.stipulates || differentiatesBothSides || mayBeDifferentialEquation(it);
  return isLater || ((hasOpenVariable || count <= 1) && !mayBeCondition);
}

/** `\frac{y}{2x} = \frac{x}{2y}` rewrites nothing: one formula is applied to two things, and they are set equal. */
function exchangesSymbols({ left, right }: RelationNode): boolean {
  const formOf = (side: Expr): string =>
    unsignedFormOf(rewriteUp(side, (node) => (node.kind === "symbol" ? symbol("x") : node)));
  return unsignedFormOf(left) !== unsignedFormOf(right) && formOf(left) === formOf(right);
}

function isRewriting(it: Case): boolean {
  const { goal, failure, step } = it;
  const isExplicit = it.isExplicit && !isName(goal.right) && !isName(goal.left);
  if (!it.isLater || !it.standsAlone || !isExplicit || !haveSameUnknowns(goal) || step.link.sign.marked) return false;
  // In one unknown, a chain may end by setting up an equation to be solved.
  const { isLast } = it;
  if (
    mayBeExpansion(failure) ||
    (exchangesSymbols(goal) && step.index === 1) ||
    (isLast && step.surroundings.stipulates)
  )
    return false;
  return !isLast || unknownsOf(goal).size > 1 || sharesLeadingTerm(failure);
}

function followsAtOnce({ origin }: Equation, { step }: Case): boolean {
  return origin.order === step.origin.order - 1;
}

function isLinear(expr: Expr): boolean {
  if (expr.kind === "add") return expr.terms.every(isLinear);
  if (expr.kind === "negate") return isLinear(expr.operand);
  const factors = expr.kind === "multiply" ? expr.factors.filter((factor) => !isNumeral(factor)) : [expr];
  return factors.length === 1 && (isName(factors[0]) || isNumeral(factors[0]));
}

/** `x - 2y = 3`: one such equation is often nearly a multiple of the next, without following from it. */
function isRowOfSystem(row: RelationNode): boolean {
  return unknownsOf(row).size > 1 && isLinear(row.left) && isNumeral(row.right);
}

function isNearlyConsequence(it: Case): boolean {
  const { source, reading, step } = it;
  if (!source || !it.hasSureFacts || step.joint === "beside" || step.joint === "or") return false;
  // A short equation is near many others, so a word such as "so" must tie it to this one.
  if (countLeaves(reading) < (followsAtOnce(source, it) && step.surroundings.concludes ? 3 : 4)) return false;
  const unknowns = unknownsOf(source.relation);
  if (
    (unknowns.size < 2 && countLeaves(reading) < 6) ||
    !isSubset(unknowns, unknownsOf(it.failure.setting.premise ? it.goal : reading))
  )
    return false;
  const isNext = followsAtOnce(source, it);
  if (isNext && step.joint === "implies") return it.slip !== undefined;
  const stated = it.failure.setting.premise?.relation ?? source.relation;
  if (isRowOfSystem(stated) && isRowOfSystem(reading) && !step.surroundings.concludes) return false;
  return it.hasSlipBetween(stated, reading) && (it.slip === "sign" || (isNext && !it.usesValues));
}

/** Two rows in one and the same unknown cannot be a system, so the second must keep the solutions of the first. */
function losesEverySolution(it: Case): boolean {
  const { source, step } = it;
  if (!source || it.facts.length > 0 || !followsAtOnce(source, it) || !/^(row|implies)$/.test(step.joint)) return false;
  const isJoined =
    source.origin.formula === step.origin.formula ||
    (source.origin.formula === step.origin.formula - 1 && step.surroundings.concludes);
  // Rows that end in no value for the unknown may be a list, of exercises or of factors.
  const isSolution = step.joint === "implies" || step.endsSolved;
  const isTwin = unsignedFormOf(source.relation) === unsignedFormOf(it.reading) && step.joint !== "implies";
  return isJoined && isSolution && !isTwin && unknownsOf(source.relation).size === 1 && !isAbstract(source.relation);
}

/** Whether it is one of the definitions that were put in, but for its signs, as another branch or case would be. */
function mirrorsDefinition({ reading, facts }: Case): boolean {
  return facts.some(({ target, value }) => unsignedFormOf(relation(target, "=", value)) === unsignedFormOf(reading));
}

/** Among symbols, a long link is not one sign away from what the definitions give by chance, even if it gives a name a value. */
function isSignAwayFromDefinitions(it: Case): boolean {
  const { reading, goal, facts, step } = it;
  if (it.failure.setting.premise || !it.hasNearFacts || it.isSetToNumber) return false;
  if ([goal.left, goal.right].some((side) => unknownsOf(side).size === 0)) return false;
  const isRenamed = facts.some(({ target }) => sameTree(target, reading.left));
  const least = isRenamed || step.surroundings.stipulates ? LEAST_TO_REDEFINE : LEAST_TO_DERIVE;
  // A single letter is given to one curve or function after another.
  const isReused = "name" in reading.left && reading.left.name.length === 1;
  if (countLeaves(reading) < least || (isRenamed && (isReused || step.surroundings.stipulates))) return false;
  return !mirrorsDefinition(it) && it.hasSlipBetween(reading.left, reading.right) && it.slip === "sign";
}

/** `f''(x) = \sin x` or `du = 2x\,dx`, right after `f` or `u` was defined. */
function misdifferentiates(it: Case): boolean {
  const { facts, step } = it;
  // A derivative that is set to a number is mostly a condition, except in a table of values.
  const reach = isNumeral(it.reading.right) ? 0 : FRESH_FORMULAS;
  return it.differentiatesDefinition && facts[0].origin.formula >= step.origin.formula - reach && it.slip === "sign";
}

const GROUNDS: readonly Ground[] = [
  { note: "both sides are numbers", applies: isArithmetic },
  { note: "it evaluates an explicit expression", applies: isEvaluation },
  { note: "it rewrites the side before it in the same symbols", applies: isRewriting },
  { note: "it goes on solving the row above", applies: losesEverySolution },
  { note: "one small change would make it hold", applies: isNearMiss },
  { note: "one changed sign would make it hold", applies: isSignAwayFromDefinitions },
  { note: "one changed sign would make it hold", applies: misdifferentiates },
  { note: "one small change would make it follow from the equation before it", applies: isNearlyConsequence },
];

export function groundFor(step: Step, failure: Failure): string | undefined {
  const it = new Case(step, failure);
  return GROUNDS.find((ground) => ground.applies(it))?.note;
}

// What the size of the gap between two sides suggests.

import { withRounding } from "../../claims/rounding.ts";
import { literalValue, number } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { isCallOf, isOperator } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf, nodesOfAll, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Expr, NumberNode, RelationNode } from "../../expr/tree.ts";
import { unknownsOf } from "../../expr/variables.ts";
import type { Side } from "../../latex/formula.ts";
import { someToken } from "../../latex/token.ts";
import { compile } from "../../numeric/evaluate/compile.ts";
import { attempt } from "../../support/errors.ts";
import { isDifferential } from "../context/facts.ts";
import { Probe } from "../probe/probe.ts";
import { hasDecimal, isNumeral } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";

/** Between units that a text mixes, such as days and weeks. */
const LEAST_CONVERSION = 5;
const MOST_DECIMALS = 20;
const ANGLE_NAME = /^(?:\\(?:var)?(?:theta|phi)|\\alpha|\\angle|[aA]rg)$/;
/** The relative errors that `\approx` allows: of a value, and of the result of a method such as a Riemann sum. */
const CLOSE_ESTIMATE = 0.05;
const CRUDE_ESTIMATE = 0.4;
/** A whole number that ends in two zeros may be a round figure. */
const LEAST_ROUND_TOLERANCE = 50;
const UNIT_BASES: readonly number[] = [10, 60, 1024, 180 / Math.PI];

/** The relative error that the roughest decimal in an expression may carry. */
function roughness(exprs: readonly Expr[]): number {
  const errors = nodesOfAll(exprs).map((node) =>
    node.kind === "number" && node.decimals && node.value.sign ? 10 ** -node.decimals / node.value.toNumber() : 0,
  );
  return errors.reduce((worst, error) => Math.max(worst, error), 0);
}

function numericValue(expr: Expr): number {
  return attempt(() => compile(expr, []).at([])) ?? Number.NaN;
}

/** In `\sqrt{6} \approx 2.236` the digits are those of `\sqrt{5}`, so they are no crude estimate. */
function isValueOfNeighbour({ left, right }: RelationNode): boolean {
  if (right.kind !== "number" || !right.decimals || unknownsOf(left).size > 0 || someNode(left, isOperator))
    return false;
  const [printed, place] = [right.value.toNumber(), 10 ** -right.decimals];
  const wholes = nodesOf(left).filter((node): node is NumberNode => node.kind === "number" && node.value.isInteger);
  const fitsWith = (whole: NumberNode, change: number): boolean => {
    const moved = number(whole.value.plus(Rational.of(change)));
    const value = numericValue(rewriteUp(left, (part) => (part === whole ? moved : part)));
    // A method may well give a short decimal, and so may a neighbour.
    return Math.abs(value - printed) <= place / 2 && Math.abs(value - printed) > 1e-12;
  };
  return (
    printed >= 100 * place && wholes.length <= 2 && wholes.some((whole) => fitsWith(whole, 1) || fitsWith(whole, -1))
  );
}

/** How far the sides may drift apart if each decimal of two or more significant digits was rounded before use. */
function driftOf(operands: readonly Expr[]): number {
  let drift = 0;
  for (const side of operands.filter((operand) => unknownsOf(operand).size === 0 && !someNode(operand, isOperator))) {
    const decimals = nodesOf(side).filter((node) => node.kind === "number" && node.decimals);
    for (const node of decimals.slice(0, MOST_DECIMALS) as NumberNode[]) {
      const place = Rational.of(10).pow(-(node.decimals ?? 0));
      if (node.value.compare(place.times(Rational.of(10))) < 0) continue;
      const moved = number(node.value.plus(place.times(Rational.HALF)));
      drift +=
        Math.abs(numericValue(rewriteUp(side, (part) => (part === node ? moved : part))) - numericValue(side)) || 0;
    }
  }
  return drift;
}

function sidesOf({ problem }: Failure): [number, number] | undefined {
  const probe = Probe.of(problem);
  const [first] = probe?.points() ?? [];
  return first && probe?.sidesAt(first.point);
}

function isPercentage(side: Expr): boolean {
  return (
    side.kind === "divide" && side.numerator.kind === "number" && literalValue(side.denominator)?.toString() === "100"
  );
}

/** A decimal that stands alone, perhaps as a percentage or with a power of ten. */
function isPrinted(side: Expr): boolean {
  if (side.kind === "negate") return isPrinted(side.operand);
  if (side.kind === "multiply")
    return side.factors.length === 2 && isPrinted(side.factors[0]) && side.factors[1].kind === "power";
  if (isPercentage(side)) return true;
  return side.kind === "number" && hasDecimal(side);
}

function isPowerOfTen(node: Expr): boolean {
  return node.kind === "power" && literalValue(node.base)?.toString() === "10" && isNumeral(node.exponent);
}

/** `1000/7 = 143`, or `3 \times 10^8` for a number with more digits. */
function mayBeRoundedToWhole(reading: RelationNode, failure: Failure): boolean {
  const rounded = withRounding({ ...reading, operator: "approx" });
  const tolerance = rounded.kind === "relation" && unknownsOf(failure.goal).size === 0 ? rounded.tolerance : undefined;
  const sides = tolerance && sidesOf(failure);
  if (!sides) return false;
  const isScientific = [reading.left, reading.right].some(
    (side) => side.kind === "multiply" && someNode(side, isPowerOfTen),
  );
  const gap = Math.abs(sides[0] - sides[1]);
  const isRoundFigure = tolerance.toNumber() >= LEAST_ROUND_TOLERANCE && gap < 0.01 * Math.abs(sides[0]);
  const isInexact =
    isScientific ||
    isRoundFigure ||
    isPercentage(reading.right) ||
    (sides.every((value) => Math.abs(value) >= 1) && sides.some((value) => Math.abs(value - Math.round(value)) > 1e-6));
  return isInexact && gap < 2 * tolerance.toNumber();
}

/** Authors cut decimals short, and compute with more digits than they print. */
export function mayBeRounding({ reading, surroundings }: Step, failure: Failure): boolean {
  const { facts, premise } = failure.setting;
  const parts = [reading, ...facts.map((fact) => fact.value), ...(premise ? [premise.relation] : [])];
  // `\pi = 3.1415` reports an estimate, and so does a decimal beside one digit and a power of ten.
  const isEstimate =
    parts.some(hasDecimal) && (reading.left.kind === "constant" || someNode(reading.right, isPowerOfTen));
  const isApproximate = reading.operator === "approx" || isEstimate;
  if (!isApproximate && !parts.some(hasDecimal)) return mayBeRoundedToWhole(reading, failure);
  // Against an earlier equation there is no scale on which to call a gap small.
  const sides = premise ? undefined : sidesOf(failure);
  if (!sides) return true;
  const gap = Math.abs(sides[0] - sides[1]);
  const printed = withRounding({
    ...reading,
    operator: isApproximate || [reading.left, reading.right].some(isPrinted) ? "approx" : "=",
  });
  const lastPlace = Math.max(0, ...relationsIn(printed).map(({ tolerance }) => 2 * (tolerance?.toNumber() ?? 0)));
  const operands = [reading.left, reading.right].filter((side) => !isPrinted(side));
  const allowance = Math.min(0.04, 4 * roughness([...operands, ...parts.slice(1)]));
  const isCrude =
    reading.operator === "approx" &&
    (isOperator(reading.left) ||
      ((surroundings.approximates || surroundings.usesRoughMethod) && !isValueOfNeighbour(reading)));
  const estimate = isCrude ? CRUDE_ESTIMATE : isApproximate ? CLOSE_ESTIMATE : 0;
  const size = Math.max(...sides.map(Math.abs));
  return gap <= 1.0001 * lastPlace + Math.max((allowance + estimate) * size, driftOf(operands));
}

/** `\frac14 = 25` may lack a percent sign, and `2 = 120` the units. */
export function mayChangeUnits({ reading, link }: Step, failure: Failure): boolean {
  const hasWord = someNode(
    reading,
    (node) =>
      node.kind === "symbol" &&
      /^\\(text|mathrm)\{/.test(node.name) &&
      /\{[a-z]/.test(node.name) &&
      !isDifferential(node.name),
  );
  const sides = unknownsOf(failure.goal).size === 0 ? sidesOf(failure) : undefined;
  const decades = sides ? Math.log10(Math.abs(sides[0] / sides[1])) : 0;
  const isPowerOf = (base: number): boolean => {
    const exponent = decades / Math.log10(base);
    return Math.abs(decades) > 1.5 && Math.abs(exponent - Math.round(exponent)) < 0.005;
  };
  const isRescaled = UNIT_BASES.some(isPowerOf);
  const hasUnitMark = (side: Side): boolean =>
    someToken(side.tokens, (token) => token.text === "\\%" || token.text === "\\circ");
  const isConverted =
    (link.chain.hasUnit || link.sign.marked !== undefined) && Math.abs(decades) > Math.log10(LEAST_CONVERSION);
  const isMarkLoose = (hasUnitMark(link.left) || hasUnitMark(link.right)) && Math.abs(decades) > 1.5;
  return (
    isRescaled ||
    isConverted ||
    isMarkLoose ||
    (hasWord && [reading.left, reading.right].some((side) => nodesOf(side).length <= 3))
  );
}

/** `\theta = \frac{7\pi}{3} = \frac{\pi}{3}` names one direction twice. */
export function mayDropWholeTurns({ link }: Step, failure: Failure): boolean {
  const isAngle = ANGLE_NAME.test(link.chain.sides[0].tokens[0]?.text ?? "") && unknownsOf(failure.goal).size === 0;
  const [left, right] = (isAngle && sidesOf(failure)) || [];
  const turns = left === undefined || right === undefined ? 0 : (left - right) / (2 * Math.PI);
  return Math.round(turns) !== 0 && Math.abs(turns - Math.round(turns)) < 1e-9;
}

/** An inverse function gives its angle in degrees, or in another quadrant. */
export function mayMeasureAngleOtherwise({ reading: { left } }: Step, failure: Failure): boolean {
  const isAngle = left.kind === "call" && left.name.startsWith("arc") && unknownsOf(failure.goal).size === 0;
  const [radians, written] = (isAngle && sidesOf(failure)) || [];
  if (radians === undefined || written === undefined) return false;
  const isOtherQuadrant = isCallOf(left, "arctan", "arccot") && Math.abs(Math.abs(written - radians) - Math.PI) < 0.01;
  return isOtherQuadrant || Math.abs((written * Math.PI) / 180 / radians - 1) < CLOSE_ESTIMATE;
}

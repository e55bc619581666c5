// Reasons to stay quiet about a link that fails.

import { withRounding } from "../../claims/rounding.ts";
import { literalValue } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import type { Side } from "../../latex/formula.ts";
import { isGroup, isMark, isScript, itemsOf, someToken, type Token } from "../../latex/token.ts";
import { isDifferential } from "../context/facts.ts";
import { Probe } from "../probe/probe.ts";
import { hasDecimal, isNumeral, unknownsOf } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";

const LEAST_DEGREES = 10;

interface Doubt {
  readonly reason: string;
  readonly applies: (step: Step, failure: Failure) => boolean;
}

/** The relative error that the roughest decimal in an expression may carry. */
function roughness(exprs: readonly Expr[]): number {
  const errors = exprs
    .flatMap((expr) => nodesOf(expr))
    .map((node) =>
      node.kind === "number" && node.decimals && node.value.sign ? 10 ** -node.decimals / node.value.toNumber() : 0,
    );
  return errors.reduce((worst, error) => Math.max(worst, error), 0);
}

function sidesOf({ problem }: Failure): [number, number] | undefined {
  const probe = Probe.of(problem);
  const [first] = probe?.points() ?? [];
  return first && probe?.sidesAt(first.point);
}

/** A decimal that stands alone, perhaps as a percentage or with a power of ten. */
function isPrinted(side: Expr): boolean {
  if (side.kind === "negate") return isPrinted(side.operand);
  if (side.kind === "multiply")
    return side.factors.length === 2 && isPrinted(side.factors[0]) && side.factors[1].kind === "power";
  return isNumeral(side) && hasDecimal(side);
}

function isSmallPowerOfTen(node: Expr): boolean {
  return (
    node.kind === "power" && literalValue(node.base)?.toString() === "10" && literalValue(node.exponent)?.sign === -1
  );
}

/** Authors cut decimals short, and compute with more digits than they print. */
function mayBeRounding({ reading }: Step, failure: Failure): boolean {
  const { facts, premise } = failure.setting;
  const parts = [reading, ...facts.map((fact) => fact.value), ...(premise ? [premise.relation] : [])];
  // `\pi = 3.1415` reports an estimate, and so does a decimal beside one digit and a power of ten.
  const isEstimate =
    parts.some(hasDecimal) && (reading.left.kind === "constant" || someNode(reading.right, isSmallPowerOfTen));
  const isApproximate = reading.operator === "approx" || isEstimate;
  if (!isApproximate && !parts.some(hasDecimal)) return false;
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
  const allowance = Math.min(0.02, 4 * roughness([...operands, ...parts.slice(1)])) + (isApproximate ? 0.05 : 0);
  return gap <= 1.0001 * lastPlace + allowance * Math.max(...sides.map(Math.abs));
}

/** `\frac14 = 25` may lack a percent sign, and `2 = 120` the units. */
function mayChangeUnits({ reading, link }: Step, failure: Failure): boolean {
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
  const isRescaled = Math.abs(decades) > 1.5 && Math.abs(decades - Math.round(decades)) < 0.01;
  const hasUnitMark = (side: Side): boolean =>
    someToken(side.tokens, (token) => token.text === "\\%" || token.text === "\\circ");
  const isMarkLoose = (hasUnitMark(link.left) || hasUnitMark(link.right)) && Math.abs(decades) > 1.5;
  return (
    isRescaled || isMarkLoose || (hasWord && [reading.left, reading.right].some((side) => nodesOf(side).length <= 3))
  );
}

function isAbsurdity({ reading }: Step): boolean {
  const isWhole = (side: Expr): boolean =>
    literalValue(side)?.isInteger === true && !someNode(side, (node) => node.kind === "divide");
  return [reading.left, reading.right].every((side) => isWhole(side) || side.kind === "number");
}

/** `u(0)`, which was read as a product. */
function mayApplyLetter(tokens: readonly Token[], functions: ReadonlySet<string>): boolean {
  return tokens.some((token, index) => {
    const items = itemsOf(token);
    const letter = tokens[index - 1];
    const isLone =
      isGroup(token, "(") &&
      items.length > 0 &&
      items.every((item) => item.kind === "digit") &&
      !isMark(tokens[index + 1], "^");
    const isFactor =
      letter?.kind === "letter" &&
      letter.text !== "\\pi" &&
      !functions.has(letter.text) &&
      !isScript(tokens[index - 2]);
    return (isLone && isFactor) || mayApplyLetter(items, functions);
  });
}

function mayBeFunction({ link, reading }: Step): boolean {
  const applied = new Set(
    nodesOf(reading).flatMap((node) =>
      node.kind === "apply" || node.kind === "call" ? [node.name, `\\${node.name}`] : [],
    ),
  );
  return [link.left, link.right].some((side) => mayApplyLetter(side.tokens, applied));
}

function isLarge(angle: Expr): boolean {
  return Math.abs(literalValue(angle)?.toNumber() ?? 0) >= LEAST_DEGREES;
}

function takesDegrees(node: Expr): boolean {
  return node.kind === "call" && /^(sin|cos|tan|cot|sec|csc)$/.test(node.name) && isLarge(node.args[0]);
}

function mayGiveDegrees({ left, right }: RelationNode): boolean {
  return left.kind === "call" && left.name.startsWith("arc") && isLarge(right);
}

const DOUBTS: readonly Doubt[] = [
  { reason: "it is marked as a demand or a question", applies: ({ link }) => link.sign.marked === "demand" },
  {
    reason: "it qualifies another statement",
    applies: ({ joint, index }, { setting }) =>
      joint === "proviso" && index === 0 && (setting.facts.length > 0 || setting.premise !== undefined),
  },
  { reason: "two plain numbers are equated only in a contradiction or a change of units", applies: isAbsurdity },

  { reason: "a letter before a bracket may be a function", applies: mayBeFunction },
  {
    reason: "it may be in another arithmetic",
    applies: ({ surroundings, link }) => surroundings.speaksOfOtherArithmetic || link.sign.marked === "definition",
  },
  {
    reason: "an angle may be in degrees",
    applies: ({ reading }) => someNode(reading, takesDegrees) || mayGiveDegrees(reading),
  },
  {
    reason: "it involves an infinity",
    applies: ({ reading }) => [reading.left, reading.right].some(computesWithInfinity),
  },
  {
    reason: "the text around it says that something is false",
    applies: ({ surroundings }) => surroundings.speaksOfFalsehood,
  },
  { reason: "the text asks whether it is right", applies: ({ memory }) => memory.isChallenged },
  { reason: "its sides differ by no more than rounding may explain", applies: mayBeRounding },
  { reason: "its sides may be in different units", applies: mayChangeUnits },
];

function computesWithInfinity(expr: Expr): boolean {
  if (expr.kind === "constant") return expr.name === "infinity";
  if (expr.kind === "add") return expr.terms.some(computesWithInfinity);
  return expr.kind === "negate" ? computesWithInfinity(expr.operand) : false;
}

export function doubtAbout(step: Step, failure: Failure): string | undefined {
  return DOUBTS.find((doubt) => doubt.applies(step, failure))?.reason;
}

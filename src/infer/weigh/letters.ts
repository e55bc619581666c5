// Signs that a letter which was read as a fixed real number stands for something else.

import { childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, unknownsOf } from "../../expr/variables.ts";
import type { Side } from "../../latex/formula.ts";
import { isGroup, isMark, isScript, itemsOf, someToken, type Token } from "../../latex/token.ts";
import { exchangedIn } from "../context/commutation.ts";
import { isDifferential } from "../context/facts.ts";
import { hasArrays } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { hasSteadyGap } from "./trends.ts";

const ARBITRARY_CONSTANT = /^([CcK](_\d)?|\\(text|mathrm)\{const.*)$/;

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

/** The letter of a side that is just `u(1 - x)`. */
function appliedLetterOf({ tokens }: Side): string | undefined {
  const [letter, bracket] = tokens;
  const isApplied = tokens.length === 2 && letter.kind === "letter" && isGroup(bracket, "(");
  return isApplied && !someToken(itemsOf(bracket), ({ text }) => text === letter.text) ? letter.text : undefined;
}

export function mayBeFunction({ link, reading }: Step): boolean {
  const applied = new Set(
    nodesOf(reading).flatMap((node) =>
      node.kind === "apply" || node.kind === "call" ? [node.name, `\\${node.name}`] : [],
    ),
  );
  const letter = appliedLetterOf(link.left);
  if (letter && !applied.has(letter) && letter === appliedLetterOf(link.right)) return true;
  return [link.left, link.right].some((side) => mayApplyLetter(side.tokens, applied));
}

/** Pairs of names that, side by side, suggest something other than real numbers. */
const TELLING_PAIRS: readonly (readonly [RegExp, RegExp])[] = [
  // A mean without brackets, the engineers' imaginary unit, and adjoints.
  [/^E$/, /^[X-Z]/],
  [/^j$/, /^\\omega/],
  [/\\dagger/, /./],
];

/** `(A + B)^t`, a transpose, adjoint or complement. */
function isMarkedCapitals(node: Expr): boolean {
  if (node.kind !== "power" || node.exponent.kind !== "symbol" || !/^[tTHc]$/.test(node.exponent.name)) return false;
  const parts = childrenOf(node.base);
  return parts.length > 1 && parts.every((part) => part.kind === "symbol" && /^[A-Z]$/.test(part.name));
}

/** `a \times b = -b \times a`, with nothing in it that only numbers allow. */
function mayBeCrossProduct({ link, reading }: Step): boolean {
  const isCrossed = ({ tokens }: Side): boolean =>
    tokens.some(
      (token, index) =>
        isMark(token, "\\times") && [tokens[index - 1], tokens[index + 1]].every((near) => near?.kind !== "digit"),
    );
  const isDotted = ({ tokens }: Side): boolean => someToken(tokens, (token) => isMark(token, "\\cdot"));
  const sides = [link.left, link.right];
  return (
    unknownsOf(reading).size > 1 &&
    (sides.every(isCrossed) || (sides.some(isCrossed) && sides.some(isDotted))) &&
    !someNode(reading, ({ kind }) => kind === "power" || kind === "divide" || kind === "call")
  );
}

export function mayHoldOperators(step: Step, { problem }: Failure): boolean {
  const { reading } = step;
  if (!hasArrays(problem) && (mayBeCrossProduct(step) || someNode(reading, isMarkedCapitals))) return true;
  const names = hasArrays(problem) ? [] : [...unknownsOf(reading)];
  const isPresent = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isForm = (node: Expr): boolean =>
    node.kind === "multiply" &&
    node.factors.filter((factor) => factor.kind === "symbol" && isDifferential(factor.name)).length > 1;
  return TELLING_PAIRS.some((pair) => pair.every(isPresent)) || someNode(reading, isForm);
}

export function mayHoldIdentity({ reading }: Step, { problem }: Failure): boolean {
  const names = unknownsOf(reading);
  return !hasArrays(problem) && names.has("I") && [...names].some((name) => /^[A-HJ-Z]$/.test(name));
}

function hasImaginaryUnit(expr: Expr): boolean {
  return someNode(expr, (node) => node.kind === "constant" && node.name === "i");
}

/** `100(1 + i)^2 = 121` asks for a rate. Complex arithmetic multiplies or divides by `i`, and mostly leaves some of it. */
export function maySolveForUnit({ reading, topic, scope, surroundings }: Step): boolean {
  if (unknownsOf(reading).size > 0 || !hasImaginaryUnit(reading)) return false;
  const combinesUnits = (node: Expr): boolean =>
    node.kind === "multiply"
      ? node.factors.filter(hasImaginaryUnit).length > 1
      : (node.kind === "divide" && hasImaginaryUnit(node.denominator)) ||
        (node.kind === "power" && hasImaginaryUnit(node));
  const isArithmetic = [reading.left, reading.right].every(hasImaginaryUnit) && someNode(reading, combinesUnits);
  return !(isArithmetic || topic.isComplex || scope.notation.imaginaryUnit || surroundings.speaksOfComplex);
}

/** Its chain, or an earlier one in its example or section, says what comes of exchanging two of its letters. */
export function mayNotCommute({ link, reading, memory }: Step, { problem }: Failure): boolean {
  const names = unknownsOf(reading);
  const pairs = hasArrays(problem) ? [] : [...exchangedIn(link.chain), ...memory.exchanged];
  return pairs.some((pair) => pair.every((name) => names.has(name)));
}

/** Beside a derivative in `x` of something in `z`, `z_x` is the derivative of `z`. */
export function hasDerivativeSubscript({ reading }: Step): boolean {
  const names = freeSymbols(reading);
  return someNode(
    reading,
    (node) =>
      node.kind === "derivative" && [...freeSymbols(node.body)].some((name) => names.has(`${name}_${node.variable}`)),
  );
}

function isInExponent(name: string, side: Expr): boolean {
  return someNode(side, (node) =>
    node.kind === "power"
      ? dependsOn(node.exponent, name)
      : node.kind === "call" && node.name === "exp" && dependsOn(node, name),
  );
}

/** A term that is called "const" takes in whatever is free of the one symbol that matters. */
function leavesConstantGap(constant: string, failure: Failure): boolean {
  if (!constant.includes("const")) return hasSteadyGap((name) => name !== constant, failure);
  const others = [...freeSymbols(failure.goal)].filter((name) => name !== constant);
  return others.some((other) => hasSteadyGap((name) => name === other, failure));
}

/** `e^{x + C} = C e^x` and `2(x + c) = 2x + c` give one name to two constants. */
export function mayAbsorbConstant({ reading: { left, right } }: Step, failure: Failure): boolean {
  const last = right.kind === "add" ? right.terms.at(-1) : undefined;
  return [...unknownsOf(right)]
    .filter((name) => ARBITRARY_CONSTANT.test(name) && dependsOn(left, name))
    .some(
      (name) =>
        (isInExponent(name, left) && !isInExponent(name, right)) ||
        (last?.kind === "symbol" && last.name === name && leavesConstantGap(name, failure)),
    );
}

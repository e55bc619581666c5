// Reasons to stay quiet about a link that fails.

import { literalValue } from "../../expr/build.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { isGroup, isMark, isScript, itemsOf, someToken, type Token } from "../../latex/token.ts";
import { isDifferential } from "../context/facts.ts";
import { hasArrays, unknownsOf } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { Case } from "./case.ts";
import { mayBeRounding, mayChangeUnits } from "./magnitudes.ts";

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

/** Pairs of names that, side by side, suggest something other than real numbers. */
const TELLING_PAIRS: readonly (readonly [RegExp, RegExp])[] = [
  // An identity matrix, a mean without brackets, the engineers' imaginary unit, and adjoints.
  [/^I$/, /^[A-HJ-Z]$/],
  [/^E$/, /^[X-Z]/],
  [/^j$/, /^\\omega/],
  [/\\dagger/, /./],
];

function mayHoldOperators({ reading }: Step, { problem }: Failure): boolean {
  const names = hasArrays(problem) ? [] : [...unknownsOf(reading)];
  const isPresent = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isForm = (node: Expr): boolean =>
    node.kind === "multiply" &&
    node.factors.filter((factor) => factor.kind === "symbol" && isDifferential(factor.name)).length > 1;
  return TELLING_PAIRS.some((pair) => pair.every(isPresent)) || someNode(reading, isForm);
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

const DOUBTS: readonly Doubt[] = [
  { reason: "it is marked as a demand or a question", applies: ({ link }) => link.sign.marked === "demand" },
  {
    reason: "it qualifies another statement",
    applies: ({ joint, index }, { setting }) =>
      joint === "proviso" && index === 0 && (setting.facts.length > 0 || setting.premise !== undefined),
  },
  {
    reason: "plain numbers are equated only in a contradiction, a conversion or a row operation",
    applies: isAbsurdity,
  },

  { reason: "a letter before a bracket may be a function", applies: mayBeFunction },
  {
    reason: "it may be in another arithmetic",
    applies: ({ surroundings, link }) => surroundings.speaksOfOtherArithmetic || link.sign.marked === "definition",
  },
  { reason: "its digits may not be decimal numbers", yieldsToSign: true, applies: hasOtherNumerals },
  { reason: "an integral mixes its variable with the one that it replaces", applies: mixesVariables },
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
  {
    reason: "the text asks whether it is right",
    applies: ({ memory, surroundings }) => memory.isChallenged || surroundings.asks,
  },
  {
    reason: "the text says that it is approximate",
    yieldsToSign: true,
    applies: ({ surroundings, reading }) => surroundings.approximates && unknownsOf(reading).size > 0,
  },
  { reason: "a letter in it may not be a real number", applies: mayHoldOperators },
  { reason: "its sides differ by no more than rounding may explain", applies: mayBeRounding },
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

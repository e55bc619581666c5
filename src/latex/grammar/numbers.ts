import { Rational } from "../../expr/rational.ts";
import type { Expr, NumberNode } from "../../expr/tree.ts";
import { contentOf, isGroup, isMark, isSetApart, type Token } from "../token.ts";
import { ELLIPSIS } from "../vocabulary.ts";
import type { Reader } from "./reader.ts";

const MAX_DIGITS = 10_000;

function countDigits(tokens: readonly Token[], start: number): number {
  let end = start;
  while (tokens[end]?.kind === "digit" && (end === start || !isSetApart(tokens[end]))) end++;
  return end - start;
}

/** Whether the comma at `index` parts the thousands of a number, as in `50,000`. */
export function isThousandsComma(tokens: readonly Token[], index: number): boolean {
  if (tokens[index + 1]?.gap || countDigits(tokens, index + 1) !== 3) return false;
  let start = index;
  while (index - start < 4 && tokens[start - 1]?.kind === "digit") start--;
  const before = tokens[start - 1];
  const isFirstGroup = !isMark(before, ",") && !isGroup(before, "{");
  if (isMark(before, ".") || isMark(before, "^") || isMark(before, "_")) return false;
  return start < index && index - start <= 3 && !(isFirstGroup && tokens[start].text === "0");
}

export function isBetweenDigits(tokens: readonly Token[], index: number): boolean {
  const [before, comma, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  return isMark(comma, ",") && before?.kind === "digit" && after?.kind === "digit" && !comma.gap && !after.gap;
}

function isBracedComma(token: Token | undefined): boolean {
  return token !== undefined && isGroup(token, "{") && isMark(contentOf(token)[0], ",");
}

function takeDigits(reader: Reader): string {
  let digits = "";
  for (let count = countDigits(reader.tokens, reader.position); count > 0; count--) digits += reader.next().text;
  return digits;
}

function readWhole(reader: Reader): string {
  let digits = takeDigits(reader);
  for (;;) {
    const isComma = reader.sees(",") || isBracedComma(reader.peek());
    if (isComma && isThousandsComma(reader.tokens, reader.position)) reader.next();
    else if (reader.peek()?.gap !== "thin" || countDigits(reader.tokens, reader.position) !== 3) return digits;
    digits += takeDigits(reader);
  }
}

function digitsOf(token: Token | undefined): string | undefined {
  const content = token ? contentOf(token) : [];
  const isWhole = content.length > 0 && content.every((item) => item.kind === "digit");
  return isWhole ? content.map((item) => item.text).join("") : undefined;
}

function takeRepetend(reader: Reader): string | undefined {
  const digits = reader.sees("\\bar") || reader.sees("\\dot") ? digitsOf(reader.peek(1)) : undefined;
  if (digits) reader.position += 2;
  return digits;
}

export function startsNumber(reader: Reader): boolean {
  return reader.peek()?.kind === "digit" || (reader.sees(".") && reader.peek(1)?.kind === "digit");
}

function readDecimal(reader: Reader): NumberNode {
  const start = reader.position;
  const whole = readWhole(reader);
  const isPoint = reader.sees(".") || isBracedComma(reader.peek());
  let fraction = "";
  if (isPoint) {
    reader.next();
    do fraction += takeDigits(reader);
    while (reader.peek()?.kind === "digit" && reader.peek()?.gap === "thin");
  }
  if (isPoint && !fraction && isGroup(reader.peek(), "("))
    reader.fail("a bracket after a decimal point cannot be read");
  const repetend = isPoint ? takeRepetend(reader) : undefined;
  if (whole.length + fraction.length + (repetend?.length ?? 0) > MAX_DIGITS) {
    reader.fail(`a number has over ${MAX_DIGITS} digits`, reader.tokens[start]);
  }
  const value = fraction
    ? Rational.of(BigInt(whole + fraction), 10n ** BigInt(fraction.length))
    : Rational.of(BigInt(whole));
  if (repetend) {
    const tail = Rational.of(BigInt(repetend), (10n ** BigInt(repetend.length) - 1n) * 10n ** BigInt(fraction.length));
    return { kind: "number", value: value.plus(tail), span: reader.spanFrom(start) };
  }
  if (!fraction) return { kind: "number", value, span: reader.spanFrom(start) };
  const truncated = reader.accept(ELLIPSIS);
  const decimal: NumberNode = { kind: "number", value, decimals: fraction.length, span: reader.spanFrom(start) };
  return truncated ? { ...decimal, truncated } : decimal;
}

/** Whether a proper fraction of whole numbers comes next, with nothing raised on it. */
function seesProperFraction(reader: Reader): boolean {
  if (!reader.sees("\\frac") || isSetApart(reader.peek()) || reader.sees("^", 3)) return false;
  return Number(digitsOf(reader.peek(1))) < Number(digitsOf(reader.peek(2)));
}

/** The exponent of a number that is written as a program prints it. */
function readExponent(reader: Reader): Expr | undefined {
  const [letter, next] = [reader.peek(), reader.peek(1)];
  if (!letter || !next || letter.kind !== "letter" || !/^[eE]$/.test(letter.text) || letter.gap || next.gap)
    return undefined;
  const isSigned = next.text === "-" || next.text === "+";
  const digit = reader.peek(isSigned ? 2 : 1);
  if (digit?.kind !== "digit" || digit.gap || (isSigned && reader.readsAsUsual("e in a number"))) return undefined;
  const start = reader.position + 1;
  reader.position += isSigned ? 2 : 1;
  const operand = readDecimal(reader);
  return next.text === "-" ? { kind: "negate", operand, span: reader.spanFrom(start) } : operand;
}

export function readNumber(reader: Reader): Expr {
  const start = reader.position;
  const number = readDecimal(reader);
  const exponent = readExponent(reader);
  if (exponent) {
    const span = reader.spanFrom(start);
    return {
      kind: "multiply",
      factors: [number, { kind: "power", base: { kind: "number", value: Rational.of(10), span }, exponent, span }],
      span,
    };
  }
  if (isBetweenDigits(reader.tokens, reader.position))
    reader.fail("a comma between digits may part two numbers; write a decimal comma as {,}");
  if (reader.peek()?.kind === "digit") reader.fail("two numbers stand side by side");
  if (number.decimals || !seesProperFraction(reader) || !reader.readsAsUsual("mixed number")) return number;
  return { kind: "add", terms: [number, reader.grammar.factor(reader)], span: reader.spanFrom(start) };
}

import { number } from "../../expr/build.ts";
import type { Expr, Range } from "../../expr/tree.ts";
import { contentOf, isGroup, isMark, itemsOf, type Token } from "../token.ts";
import { isBold } from "../vocabulary.ts";
import { isDifferentialSign, isLeibnizFraction, refuseOpaque } from "./derivatives.ts";
import { readBound } from "./evaluation.ts";
import { readItems } from "./lists.ts";
import { readName } from "./names.ts";
import { endOfTerm, isTermSign } from "./operands.ts";
import type { Reader, Scripts } from "./reader.ts";

/** An integrand with its differential taken out. */
interface Integrand {
  readonly tokens: readonly Token[];
  readonly variable: string;
  /** The position after it. */
  readonly end: number;
}

function isDifferential(reader: Reader, tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (token.kind !== "letter" || !isDifferentialSign(reader, token) || tokens[index + 1]?.kind !== "letter")
    return false;
  const isScripted = isMark(tokens[index - 1], "^") || isMark(tokens[index - 1], "_");
  return !isScripted && !(isMark(tokens[index + 2], "/") && isDifferentialSign(reader, tokens[index + 3]));
}

function isTimes(token: Token | undefined): boolean {
  return isMark(token, "\\cdot") || isMark(token, "\\times");
}

function cutDifferential(reader: Reader, tokens: readonly Token[], start: number, index: number): Integrand {
  const rest = reader.over(tokens);
  rest.position = index + 1;
  const name = readName(rest);
  if (name.exponent || rest.sees("^")) rest.fail("a power of a differential cannot be read");
  if (isBold(name.text)) rest.fail("an integral over a vector cannot be read", name.head);
  const before = tokens.slice(start, isTimes(tokens[index - 1]) ? index - 1 : index);
  const one: Token = { kind: "digit", text: "1", span: tokens[index].span };
  if (before.length === 0 || isTermSign(before.at(-1))) before.push(one);
  // Physicists put the differential first, and `dx/x` goes on past it.
  const isLeading = index === start && !isTermSign(rest.peek()) && !isDifferentialSign(reader, rest.peek());
  const end = (isLeading || rest.sees("/")) && !rest.atEnd ? endOfTerm(tokens, rest.position) : rest.position;
  const after = tokens.slice(rest.position, end);
  const isBare = isLeading && after.length > 0 && !rest.sees("/") && !isTimes(after[0]);
  return { tokens: isBare ? after : [...before, ...after], variable: name.text, end };
}

/** A differential in a numerator or in a bracket, as in `\frac{dx}{x}`. */
function cutInner(reader: Reader, tokens: readonly Token[], index: number): Integrand | undefined {
  const isNumerator = isMark(tokens[index - 1], "\\frac") && index + 1 < tokens.length;
  const items = itemsOf(tokens[index]);
  if (
    isNumerator
      ? isLeibnizFraction(reader, items, contentOf(tokens[index + 1]))
      : !isGroup(tokens[index], "(") && !isGroup(tokens[index], "{")
  )
    return undefined;
  if (isMark(tokens[index - 2], "\\frac") || isMark(tokens[index - 1], "^")) return undefined;
  const inner = findIntegrand(reader, items, 0);
  return inner && { ...inner, tokens: [...inner.tokens, ...items.slice(inner.end)] };
}

/** In `(cx^2 + dx + e)\,dx`, the first `d` is a coefficient. */
function hasDifferential(reader: Reader, rest: readonly Token[]): boolean {
  return !rest.some((token) => isMark(token, "\\int")) && rest.some((_, index) => isDifferential(reader, rest, index));
}

function findIntegrand(reader: Reader, tokens: readonly Token[], start: number): Integrand | undefined {
  let innerIntegrals = 0;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    if (isMark(token, "\\int")) innerIntegrals++;
    else if (isDifferential(reader, tokens, index)) {
      if (innerIntegrals-- === 0) return cutDifferential(reader, tokens, start, index);
    } else if (token.kind === "group") {
      const inner = cutInner(reader, tokens, index);
      if (!inner) continue;
      const end = endOfTerm(tokens, index);
      if (isGroup(token, "(") && innerIntegrals === 0 && hasDifferential(reader, tokens.slice(index + 1, end)))
        continue;
      if (innerIntegrals-- > 0) continue;
      const cut = [...tokens.slice(start, index), { ...token, items: inner.tokens }, ...tokens.slice(index + 1, end)];
      return { tokens: cut, variable: inner.variable, end };
    }
  }
  return undefined;
}

function readRange(reader: Reader, { lower, upper }: Scripts, sign: Token): Range | undefined {
  if (lower && upper) return { from: readBound(reader, lower).value, to: readBound(reader, upper).value };
  if (!lower && !upper) return undefined;
  const domain = lower ? contentOf(lower) : [];
  const ends = domain.length === 1 && /^[[(]$/.test(domain[0].text) ? readItems(reader, domain[0]) : [];
  if (ends.length === 2) return { from: ends[0], to: ends[1] };
  if (domain.length !== 1 || domain[0].text !== "\\mathbb{R}")
    reader.fail("an integral over a named region cannot be read", sign);
  const to: Expr = { kind: "constant", name: "infinity", span: domain[0].span };
  return { from: { kind: "negate", operand: to, span: to.span }, to };
}

export function readIntegral(reader: Reader): Expr {
  const start = reader.position;
  const sign = reader.next();
  const range = readRange(reader, reader.scripts(), sign);
  const { tokens, variable, end } =
    findIntegrand(reader, reader.tokens, reader.position) ?? reader.fail("the integral has no differential", sign);
  reader.position = end;
  const body = tokens.length > 0 ? reader.binding([variable], () => reader.expressionOf(tokens)) : number(1);
  if (!range) refuseOpaque(reader, body, [variable], sign);
  reader.session.integrated.push(variable);
  const span = reader.spanFrom(start);
  return range ? { kind: "integral", body, variable, range, span } : { kind: "integral", body, variable, span };
}

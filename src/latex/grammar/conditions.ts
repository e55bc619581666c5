import type { Condition, Expr, RelationOperator } from "../../expr/tree.ts";
import { spanOver } from "../../support/source.ts";
import { isGroup, isMark, itemsOf, someToken, spanOfTokens, splitAt, type Token } from "../token.ts";
import { ELLIPSIS, RELATIONS } from "../vocabulary.ts";
import { isRelationSign, readItems } from "./lists.ts";
import { isThousandsComma } from "./numbers.ts";
import { definiteness, propertyAtEnd } from "./properties.ts";
import type { Reader } from "./reader.ts";
import { asSet, listedSet } from "./sets.ts";

const DISTRIBUTION_NAMES: Record<string, string> = {
  normal: "n norm gaussian",
  uniform: "u unif",
  bernoulli: "bern ber",
  binomial: "bin binom",
  poisson: "poiss pois poss poi",
  exponential: "exp",
  gamma: "gam",
  beta: "bet",
  geometric: "geo geom",
  chiSquared: "chi^2 chisq",
};

function readDistribution(reader: Reader): Expr {
  const start = reader.position;
  const opensParameters = (): boolean =>
    isGroup(reader.peek(), "(") || isGroup(reader.peek(), "[") || (reader.sees("_") && !reader.peek(2));
  while (!reader.atEnd && !opensParameters()) reader.next();
  const letters = reader.tokens
    .slice(start, reader.position)
    .map((token) => token.text.replace(/^\\math\w+\{|[\\}\s]/g, ""));
  const spelling = letters.join("").toLowerCase();
  if (reader.atEnd || !/^[a-z]/.test(spelling))
    reader.fail("a distribution with its parameters is expected", reader.tokens[start]);
  const [name = spelling] =
    Object.entries(DISTRIBUTION_NAMES).find(([, others]) => others.split(" ").includes(spelling)) ?? [];
  return {
    kind: "distribution",
    name,
    parameters: reader.accept("_") ? [reader.argument()] : readItems(reader, reader.next()),
    span: reader.spanFrom(start),
  };
}

/** What follows a relation sign, which decides whether it is a number, a set or a distribution. */
export function readSide(reader: Reader, tokens: readonly Token[], operator: RelationOperator | undefined): Expr {
  if (operator === "distributed") return reader.whole(tokens, readDistribution);
  if (operator !== "in" && operator !== "notIn") return reader.expressionOf(tokens);
  // The sign tells braces around one element from brackets.
  const inner = reader.over([{ kind: "mark", text: "\\in", span: tokens[0]?.span }, ...tokens]);
  inner.next();
  const set = asSet(reader.grammar.expression(inner));
  return inner.atEnd ? set : inner.fail();
}

function isConnective(token: Token, word: "and" | "or"): boolean {
  if (token.kind === "mark") return token.text === `\\l${word}`;
  return (token.kind === "text" || token.kind === "word") && token.text.replace(",", "").trim() === word;
}

function relationOf(left: Expr, operator: RelationOperator, right: Expr): Condition {
  const span = left.span && right.span && spanOver(left.span, right.span);
  return { kind: "relation", operator, left, right, span };
}

/** `0 < x \le 1` as one relation a sign. The names in `shared` are told the same as its first side. */
function readChain(reader: Reader, tokens: readonly Token[], shared: readonly Token[][]): Condition[] {
  const signs = tokens.filter(isRelationSign);
  const isDefinite = signs.length === 1 && /^\\succ(eq)?$/.test(signs[0].text) && tokens.at(-2) === signs[0];
  const property =
    isDefinite && /^(0|\\mathbf\{0\})$/.test(tokens[tokens.length - 1].text)
      ? { start: tokens.length - 2, of: definiteness(signs[0].text === "\\succ") }
      : signs.length === 0 && propertyAtEnd(tokens);
  if (property) {
    const span = spanOfTokens(tokens);
    const subjects = [...shared, tokens.slice(0, property.start)].map((side) => reader.expressionOf(side));
    return subjects.flatMap(property.of).map((condition) => ({ ...condition, span }));
  }
  const operators = signs.map(
    (sign) => RELATIONS.get(sign.text) ?? reader.fail(`${sign.text} cannot be checked`, sign),
  );
  const sides = splitAt(tokens, isRelationSign).map((side, index) => readSide(reader, side, operators[index - 1]));
  const others = shared.map((side) => relationOf(reader.expressionOf(side), operators[0], sides[1]));
  return [...others, ...operators.map((operator, index) => relationOf(sides[index], operator, sides[index + 1]))];
}

/** `k = 1, \ldots, n`, `x = 1, 2` and `x \ne 0, 1`. */
function readEnumeration(reader: Reader, parts: readonly Token[][]): Condition {
  const equals = parts[0].findIndex((token) => isMark(token, "=") || isMark(token, "\\ne"));
  if (equals < 0) reader.fail("a relation is expected", parts[parts.length - 1][0]);
  const values = [parts[0].slice(equals + 1), ...parts.slice(1)];
  return relationOf(
    reader.expressionOf(parts[0].slice(0, equals)),
    parts[0][equals].text === "=" ? "in" : "notIn",
    listedSet(reader, values, spanOfTokens(values.flat())),
  );
}

function splitConjuncts(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => {
    const isComma = isMark(token, ",") && !isThousandsComma(tokens, index);
    if (isComma || isMark(token, ";") || isConnective(token, "and")) parts.push([]);
    else if (token.gap === "wide" && token.kind !== "mark" && tokens[index - 1]?.kind !== "mark") parts.push([token]);
    else parts[parts.length - 1].push(token);
  });
  return parts.filter((part) => part.length > 0);
}

function joined(operator: "and" | "or", operands: readonly Condition[], tokens: readonly Token[]): Condition {
  return operands.length === 1 ? operands[0] : { kind: "logic", operator, operands, span: spanOfTokens(tokens) };
}

function isBracketedCondition(part: readonly Token[]): boolean {
  const holdsRelation = (token: Token): boolean =>
    isGroup(token, "(") && itemsOf(token).some((item) => isRelationSign(item) || holdsRelation(item));
  return part.length === 1 && holdsRelation(part[0]);
}

/** In `x \ne 0, 1, y > 0` it belongs to the list before it. */
function isNumeral(part: readonly Token[]): boolean {
  return !someToken(part, ({ kind }) => kind === "letter");
}

function readConjuncts(reader: Reader, tokens: readonly Token[]): Condition[] {
  const parts = splitConjuncts(tokens);
  if (parts.length === 0) reader.fail("a relation is expected");
  const isStatement = (part: readonly Token[]): boolean =>
    part.some(isRelationSign) || isBracketedCondition(part) || propertyAtEnd(part) !== undefined;
  const conditions: Condition[] = [];
  for (let start = 0, end = 0; start < parts.length; start = end) {
    let index = start;
    while (index < parts.length && !isStatement(parts[index])) index++;
    if (index === parts.length) reader.fail("a relation is expected", parts[start][0]);
    end = index + 1;
    while (end < parts.length && !isStatement(parts[end])) end++;
    const dots = parts.slice(index, end).findIndex((part) => isMark(part[0], ELLIPSIS));
    if (dots >= 0) end = Math.min(end, index + dots + 2);
    else if (end < parts.length) end = index + 1 + parts.slice(index + 1, end).findLastIndex(isNumeral) + 1;
    if (end > index + 1 && index === start) conditions.push(readEnumeration(reader, parts.slice(index, end)));
    else if (end > index + 1) reader.fail("a relation is expected", parts[index + 1][0]);
    else if (isBracketedCondition(parts[index])) conditions.push(reader.whole(itemsOf(parts[index][0]), readCondition));
    else for (const condition of readChain(reader, parts[index], parts.slice(start, index))) conditions.push(condition);
  }
  return conditions;
}

/** Reads to the end: relations that all hold. "Or" binds more loosely than a comma or "and". */
export function readConditions(reader: Reader): Condition[] {
  const tokens = reader.tokens.slice(reader.position);
  const options = splitAt(tokens, (token) => isConnective(token, "or"));
  const conjuncts = options.map((option) => readConjuncts(reader, option));
  reader.position = reader.tokens.length;
  if (options.length === 1) return conjuncts[0];
  return [
    joined(
      "or",
      conjuncts.map((operands, index) => joined("and", operands, options[index])),
      tokens,
    ),
  ];
}

export function readCondition(reader: Reader): Condition {
  return joined("and", readConditions(reader), reader.tokens);
}

// Sums, products, limits and extrema.

import { add, number } from "../../expr/build.ts";
import type { Expr, ExtremumNode, LimitNode, Range } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import { joinLatex, spell } from "../spell.ts";
import { contentOf, isMark, itemsOf, splitAt, splitAtMark, type Token } from "../token.ts";
import { readBound } from "./evaluation.ts";
import { isRelationSign, splitList } from "./lists.ts";
import { readVariable } from "./names.ts";
import { endOfTerm, isBracket, isTermSign } from "./operands.ts";
import type { Reader, Scripts } from "./reader.ts";

function involves(reader: Reader, expr: Expr, variable: string): boolean {
  const throughDefinition = (name: string): boolean => reader.notation.dependsOn?.(name, variable) ?? false;
  return dependsOn(expr, variable) || [...freeSymbols(expr)].some(throughDefinition);
}

/** The first term, and later ones as far as the last that holds the variable. */
function readReach(reader: Reader, variable: string, operator: string): Expr {
  const start = reader.position;
  const terms = [reader.grammar.term(reader)];
  let kept = { count: 1, end: reader.position };
  while (isTermSign(reader.peek())) {
    const ahead = reader.tokens.slice(reader.position, endOfTerm(reader.tokens, reader.position));
    if (ahead.some((token) => token.text === operator)) break;
    const term = reader.tentatively(() => reader.grammar.term(reader));
    if (!term) break;
    terms.push(term);
    if (involves(reader, term, variable)) kept = { count: terms.length, end: reader.position };
  }
  const isLoose = kept.count > 1 && operator !== "lim";
  if (isLoose && !reader.readsAsUsual("reach of an operator")) {
    reader.position = start;
    return reader.grammar.term(reader);
  }
  reader.position = kept.end;
  return kept.count === 1 ? terms[0] : { kind: "add", terms: terms.slice(0, kept.count), span: reader.spanFrom(start) };
}

/** A product ends before another over the same index, and before a last `\cdot` factor that lacks the index. */
function readMultiplicand(reader: Reader, variable: string): Expr {
  const start = reader.position;
  const tokens = reader.tokens.slice(start, endOfTerm(reader.tokens, start));
  const mentions = (token: Token): boolean => token.text === variable || itemsOf(token).some(mentions);
  const lastUse = tokens.findLastIndex(mentions);
  let end = tokens.findIndex((token, index) => {
    if (isMark(token, "\\prod")) return index > 0 && mentions(contentOf(tokens[index + 2] ?? token)[0] ?? token);
    return (
      lastUse >= 0 && index > lastUse && (isMark(token, "\\cdot") || isMark(token, "\\times") || isMark(token, "/"))
    );
  });
  if (end < 0 || (!isMark(tokens[end], "\\prod") && !reader.readsAsUsual("reach of an operator")))
    return reader.grammar.term(reader);
  if (isMark(tokens[end - 1], "\\cdot") || isMark(tokens[end - 1], "/")) end--;
  reader.position = start + end;
  return reader.expressionOf(tokens.slice(0, end));
}

interface Index {
  readonly variables: readonly string[];
  readonly range?: Range;
}

function infinity(token: Token): Expr {
  return { kind: "constant", name: "infinity", span: token.span };
}

/** The one of `i`, `j` and `k` that is a subscript in the term that follows. */
function impliedIndex(reader: Reader, sign: Token): string {
  const indicesIn = (tokens: readonly Token[]): string[] =>
    tokens.flatMap((token, index) =>
      isMark(tokens[index - 1], "_") ? contentOf(token).map((item) => item.text) : indicesIn(itemsOf(token)),
    );
  const term = reader.tokens.slice(reader.position, endOfTerm(reader.tokens, reader.position));
  const [index, ...others] = new Set(indicesIn(term).filter((text) => /^[ijk]$/.test(text)));
  return index && others.length === 0 && sign.kind === "mark"
    ? index
    : reader.fail(`${sign.text} does not name its index`, sign);
}

/** `i=1` under and `n` over the sign, `1 \le i \le n`, `k \ge 0`, or a bare `i`. */
function readIndex(reader: Reader, { lower, upper }: Scripts, sign: Token): Index {
  if (!lower) return { variables: [impliedIndex(reader, sign)] };
  const tokens = contentOf(lower);
  const names = (list: readonly Token[]): string[] => splitList(list).map((part) => reader.whole(part, readVariable));
  const [listed, first] = splitAtMark(tokens, "=");
  if (first && upper) {
    const from = reader.expressionOf(first);
    return { variables: names(listed), range: { from, to: readBound(reader, upper).value } };
  }
  if (upper && tokens.every((token) => token.kind === "digit")) {
    return {
      variables: [impliedIndex(reader, sign)],
      range: { from: reader.expressionOf(tokens), to: readBound(reader, upper).value },
    };
  }
  if (upper) return reader.fail(`${sign.text} does not say where its index starts`, sign);
  const signs = tokens.filter(isRelationSign).map(({ text }) => text);
  const sides = splitAt(tokens, isRelationSign);
  const end = (side: readonly Token[], operator: string, step: number): Expr => {
    const value = reader.expressionOf(side);
    return operator.length > 1 ? value : { ...add(value, number(step)), span: value.span };
  };
  if (signs.length === 2 && signs.every((text) => text === "\\le" || (text === "<" && sign.kind === "mark")))
    return { variables: names(sides[1]), range: { from: end(sides[0], signs[0], 1), to: end(sides[2], signs[1], -1) } };
  if (
    signs.length === 1 &&
    (signs[0] === "\\ge" || (signs[0] === ">" && sign.kind === "mark" && sides[1][0]?.kind === "digit"))
  )
    return { variables: names(sides[0]), range: { from: end(sides[1], signs[0], 1), to: infinity(lower) } };
  const members = signs[0] === "\\in" && sides[1].length === 1 ? spell(sides[1]) : "";
  if (members === "\\{0,1\\}" && sign.kind === "mark")
    return { variables: names(sides[0]), range: { from: number(0), to: number(1) } };
  return { variables: names(tokens) };
}

export function readSeries(reader: Reader): Expr {
  const start = reader.position;
  const sign = reader.next();
  const { variables, range } = readIndex(reader, reader.scripts(), sign);
  if (variables.length > 8) reader.fail(`${sign.text} has too many indices`, sign);
  const operator = sign.text === "\\sum" ? "sum" : "product";
  const innermost = variables[variables.length - 1];
  const term = reader.binding(variables, () =>
    operator === "sum" ? readReach(reader, innermost, sign.text) : readMultiplicand(reader, innermost),
  );
  const span = reader.spanFrom(start);
  return variables.reduceRight(
    (body, variable): Expr => ({ kind: "series", operator, body, variable, ...(range && { range }), span }),
    term,
  );
}

function readApproach(reader: Reader, tokens: readonly Token[]): Pick<LimitNode, "variable" | "target" | "side"> {
  const arrow = tokens.findIndex((token) => /^\\(to|uparrow|nearrow|downarrow|searrow)$/.test(token.text));
  if (arrow < 0) return reader.fail("the limit does not say what tends to what", tokens[0]);
  const variable = reader.whole(tokens.slice(0, arrow), (inner) =>
    arrow === 2 && /^\\[dD]elta$/.test(tokens[0].text)
      ? joinLatex(inner.next().text, readVariable(inner))
      : readVariable(inner),
  );
  const target = tokens.slice(arrow + 1);
  const last = target.length > 1 ? contentOf(target[target.length - 1]) : [];
  const mark = last.length === 1 && /^[-+]$/.test(last[0].text) ? last[0].text : undefined;
  if (mark) target.splice(isMark(target.at(-2), "^") || isMark(target.at(-2), "_") ? -2 : -1);
  const isAbove = mark === "+" || /down|se/.test(tokens[arrow].text);
  const isOneSided = mark !== undefined || tokens[arrow].text !== "\\to";
  return { variable, target: reader.expressionOf(target), ...(isOneSided && { side: isAbove ? "above" : "below" }) };
}

export function readLimit(reader: Reader): Expr {
  const start = reader.position;
  const sign = reader.next();
  const { lower } = reader.scripts();
  if (!lower) return reader.fail("the limit does not say what tends to what", sign);
  const approach = readApproach(reader, contentOf(lower));
  const body = reader.binding([approach.variable], () => readReach(reader, approach.variable, sign.text));
  return { kind: "limit", body, ...approach, span: reader.spanFrom(start) };
}

function readExtent(reader: Reader, scripts: Scripts, sign: Token): Pick<ExtremumNode, "variable" | "over" | "range"> {
  const tokens = scripts.lower ? contentOf(scripts.lower) : [];
  const [name, set] = splitAtMark(tokens, "\\in");
  if (set?.length === 1 && isBracket(set[0]) && set[0].text === "[" && set[0].close === "]") {
    const ends = splitList(itemsOf(set[0])).map((part) => reader.expressionOf(part));
    if (ends.length === 2)
      return { variable: reader.whole(name, readVariable), over: "reals", range: { from: ends[0], to: ends[1] } };
  }
  if (set?.length === 1 && set[0].text === "\\mathbb{R}") {
    const to = infinity(set[0]);
    return {
      variable: reader.whole(name, readVariable),
      over: "reals",
      range: { from: { kind: "negate", operand: to, span: to.span }, to },
    };
  }
  const { variables, range } = set ? { variables: [], range: undefined } : readIndex(reader, scripts, sign);
  if (!range || variables.length > 1)
    return reader.fail(`${sign.text} needs a range of integers or a closed interval`, sign);
  return {
    variable: variables[0],
    over: scripts.upper || /^[ijkmn]$/.test(variables[0]) ? "integers" : "reals",
    range,
  };
}

/** Whether `\min_{...}` or `\arg\max_{...}` comes next, as against the function of a list. */
export function seesExtremum(reader: Reader): boolean {
  const offset = reader.peek()?.text === "arg" ? 1 : 0;
  return (
    /^(arg)?(min|max)$/.test(reader.peek(offset)?.text ?? "") &&
    (reader.sees("_", offset + 1) || reader.sees("^", offset + 1))
  );
}

export function readExtremum(reader: Reader): Expr {
  const start = reader.position;
  const sign = reader.next();
  const operator = (sign.text === "arg" ? `arg${reader.next().text}` : sign.text) as ExtremumNode["operator"];
  const extent = readExtent(reader, reader.scripts(), sign);
  const body = reader.binding([extent.variable], () => readReach(reader, extent.variable, sign.text));
  return { kind: "extremum", operator, body, ...extent, span: reader.spanFrom(start) };
}

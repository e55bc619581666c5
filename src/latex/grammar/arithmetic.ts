// The operators, by binding power: set operations, then + and -, then products and quotients, then scripts.
import { call, divide, multiply, number, ONE, subtract, symbol, TWO } from "../../expr/build.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, SetOperationNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freshName } from "../../expr/variables.ts";
import { isMark, isSetApart, itemsOf } from "../token.ts";
import { readEvaluation } from "./evaluation.ts";
import { functionAhead } from "./functions.ts";
import { BIG_OPERATORS, isBracket, isTermSign, productOf, startsFactor } from "./operands.ts";
import { readPrimary } from "./primary.ts";
import type { Reader } from "./reader.ts";
import { isCapital, raise, rankOf } from "./scripts.ts";
import { asSet } from "./sets.ts";

const SET_OPERATIONS: ReadonlyMap<string, SetOperationNode["operator"]> = new Map([
  ["\\cap", "intersection"],
  ["\\cup", "union"],
  ["\\setminus", "difference"],
]);

const USUAL_CONSTANT = /^(?:[abckmn]|\\(?:alpha|beta|lambda|omega))$/;

/** A prime on a bracket is a transpose among matrices, or else a derivative, where the bracket has only one variable to take it in. */
function readPrime(reader: Reader, body: Expr, start: number): Expr {
  const names = [...freeSymbols(body)];
  // In (x^n)' and (e^{ax})', the other letters are constants by custom.
  const [variable, ...others] = names.includes("x") ? names.filter((name) => !USUAL_CONSTANT.test(name)) : names;
  const isArray =
    rankOf(body, reader.notation) > 0 ||
    (reader.notation.transposes && [variable, ...others].some((name) => name && isCapital(name)));
  if (isArray && reader.accept("'")) {
    return { kind: "call", name: "transpose", args: [body], span: reader.spanFrom(start) };
  }
  if (
    !variable ||
    others.length > 0 ||
    !/^\\?[a-z]+$/.test(variable) ||
    body.kind === "symbol" ||
    body.kind === "matrix"
  ) {
    reader.fail("a prime does not say which variable it differentiates in");
  }
  reader.next();
  return { kind: "derivative", body, variable, order: 1, span: reader.spanFrom(start) };
}

/** The product of `n`, `n - 2` and so on, while they are positive. */
function doubleFactorial(top: Expr): Expr {
  const variable = freshName("k", [top]);
  const body = subtract(top, multiply(TWO, subtract(symbol(variable), ONE)));
  return {
    kind: "series",
    operator: "product",
    body,
    variable,
    range: { from: ONE, to: call("ceiling", divide(top, TWO)) },
  };
}

export function readFactor(reader: Reader): Expr {
  const { session, position: start } = reader;
  const { depth } = session;
  reader.descend();
  let factor = readPrimary(reader);
  for (; ; reader.descend()) {
    if (reader.accept("^")) factor = raise(reader, factor, reader.next(), start);
    else if (reader.sees("'")) factor = readPrime(reader, factor, start);
    else if (reader.accept("!")) {
      if (reader.atEnd && depth === 0 && !reader.readsAsUsual("exclamation mark")) break;
      const value = reader.accept("!") ? doubleFactorial(factor) : call("factorial", factor);
      factor = { ...value, span: reader.spanFrom(start) };
    } else if (reader.sees("\\%")) {
      const denominator = { ...number(100), span: reader.next().span };
      factor = { kind: "divide", numerator: factor, denominator, span: reader.spanFrom(start) };
    } else break;
  }
  session.depth = depth;
  return factor;
}

/** Reads the signs in front of whatever `read` reads. */
function readSigned(reader: Reader, read: (reader: Reader) => Expr): Expr {
  const start = reader.position;
  if (!isTermSign(reader.peek())) return read(reader);
  const sign = reader.next().text;
  reader.descend();
  const operand = readSigned(reader, read);
  reader.session.depth--;
  const span = reader.spanFrom(start);
  if (sign === "+") return operand;
  return sign === "-"
    ? { kind: "negate", operand, span }
    : { kind: "plusMinus", operand, flipped: sign === "\\mp", span };
}

/** What follows a slash: `2n` in `1/2n`, but not a function, a bracket or what a space sets apart. */
function readDivisor(reader: Reader): Expr {
  const start = reader.position;
  const factors = [readSigned(reader, readFactor)];
  while (startsFactor(reader)) {
    const token = reader.tokens[reader.position];
    if (BIG_OPERATORS.has(token.text) || (token.text === "d" && token.upright)) break;
    const isTight =
      (token.kind === "letter" || isMark(token, "\\sqrt")) && !isSetApart(token) && !functionAhead(reader);
    if (isTight !== reader.readsAsUsual("reach of a slash")) break;
    factors.push(readFactor(reader));
  }
  return productOf(reader, factors, start);
}

/** Between vectors, `\cdot` and `\times` are products of their own. */
function vectorProduct(reader: Reader, sign: string, left: Expr, right: Expr, start: number): Expr | undefined {
  const isOfVectors = sign !== "*" && rankOf(left, reader.notation) === 1 && rankOf(right, reader.notation) === 1;
  // Pairs joined by \times are open intervals.
  const isRectangle = sign === "\\times" && left.kind === "tuple" && left.items.length === 2;
  if (!isOfVectors || isRectangle) return undefined;
  return { kind: "call", name: sign === "\\cdot" ? "dot" : "cross", args: [left, right], span: reader.spanFrom(start) };
}

function seesFinalNumber(reader: Reader): boolean {
  const token = reader.peek();
  if (!token?.gap || reader.peek(1) || !isBracket(token)) return false;
  return itemsOf(token).every((item) => item.kind === "digit" || isMark(item, "."));
}

function readProduct(reader: Reader): Expr {
  const { session, position: start } = reader;
  const { depth } = session;
  let factors = [readFactor(reader)];
  for (;;) {
    if (reader.sees("\\cdot") || reader.sees("\\times") || reader.sees("*")) {
      const sign = reader.next().text;
      const right = readSigned(reader, readFactor);
      if (sign === "*" && right.kind === "matrix")
        reader.fail("a star between matrices may not be their product", reader.tokens[start]);
      const special = vectorProduct(reader, sign, factors[factors.length - 1], right, start);
      if (special) reader.descend();
      factors.splice(special ? -1 : factors.length, 1, special ?? right);
    } else if (reader.sees("/") || reader.sees("\\div")) {
      const numerator = productOf(reader, factors, start);
      reader.next();
      reader.descend();
      factors = [{ kind: "divide", numerator, denominator: readDivisor(reader), span: reader.spanFrom(start) }];
    } else if (depth <= 1 && seesFinalNumber(reader) && !reader.readsAsUsual("number in brackets")) reader.next();
    else if (startsFactor(reader)) factors.push(readFactor(reader));
    else break;
  }
  session.depth = depth;
  return productOf(reader, factors, start);
}

export function readTerm(reader: Reader): Expr {
  return readSigned(reader, readProduct);
}

function seesEvaluationBar(reader: Reader): boolean {
  const isBar = (reader.sees("|") && reader.openBars === 0) || reader.sees("]") || reader.sees("\\mid");
  return isBar && (reader.sees("_", 1) || (reader.sees("^", 1) && reader.sees("_", 3)));
}

interface Term {
  readonly expr: Expr;
  readonly start: number;
}

function sumOf(reader: Reader, terms: readonly Term[]): Expr {
  if (terms.length === 1) return terms[0].expr;
  return { kind: "add", terms: terms.map((term) => term.expr), span: reader.spanFrom(terms[0].start) };
}

/** How many terms a bar with bounds covers: the last, and the run before it that shares its symbols, over any constants. */
function reachOfBar({ session }: Reader, terms: readonly Term[]): number {
  const exprs = terms.map(({ expr }) => expr).toReversed();
  const evaluated = exprs.findIndex((expr, back) => back > 0 && someNode(expr, isBounded));
  const open = evaluated < 0 ? exprs : exprs.slice(0, evaluated);
  const variable = session.integrated.findLast((name) => open.some((expr) => dependsOn(expr, name)));
  const varies = (expr: Expr): boolean => (variable ? dependsOn(expr, variable) : freeSymbols(expr).size > 0);
  const last = open.findIndex(varies);
  if (last < 0) return 1;
  const names = freeSymbols(open[last]);
  const sharesSymbol = (expr: Expr): boolean => [...freeSymbols(expr)].some((name) => names.has(name));
  const stranger = open.findIndex((expr) => varies(expr) && !sharesSymbol(expr));
  return (stranger < 0 ? open : open.slice(0, stranger)).findLastIndex(sharesSymbol) + 1;
}

function isBounded(node: Expr): boolean {
  return node.kind === "increment" || (node.kind === "integral" && node.range !== undefined);
}

function evaluateLastTerms(reader: Reader, terms: Term[]): void {
  let count = reachOfBar(reader, terms);
  if (count > 1 && !reader.readsAsUsual("reach of an operator")) count = 1;
  const evaluated = terms.splice(-count);
  const [{ start }] = evaluated;
  const body = sumOf(reader, evaluated);
  reader.next();
  terms.push({ expr: readEvaluation(reader, body, start), start });
}

function readSum(reader: Reader): Expr {
  const terms: Term[] = [];
  do {
    const start = reader.position;
    terms.push({ expr: readTerm(reader), start });
    if (seesEvaluationBar(reader)) evaluateLastTerms(reader, terms);
  } while (isTermSign(reader.peek()));
  return sumOf(reader, terms);
}

export function readExpression(reader: Reader): Expr {
  const { session, position: start } = reader;
  const { depth } = session;
  let left = readSum(reader);
  for (
    let operator = SET_OPERATIONS.get(reader.peek()?.text ?? "");
    operator;
    operator = SET_OPERATIONS.get(reader.peek()?.text ?? "")
  ) {
    reader.next();
    reader.descend();
    left = {
      kind: "setOperation",
      operator,
      left: asSet(left),
      right: asSet(readSum(reader)),
      span: reader.spanFrom(start),
    };
  }
  session.depth = depth;
  return left;
}

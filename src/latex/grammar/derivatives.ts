import { multiply, symbol, TWO } from "../../expr/build.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { contentOf, isGroup, isMark, itemsOf, someToken, type Token } from "../token.ts";
import { INDEX_SLOT } from "../vocabulary.ts";
import { readItems, splitList } from "./lists.ts";
import { isNameStart, readName } from "./names.ts";
import { isBracket, productOf, startsFactor } from "./operands.ts";
import type { Reader } from "./reader.ts";

interface Differentiation {
  readonly variable: string;
  readonly order: number;
}

const MAX_ORDER = 100;

export function isDifferentialSign(reader: Reader, token: Token | undefined): boolean {
  if (token?.kind !== "letter") return isMark(token, "\\partial");
  return token.text === "d" && (token.upright === true || !reader.notation.symbols.has("d"));
}

function orderOf(reader: Reader, script: Token): number {
  const order = Number(
    contentOf(script)
      .map((token) => token.text)
      .join(""),
  );
  return Number.isInteger(order) && order > 0 && order <= MAX_ORDER
    ? order
    : reader.fail("the order of a derivative must be a small whole number", script);
}

function readOrder(reader: Reader): number {
  return reader.accept("^") ? orderOf(reader, reader.next()) : 1;
}

/** The `x^2` of `dx^2`, also as `{x}^2` or `(x)`. */
function readDifferentiation(reader: Reader): Differentiation {
  const group = reader.peek()?.items ? reader.next() : undefined;
  if (group && isMark(itemsOf(group).at(-2), "^")) return reader.whole(itemsOf(group), readDifferentiation);
  const name = group ? reader.whole(itemsOf(group), readName) : readName(reader);
  return { variable: name.text, order: name.exponent ? orderOf(reader, name.exponent) : readOrder(reader) };
}

function readDenominator(reader: Reader): Differentiation[] {
  const steps: Differentiation[] = [];
  while (isDifferentialSign(reader, reader.peek())) {
    reader.next();
    const early = readOrder(reader);
    const { variable, order } = readDifferentiation(reader);
    steps.push({ variable, order: order * early });
  }
  return steps;
}

/** A bracket right after the operator is all that it acts on; otherwise it acts on the product that follows. */
function readOperand(reader: Reader): Expr {
  const start = reader.position;
  const isBracketed = isBracket(reader.peek());
  const factors = [reader.grammar.factor(reader)];
  while (startsFactor(reader)) {
    const usually = isBracketed ? isGroup(reader.peek(), "(") && reader.peek()?.gap !== "thin" : true;
    if (usually !== reader.readsAsUsual("reach of an operator")) break;
    factors.push(reader.grammar.factor(reader));
  }
  if (reader.sees("\\cdot") || reader.sees("/") || reader.sees("\\times")) {
    // Nobody differentiates the 1 of `1/x`, or the 2 of `2 \cdot x^3`.
    const usually = !isBracketed && (reader.sees("/") || factors.every(({ kind }) => kind === "number"));
    if (usually === reader.readsAsUsual("reach of an operator")) {
      reader.position = start;
      return reader.grammar.term(reader);
    }
  }
  return productOf(reader, factors, start);
}

/** A quantity that is known only by its name is another one outside the operator, where the variable is free. */
export function refuseOpaque(reader: Reader, body: Expr, variables: readonly string[], token: Token): void {
  const hides = (node: Expr): boolean =>
    node.kind === "apply" && node.name.includes(INDEX_SLOT) && variables.some((name) => dependsOn(node, name));
  if (someNode(body, hides)) reader.fail("a quantity that is known only by its name depends on the variable", token);
}

function differentiated(reader: Reader, steps: readonly Differentiation[], start: number, readBody: () => Expr): Expr {
  if (steps.length > MAX_ORDER) reader.fail("a derivative has too many variables", reader.tokens[start]);
  const variables = steps.map((step) => step.variable);
  const operand = reader.binding(variables, readBody);
  refuseOpaque(reader, operand, variables, reader.tokens[start]);
  const span = reader.spanFrom(start);
  return steps.reduceRight((body, step): Expr => ({ kind: "derivative", body, ...step, span }), operand);
}

/** The derivative in a square, as in a variance: that in its base, over twice the base. */
function readBySquare(reader: Reader, variable: string, top: Reader, start: number): Expr {
  if (!variable.startsWith("\\"))
    reader.fail("the orders above and below the line of a derivative differ", reader.tokens[start]);
  const readBody = (): Expr => (top.atEnd ? readOperand(reader) : reader.expressionOf(top.tokens.slice(top.position)));
  const numerator = differentiated(reader, [{ variable, order: 1 }], start, readBody);
  return { kind: "divide", numerator, denominator: multiply(TWO, symbol(variable)), span: numerator.span };
}

export function isLeibnizFraction(reader: Reader, numerator: readonly Token[], denominator: readonly Token[]): boolean {
  const namesVariable =
    isNameStart(denominator[1]) ||
    denominator[1]?.items !== undefined ||
    (isMark(denominator[1], "^") && denominator.length > 3);
  const isSum = (tokens: readonly Token[]): boolean => tokens.some((token) => isMark(token, "+") || isMark(token, "-"));
  const isMarked = (token: Token): boolean => token.upright === true || token.kind === "mark";
  const hasSigns = isDifferentialSign(reader, numerator[0]) && isDifferentialSign(reader, denominator[0]);
  return hasSigns && namesVariable && (isMarked(denominator[0]) || !(isSum(numerator) || isSum(denominator)));
}

function seesPoint(reader: Reader, parameters: readonly string[]): boolean {
  const bracket = reader.peek();
  return bracket !== undefined && isGroup(bracket, "(") && splitList(itemsOf(bracket)).length === parameters.length;
}

/** Reads `\frac{d^2 y}{dx^2}`, or `\frac{d}{dx}` with its operand, after the fraction's tokens were taken. */
export function readLeibniz(
  reader: Reader,
  numerator: readonly Token[],
  denominator: readonly Token[],
  start: number,
): Expr {
  const steps = reader.whole(denominator, readDenominator);
  const top = reader.over(numerator);
  top.next();
  const order = readOrder(top);
  if (order === 1 && steps.length === 1 && steps[0].order === 2)
    return readBySquare(reader, steps[0].variable, top, start);
  if (order !== steps.reduce((total, step) => total + step.order, 0)) {
    reader.fail("the orders above and below the line of a derivative differ", numerator[0]);
  }
  if (top.atEnd) return differentiated(reader, steps, start, () => readOperand(reader));
  const written = numerator.slice(top.position);
  const point = reader.peek();
  const derivative = differentiated(reader, steps, start, () => reader.expressionOf(written));
  const isOfFunction =
    derivative.kind === "derivative" &&
    derivative.body.kind === "symbol" &&
    reader.notation.functions.has(derivative.body.name);
  const isPlainPoint = point && isGroup(point, "(") && !someToken(itemsOf(point), (token) => isMark(token, ","));
  const name = written.length === 1 ? written[0].text : "";
  const parameters = reader.notation.parametersOf?.(name) ?? [];
  if (
    parameters.length > 1 &&
    seesPoint(reader, parameters) &&
    steps.every(({ variable }) => parameters.includes(variable))
  ) {
    const args = readItems(reader, reader.next());
    const orders = parameters.map((parameter) =>
      steps.reduce((total, step) => total + (step.variable === parameter ? step.order : 0), 0),
    );
    return { kind: "apply", name, args, orders, span: reader.spanFrom(start) };
  }
  if (parameters.length > 1 && isPlainPoint) return derivative;
  if (isOfFunction && isGroup(point, "(") && !isPlainPoint)
    reader.fail("a derivative at a point of several coordinates cannot be read", point);
  if (!isOfFunction || !isPlainPoint) return derivative;
  reader.next();
  return { ...derivative, at: reader.expressionOf(itemsOf(point)), span: reader.spanFrom(start) };
}

/** `dy/dx`, where it comes next. */
export function readSlashedDerivative(reader: Reader): Expr | undefined {
  const { position: start, tokens } = reader;
  const slash = [1, 2, 4, 6].find((ahead) => reader.sees("/", ahead));
  if (
    slash === undefined ||
    !isDifferentialSign(reader, reader.peek(slash + 1)) ||
    !isNameStart(reader.peek(slash + 2))
  )
    return undefined;
  if (slash > 2 && !reader.sees("^", 1) && !reader.sees("_", 2)) return undefined;
  reader.position += slash + 2;
  readDifferentiation(reader);
  return readLeibniz(
    reader,
    tokens.slice(start, start + slash),
    tokens.slice(start + slash + 1, reader.position),
    start,
  );
}

/** `\nabla f` and `\nabla f(1, 2)`, by the parameters that a directive has given `f`. */
function readGradient(reader: Reader, start: number): Expr | undefined {
  const name = isNameStart(reader.peek()) ? readName(reader).text : "";
  const parameters = reader.notation.parametersOf?.(name);
  if (!parameters?.length) return undefined;
  const args = seesPoint(reader, parameters) ? readItems(reader, reader.next()) : [];
  const span = reader.spanFrom(start);
  const items = parameters.map(
    (by): Expr => ({ kind: "apply", name, args, orders: parameters.map((other) => Number(other === by)), span }),
  );
  return items.length > 1 ? { kind: "tuple", items, span } : items[0];
}

/** `\partial_x f` and `\nabla_w f`. */
export function readSubscriptedDerivative(reader: Reader): Expr {
  const start = reader.position;
  const sign = reader.next();
  const { lower, upper } = reader.scripts();
  const gradient = !lower && !upper && sign.text === "\\nabla" ? readGradient(reader, start) : undefined;
  if (gradient) return gradient;
  if (!lower || (upper && sign.text === "\\nabla")) return reader.fail(`${sign.text} does not name its variable`, sign);
  const letters = contentOf(lower);
  const isRun =
    sign.text === "\\partial" && !upper && letters.length > 1 && letters.every(({ text }) => /^[txyz]$/.test(text));
  if (isRun) {
    const steps = letters.map(({ text }) => ({ variable: text, order: 1 }));
    return differentiated(reader, steps, start, () => readOperand(reader));
  }
  const { variable } = reader.whole(contentOf(lower), readDifferentiation);
  return differentiated(reader, [{ variable, order: upper ? orderOf(reader, upper) : 1 }], start, () =>
    readOperand(reader),
  );
}

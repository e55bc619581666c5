import { attachment } from "../support/attachment.ts";
import { GaveUp } from "../support/errors.ts";
import {
  add,
  allOf,
  call,
  divide,
  infiniteSign,
  literalValue,
  multiply,
  negate,
  number,
  ONE,
  power,
  relation,
  square,
  subtract,
  symbol,
  ZERO,
} from "./build.ts";
import { relationsIn } from "./conditions.ts";
import { functionNamed } from "./functions/table.ts";
import { Rational } from "./rational.ts";
import { hasAtMost } from "./traverse.ts";
import type { CallNode, CasesNode, Condition, Expr, IntegralNode, PowerNode, SeriesNode } from "./tree.ts";
import { dependsOn, freshName, substituteOne } from "./variables.ts";

const MOST_ORDER = 12;
const MOST_NODES = 50_000;

/**
 * The derivative by the textbook rules, unsimplified. It is right wherever both it and `expr` are defined,
 * and is left undefined at kinks and jumps. Gives up on nodes that have no rule.
 */
export function differentiate(expr: Expr, variable: string): Expr {
  if (!dependsOn(expr, variable)) return ZERO;
  const slope = (part: Expr): Expr => differentiate(part, variable);
  switch (expr.kind) {
    case "symbol":
      return ONE;
    case "add":
      return add(...expr.terms.map(slope));
    case "negate":
      return negate(slope(expr.operand));
    case "multiply":
      return add(...expr.factors.map((factor, index) => multiply(...expr.factors.with(index, slope(factor)))));
    case "divide": {
      const { numerator, denominator } = expr;
      if (!dependsOn(denominator, variable)) return divide(slope(numerator), denominator);
      const top = subtract(multiply(slope(numerator), denominator), multiply(numerator, slope(denominator)));
      return divide(top, square(denominator));
    }
    case "power":
      return ofPower(expr, variable);
    case "call":
      return ofCall(expr, variable);
    case "apply":
      return add(
        ...expr.args.map((arg, position) => {
          const orders = expr.args.map((_, index) => (expr.orders?.[index] ?? 0) + (index === position ? 1 : 0));
          return multiply({ kind: "apply", name: expr.name, args: expr.args, orders }, slope(arg));
        }),
      );
    case "derivative":
      return slope(carryOut(expr.body, expr.variable, expr.order, expr.at));
    case "integral":
      return ofIntegral(expr, variable);
    case "increment": {
      const valueAt = (end: Expr): Expr => substituteOne(expr.body, expr.variable, end);
      if (infiniteSign(expr.range.from) || infiniteSign(expr.range.to)) break;
      return slope(subtract(valueAt(expr.range.to), valueAt(expr.range.from)));
    }
    case "series":
      return ofSeries(expr, variable);
    case "cases":
      return ofCases(expr, variable);
  }
  throw new GaveUp(`cannot differentiate this ${expr.kind}`);
}

/** A slope of undefined was too large. */
const lastTaken = attachment<Expr, { readonly variable: string; readonly slope?: Expr }>();

function nextDerivative(expr: Expr, variable: string): Expr {
  let taken = lastTaken.get(expr);
  if (!taken || taken.variable !== variable) {
    const slope = differentiate(expr, variable);
    taken = { variable, slope: hasAtMost(MOST_NODES, slope) ? slope : undefined };
    lastTaken.set(expr, taken);
  }
  if (!taken.slope) throw new GaveUp(`a derivative with more than ${MOST_NODES} parts`);
  return taken.slope;
}

/** The value of a derivative node with these parts. */
export function carryOut(body: Expr, variable: string, order: number, at?: Expr): Expr {
  if (order > MOST_ORDER) throw new GaveUp(`a derivative of order above ${MOST_ORDER}`);
  let result = body;
  for (let done = 0; done < order; done++) result = nextDerivative(result, variable);
  return at ? substituteOne(result, variable, at) : result;
}

function ofPower(expr: PowerNode, variable: string): Expr {
  const { base, exponent } = expr;
  const literal = literalValue(exponent);
  const lowered = literal ? number(literal.minus(Rational.ONE)) : subtract(exponent, ONE);
  const logarithm = base.kind === "constant" && base.name === "e" ? ONE : call("log", base);
  return add(
    multiply(exponent, power(base, lowered), differentiate(base, variable)),
    multiply(expr, logarithm, differentiate(exponent, variable)),
  );
}

function ofCall(expr: CallNode, variable: string): Expr {
  const { name, args } = expr;
  const { partials, reduced } = functionNamed(name);
  if (partials) {
    return add(...partials(...args).map((partial, index) => multiply(partial, differentiate(args[index], variable))));
  }
  if (reduced) return differentiate(reduced(...args), variable);
  if (name === "min" || name === "max") {
    const branches = args.map((value, index) => ({
      value: differentiate(value, variable),
      condition: relation(value, name === "min" ? "<" : ">", call(name, ...args.toSpliced(index, 1))),
    }));
    const [{ value }, ...others] = branches;
    // Arguments may tie along a whole stretch, where they share their slope.
    const onTie = { value, condition: allOf(others.map((other) => relation(value, "=", other.value))) };
    return args.length === 1 ? value : { kind: "cases", branches: [...branches, onTie] };
  }
  if (name === "sign") return divide(ZERO, args[0]);
  if (name === "floor") return divide(ZERO, subtract(args[0], expr));
  throw new GaveUp(`cannot differentiate ${name}`);
}

function ofIntegral(expr: IntegralNode, variable: string): Expr {
  const { body, range } = expr;
  if (!range && expr.variable === variable) return body;
  const inside = expr.variable !== variable && dependsOn(body, variable);
  // The derivative may not pass under an improper integral, or one with jumps, without an argument.
  if (!range || (inside && !isSmoothOnRange(expr))) throw new GaveUp("cannot differentiate under this integral");
  const atEnd = (end: Expr): Expr =>
    dependsOn(end, variable) ? multiply(substituteOne(body, expr.variable, end), differentiate(end, variable)) : ZERO;
  const underneath: Expr = inside ? { ...expr, span: undefined, body: differentiate(body, variable) } : ZERO;
  return add(atEnd(range.to), negate(atEnd(range.from)), underneath);
}

const ENTIRE: ReadonlySet<string> = new Set(["exp", "sin", "cos", "sinh", "cosh", "arctan", "erf", "Phi"]);

function isSmoothOnRange({ body, variable, range }: IntegralNode): boolean {
  const isSmooth = (part: Expr): boolean => {
    if (part.kind === "symbol" || !dependsOn(part, variable)) return true;
    if (part.kind === "add") return part.terms.every(isSmooth);
    if (part.kind === "multiply") return part.factors.every(isSmooth);
    if (part.kind === "negate") return isSmooth(part.operand);
    if (part.kind === "divide") return isSmooth(part.numerator) && !dependsOn(part.denominator, variable);
    if (part.kind === "apply" || (part.kind === "call" && ENTIRE.has(part.name))) return part.args.every(isSmooth);
    if (part.kind !== "power") return false;
    const exponent = literalValue(part.exponent);
    if (exponent) return exponent.isInteger && exponent.sign >= 0 && isSmooth(part.base);
    return part.base.kind === "constant" && isSmooth(part.exponent);
  };
  return range !== undefined && !infiniteSign(range.from) && !infiniteSign(range.to) && isSmooth(body);
}

function ofSeries(expr: SeriesNode, variable: string): Expr {
  const ends = expr.range ? [expr.range.from, expr.range.to] : [];
  if (ends.some((end) => infiniteSign(end) || dependsOn(end, variable))) {
    throw new GaveUp("cannot differentiate this series term by term");
  }
  const slope = differentiate(expr.body, variable);
  const body = expr.operator === "sum" ? slope : divide(slope, expr.body);
  const sum: Expr = { kind: "series", operator: "sum", variable: expr.variable, range: expr.range, body };
  return expr.operator === "sum" ? sum : multiply(expr, sum);
}

function ofCases(expr: CasesNode, variable: string): Expr {
  const borders = expr.branches
    .flatMap(({ condition }) => (condition ? relationsIn(condition) : []))
    .filter((border) => dependsOn(border, variable));
  const branches = expr.branches.map(({ value, condition }) => ({ value: differentiate(value, variable), condition }));
  if (borders.length === 0) return { kind: "cases", branches };
  const offBorders: Condition = {
    kind: "logic",
    operator: "and",
    operands: borders.map(({ left, right }) => relation(left, "!=", right)),
  };
  return { kind: "cases", branches: [{ value: { kind: "cases", branches }, condition: offBorders }] };
}

/** The derivative at a point, by its definition. */
export function differenceQuotient(body: Expr, variable: string, at: Expr = symbol(variable)): Expr {
  const step = freshName("h", [body, at]);
  const rise = subtract(substituteOne(body, variable, add(at, symbol(step))), substituteOne(body, variable, at));
  return { kind: "limit", body: divide(rise, symbol(step)), variable: step, target: ZERO };
}

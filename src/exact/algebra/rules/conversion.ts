import { literalValue } from "../../../expr/build.ts";
import { functionNamed } from "../../../expr/functions/table.ts";
import type { CallNode, CasesNode, ConstantNode, Expr, PowerNode } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { NoValue } from "../ring/no-value.ts";
import { constant, negated, ONE_TERM, type Term } from "../ring/term.ts";
import { opaque, structuralAtom } from "./opaque.ts";
import { decide } from "./piecewise.ts";
import { FUNCTION_RULES, tidied } from "./table.ts";

function convertConstant(context: Context, { name }: ConstantNode): Term {
  if (name === "pi") return context.field.pi;
  if (name === "e") return context.apply("exp", ONE_TERM);
  throw new GaveUp(`${name} is not a real number`);
}

function convertPower(context: Context, { base, exponent }: PowerNode): Term {
  const literal = literalValue(exponent);
  if (literal?.isInteger) return context.field.raised(context.normal(base), literal.numerator);
  if (base.kind === "constant" && base.name === "e") return context.apply("exp", context.normal(exponent));
  return context.raise(tidied(context, context.normal(base)), context.normal(exponent));
}

function convertCall(context: Context, node: CallNode): Term {
  if (FUNCTION_RULES[node.name]) return context.apply(node.name, ...node.args.map((arg) => context.normal(arg)));
  const { reduced } = functionNamed(node.name);
  return reduced ? context.normal(reduced(...node.args)) : opaque(context, node);
}

/** The branches of an open choice are left as typed, because they need not be defined. */
function convertCases(context: Context, node: CasesNode): Term {
  for (const [position, { value, condition }] of node.branches.entries()) {
    const holds = !condition || decide(context, condition);
    if (holds) return context.normal(value);
    if (holds === undefined)
      return structuralAtom(context, { ...node, branches: node.branches.slice(position) }, "cases");
  }
  throw new NoValue("no case applies");
}

/** The normal form of a node, from those of its children. */
export function convert(context: Context, expr: Expr): Term {
  const { field } = context;
  switch (expr.kind) {
    case "number":
      return constant(expr.value);
    case "symbol":
      return field.symbol(expr.name);
    case "constant":
      return convertConstant(context, expr);
    case "add":
      return field.sum(expr.terms.map((term) => context.normal(term)));
    case "negate":
      return negated(context.normal(expr.operand));
    case "multiply":
      return field.product(expr.factors.map((factor) => context.normal(factor)));
    case "divide":
      return field.over(context.normal(expr.numerator), context.normal(expr.denominator));
    case "power":
      return convertPower(context, expr);
    case "call":
      return convertCall(context, expr);
    case "cases":
      return convertCases(context, expr);
    case "plusMinus":
    case "matrix":
    case "tuple":
      throw new GaveUp(`a ${expr.kind} is not a real number`);
    default:
      return opaque(context, expr);
  }
}

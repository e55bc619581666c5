// The probability of an event that bounds one variable by constants, as a sum or integral over the values left.
import { add, allOf, call, infiniteSign, isLiteral, ONE, relation, subtract, symbol, ZERO } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr, Range } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import type { Law } from "./distributions.ts";

/** `variable operator value`. */
interface Bound {
  readonly operator: string;
  readonly value: Expr;
}

const MIRRORED: Readonly<Record<string, string>> = { "=": "=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

function boundOn(variable: string, condition: Condition): Bound | undefined {
  if (condition.kind !== "relation" || !MIRRORED[condition.operator]) return undefined;
  const { left, operator, right } = condition;
  const isVariable = (side: Expr): boolean => side.kind === "symbol" && side.name === variable;
  if (isVariable(left) && !dependsOn(right, variable)) return { operator, value: right };
  return isVariable(right) && !dependsOn(left, variable) ? { operator: MIRRORED[operator], value: left } : undefined;
}

function conditionsOf(factor: Expr): Condition[] | undefined {
  const [first, second] = factor.kind === "cases" && factor.branches.length === 2 ? factor.branches : [];
  const isIndicator = first && isLiteral(first.value, Rational.ONE) && isLiteral(second.value, Rational.ZERO);
  return isIndicator && first.condition && !second.condition ? conjunctsOf(first.condition) : undefined;
}

function narrowed({ from, to }: Range, { operator, value }: Bound, isDiscrete: boolean): Range {
  const [floor, ceiling] = [call("floor", value), call("ceiling", value)];
  const least = !isDiscrete ? value : operator === ">" ? add(floor, ONE) : ceiling;
  const most = !isDiscrete ? value : operator === "<" ? subtract(ceiling, ONE) : floor;
  return {
    from: operator.startsWith("<") ? from : infiniteSign(from) ? least : call("max", from, least),
    to: operator.startsWith(">") ? to : infiniteSign(to) ? most : call("min", to, most),
  };
}

export function withinSupport(value: Expr, { support: { from, to }, discrete }: Law): Condition[] {
  return [
    ...(discrete ? [relation(call("floor", value), "=", value)] : []),
    ...(infiniteSign(from) ? [] : [relation(value, ">=", from)]),
    ...(infiniteSign(to) ? [] : [relation(value, "<=", to)]),
  ];
}

/** Undefined unless every factor is the indicator of such an event. */
export function probabilityOf(factors: readonly Expr[], variable: string, law: Law): Expr | undefined {
  const conditions = factors.flatMap((factor) => conditionsOf(factor) ?? [undefined]);
  const [only] = conditions;
  if (conditions.length === 1 && only?.kind === "relation" && only.operator === "!=") {
    const branches = [{ value: ONE, condition: relation(only.left, "=", only.right) }, { value: ZERO }];
    const contrary = probabilityOf([{ kind: "cases", branches }], variable, law);
    return contrary && subtract(ONE, contrary);
  }
  const bounds = conditions.flatMap((condition) => (condition && boundOn(variable, condition)) ?? []);
  if (bounds.length < conditions.length) return undefined;
  const { support, discrete = false } = law;
  if (discrete && bounds.length === 1 && bounds[0].operator === "=") {
    const { value } = bounds[0];
    const condition = allOf(withinSupport(value, law));
    return { kind: "cases", branches: [{ value: law.density(value), condition }, { value: ZERO }] };
  }
  const { from, to } = bounds.reduce((range, bound) => narrowed(range, bound, discrete), support);
  const body = law.density(symbol(variable));
  if (discrete) return { kind: "series", operator: "sum", body, variable, range: { from, to } };
  const end = infiniteSign(from) || infiniteSign(to) ? to : call("max", from, to);
  return law.cumulative
    ? subtract(infiniteSign(end) ? ONE : law.cumulative(end), infiniteSign(from) ? ZERO : law.cumulative(from))
    : { kind: "integral", body, variable, range: { from, to: end } };
}

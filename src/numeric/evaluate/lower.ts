// Turns each kind of node into steps.
import { keyOf } from "../../expr/key.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { lowerArea } from "./binders/area.ts";
import { lowerExtremum } from "./binders/extremum.ts";
import { lowerIncrement, lowerIntegral } from "./binders/integral.ts";
import { lowerLength } from "./binders/length.ts";
import { lowerSeries } from "./binders/series.ts";
import {
  lowerApplication,
  lowerCall,
  lowerConstant,
  lowerNumber,
  lowerPower,
  lowerProduct,
  lowerSum,
} from "./machine/arithmetic.ts";
import { lowerCases, lowerLogic, lowerRelation } from "./machine/conditions.ts";
import type { Frame, Lowering } from "./machine/frame.ts";
import { DIVIDE, NEGATE, type Step } from "./machine/step.ts";

type Rule<Node> = (node: Node, frame: Frame) => Step;

/** A binder written twice over the same variables is one step, wherever it stands. */
function shared<Node extends Expr>(rule: Rule<Node>): Rule<Node> {
  return (node, frame) => {
    const free = [...freeSymbols(node)].map((name) => frame.lookUp(name));
    return frame.tape.share(keyOf(node), free, () => rule(node, frame));
  };
}

const RULES: { [Node in Expr as Node["kind"]]?: Rule<Node> } = {
  number: (node, frame) => lowerNumber(node.value, frame.tape),
  constant: (node, frame) => lowerConstant(node, frame.tape),
  symbol: (node, frame) => frame.lookUp(node.name),
  add: lowerSum,
  negate: (node, frame) => frame.tape.arithmetic(NEGATE, frame.lower(node.operand)),
  multiply: lowerProduct,
  divide: (node, frame) => frame.tape.arithmetic(DIVIDE, frame.lower(node.numerator), frame.lower(node.denominator)),
  power: lowerPower,
  call: lowerCall,
  apply: lowerApplication,
  relation: lowerRelation,
  logic: lowerLogic,
  cases: lowerCases,
  integral: (node, frame) => shared(lowerIntegral)(node, frame),
  increment: (node, frame) => shared(lowerIncrement)(node, frame),
  series: (node, frame) => shared(lowerSeries)(node, frame),
  extremum: (node, frame) => shared(lowerExtremum)(node, frame),
  measure: (node, frame) => shared(node.operator === "area" ? lowerArea : lowerLength)(node, frame),
};

export function lower(expr: Expr, frame: Frame): Step {
  const rule = RULES[expr.kind] as Lowering | undefined;
  if (!rule) throw new GaveUp(`this ${expr.kind} has no numeric value`);
  return rule(expr, frame);
}

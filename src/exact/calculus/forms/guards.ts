import {
  add,
  call,
  infiniteSign,
  literalValue,
  multiply,
  ONE,
  PI,
  relation,
  subtract,
  ZERO,
} from "../../../expr/build.ts";
import type { Expr, PowerNode, RelationNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { varyingParts } from "./basic-terms.ts";

/** What a node needs of its children in order to be smooth. */
export interface Guard {
  readonly of: Expr;
  readonly needs: "positive" | "nonzero";
  /** The node still has a value where `of` is zero, and is continuous there. */
  readonly isContinuousAtZero?: boolean;
  /** The node may have values where `of` is negative, though they are not smooth ones. */
  readonly mayBeNegative?: boolean;
}

const none = (): Guard[] => [];
const awayFromPoles = (x: Expr): Guard[] => [{ of: x, needs: "positive", mayBeNegative: true }];
const kink = (of: Expr): Guard => ({ of, needs: "nonzero", isContinuousAtZero: true });
const crossings = (...args: Expr[]): Guard[] =>
  args.flatMap((first, index) => args.slice(index + 1).map((second) => kink(subtract(first, second))));

const OF_FUNCTION: Record<string, (...args: Expr[]) => Guard[]> = {
  exp: none,
  sin: none,
  cos: none,
  arctan: none,
  erf: none,
  log: (x) => [{ of: x, needs: "positive" }],
  arcsin: (x) => [subtract(ONE, x), add(ONE, x)].map((of) => ({ of, needs: "positive", isContinuousAtZero: true })),
  Gamma: awayFromPoles,
  digamma: awayFromPoles,
  trigamma: awayFromPoles,
  abs: (x) => [kink(x)],
  min: crossings,
  max: crossings,
  sign: (x) => [{ of: x, needs: "nonzero" }],
  floor: (x) => [{ of: call("sin", multiply(PI, x)), needs: "nonzero" }],
};

function guardsOfPower({ base, exponent }: PowerNode, variable: string, algebra: Algebra): Guard[] {
  if (dependsOn(exponent, variable)) return [{ of: base, needs: "positive", mayBeNegative: true }];
  const literal = literalValue(exponent);
  if (literal?.isInteger) return literal.sign < 0 ? [{ of: base, needs: "nonzero" }] : [];
  if (literal) {
    const needs = literal.denominator % 2n === 0n ? "positive" : "nonzero";
    return [{ of: base, needs, isContinuousAtZero: literal.sign > 0 }];
  }
  const signs = algebra.signsOf(exponent);
  if (algebra.isInteger(exponent)) return signs.negative ? [{ of: base, needs: "nonzero" }] : [];
  return [{ of: base, needs: "positive", mayBeNegative: true, isContinuousAtZero: !signs.negative && !signs.zero }];
}

/** For a node in basic terms. It gives up on nodes whose smoothness it cannot tell. */
export function guardsOf(node: Expr, variable: string, algebra: Algebra): Guard[] {
  switch (node.kind) {
    case "number":
    case "symbol":
    case "constant":
    case "add":
    case "negate":
    case "multiply":
    case "apply":
      return [];
    case "divide":
      return [{ of: node.denominator, needs: "nonzero" }];
    case "power":
      return guardsOfPower(node, variable, algebra);
    case "call":
      if (node.name in OF_FUNCTION) return OF_FUNCTION[node.name](...node.args);
  }
  throw new GaveUp(`cannot tell where this ${node.kind} is smooth`);
}

export function conditionOf({ of, needs }: Guard): RelationNode {
  return relation(of, needs === "positive" ? ">" : "!=", ZERO);
}

function meetsGuardsAt(expr: Expr, variable: string, point: Expr, algebra: Algebra, mayTouch: boolean): boolean {
  const isMet = ({ of, needs, isContinuousAtZero }: Guard): boolean => {
    const mayBeZero = mayTouch && isContinuousAtZero;
    if (needs === "nonzero" && mayBeZero) return true;
    const { negative, zero } = algebra.signsOf(substituteOne(of, variable, point));
    return (mayBeZero || !zero) && (needs === "nonzero" || !negative);
  };
  const meetsOwn = (part: Expr): boolean => guardsOf(part, variable, algebra).every(isMet);
  return !infiniteSign(point) && attempt(() => varyingParts(expr, variable).reverse().every(meetsOwn)) === true;
}

/** Whether `expr`, in basic terms, has a value at the point and is continuous there within its domain. */
export function isContinuousAt(expr: Expr, variable: string, point: Expr, algebra: Algebra): boolean {
  return meetsGuardsAt(expr, variable, point, algebra, true);
}

export function isSmoothAt(expr: Expr, variable: string, point: Expr, algebra: Algebra): boolean {
  return meetsGuardsAt(expr, variable, point, algebra, false);
}

// Makes a problem computable in doubles, by putting one arbitrary choice in for everything that is unknown.

import { add, call, infiniteSign, multiply, number, ONE, symbol } from "../../expr/build.ts";
import { carryOut, differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOfAll, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isAntiderivative, substitute } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { hashOf } from "../../support/hash.ts";

const WOBBLE = number(Rational.of(1, 3));

/** A number in [0, 1) that depends on nothing but its arguments. */
export function scatter(name: string, seed: number): number {
  return hashOf(name, seed) / 2 ** 32;
}

function coefficient(name: string, seed: number): Expr {
  return number(Rational.of(Math.floor(scatter(name, seed) * 89) + 61, 97));
}

/** A smooth function with values between 0 and 1, which suit a probability as well as anything else. */
function arbitraryFunction(name: string, args: readonly Expr[], orders: readonly number[] = []): Expr {
  const slots = args.map((_, index) => `#argument${index}`);
  const phase = add(
    coefficient(name, 0),
    ...slots.map((slot, index) => multiply(coefficient(name, index + 1), symbol(slot))),
  );
  const value = add(number(Rational.HALF), multiply(WOBBLE, call("sin", phase)));
  const derived = orders.reduce((body, order, index) => carryOut(body, slots[index], order), value);
  return substitute(derived, new Map(slots.map((slot, index) => [slot, args[index]])));
}

function concreteNode(node: Expr): Expr {
  const isImproper =
    node.kind === "integral" && node.range && (infiniteSign(node.range.from) || infiniteSign(node.range.to));
  if (isImproper && someNode(node.body, (part) => part.kind === "integral" || part === WOBBLE))
    throw new GaveUp("it is too costly for a quick look");
  // A bare f' has no argument to be differentiated in, so it is a quantity of its own.
  if (node.kind === "apply" && node.args.length === 0) return arbitraryFunction(`${node.name} ${node.orders}`, []);
  if (node.kind === "apply") return arbitraryFunction(node.name, node.args, node.orders);
  if (node.kind === "indexed") return arbitraryFunction(node.name, node.indices);
  if (node.kind === "derivative") return carryOut(node.body, node.variable, node.order, node.at);
  return node.kind === "series" && !node.range ? { ...node, range: { from: ONE, to: number(3) } } : node;
}

/** Sides with an antiderivative are compared by their derivatives. Gives up where there is no rule for one. */
export function concreteSides(left: Expr, right: Expr): [Expr, Expr] {
  const sides: [Expr, Expr] = [rewriteUp(left, concreteNode), rewriteUp(right, concreteNode)];
  const open = nodesOfAll(sides).find(isAntiderivative);
  return open?.kind === "integral"
    ? [differentiate(sides[0], open.variable), differentiate(sides[1], open.variable)]
    : sides;
}

// What a chain tells later formulas: definitions, equations to be solved, and constraints.

import { relation } from "../expr/build.ts";
import { isComparison } from "../expr/conditions.ts";
import { isOperator } from "../expr/kinds.ts";
import { someNode } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { unknownsOf } from "../expr/variables.ts";
import type { Chain } from "../latex/formula.ts";
import { printLatex } from "../latex/print.ts";
import { exchangedIn } from "./context/commutation.ts";
import { factKeyOf, factOf, type Origin } from "./context/facts.ts";
import type { Memory } from "./context/memory.ts";
import { isAbstract, isName } from "./shapes.ts";

/** The stretches of a chain that are joined by `=`, without the sides that cannot be read. */
function runsOf({ sides, signs }: Chain): Expr[][] {
  const runs: Expr[][] = [[]];
  sides.forEach((side, index) => {
    if (index > 0 && signs[index - 1].operator !== "=") runs.push([]);
    if (side.expr) runs[runs.length - 1].push(side.expr);
  });
  return runs;
}

function learnFacts(run: readonly Expr[], origin: Origin, memory: Memory): boolean {
  const last = run.length - 1;
  let isDefining = false;
  // A name at the far end is defined only if nothing is at the near end, or if the chain has worked its way to it.
  const positions = last > 1 || !isName(run[0]) ? [last, 0] : [0];
  for (const position of positions.filter((each) => each === 0 || isName(run[each]))) {
    const values = run.filter((side, index) => index !== position && (run.length === 2 || !isName(side)));
    const facts = values.flatMap((value) => factOf(run[position], value, origin) ?? []);
    const fact = facts.at(-1);
    if (fact) memory.addFact(facts.length > 1 ? { ...fact, unworked: facts[0] } : fact);
    isDefining ||= fact !== undefined && position === 0 && isName(run[0]);
  }
  return isDefining;
}

/** An expression that no constant could be said to equal. */
function isVariable(expr: Expr): boolean {
  return unknownsOf(expr).size > 0 && !someNode(expr, isOperator);
}

/** `isIdentity` says that every link held by itself, so that the chain says nothing about its symbols. */
export function learnFrom(chain: Chain, isIdentity: boolean, origin: Origin, memory: Memory): void {
  const { sides, signs } = chain;
  signs.forEach(({ operator }, index) => {
    const [left, right] = [sides[index]?.expr, sides[index + 1]?.expr];
    const isRange = operator === "in" && right?.kind === "set";
    const isConstraint = operator && (isRange || (isComparison(operator) && operator !== "="));
    if (left && right && isConstraint && !isAbstract(left) && !isAbstract(right))
      memory.addConstraint(relation(left, operator, right));
  });
  const [first] = sides;
  if (first.expr?.kind === "constant" && signs[0]?.operator === "=" && sides[1]?.expr && isVariable(sides[1].expr))
    memory.addSymbol(printLatex(first.expr));
  const key = sides[0].expr && /^(=|approx)$/.test(signs[0]?.operator ?? "") ? factKeyOf(sides[0].expr) : undefined;
  if (isIdentity) return;
  for (const pair of exchangedIn(chain)) memory.addExchanged(pair);
  // A text that gives \Phi(x) another value than the usual one has a function of its own by that name.
  const isGivenValue =
    signs[0]?.operator === "=" && sides[1]?.expr !== undefined && !someNode(sides[1].expr, isOperator);
  if (isGivenValue && first.expr?.kind === "call" && first.expr.name === "Phi" && first.expr.args[0].kind === "symbol")
    memory.addFunction("\\Phi");

  for (const run of runsOf(chain).filter((each) => each.length > 1)) {
    const equation = relation(run[0], "=", run[run.length - 1]);
    if (!learnFacts(run, origin, memory) && unknownsOf(equation).size > 0 && chain.joint !== "proviso")
      memory.addEquation({ relation: equation, origin });
  }
  // A name whose new value could not be read no longer has its old one.
  if (key !== undefined && memory.factAbout(key)?.origin !== origin) memory.dropFact(key);
}

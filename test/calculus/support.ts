import { expect, test } from "vitest";
import { createAlgebra } from "../../src/exact/algebra/algebra.ts";
import { evaluateOperators } from "../../src/exact/calculus/operators.ts";
import { prove } from "../../src/exact/prove.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseConditions, parseExpression } from "../../src/latex/parse.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { Budget } from "../../src/support/budget.ts";
import { Excerpt } from "../../src/support/excerpt.ts";

const NOTATION = { ...PLAIN_NOTATION, functions: new Set(["f", "g"]) };
const INTEGERS = ["m", "n"];

const tokensOf = (latex) => tokenize(Excerpt.detached(latex), NO_MACROS);
export const expression = (latex) => parseExpression(tokensOf(latex), NOTATION);
const conditions = (latex) => (latex ? parseConditions(tokensOf(latex), NOTATION) : []);

export const algebraWith = (facts = "") => createAlgebra(conditions(facts), INTEGERS, new Budget(1_000_000));

export const evaluate = (latex, facts = "") => evaluateOperators(expression(latex), algebraWith(facts));

/** A line is a claim, then perhaps ` if ` and its assumptions. `f` and `g` are functions; `m` and `n` are integers. */
export function problemOf(line) {
  const [claim, facts] = line.split(" if ");
  const types = new Map(INTEGERS.map((name) => [name, { kind: "integer" }]));
  return { goal: conditions(claim)[0], assumptions: conditions(facts), premises: [], types };
}

const linesOf = ({ raw }) => raw[0].split("\n").flatMap((line) => line.trim() || []);

export function proves(table, effort = "quick") {
  for (const line of linesOf(table)) test(line, () => expect(prove(problemOf(line), effort)).toBeDefined());
}

export const provesInTheEnd = (table) => proves(table, "thorough");

export function neverProves(table) {
  for (const line of linesOf(table)) test(`not ${line}`, () => expect(prove(problemOf(line), "quick")).toBeUndefined());
}

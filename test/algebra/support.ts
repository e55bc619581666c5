import { createAlgebra } from "../../src/exact/algebra/algebra.ts";
import { relation, ZERO } from "../../src/expr/build.ts";
import { domainOf } from "../../src/expr/domain.ts";
import { linkEntries } from "../../src/latex/entries.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseConditions, parseExpression } from "../../src/latex/parse.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { Budget } from "../../src/support/budget.ts";
import { Excerpt } from "../../src/support/excerpt.ts";

const NOTATION = { ...PLAIN_NOTATION, functions: new Set(["f", "g"]) };

const tokensOf = (latex) => tokenize(Excerpt.detached(latex), NO_MACROS);

export const expression = (latex) => parseExpression(tokensOf(latex), NOTATION);
export const conditions = (latex) => (latex.trim() ? parseConditions(tokensOf(latex), NOTATION) : []);

/** The kernel under LaTeX assumptions, and where the given expressions are defined. */
export function algebraUnder(assumptions = "", defined = [], budget = new Budget(300_000)) {
  const stated = conditions(assumptions);
  const memberships = stated.filter((fact) => fact.operator === "in");
  const naturals = memberships.filter((fact) => fact.right.name === "N").map((fact) => relation(fact.left, ">=", ZERO));
  const facts = [...stated.filter((fact) => fact.operator !== "in"), ...naturals, ...domainOf(defined)];
  return createAlgebra(
    facts,
    memberships.map((fact) => fact.left.name),
    budget,
  );
}

/** Reads `claim @ assumptions`. */
export function problemOf(line) {
  const [latex, assumptions] = line.split("@");
  const [typed] = conditions(latex);
  const claim = linkEntries([typed])(typed);
  return { claim, algebra: algebraUnder(assumptions, [claim]) };
}

import { readFileSync } from "node:fs";
import { lowerCondition } from "../../src/claims/lower.ts";
import { allOf, relation, ZERO } from "../../src/expr/build.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseConditions } from "../../src/latex/parse.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { Excerpt } from "../../src/support/excerpt.ts";

function conditionsOf(latex) {
  return latex.trim() ? parseConditions(tokenize(Excerpt.detached(latex), NO_MACROS), PLAIN_NOTATION) : [];
}

/** Equations are premises, and other conditions are assumptions. */
export function contextOf(latex) {
  const context = { assumptions: [], premises: [], types: new Map() };
  for (const condition of conditionsOf(latex)) {
    if (condition.right?.kind === "numberSet") {
      context.types.set(condition.left.name, { kind: "integer" });
      if (condition.right.name === "N") context.assumptions.push(relation(condition.left, ">=", ZERO));
    } else {
      (condition.operator === "=" ? context.premises : context.assumptions).push(lowerCondition(condition));
    }
  }
  return context;
}

/** Reads `CONDITIONS |- GOAL`. */
export function problemOf(line) {
  const [context, goal] = line.split(/(?:^| )\|- /);
  return { ...contextOf(context), goal: lowerCondition(allOf(conditionsOf(goal))) };
}

export function linesOf(url) {
  return readFileSync(url, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
}

import { readFileSync } from "node:fs";
import { lowerCondition } from "../../src/claims/lower.ts";
import { allOf, relation, ZERO } from "../../src/expr/build.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseConditions } from "../../src/latex/parse.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { examine } from "../../src/numeric/examine.ts";
import { Excerpt } from "../../src/support/excerpt.ts";
import { withLibraries } from "../../src/support/on-demand.ts";

const NOTATION = { ...PLAIN_NOTATION, functions: new Set(["f", "g"]) };

function conditionsOf(latex) {
  return latex.trim() ? parseConditions(tokenize(Excerpt.detached(latex), NO_MACROS), NOTATION) : [];
}

/** Reads `CONDITIONS |- GOAL`, in which f and g are unknown functions. */
export function problemOf(line) {
  const [context, goal] = line.split(/(?:^| )\|- /);
  const conditions = conditionsOf(context);
  const wholes = conditions.filter(({ right }) => right?.kind === "numberSet");
  const naturals = wholes.filter(({ right }) => right.name === "N").map(({ left }) => relation(left, ">=", ZERO));
  return {
    assumptions: [...naturals, ...conditions.filter((condition) => !wholes.includes(condition)).map(lowerCondition)],
    premises: [],
    types: new Map(wholes.map(({ left }) => [left.name, { kind: "integer" }])),
    goal: lowerCondition(allOf(conditionsOf(goal))),
  };
}

export function linesOf(name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#"));
}

/** What the numeric route finds on its own: a glance, and then more unless that settles it. */
export function evidenceOf(problem, effort = "search") {
  return withLibraries(() => {
    const glance = examine(problem, "glance");
    return glance.kind === "counterexample" || glance.kind === "enclosure" ? glance : examine(problem, effort);
  });
}

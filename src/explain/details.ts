import type { Claim } from "../claims/claim.ts";
import { allOf, divide, negate, number, relation, symbol } from "../expr/build.ts";
import { relationsIn } from "../expr/conditions.ts";
import { distinctTrees, sameTree } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbolsOfAll, substitute } from "../expr/variables.ts";
import type { Judge } from "../judge/judgement.ts";
import { withPinnedValues } from "../judge/pinning.ts";
import { splitByRelevance } from "../judge/relevance.ts";
import { printLatex } from "../latex/print.ts";
import { attempt } from "../support/errors.ts";
import { Names } from "./steps/names.ts";
import { explainSteps, isReadable, type ShownStep } from "./steps.ts";

/** What a learner is shown beyond the verdict. All mathematics is LaTeX. */
export interface ClaimDetails {
  readonly steps?: readonly ShownStep[];
  /** The assumptions that bear on it. */
  readonly assumptions?: readonly string[];
  /** Where a proved claim has a meaning. */
  readonly conditions?: readonly string[];
  readonly premises?: readonly string[];
  /** Both sides with the counterexample's values put in. */
  readonly worked?: { readonly left: string; readonly right: string };
}

const PRINTED_NUMBER = /^(-?)(\d+(?:\.(\d+))?)(?:\/(\d+))?$/;

/** The tree that prints as `text`, if that is a plain number or fraction. */
function literal(text: string): Expr | undefined {
  const [, minus, digits, decimals, denominator] = PRINTED_NUMBER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const top = { ...number(Rational.fromDecimal(digits)), decimals: decimals?.length };
  const size = denominator ? divide(top, number(BigInt(denominator))) : top;
  return minus ? negate(size) : size;
}

function sidesOf({ left, right }: RelationNode): ClaimDetails["worked"] {
  return { left: printLatex(left), right: printLatex(right) };
}

/** A side too long to write out, such as the area of a set, is shown as it was typed. */
function workThrough(
  problem: Problem,
  reading: Condition | undefined,
  point: Readonly<Record<string, string>>,
): ClaimDetails["worked"] {
  const [claim, other] = relationsIn(withPinnedValues(problem).problem.goal);
  if (!claim || other) return undefined;
  if (!isReadable(claim) || someNode(claim, ({ kind }) => kind === "measure")) {
    return reading?.kind === "relation" ? sidesOf(reading) : undefined;
  }
  const values = new Map<string, Expr>();
  for (const [name, text] of Object.entries(point)) {
    const value = literal(text);
    if (value) values.set(name, value);
  }
  return sidesOf(substitute(claim, values));
}

/** What its symbols are, where they are not real numbers. */
function typesOf({ goal, premises, types }: Problem): Condition[] {
  return [...freeSymbolsOfAll([goal, ...premises])].flatMap((name) => {
    const type = types.get(name);
    if (!type) return [];
    if (type.kind === "random")
      return type.distribution ? [relation(symbol(name), "distributed", type.distribution)] : [];
    const set = ({ integer: "Z", complex: "C", array: "R" } as const)[type.kind];
    return [relation(symbol(name), "in", { kind: "numberSet", name: set, shape: "shape" in type ? type.shape : [] })];
  });
}

/** Joins `0 < x` and `x < a` again. */
function chained(conditions: readonly Condition[]): Condition[] {
  const chains: Condition[][] = [];
  conditions.forEach((condition, index) => {
    const previous: Condition | undefined = conditions[index - 1];
    const continues =
      previous?.kind === "relation" && condition.kind === "relation" && sameTree(previous.right, condition.left);
    if (continues) chains[chains.length - 1].push(condition);
    else chains.push([condition]);
  });
  return chains.map(allOf);
}

export function detailsOf(claim: Claim, judge: Judge): ClaimDetails {
  const { problem, judgement } = claim;
  if (!problem) return {};
  const { core } = splitByRelevance(problem);
  const names = new Names(claim.reading, claim.scope);
  const printed = (conditions: readonly Condition[]): string[] =>
    distinctTrees(conditions.map((condition) => names.restored(condition)).filter(isReadable)).map((condition) =>
      printLatex(condition),
    );
  return {
    assumptions: printed([...typesOf(core), ...chained(core.assumptions)]),
    premises: printed(problem.premises),
    ...(judgement.verdict === "proved" && {
      steps: explainSteps(claim, judge, names),
      conditions: printed(judgement.proof.conditions()),
    }),
    ...("counterexample" in judgement && {
      worked: attempt(() => workThrough(problem, claim.reading, judgement.counterexample.point)),
    }),
  };
}

import { allOf, anyOf, relation } from "../../../expr/build.ts";
import type { Condition, Expr, RelationNode } from "../../../expr/tree.ts";
import { freeSymbols, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Step } from "../../proof.ts";
import type { Context } from "../form/context.ts";
import { hasVariable } from "../form/fractions.ts";
import { NULL, within } from "../form/sign-set.ts";
import { writeTerm } from "../form/write.ts";
import { NoValue } from "../ring/no-value.ts";
import type { Term } from "../ring/term.ts";
import { equationsOf, isMultipleOfEquations, pinnedSymbols, solvedSymbol } from "./equations.ts";
import { type Case, type Change, casesFor } from "./splits.ts";
import { lateStep } from "./statements.ts";
import { directSteps } from "./steps.ts";
import { vanishing } from "./vanishing.ts";

const MAX_SPLIT_DEPTH = 14;
const COST_OF_A_CASE = 200;

/** Naming the steps takes work, which a bare zero test does without. */
type Explanation = () => Step[];

/** The difference of the sides, or undefined where they have no value under the facts. */
function differenceOf(context: Context, { left, right }: RelationNode): Term | undefined {
  try {
    return context.field.minus(context.normal(left), context.normal(right));
  } catch (error) {
    if (error instanceof NoValue) return undefined;
    throw error;
  }
}

function afterChange(context: Context, claim: RelationNode, change: Change, depth: number): Explanation | undefined {
  const { name, value, facts = [], integers } = change;
  const kept = context.facts.flatMap((fact) => attempt(() => substituteOne(fact, name, value)) ?? []);
  return explain(context.withFacts([...kept, ...facts], integers), substituteOne(claim, name, value), depth + 1);
}

function inCase(
  context: Context,
  claim: RelationNode,
  { condition, change }: Case,
  depth: number,
): Explanation | undefined {
  context.field.budget.spend(COST_OF_A_CASE);
  if (change) return afterChange(context, claim, change, depth);
  return explain(context.withFacts([...context.facts, condition]), claim, depth + 1);
}

/** The claim as it reads in one case, beside the condition of that case. */
function caseStatement(context: Context, claim: RelationNode, { condition }: Case): Condition {
  const inside = context.withFacts([...context.facts, condition]);
  const side = (expr: Expr): Expr => attempt(() => writeTerm(context.field, inside.normal(expr))) ?? expr;
  return allOf([condition, relation(side(claim.left), "=", side(claim.right))]);
}

function byEquations(context: Context, claim: RelationNode, difference: Term, depth: number): Explanation | undefined {
  const equations = [...equationsOf(context), ...(depth > 0 ? pinnedSymbols(context, freeSymbols(claim)) : [])];
  if (equations.length === 0) return undefined;
  const solved = solvedSymbol(context, equations, freeSymbols(claim));
  const rest = solved && afterChange(context, claim, solved, depth);
  if (rest)
    return () => [{ move: "substitute", statement: () => substituteOne(claim, solved.name, solved.value) }, ...rest()];
  if (!isMultipleOfEquations(context, equations, difference)) return undefined;
  return () => [{ move: "subtract multiples of the given equations", statement: () => claim }];
}

/** Several cases together may leave only a boundary, or no point at all. */
function byBounds(context: Context, claim: RelationNode, difference: Term): Explanation | undefined {
  if (hasVariable(difference, (atom) => atom.head !== "symbol") || !within(context.signs(difference), NULL))
    return undefined;
  return () => [{ move: "bound the difference on both sides", statement: () => claim }];
}

function explain(context: Context, claim: RelationNode, depth: number): Explanation | undefined {
  const difference = differenceOf(context, claim);
  // A case in which the claim has no meaning asks for nothing.
  if (!difference) return depth > 0 ? () => [] : undefined;
  const trail = attempt(() => vanishing(context, difference));
  if (trail) return () => directSteps(context, claim, trail);
  if (depth > MAX_SPLIT_DEPTH) return undefined;
  const substituted = byEquations(context, claim, difference, depth);
  if (substituted) return substituted;
  const cases = casesFor(context, difference);
  if (!cases) return depth > 0 ? byBounds(context, claim, difference) : undefined;
  if (!cases.every((each) => inCase(context, claim, each, depth))) return undefined;
  return () => [
    lateStep(context, "split cases", claim, () => anyOf(cases.map((each) => caseStatement(context, claim, each)))),
  ];
}

export function explainEquality(context: Context, left: Expr, right: Expr): Explanation | undefined {
  return explain(context, relation(left, "=", right), 0);
}

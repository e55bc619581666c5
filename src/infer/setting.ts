// The ways in which a link may be meant: alone, with definitions put in, or as a consequence of an earlier equation.

import { withRounding } from "../claims/rounding.ts";
import type { Scope } from "../claims/scope.ts";
import { anyOf, relation, symbol } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, substitute, unknownsOf } from "../expr/variables.ts";
import { ifPossible } from "../support/errors.ts";
import { applyFact, type Fact, factKeysIn, isValue } from "./context/facts.ts";
import type { Equation } from "./context/memory.ts";
import { type Topic, typeAssumptions } from "./context/types.ts";
import { insides, termwise } from "./termwise.ts";

export interface Setting {
  /** Put in one after another. */
  readonly facts: readonly Fact[];
  readonly premise?: Equation;
  readonly conditions?: readonly Condition[];
  /** The sides may differ by a constant, so their derivatives in this variable are compared. */
  readonly upToConstantIn?: string;
  /** What stands under the limit or series on each side is compared. */
  readonly isTermwise?: boolean;
  /** One side has no value, so what stands under its integral or sum is compared with what stands under the other's. */
  readonly isInside?: boolean;
  /** Other right sides, of which one may hold instead. */
  readonly alternatives?: readonly Expr[];
}

/** What holds at a link, whatever its setting. */
export interface Stage {
  readonly scope: Scope;
  readonly topic: Topic;
}

const MOST_ROUNDS = 6;

export function withFacts(link: RelationNode, facts: readonly Fact[]): RelationNode {
  return withPrimesAsDerivatives(facts.reduce((current, fact) => applyFact(current, fact), link));
}

/** Beside `\frac{d}{dx}` of something in `y`, the symbol `y'` is the derivative of `y` in `x`. */
function withPrimesAsDerivatives(link: RelationNode): RelationNode {
  const primed = [...freeSymbols(link)].filter((name) => name.endsWith("'"));
  const derivatives = primed.length > 0 ? nodesOf(link).filter((node) => node.kind === "derivative") : [];
  const values = primed.flatMap((name) => {
    const plain = name.replace(/'+$/, "");
    const around = derivatives.find(({ body, variable }) => variable !== plain && dependsOn(body, plain));
    const slope: Expr | undefined = around && {
      kind: "derivative",
      body: symbol(plain),
      variable: around.variable,
      order: name.length - plain.length,
    };
    return slope ? [[name, slope] as const] : [];
  });
  return values.length > 0 ? substitute(link, new Map(values)) : link;
}

/** Throws where the link cannot be made a problem. */
export function pose(
  link: RelationNode,
  { facts, premise, conditions = [], upToConstantIn, isTermwise, isInside, alternatives = [] }: Setting,
  { scope, topic }: Stage,
): Problem {
  let goal = withFacts(withRounding(link) as RelationNode, facts);
  // Rounded tuples have become one claim a coordinate.
  const opened = goal.kind === "relation" ? (isInside ? insides : isTermwise && termwise) : undefined;
  const inner = opened ? opened(goal) : undefined;
  if (inner) goal = inner.goal;
  if (upToConstantIn !== undefined) {
    const slope = (body: Expr): Expr => ({ kind: "derivative", body, variable: upToConstantIn, order: 1 });
    goal = { ...goal, left: slope(goal.left), right: slope(goal.right) };
  }
  const premises = premise ? [withFacts(premise.relation, facts)] : [];
  return scope.problemOf(anyOf([goal, ...alternatives.map((right) => relation(goal.left, "=", right))]), {
    premises: premises.map((condition) => ({ condition })),
    conditions: [
      ...typeAssumptions([goal, ...premises], topic, scope.notation),
      ...conditions,
      ...(inner?.conditions ?? []),
    ],
  });
}

/** Facts about what stands on one side only come first, and of those the latest. Plain values go in together. */
function nextFacts(
  first: Expr,
  second: Expr,
  used: readonly Fact[],
  factAbout: (key: string) => Fact | undefined,
): Fact[] {
  const [left, right] = [factKeysIn(first), factKeysIn(second)];
  const known = [...new Set([...left, ...right])]
    .flatMap((key) => factAbout(key) ?? [])
    .filter((fact) => !used.some((other) => other.key === fact.key));
  const oneSided = known.filter(({ key }) => left.has(key) !== right.has(key));
  // A value put in on both sides would test an identity at one point only.
  const candidates = (
    oneSided.length > 0 ? oneSided : known.filter((fact) => !isValue(fact) || fact.target.kind !== "symbol")
  ).sort((a, b) => b.origin.order - a.origin.order);
  const formulas = candidates.filter((fact) => !isValue(fact));
  // A function or a whole quantity is more particular than a symbol in it, so it goes in before that changes.
  const isOutdated = (fact: Fact): boolean =>
    fact.target.kind === "power" &&
    candidates.some((other) => other.origin.order > fact.origin.order && unknownsOf(fact.target).has(other.key));
  const particular = candidates.find((fact) => fact.target.kind !== "symbol" && !isOutdated(fact));
  if (particular) return [particular];
  return candidates.length === 0 || isValue(candidates[0]) ? candidates.filter(isValue) : formulas.slice(0, 1);
}

/** Ever longer lists of facts that bring two expressions closer to having the same unknowns. */
export function* factLists(
  first: Expr,
  second: Expr,
  factAbout: (key: string) => Fact | undefined,
): Generator<readonly Fact[]> {
  let used: readonly Fact[] = [];
  let pair: Expr = { kind: "tuple", items: [first, second] };
  for (let round = 0; round < MOST_ROUNDS && pair.kind === "tuple"; round++) {
    const next = nextFacts(pair.items[0], pair.items[1], used, factAbout);
    const current: Expr = pair;
    const expanded: Expr | undefined =
      next.length > 0 ? ifPossible(() => next.reduce((expr: Expr, fact) => applyFact(expr, fact), current)) : undefined;
    if (!expanded) return;
    const earlier = used;
    used = [...used, ...next];
    pair = expanded;
    yield used;
    if (next.length === 1 && next[0].unworked) yield [...earlier, next[0].unworked];
  }
}

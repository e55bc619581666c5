// Works out derivatives, integrals, limits, sums and measures, as far as they can be.

import { relationsIn } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import { hasOperator } from "../../expr/kinds.ts";
import type { Condition } from "../../expr/tree.ts";
import { evaluateOperators } from "../calculus/operators.ts";
import type { Effort } from "../effort.ts";
import type { Step } from "../proof.ts";
import { type Knowledge, knowing, usableParts } from "./task.ts";

export interface Evaluated<T extends Knowledge> {
  readonly known: T;
  readonly goals: readonly Condition[];
  readonly steps: readonly Step[];
  /** Without these the goals or equations had no meaning, as where an integral diverges. */
  readonly required: readonly Condition[];
}

/** Remembers its results, so that what could not be evaluated is tried again only once it has changed. */
export class Evaluator {
  private readonly settled = new Set<Condition>();
  private readonly unfinished = new Set<Condition>();

  constructor(private readonly effort: Effort) {}

  /** Undefined where there is nothing to do. */
  evaluate<T extends Knowledge>(known: T, goals: readonly Condition[]): Evaluated<T> | undefined {
    const { equations, search } = known;
    const facts = search.algebra.facts.filter((fact) => this.isPending(fact));
    const pending = [...equations, ...goals].filter((condition) => this.isPending(condition));
    if (facts.length + pending.length === 0) return undefined;
    for (const condition of pending) this.unfinished.add(condition);
    const rest = search.within(search.region.without(facts));
    const given = [...equations, ...facts];
    const results = new Map(
      [...facts, ...pending].map((each) => [each, evaluateOperators(each, rest.algebra, this.effort, given)]),
    );
    const resultOf = (condition: Condition): Condition => (results.get(condition)?.expr ?? condition) as Condition;
    const requiredBy = (conditions: readonly Condition[]): Condition[] =>
      conditions.flatMap((each) => results.get(each)?.moves ?? []).flatMap((move) => move.conditions ?? []);

    for (const condition of pending) if (!hasOperator(resultOf(condition))) this.unfinished.delete(condition);
    const required = requiredBy(pending);
    const domain = domainOf([...results.keys()].map(resultOf));
    const learnt = usableParts([...given.map(resultOf), ...requiredBy(facts), ...required, ...domain]);
    const newGoals = goals.map(resultOf);
    for (const condition of [...learnt, ...newGoals]) {
      for (const part of [condition, ...relationsIn(condition)]) this.settled.add(part);
    }
    const steps = pending
      .flatMap((condition) => results.get(condition)?.moves ?? [])
      .map((each) => ({ move: each.move, statement: () => each.expr as Condition, conditions: each.conditions }));
    return { known: knowing({ ...known, equations: [], search: rest }, learnt), goals: newGoals, steps, required };
  }

  hasFailedOn(condition: Condition): boolean {
    return this.unfinished.has(condition);
  }

  private isPending(condition: Condition): boolean {
    if (this.settled.has(condition)) return false;
    if (hasOperator(condition)) return true;
    this.settled.add(condition);
    return false;
  }
}

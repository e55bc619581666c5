// Shows a goal in each branch of a move, and tells the steps that hold in them all.
import { symbol } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { sameTree } from "../../expr/key.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import { varies } from "../order/terms.ts";
import type { Step } from "../proof.ts";
import { enter, statementOf } from "./equations.ts";
import type { Branch, Move } from "./moves.ts";
import { showSubstituted } from "./substitution.ts";
import { type Argument, isEquation, type Show, type Task, tidyCondition, VACUOUS, withValue } from "./task.ts";

/** The symbols that the goal gives a formula for: alone on a side, or else on the left side only. */
export function subjectsOf(goal: Condition): Expr[] {
  return relationsIn(goal).flatMap(({ left, right }) => {
    const alone = [left, right].find((side) => side.kind === "symbol");
    const onLeftOnly = [...freeSymbols(left)].filter((name) => !dependsOn(right, name));
    return alone ? [alone] : onLeftOnly.length === 1 ? [symbol(onLeftOnly[0])] : [];
  });
}

function showBranch(task: Task, branch: Branch, show: Show): Argument | undefined {
  const { known, solution } = enter(task, branch);
  if (!known) return VACUOUS;
  if (!solution) return show(known);
  const argument = showSubstituted(task, { ...known, goal: withValue(task.goal, solution) }, show);
  // Once the subject is known, all that is left is to see that it is written another way.
  const isSubject = subjectsOf(task.goal).some((subject) => sameTree(subject, solution.unknown));
  const isDone = isSubject && task.equations.length === 0 && relationsIn(task.goal).every(isEquation);
  return argument && isDone ? { ...argument, steps: [{ move: "rearrange", statement: () => task.goal }] } : argument;
}

/** Steps inside a branch are true in the whole context only where every other branch is impossible. */
export function showBranches(task: Task, { name, branches, isolation }: Move, show: Show): Argument | undefined {
  const live: { branch: Branch; steps: readonly Step[] }[] = [];
  for (const branch of branches) {
    const argument = showBranch({ ...task, isCase: task.isCase || branches.length > 1 }, branch, show);
    if (!argument) return undefined;
    if (!argument.isVacuous) live.push({ branch, steps: argument.steps });
  }
  if (live.length === 0) return VACUOUS;
  const stepTo = (move: string, among: readonly Branch[]): Step => ({
    move,
    statement: () => statementOf(among, task.search),
    get conditions(): Condition[] {
      const guards = among.length === 1 ? (among[0].guards ?? []) : [];
      return guards.filter(varies).map((guard) => tidyCondition(guard, task.search));
    },
  });
  const isolating = isolation ? [{ move: "isolate", statement: () => tidyCondition(isolation, task.search) }] : [];
  const steps = [...isolating, stepTo(name, branches)];
  const open = live.map(({ branch }) => branch);
  if (open.length < branches.length) steps.push(stepTo("drop what the conditions rule out", open));
  const ending = live.length === 1 ? live[0].steps : [{ move: "check each case", statement: () => task.goal }];
  return { steps: [...steps, ...ending] };
}

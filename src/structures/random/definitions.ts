// A premise such as `Y = 2X` holds at every outcome, which a moment of `Y` can use only once it is put in.
import { isMoment } from "../../expr/kinds.ts";
import { expressionsOf, type Problem, rewriteProblem } from "../../expr/problem.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, SymbolNode } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";

/** Where the name has no law of its own and a moment uses it. */
function definitionIn(condition: Condition, problem: Problem): [name: string, value: Expr] | undefined {
  if (condition.kind !== "relation" || condition.operator !== "=" || condition.tolerance) return undefined;
  const { left, right } = condition;
  const isDefined = (side: Expr, value: Expr): side is SymbolNode => {
    if (side.kind !== "symbol" || dependsOn(value, side.name)) return false;
    const type = problem.types.get(side.name);
    const isUse = (node: Expr): boolean => isMoment(node) && dependsOn(node, side.name);
    return (
      !(type?.kind === "random" && type.distribution) && expressionsOf(problem).some((part) => someNode(part, isUse))
    );
  };
  if (isDefined(left, right)) return [left.name, right];
  return isDefined(right, left) ? [right.name, left] : undefined;
}

/** A definition stays, unchanged, only where a type still speaks of its name. */
export function withDefinitionsPutIn(problem: Problem, kept: readonly Condition[] = []): Problem {
  for (const condition of [...problem.premises, ...problem.assumptions]) {
    const definition = kept.includes(condition) ? undefined : definitionIn(condition, problem);
    if (!definition) continue;
    const [name, value] = definition;
    const isTyped = [...problem.types].some(
      ([other, type]) =>
        other === name || (type.kind === "random" && type.distribution && dependsOn(type.distribution, name)),
    );
    const others = (all: readonly Condition[]): Condition[] => all.filter((each) => isTyped || each !== condition);
    const rest = { ...problem, premises: others(problem.premises), assumptions: others(problem.assumptions) };
    const used = [...kept, condition];
    return withDefinitionsPutIn(
      rewriteProblem(rest, (part) => (used.includes(part) ? part : substituteOne(part, name, value))),
      used,
    );
  }
  return problem;
}

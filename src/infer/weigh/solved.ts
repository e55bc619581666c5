// An equation that the text goes on to solve is a condition, however like an identity it looks.

import { linksOf, relationOf } from "../../claims/link.ts";
import { Reader } from "../../claims/reader.ts";
import type { RelationNode } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import { holds } from "../../judge/judgement.ts";
import { ifPossible } from "../../support/errors.ts";
import { pose } from "../setting.ts";
import type { Failure, Step } from "../step.ts";

/** Whether it holds at the value that its formula, or the conclusion drawn from that, ends by giving a symbol. */
export function isSolvedAfterwards(step: Step, { goal, setting }: Failure): boolean {
  if (setting.premise) return false;
  return step.surroundings.withConclusion.some(({ block, macros, scope }) => {
    const last = block.kind === "formula" ? new Reader(scope, macros).formula(block.content).at(-1) : undefined;
    const links = last && last.joint !== "proviso" ? linksOf([last]) : [];
    const solution =
      links.length > 0
        ? ifPossible(() => relationOf({ ...links[0], right: links[links.length - 1].right }))
        : undefined;
    if (solution?.operator !== "=" || solution.left.kind !== "symbol" || links[0].span.start <= step.link.span.start)
      return false;
    const { name } = solution.left;
    if (!dependsOn(goal, name) || dependsOn(solution.right, name)) return false;
    const problem = ifPossible(() =>
      pose(substituteOne<RelationNode>(goal, name, solution.right), { facts: [] }, step),
    );
    return problem !== undefined && holds(step.judge(problem));
  });
}

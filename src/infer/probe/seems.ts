import type { RelationNode } from "../../expr/tree.ts";
import { ifPossible } from "../../support/errors.ts";
import { pose, type Setting, type Stage } from "../setting.ts";
import { Probe } from "./probe.ts";

/** Enough to stay quiet about a link, though not to call it true. */
export function seemsToHold(link: RelationNode, setting: Setting, stage: Stage): boolean {
  const problem = ifPossible(() => pose(link, setting, stage));
  return problem !== undefined && Probe.of(problem)?.outlook() === "agrees";
}

// A wrong sign under an integral or sum often makes it diverge, so that the sides have no values to compare.

import { infiniteSign, ZERO } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import { ifPossible } from "../support/errors.ts";
import { Probe } from "./probe/probe.ts";
import { factLists, pose, type Setting, withFacts } from "./setting.ts";
import { haveSameUnknowns } from "./shapes.ts";
import type { Outcome, Step } from "./step.ts";
import { insides } from "./termwise.ts";
import { Case } from "./weigh/case.ts";
import { doubtAbout } from "./weigh/doubts.ts";

const NOTE = "taken for a claim because one changed sign would make those agree";

/** A symmetry can make two integrals equal although their integrands are not, but then both have values or neither. */
function lacksValue(whole: Problem): boolean {
  const probe = Probe.of(whole);
  const isSeries = someNode(whole.goal, (node) => node.kind === "series" && infiniteSign(node.range?.to ?? ZERO) > 0);
  return isSeries ? (probe?.outlook() ?? "unknown") === "unknown" : probe?.isLopsided() === true;
}

function refutedInside(step: Step, facts: Setting["facts"]): Outcome | undefined {
  const goal = insides(withFacts(step.reading, facts))?.goal;
  if (!goal || !haveSameUnknowns(goal)) return undefined;
  const setting = { facts, isInside: true };
  const problem = pose(step.reading, setting, step);
  if (Probe.of(problem)?.outlook() !== "differs") return undefined;
  const failure = { setting, problem, goal, isSeen: true };
  const inner = new Case({ ...step, reading: goal }, { ...failure, setting: { facts: [] } });
  if (!inner.isExplicit || !new Case(step, failure).hasSureFacts || inner.slip !== "sign") return undefined;
  if (!lacksValue(pose(step.reading, { facts }, step)) || doubtAbout(inner.step, inner.failure)) return undefined;
  const judgement = step.judge(problem);
  return judgement.verdict === "refuted" ? { judgement, setting, problem, notes: [NOTE] } : undefined;
}

/** For a link that was neither shown nor refuted as a whole. */
export function divergentSlip(step: Step): Outcome | undefined {
  const { reading, factAbout } = step;
  const isSaidToDiverge = step.link.chain.sides.some(({ expr }) => expr && infiniteSign(expr) !== 0);
  if (isSaidToDiverge || !insides(reading)) return undefined;
  return ifPossible(() => {
    const [facts] = factLists(reading.left, reading.right, factAbout);
    return refutedInside(step, []) ?? (facts && refutedInside(step, facts));
  });
}

// One typo in the middle of a chain breaks the links on both sides of it, but is one finding.
import { relation } from "../expr/build.ts";
import { holds, unchecked } from "../judge/judgement.ts";
import { holdsSomewhere } from "./narrow.ts";
import { search } from "./search.ts";
import { haveNestedUnknowns, haveSameUnknowns, isAbstract, isName } from "./shapes.ts";
import type { Outcome, Step } from "./step.ts";
import { doubtAbout } from "./weigh/doubts.ts";

const ECHO = "it starts from the side that is refuted just before it";

function isOpen({ judgement }: Outcome): boolean {
  return judgement.verdict === "refuted" || judgement.verdict === "unchecked";
}

/** The outcomes of two neighbouring links, if the side between them is the only thing wrong. */
export function blameMiddle(
  first: Step,
  second: Step,
  outcomes: readonly [Outcome, Outcome],
): [Outcome, Outcome] | undefined {
  if (!outcomes.every(isOpen) || first.reading.operator !== "=" || !/^(=|approx)$/.test(second.reading.operator))
    return undefined;
  if (isName(first.reading.right)) return undefined;
  const isFound = outcomes.some(({ judgement }) => judgement.verdict === "refuted");
  if (!isFound && (isName(first.reading.left) || !haveNestedUnknowns(first.reading))) return undefined;
  const bridge = search(relation(first.reading.left, second.reading.operator, second.reading.right), first).outcome;
  if (!bridge?.setting || !holds(bridge.judgement)) return undefined;
  const echo: Outcome = {
    judgement: unchecked(ECHO),
    notes: ["its right side agrees with the side before the refuted one"],
  };
  if (outcomes[0].judgement.verdict === "refuted") return [outcomes[0], echo];
  const { facts, premise } = bridge.setting;
  const failure = search(first.reading, first).failures.find(
    ({ setting, goal }) =>
      setting.premise === premise &&
      setting.facts.length === facts.length &&
      (isFound || (haveSameUnknowns(goal) && !isAbstract(goal) && !premise)),
  );
  const judgement =
    failure && !doubtAbout(first, failure) && !holdsSomewhere(failure, first)
      ? first.judge(failure.problem)
      : undefined;
  if (!failure || judgement?.verdict !== "refuted") return undefined;
  const notes = ["taken for a claim because the sides before and after its right side agree"];
  return [{ judgement, setting: failure.setting, problem: failure.problem, notes }, echo];
}

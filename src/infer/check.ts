// Decides what one readable link is, and has it judged if it is a claim.
import { isComparison } from "../expr/conditions.ts";
import { holds, unchecked } from "../judge/judgement.ts";
import { search } from "./search.ts";
import { ifPossible, pose } from "./setting.ts";
import { haveSameUnknowns, isAbstract, isName, unknownsOf } from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";
import { doubtAbout } from "./weigh/doubts.ts";
import { groundFor } from "./weigh/grounds.ts";

function quiet(reason: string, hint?: string): Outcome {
  return { judgement: unchecked(reason), hint };
}

function underOtherReadings(step: Step): Outcome | undefined {
  for (const { relation, variant } of step.otherReadings()) {
    const { outcome } = search(relation, step);
    if (outcome) return { ...outcome, variant };
  }
  return undefined;
}

function refutation(step: Step, failures: readonly Failure[]): Outcome | undefined {
  for (const failure of failures) {
    const ground = groundFor(step, failure);
    if (!ground) continue;
    const doubt = doubtAbout(step, failure);
    if (doubt) return quiet(doubt, "claim");
    const judgement = step.judge(failure.problem);
    const notes = judgement.verdict === "refuted" ? [`taken for a claim because ${ground}`] : [];
    return { judgement, setting: failure.setting, problem: failure.problem, notes };
  }
  return undefined;
}

function whyUnchecked(step: Step): Outcome {
  const { reading, index } = step;
  if (reading.operator === "approx" && !ifPossible(() => pose(reading, { facts: [] }, step)))
    return quiet("an approximation can be checked only against a printed number");
  if (isName(reading.left) || isName(reading.right)) return quiet("it reads as a definition", "from PREMISES");
  if (index === 0) return quiet("it reads as a condition, not as an identity", "claim, or from PREMISES");
  return quiet(
    haveSameUnknowns(reading) ? "it rests on something that is said elsewhere" : "its sides have different symbols",
    "let NAME = VALUE, or from PREMISES",
  );
}

function checkEquation(step: Step): Outcome {
  if (step.link.sign.marked === "definition" && [step.reading.left, step.reading.right].some(isName))
    return quiet("it is marked as a definition");
  const { outcome, failures, keepsSomeSolutions } = search(step.reading, step);
  if (outcome && holds(outcome.judgement)) return outcome;
  const other = failures.length > 0 || outcome?.problem ? underOtherReadings(step) : undefined;
  if (other && holds(other.judgement)) return other;
  if (keepsSomeSolutions) {
    const alone = failures.filter(({ setting }) => setting.facts.length === 0 && !setting.premise);
    return (
      outcome ??
      other ??
      refutation(step, alone) ??
      quiet("it keeps only some solutions of the equation before it", "from PREMISES if CONDITIONS")
    );
  }
  return outcome ?? other ?? refutation(step, failures) ?? whyUnchecked(step);
}

/** Most inequalities say where something holds. One is checked only where it could be true throughout. */
function checkInequality(step: Step): Outcome {
  const { reading } = step;
  const isConstraint =
    [reading.left, reading.right].some(isName) ||
    isAbstract(reading) ||
    (reading.operator === "!=" && unknownsOf(reading).size > 0);
  const { outcome, failures } = isConstraint
    ? { outcome: undefined, failures: [] }
    : search(reading, { ...step, factAbout: () => undefined });
  const isArithmetic = unknownsOf(reading).size === 0 && step.link.chain.signs.length > 1;
  return (
    outcome ??
    (isArithmetic ? refutation(step, failures) : undefined) ??
    quiet("it reads as a constraint", "claim if CONDITIONS")
  );
}

export function checkStep(step: Step): Outcome {
  const { operator } = step.reading;
  if (operator === "=" || operator === "approx") return checkEquation(step);
  return isComparison(operator) ? checkInequality(step) : quiet("it says what a symbol ranges over");
}

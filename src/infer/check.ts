// Decides what one readable link is, and has it judged if it is a claim.

import { showsImaginaryUnit } from "../claims/complex-notation.ts";
import { isComparison } from "../expr/conditions.ts";
import { unknownsOf } from "../expr/variables.ts";
import { holds, unchecked } from "../judge/judgement.ts";
import type { Token } from "../latex/token.ts";
import { ifPossible } from "../support/errors.ts";
import { divergentSlip } from "./divergent.ts";
import { holdsSomewhere, narrowed } from "./narrow.ts";
import { type Search, search } from "./search.ts";
import { pose } from "./setting.ts";
import { countLeaves, haveSameUnknowns, isAbstract, isName } from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";
import { Case } from "./weigh/case.ts";
import { doubtAbout } from "./weigh/doubts.ts";
import { groundFor } from "./weigh/grounds.ts";

/** A shorter link does not show which reading is meant. */
const LEAST_TELLING_SIZE = 8;
const ORDER_SYMBOLS: ReadonlySet<string> = new Set(["O", "o", "\\mathcal{O}", "\\mathcal{o}"]);

function quiet(reason: string, hint?: string): Outcome {
  return { judgement: unchecked(reason), hint };
}

/** Unless `mustHold`, a reading under which it holds in part, or fails as a claim, counts too. */
function underOtherReadings(step: Step, mustHold: boolean): Outcome | undefined {
  for (const { relation, variant } of step.otherReadings()) {
    const { outcome, fallback, failures } = search(relation, step);
    const isTelling = variant.isLikely && countLeaves(relation) >= LEAST_TELLING_SIZE;
    const failed = (): Outcome | undefined =>
      fallback?.() ?? (isTelling ? refutation({ ...step, reading: relation }, failures) : undefined);
    const found = outcome ?? (mustHold ? undefined : failed());
    if (found) return { ...found, variant };
  }
  return undefined;
}

function refutation(step: Step, failures: readonly Failure[]): Outcome | undefined {
  for (const failure of failures) {
    const ground = groundFor(step, failure);
    if (!ground) continue;
    const doubt = doubtAbout(step, failure);
    if (doubt) return quiet(doubt, "claim");
    if (holdsSomewhere(failure, step) && !new Case(step, failure).holdsOnlyByChance) return narrowed(failure, step);
    const judgement = failure.judgement ?? step.judge(failure.problem);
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

/** A row that keeps only some solutions of the one above it, as when a root is chosen or a factor cancelled. */
function partialConsequence(step: Step, partial: Failure): Outcome {
  const isNextRow =
    partial.setting.premise?.origin.order === step.origin.order - 1 && /^(row|implies)$/.test(step.joint);
  const outcome = isNextRow && step.alternatives.length === 0 ? narrowed(partial, step) : undefined;
  return outcome?.problem
    ? outcome
    : quiet("it keeps only some solutions of the equation before it", "from PREMISES if CONDITIONS");
}

function checkEquation(step: Step): Outcome {
  const { link, reading } = step;
  if (link.sign.marked === "definition" && (isName(reading.left) || isName(reading.right)))
    return quiet("it is marked as a definition");
  if (showsImaginaryUnit(reading) && step.otherReadings().some(({ variant }) => variant.isLikely))
    return underOtherReadings(step, false) ?? whyUnchecked(step);
  const { outcome: settled, fallback, failures, partial, sporadic } = search(reading, step);
  const outcome = settled ?? fallback?.();
  if (outcome && holds(outcome.judgement)) return outcome;
  const other = failures.length > 0 || outcome?.problem ? underOtherReadings(step, outcome !== undefined) : undefined;
  if (other && holds(other.judgement)) return other;
  const suspects = partial
    ? failures.filter(({ setting }) => setting.facts.length === 0 && !setting.premise)
    : failures;
  const found =
    outcome ??
    other ??
    refutation(step, suspects) ??
    (partial ? partialConsequence(step, partial) : whyUnchecked(step));
  if (!/^(unchecked|undecided)$/.test(found.judgement.verdict)) return found;
  return (
    (sporadic && new Case(step, sporadic).holdsOnlyByChance ? refutation(step, [sporadic]) : undefined) ??
    divergentSlip(step) ??
    found
  );
}

/** Most inequalities say where something holds. One is checked only where it could be true throughout. */
function checkInequality(step: Step): Outcome {
  const { reading } = step;
  const isConstraint =
    [reading.left, reading.right].some(isName) ||
    isAbstract(reading) ||
    (reading.operator === "!=" && unknownsOf(reading).size > 0);
  const { outcome, fallback, failures }: Search = isConstraint
    ? { failures: [] }
    : search(reading, { ...step, factAbout: () => undefined });
  const isArithmetic = unknownsOf(reading).size === 0 && step.link.chain.signs.length > 1;
  return (
    outcome ??
    fallback?.() ??
    (isArithmetic ? refutation(step, failures) : undefined) ??
    quiet("it reads as a constraint", "claim if CONDITIONS")
  );
}

/** `O(x^2)` stands for another quantity wherever it is written. */
function hasOrderTerm(tokens: readonly Token[]): boolean {
  return tokens.some((token, index) =>
    token.items ? hasOrderTerm(token.items) : ORDER_SYMBOLS.has(token.text) && tokens[index + 1]?.kind === "group",
  );
}

export function checkStep(step: Step): Outcome {
  const { operator } = step.reading;
  if (hasOrderTerm(step.link.left.tokens) || hasOrderTerm(step.link.right.tokens))
    return quiet("it has a term that is known only by its order");
  if (operator === "=" || operator === "approx") return checkEquation(step);
  return isComparison(operator) ? checkInequality(step) : quiet("it says what a symbol ranges over");
}

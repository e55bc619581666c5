// Signs that a link was held against the wrong one of several similar equations.

import { relation } from "../../expr/build.ts";
import { hasOperator } from "../../expr/kinds.ts";
import { seemsToHold } from "../probe/seems.ts";
import { hasArrays, haveSameUnknowns } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { Case } from "./case.ts";

/** The lower half of a circle, or the motion of a second body, is one sign away from the first. */
export function mayBeCounterpart(step: Step, failure: Failure): boolean {
  const { index, origin, surroundings } = step;
  const { setting } = failure;
  const sources = setting.premise ? [setting.premise] : setting.facts;
  return (
    index === 0 &&
    sources.length > 0 &&
    sources.every((source) => source.origin.formula < origin.formula) &&
    surroundings.turnsToAnother &&
    !new Case(step, failure).differentiatesDefinition
  );
}

/** Two equations in the same symbols are often two curves, cases or laws, unless words say that one comes from the other. */
export function mayBeSibling(step: Step, failure: Failure): boolean {
  const { reading, surroundings, origin, joint } = step;
  const { sole: source, isLater, differentiatesDefinition } = new Case(step, failure);
  if (!source || isLater || differentiatesDefinition || joint === "implies") return false;
  const isPutToUse = hasArrays(failure.problem) || failure.setting.facts.some(({ parameters }) => parameters);
  const isAlike =
    !isPutToUse &&
    haveSameUnknowns(relation(source.relation, "=", reading)) &&
    hasOperator(source.relation) === hasOperator(reading);
  const distance = origin.formula - source.origin.formula;
  return (
    isAlike &&
    ((distance > 0 && surroundings.isAnnounced) ||
      surroundings.changesSituationWithin(distance) ||
      surroundings.isListedWithin(distance))
  );
}

/** A function that is given piece by piece has several definitions, and the latest need not be the one that is meant. */
export function holdsWithFormerValue(step: Step, { setting }: Failure): boolean {
  return setting.facts.some((fact, position) =>
    fact.formerValues?.some((value) => {
      const facts = setting.facts.with(position, { ...fact, value });
      return seemsToHold(step.reading, { ...setting, facts }, step);
    }),
  );
}

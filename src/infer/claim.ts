// What is reported of an inferred link.

import type { Claim } from "../claims/claim.ts";
import { printLatex } from "../latex/print.ts";
import { ifPossible } from "../support/errors.ts";
import type { Formula } from "./readings.ts";
import { pose, type Setting } from "./setting.ts";
import type { Outcome, Step } from "./step.ts";

function notesOn({
  facts,
  premise,
  conditions,
  upToConstantIn,
  isTermwise,
  isInside,
  alternatives,
}: Setting): string[] {
  const used = facts.map((fact) => printLatex(fact.target));
  return [
    ...(used.length > 0 ? [`with what the text says of ${used.join(", ")}`] : []),
    ...(premise ? [`as a consequence of ${printLatex(premise.relation)}`] : []),
    ...(conditions
      ? [`for ${conditions.map((condition) => printLatex(condition)).join(", ")}, as the text says nearby`]
      : []),
    ...(alternatives?.length ? ["as one of the solutions that are listed"] : []),
    ...(isTermwise ? ["term by term"] : []),
    ...(isInside ? ["no value was found for a side, so the values shown are those under the integrals or sums"] : []),
    ...(upToConstantIn ? ["up to a constant"] : []),
  ];
}

export function claimOf(formula: Formula, position: number, step: Step | undefined, outcome: Outcome): Claim {
  const { span, sign } = formula.links[position];
  const { judgement, setting, problem, variant, hint } = outcome;
  const origins = [...(setting?.facts ?? []), ...(setting?.premise ? [setting.premise] : [])].map(
    ({ origin }) => origin,
  );
  const labels = [...new Set([...formula.passage.labels, ...sign.labels])];
  const cites = new Set([
    ...sign.cites,
    ...origins.flatMap((origin) => origin.labels),
    ...(step?.index === 0 ? step.surroundings.citedLabels.filter((label) => step.memory.cited(label)) : []),
  ]);
  return {
    span,
    sign: sign.span,
    text: formula.block.content.within(span).text,
    declared: false,
    judgement,
    reading: step?.reading,
    problem,
    reread:
      step &&
      setting &&
      ((edit) => {
        const link = formula.reread(position, edit, variant);
        return link && ifPossible(() => pose(link, setting, step));
      }),
    labels,
    cites: [...cites].filter((label) => !labels.includes(label)),
    notes: [...(variant ? [variant.note] : []), ...(setting ? notesOn(setting) : []), ...(outcome.notes ?? [])],
    hint,
  };
}

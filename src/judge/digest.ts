// A judgement keeps its whole working alive, so what is remembered of it is only what every report needs.
import type { Step } from "../exact/proof.ts";
import type { Agreement, Counterexample } from "../numeric/evidence.ts";
import type { Judge, Judgement } from "./judgement.ts";

/** Rebuilds the judgement. `again` decides its problem anew, and is called only if the working is asked for. */
export type Digest = (again: () => Judgement) => Judgement;

/** The same problem always gets the same verdict. */
function repeated<V extends Judgement["verdict"]>(again: () => Judgement): Extract<Judgement, { verdict: V }> {
  return again() as Extract<Judgement, { verdict: V }>;
}

function digestOfAgreement({ points, digits }: Agreement): (again: () => Judgement) => Agreement {
  return (again) => ({ points, digits, samples: () => repeated<"confirmed">(again).agreement.samples() });
}

function stepOf(move: string, full: () => Step): Step {
  return {
    move,
    statement: () => full().statement(),
    get conditions(): Step["conditions"] {
      return full().conditions;
    },
  };
}

function digestOfProof({ proof: { steps, conditions }, agreement }: Extract<Judgement, { verdict: "proved" }>): Digest {
  const moves = steps.map(({ move }) => move);
  const agreed = agreement && digestOfAgreement(agreement);
  return (again) => ({
    verdict: "proved",
    proof: {
      conditions,
      steps: moves.map((move, index) => stepOf(move, () => repeated<"proved">(again).proof.steps[index])),
    },
    agreement: agreed?.(again),
  });
}

function digestOfConfirmation(agreement: Agreement): Digest {
  const agreed = digestOfAgreement(agreement);
  return (again) => ({ verdict: "confirmed", agreement: agreed(again) });
}

const DIGEST_OF_REFUTATION: Digest = (again) => ({
  verdict: "refuted",
  get counterexample(): Counterexample {
    return repeated<"refuted">(again).counterexample;
  },
});

function constantly(judgement: Judgement): Digest {
  return () => judgement;
}

export function digestOf(judgement: Judgement): Digest {
  if (judgement.verdict === "proved") return digestOfProof(judgement);
  if (judgement.verdict === "confirmed") return digestOfConfirmation(judgement.agreement);
  return judgement.verdict === "refuted" ? DIGEST_OF_REFUTATION : constantly(judgement);
}

/** For a caller that keeps thousands of proofs and will not show their working. */
export function withoutWorking(judge: Judge): Judge {
  return (problem) => {
    const judgement = judge(problem);
    return judgement.verdict === "proved" ? digestOfProof(judgement)(() => judge(problem)) : judgement;
  };
}

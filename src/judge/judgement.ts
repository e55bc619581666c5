import type { Proof } from "../exact/proof.ts";
import type { Problem } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import type { Agreement, Counterexample } from "../numeric/evidence.ts";

export type Judgement =
  /** Only an expression too wild to evaluate has no agreement. */
  | { readonly verdict: "proved"; readonly proof: Proof; readonly agreement?: Agreement }
  | { readonly verdict: "confirmed"; readonly agreement: Agreement; readonly note?: string }
  | { readonly verdict: "refuted"; readonly counterexample: Counterexample }
  | { readonly verdict: "conditional"; readonly counterexample: Counterexample; readonly holdsIf: Condition }
  /** A disagreement between the routes is a fault of stepcheck's own. */
  | { readonly verdict: "undecided"; readonly reason: string; readonly disagreement?: true }
  | { readonly verdict: "unchecked"; readonly reason: string };

export type Verdict = Judgement["verdict"];

export type Judge = (problem: Problem) => Judgement;

export function holds({ verdict }: Judgement): boolean {
  return verdict === "proved" || verdict === "confirmed";
}

export function unchecked(reason: string): Judgement {
  return { verdict: "unchecked", reason };
}

export function undecided(reason: string): Judgement {
  return { verdict: "undecided", reason };
}

/** A claim is no surer than the solution that it uses. */
export function restingOnUnproved(judgement: Judgement): Judgement {
  if (judgement.verdict !== "proved") return judgement;
  const note = "it uses a solution that is confirmed but not proved";
  return judgement.agreement ? { verdict: "confirmed", agreement: judgement.agreement, note } : undecided(note);
}

import type { Condition } from "../expr/tree.ts";

/** One named move that a proof really took. */
export interface Step {
  /** A short imperative for a learner: "clear denominators", "take the limit". */
  readonly move: string;
  /** The claim after the move, itself true in the problem's context. Most runs never show it, so it is made late. */
  readonly statement: () => Condition;
  /** The guards that were shown for this move. */
  readonly conditions?: readonly Condition[];
}

export interface Proof {
  readonly steps: readonly Step[];
  /** Where the claim has a meaning: denominators, domains, convergence. Trial repairs never ask. */
  readonly conditions: () => readonly Condition[];
}

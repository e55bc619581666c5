/** A quick proof starts no library and makes no long search. */
export type Effort = "quick" | "thorough";

interface Limits {
  /** For the whole proof, in the units of its budget. */
  readonly work: number;
  /** For what follows once the operators are evaluated and the goal has not proved plain. */
  readonly searchWork: number;
  /** How many methods for inequalities may build on each other. */
  readonly depth: number;
}

export const LIMITS: Record<Effort, Limits> = {
  quick: { work: 200_000, searchWork: 15_000, depth: 4 },
  thorough: { work: 1_000_000, searchWork: 300_000, depth: 5 },
};

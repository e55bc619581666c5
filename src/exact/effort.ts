/** A quick proof starts no library and makes no deep search. */
export type Effort = "quick" | "thorough";

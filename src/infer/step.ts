import type { Link } from "../claims/link.ts";
import type { Scope } from "../claims/scope.ts";
import type { Problem } from "../expr/problem.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import type { Judge, Judgement } from "../judge/judgement.ts";
import type { Joint } from "../latex/formula.ts";
import type { Token } from "../latex/token.ts";
import type { Fact, Origin } from "./context/facts.ts";
import type { Equation, Memory } from "./context/memory.ts";
import type { Surroundings } from "./context/prose.ts";
import type { Setting, Stage } from "./setting.ts";

/** A readable link, with all that bears on whether it is a claim. */
export interface Step extends Stage {
  readonly link: Link;
  /** Its place in its chain, from 0. */
  readonly index: number;
  readonly reading: RelationNode;
  /** What else its notation could mean. */
  readonly otherReadings: () => readonly Reading[];
  /** What joins its statement to the one before. */
  readonly joint: Joint;
  /** The last chain of its formula gives a symbol a value. */
  readonly endsSolved: boolean;
  /** The other values that are listed for its left side. */
  readonly alternatives: readonly Expr[];
  readonly origin: Origin;

  readonly memory: Memory;
  readonly surroundings: Surroundings;
  readonly factAbout: (key: string) => Fact | undefined;
  /** The equations that it may be solving, the likeliest first. */
  readonly equations: readonly Equation[];
  readonly judge: Judge;
}

export interface Reading {
  readonly relation: RelationNode;
  readonly variant: Variant;
}

/** A departure from the usual notation, with the note that tells the author of it. */
export interface Variant {
  readonly note: string;
  /** It is as good a guess as the usual one, so an error under it counts. */
  readonly isLikely?: boolean;
  /** It may hold of one side alone. */
  readonly isBySide?: boolean;
  /** For what no notation can say, such as that `j` stands for `i`. */
  readonly retype?: (tokens: readonly Token[]) => Token[];
  readonly change: (notation: Scope["notation"]) => Scope["notation"];
}

/** One way of meaning a link, under which it fails wherever it was tried. */
export interface Failure {
  readonly setting: Setting;
  readonly problem: Problem;
  /** The link with the setting's facts put in. */
  readonly goal: RelationNode;
  /** The probe saw it fail at each of its points; otherwise the judge found one. */
  readonly isSeen: boolean;
  /** Where the judge has been asked already. */
  readonly judgement?: Judgement;
}

export interface Outcome {
  readonly judgement: Judgement;
  readonly setting?: Setting;
  readonly problem?: Problem;
  readonly variant?: Variant;
  readonly notes?: readonly string[];
  readonly hint?: string;
}

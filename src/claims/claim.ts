import type { Problem } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import type { Judgement } from "../judge/judgement.ts";
import type { Edit, Span } from "../support/source.ts";
import type { Directive } from "./directive.ts";
import type { Scope } from "./scope.ts";

/** One link of a formula, or one `check` or `solve`, with what came of it. */
export interface Claim {
  /** Covers both sides; for a directive, its place. */
  readonly span: Span;
  readonly sign?: Span;
  /** As typed, without a notebook's escapes. */
  readonly text: string;
  readonly declared: boolean;
  /** The `check` or `solve` that states it. */
  readonly directive?: Directive;
  /** `wrong` must be refuted; `exempt` (from `given` and `skip`) never fails a run. */
  readonly expectation?: "wrong" | "exempt";
  readonly judgement: Judgement;
  /** The link as it was read, before definitions were expanded. */
  readonly reading?: Condition;
  /** Of a declared claim: where its names are defined. */
  readonly scope?: Scope;
  /** What the judge was asked. */
  readonly problem?: Problem;
  /** The same question with an edit made to the text, so that a repair is checked as it would be typed. */
  readonly reread?: (edit: Edit) => Problem | undefined;
  /** The labels of its formula, and of the formulas that it rests on. */
  readonly labels: readonly string[];
  readonly cites: readonly string[];
  readonly notes?: readonly string[];
  /** For an unchecked link: the directive that would make it checkable. */
  readonly hint?: string;
}

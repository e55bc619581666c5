import type { Problem } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import type { Scope } from "./scope.ts";

export interface Refutation {
  readonly reading: Condition;
  readonly problem: Problem;
  readonly scope: Scope;
  /** The whole formula. */
  readonly source: string;
  /** Its premises, if any, stand before an arrow in that formula. */
  readonly isImplied: boolean;
}

export type Doubt = (refutation: Refutation) => string | undefined;

export function nameOf(node: Expr): string {
  return node.kind === "symbol" || node.kind === "apply" || node.kind === "indexed" ? node.name : "";
}

import type { Block } from "../document/model.ts";
import type { Macros } from "../latex/macros.ts";
import type { Formulas } from "./premises.ts";
import type { Scope } from "./scope.ts";

/** A block of a document, with what the directives before it have put in force. */
export interface Passage {
  readonly block: Block;
  /** Its place among the document's blocks. */
  readonly position: number;
  readonly scope: Scope;
  readonly macros: Macros;
  /** A formula whose links all have directives, so that none is left to inference. */
  readonly declared: boolean;
  /** A formula's labels, with those given by `name`. */
  readonly labels: readonly string[];
  readonly formulas: Formulas;
}

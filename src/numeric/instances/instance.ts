import type { Condition } from "../../expr/tree.ts";

/** A problem in real and integer variables alone: one concrete case of the problem that was posed. */
export interface Instance {
  readonly goal: Condition;
  /** The assumptions and the premises. */
  readonly context: readonly Condition[];
  readonly integers: ReadonlySet<string>;
  /** What was chosen for unknown functions and for the sizes of data. */
  readonly choices: () => Readonly<Record<string, string>>;
  /** Why a failure here need not be a failure of what the author meant. */
  readonly cannotRefute?: string;
  /** Why agreement on a few such cases is not enough. */
  readonly cannotConfirm?: string;
}

export function mapConditions(instance: Instance, rewrite: (condition: Condition) => Condition): Instance {
  return { ...instance, goal: rewrite(instance.goal), context: instance.context.map(rewrite) };
}

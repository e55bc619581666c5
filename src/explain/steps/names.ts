import { lowerCondition } from "../../claims/lower.ts";
import type { Scope } from "../../claims/scope.ts";
import { relation, symbol } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { mapChildren, nodesOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { GaveUp, InputError } from "../../support/errors.ts";

/** Definitions that are better read by their name: `A_1`, not the area of a set written out. */
const UNWIELDY: ReadonlySet<string> = new Set(["measure", "integral", "extremum"]);

function meaningOf(name: string, scope: Scope): Expr | undefined {
  try {
    const lowered = lowerCondition(scope.expand(relation(symbol(name), "=", symbol(name))));
    return lowered.kind === "relation" ? lowered.left : undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof GaveUp) return undefined;
    throw error;
  }
}

function namesIn(expr: Expr): string[] {
  return nodesOf(expr).flatMap((node) => (node.kind === "symbol" || node.kind === "apply" ? [node.name] : []));
}

/** The author's names for parts of a claim, so that they can be put back after the proof has expanded them. */
export class Names {
  private readonly byKey = new Map<string, string>();

  constructor(reading: Expr | undefined, scope: Scope | undefined) {
    if (!reading || !scope) return;
    // A set visits what is added to it meanwhile.
    const names = new Set(namesIn(reading));
    for (const name of names) {
      const { body, parameters } = scope.definitionOf(name) ?? {};
      if (!body) continue;
      for (const inner of namesIn(body)) names.add(inner);
      const meaning = !parameters && UNWIELDY.has(body.kind) ? meaningOf(name, scope) : undefined;
      if (meaning) this.byKey.set(keyOf(meaning), name);
    }
  }

  nameOf(expr: Expr): string | undefined {
    return UNWIELDY.has(expr.kind) ? this.byKey.get(keyOf(expr)) : undefined;
  }

  restored<T extends Expr>(expr: T): T {
    const name = this.nameOf(expr);
    return name ? (symbol(name) as T) : mapChildren(expr, (child) => this.restored(child));
  }
}

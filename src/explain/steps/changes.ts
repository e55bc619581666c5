import { isCondition } from "../../expr/conditions.ts";
import { keyOf, sameTree } from "../../expr/key.ts";
import { boundBy, childrenOf, mapChildren } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";

/** Offsets into a text; the end is exclusive. */
export type TextRange = readonly [start: number, end: number];

const OPEN = "\u0001";
const CLOSE = "\u0002";

function withoutChildren(expr: Expr): Expr {
  return mapChildren(expr, () => ({ kind: "constant", name: "e" }));
}

/** For each child of `after`, the child of `before` that it came from, if that can be told. */
function origins(before: Expr, after: Expr): readonly (Expr | undefined)[] | undefined {
  const [old, fresh] = [childrenOf(before), childrenOf(after)];
  if (before.kind !== after.kind) return undefined;
  if (after.kind !== "add" && after.kind !== "multiply") {
    return sameTree(withoutChildren(before), withoutChildren(after)) ? old : undefined;
  }
  const [oldKeys, freshKeys] = [new Set(old.map(keyOf)), new Set(fresh.map(keyOf))];
  const gone = old.filter((child) => !freshKeys.has(keyOf(child)));
  const arrivals = fresh.filter((child) => !oldKeys.has(keyOf(child))).length;
  if (arrivals === 0) return undefined;
  const sole = gone.length === 1 && arrivals === 1 ? gone[0] : undefined;
  return fresh.map((child) => (oldKeys.has(keyOf(child)) ? child : sole));
}

/** `after`, with each changed part replaced by a copy that is in `changed`: nodes are shared, so copies tell them apart. */
function markChanges(before: Expr | undefined, after: Expr, changed: Set<Expr>): Expr {
  if (before && sameTree(before, after)) return after;
  const sources = before && origins(before, after);
  if (sources) {
    let position = 0;
    const marked = mapChildren(after, (child) => markChanges(sources[position++], child, changed));
    if (after.kind === "relation" || !childrenOf(marked).every((child) => changed.has(child))) return marked;
  }
  const copy = { ...after };
  changed.add(copy);
  return copy;
}

/** `after` in LaTeX, with the ranges in which it differs from `before`. */
export function printChanges(before: Expr, after: Expr): { latex: string; changed: TextRange[] } {
  const parts = new Set<Expr>();
  const printed = printLatex(markChanges(before, after, parts), (node, text) =>
    parts.has(node) ? OPEN + text + CLOSE : text,
  );
  const [opening, ...pieces] = printed.split(OPEN);
  let latex = opening;
  const changed = pieces.map((piece): TextRange => {
    const start = latex.length;
    latex += piece.replace(CLOSE, "");
    return [start, start + piece.indexOf(CLOSE)];
  });
  return { latex, changed };
}

type Replacement = readonly [old: Expr, fresh: Expr];

/** The smallest part of `before` whose replacement gives `after`, and that is a number by itself. */
export function replacedPart(before: Expr, after: Expr, bound: readonly string[] = []): Replacement | undefined {
  const fresh = childrenOf(after);
  const [only, other] = sameTree(withoutChildren(before), withoutChildren(after))
    ? childrenOf(before).flatMap((old, index): Replacement[] =>
        sameTree(old, fresh[index]) ? [] : [[old, fresh[index]]],
      )
    : [];
  const inner = only && !other ? replacedPart(...only, [...bound, ...boundBy(before)]) : undefined;
  const isNumber = !isCondition(before) && before.kind !== "set" && !bound.some((name) => dependsOn(before, name));
  return inner ?? (isNumber ? [before, after] : undefined);
}

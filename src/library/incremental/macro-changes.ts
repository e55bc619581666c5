import { defineMacros, type Macros, NO_MACROS } from "../../latex/macros.ts";
import { expandMacros } from "../../latex/tokenize.ts";
import { ifPossible } from "../../support/errors.ts";
import { Excerpt } from "../../support/excerpt.ts";
import type { Alignment } from "./changes.ts";
import { definesMacros } from "./dependencies.ts";
import type { Survey } from "./survey.ts";

function definitionsBefore({ ties }: Survey, end: number): string[] {
  return ties.slice(0, end).flatMap(({ macros }) => macros);
}

function expandsAlike(content: Excerpt, tables: readonly Macros[]): boolean {
  if (!/[\\\x80-\uFFFF]/.test(content.text)) return true;
  const [first, second] = tables.map((macros) => ifPossible(() => expandMacros(content, macros)));
  if (!first || first.length !== second?.length) return false;
  return first.every(({ text, span }, index) => {
    const other = second[index];
    return text === other.text && span.start === other.span.start && span.end === other.span.end;
  });
}

/** The episodes after an edit in which something expands otherwise than it did. */
export function changedByMacros(
  old: Survey,
  now: Survey,
  { resumesAt }: Alignment,
  outer: readonly Excerpt[],
): number[] {
  const lists = [definitionsBefore(old, resumesAt.old), definitionsBefore(now, resumesAt.now)];
  if (lists[0].join("\0") === lists[1].join("\0")) return [];
  let tables = lists.map((texts) =>
    [...outer, ...texts.map((text) => Excerpt.detached(text))].reduce(
      (known, content) => defineMacros(content, known),
      NO_MACROS,
    ),
  );
  const changed = new Set<number>();
  for (let index = resumesAt.now; index < now.ties.length; index++) {
    for (const block of now.episodes.all[index].blocks) {
      if (!("content" in block) || block.kind === "prose") continue;
      if (definesMacros(block)) tables = tables.map((known) => defineMacros(block.content, known));
      if (block.kind !== "macros" && !changed.has(index) && !expandsAlike(block.content, tables)) changed.add(index);
    }
  }
  return [...changed];
}

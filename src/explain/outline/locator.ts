import type { Passage } from "../../claims/passage.ts";
import type { SourceFile, Span } from "../../support/source.ts";

interface Entry {
  readonly span: Span;
  readonly passage: Passage;
}

/** Finds the formula or directive in which a span starts. */
export class Locator {
  private readonly byFile = new Map<SourceFile, Entry[]>();

  constructor(passages: readonly Passage[]) {
    for (const passage of passages) {
      const { block } = passage;
      if (block.kind !== "formula" && block.kind !== "directive") continue;
      const span = block.kind === "formula" ? block.span : block.content.span;
      const entries = this.byFile.get(span.file) ?? [];
      entries.push({ span, passage });
      this.byFile.set(span.file, entries);
    }
    for (const entries of this.byFile.values()) entries.sort((first, second) => first.span.start - second.span.start);
  }

  passageAt({ file, start }: Span): Passage | undefined {
    const entries = this.byFile.get(file) ?? [];
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (entries[middle].span.start <= start) low = middle + 1;
      else high = middle;
    }
    // A directive may stand in a comment inside a formula, so the nearest entry need not be the one.
    for (let index = low - 1; index >= 0; index--) {
      if (start <= entries[index].span.end) return entries[index].passage;
      if (entries[index].passage.block.kind === "formula") break;
    }
    return undefined;
  }
}

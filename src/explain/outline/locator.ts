import type { Passage } from "../../claims/passage.ts";
import { append, countLeading } from "../../support/collections.ts";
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
      append(this.byFile, span.file, { span, passage });
    }
    for (const entries of this.byFile.values()) entries.sort((first, second) => first.span.start - second.span.start);
  }

  passageAt({ file, start }: Span): Passage | undefined {
    const entries = this.byFile.get(file) ?? [];
    const started = countLeading(entries.length, (index) => entries[index].span.start <= start);
    // A directive may stand in a comment inside a formula, so the nearest entry need not be the one.
    for (let index = started - 1; index >= 0; index--) {
      if (start <= entries[index].span.end) return entries[index].passage;
      if (entries[index].passage.block.kind === "formula") break;
    }
    return undefined;
  }
}

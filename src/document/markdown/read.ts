import type { Excerpt } from "../../support/excerpt.ts";
import { withLineFeeds } from "../margins.ts";
import { type Contents, Scanner } from "../scanner.ts";
import { takeColonFence, takeFence } from "./fences.ts";
import { afterFrontMatter } from "./front-matter.ts";
import { MARK, takeInline } from "./inline.ts";
import { type Region, regionsOf } from "./structure.ts";

const MAX_FENCE_DEPTH = 16;

export function readMarkdown(source: Excerpt, contents: Contents): void {
  const content = afterFrontMatter(withLineFeeds(source), contents);
  contents.cells.push({ kind: "markdown", content });
  new MarkdownReader(content, contents, 0).read();
}

/**
 * Merges the block structure with a scan for formulas and comments. CommonMark knows no mathematics,
 * so whatever structure it finds inside a formula, such as a row that starts with `+`, is dropped.
 */
class MarkdownReader {
  private readonly scanner: Scanner;
  private readonly itemEnds: number[] = [];
  private readonly colonFences: string[] = [];

  constructor(
    source: Excerpt,
    contents: Contents,
    private readonly depth: number,
  ) {
    this.scanner = new Scanner(source, contents);
  }

  read(): void {
    const { scanner } = this;
    let position = 0;
    for (const region of regionsOf(scanner.source)) {
      position = this.readInline(position, region.start);
      if (position <= region.start) position = this.takeRegion(region);
    }
    this.readInline(position, scanner.text.length);
    scanner.finish();
  }

  /** Reads what starts before `limit`, and returns where that ends. */
  private readInline(from: number, limit: number): number {
    const { scanner } = this;
    let position = from;
    for (let start = scanner.next(MARK, position); start < limit; start = scanner.next(MARK, position)) {
      const mark = scanner.matchAt(MARK, start)?.[0] ?? "";
      this.closeItems(start);
      const end = mark.endsWith(":::")
        ? takeColonFence(scanner, start, this.colonFences)
        : takeInline(scanner, mark, start);
      position = end ?? start + mark.length;
    }
    this.closeItems(limit);
    return position;
  }

  private takeRegion(region: Region): number {
    const { scanner } = this;
    const { start, end } = region;
    switch (region.kind) {
      case "code":
        return scanner.take(start, end);
      case "fence":
        return takeFence(scanner, region, (body) => this.readNested(body, start));
      case "heading": {
        const span = scanner.source.slice(start, end).trim().span;
        return scanner.take(start, end, [{ kind: "heading", level: region.level, title: region.title, span }]);
      }
      case "item":
        this.itemEnds.push(end);
        return this.markItem("begin", start);
    }
  }

  private readNested(body: Excerpt, start: number): void {
    const { scanner } = this;
    if (this.depth < MAX_FENCE_DEPTH) new MarkdownReader(body, scanner.contents, this.depth + 1).read();
    else scanner.fail(`blocks are nested more than ${MAX_FENCE_DEPTH} deep`, start, scanner.lineEnd(start));
  }

  private closeItems(position: number): void {
    while ((this.itemEnds.at(-1) ?? Infinity) <= position) {
      this.markItem("end", Math.max(this.itemEnds.pop() ?? 0, this.scanner.position));
    }
  }

  private markItem(kind: "begin" | "end", index: number): number {
    return this.scanner.take(index, index, [
      { kind, environment: "item", span: this.scanner.source.spanOf(index, index) },
    ]);
  }
}

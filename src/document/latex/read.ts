import type { Excerpt } from "../../support/excerpt.ts";
import type { Span } from "../../support/source.ts";
import { bracketFormula, type Delimited, dollarFormula, environmentFormula } from "../delimiters.ts";
import { formulaBlocks } from "../formula-blocks.ts";
import { labelBeside } from "../labels.ts";
import { definitionEnd } from "../macro-definitions.ts";
import { withLineFeeds } from "../margins.ts";
import type { Block } from "../model.ts";
import { type Contents, Scanner } from "../scanner.ts";
import { masked, type PlacedDirective } from "./masking.ts";
import type { Shorthands } from "./shorthands.ts";

/** A request to read another file at this point of the text. */
export interface Inclusion {
  readonly name: string;
  /** A package need not be a local file, and gives only its macros. */
  readonly kind: "text" | "package" | "class";
  readonly span: Span;
}

export interface LatexContext {
  readonly contents: Contents;
  readonly shorthands: Shorthands;
  readonly include: (inclusion: Inclusion) => void;
}

const MARK = /\$\$?|\\[a-zA-Z]+|\\[^\n]/g;
const SECTIONS = ["part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph"];
const SECTION_HEAD = /\\[a-z]+\*?\s*(?:\[[^\]]{0,400}\]\s*)?(?=\{)/y;
const BOUNDARY = /\\(begin|end)\s*\{([^{}\n]{1,80})\}/y;
const LISTS = new Set(["itemize", "enumerate", "description", "parts", "questions"]);
const INCLUSIONS: readonly { readonly pattern: RegExp; readonly kind: Inclusion["kind"] }[] = [
  { kind: "text", pattern: /\\(?:input|include|subfile)\s*\{([^{}#\\]+)\}/y },
  { kind: "text", pattern: /\\input[ \t]+([\w./-]+)/y },
  { kind: "text", pattern: /\\(?:sub)?import\*?\s*\{([^{}#\\]*)\}\s*\{([^{}#\\]+)\}/y },
  { kind: "package", pattern: /\\(?:usepackage|RequirePackage)\s*(?:\[[^[\]]*\]\s*)?\{([^{}#\\]+)\}/y },
  { kind: "class", pattern: /\\(?:documentclass|LoadClass)\s*(?:\[[^[\]]*\]\s*)?\{([^{}#\\]+)\}/y },
];

export function readLatex(source: Excerpt, context: LatexContext): void {
  new LatexReader(withLineFeeds(source), context).read();
}

/** Of a preamble or a package, only macros and directives count. */
export function keepDeclarations(blocks: Block[]): void {
  for (const block of blocks.splice(0)) if (block.kind === "macros" || block.kind === "directive") blocks.push(block);
}

class LatexReader {
  private readonly scanner: Scanner;
  /** Last first. */
  private readonly directives: PlacedDirective[];
  /** For each list that is open, whether it has had an item. */
  private readonly lists: boolean[] = [];
  private hasBegun = false;

  constructor(
    original: Excerpt,
    private readonly context: LatexContext,
  ) {
    const { source, directives } = masked(original);
    this.scanner = new Scanner(source, context.contents);
    this.directives = directives.reverse();
  }

  read(): void {
    const { scanner } = this;
    let position = 0;
    for (let mark = scanner.matchAt(MARK, 0); mark; mark = scanner.matchAt(MARK, position)) {
      position = this.readMark(mark[0], mark.index) ?? mark.index + mark[0].length;
    }
    this.take(scanner.text.length, scanner.text.length, []);
  }

  private readMark(mark: string, start: number): number | undefined {
    const formula = this.formulaAt(mark, start);
    if (formula) return this.takeFormula(formula);
    if (mark[0] === "$") return undefined;
    const command = mark.slice(1);
    if (command === "begin" || command === "end") return this.readBoundary(start);
    if (command === "item") return this.readItem(start, start + mark.length);
    if (command === "endinput") return this.take(start, this.scanner.text.length, []);
    if (SECTIONS.includes(command)) return this.readHeading(SECTIONS.indexOf(command) + 1, start);
    return this.readDefinition(start) ?? this.readInclusion(start);
  }

  private formulaAt(mark: string, start: number): Delimited | undefined {
    const { scanner } = this;
    if (mark[0] === "$") return dollarFormula(scanner, start, scanner.paragraphEnd(start));
    if (mark === "\\(" || mark === "\\[") return bracketFormula(scanner, start, mark, scanner.text.length);
    if (mark === "\\begin")
      return environmentFormula(scanner, start) ?? this.context.shorthands.environmentAt(scanner, start);
    return this.context.shorthands.formulaAt(scanner, mark, start);
  }

  private takeFormula(formula: Delimited): number {
    const { labels, start, end } = labelBeside(this.scanner, formula);
    return this.take(start, end, formulaBlocks(this.scanner, formula, labels));
  }

  /** Directives before `end` come first, so one inside a formula applies to that formula. */
  private take(start: number, end: number, blocks: readonly Block[]): number {
    while ((this.directives.at(-1)?.index ?? Infinity) < end) {
      const { index, block } = this.directives.pop() as PlacedDirective;
      this.scanner.take(Math.min(index, start), Math.min(index, start), [block]);
    }
    return this.scanner.take(start, end, blocks);
  }

  private readBoundary(start: number): number | undefined {
    const { source, text } = this.scanner;
    const match = this.scanner.matchAt(BOUNDARY, start);
    if (!match) return undefined;
    const kind = match[1] === "begin" ? "begin" : "end";
    const environment = match[2];
    const end = start + match[0].length;
    if (environment === "document") {
      this.take(start, end, []);
      if (kind === "end") return this.scanner.take(end, text.length);
      if (!this.hasBegun) keepDeclarations(this.context.contents.blocks);
      this.hasBegun = true;
      return end;
    }
    const span = source.spanOf(start, end);
    const blocks: Block[] = [{ kind, environment, span }];
    if (LISTS.has(environment)) {
      if (kind === "begin") this.lists.push(false);
      else if (this.lists.pop()) blocks.unshift({ kind, environment: "item", span });
    }
    return this.take(start, end, blocks);
  }

  private readItem(start: number, end: number): number | undefined {
    const hadItem = this.lists.pop();
    if (hadItem === undefined) return undefined;
    this.lists.push(true);
    const item = { environment: "item", span: this.scanner.source.spanOf(start, end) };
    const begin: Block = { kind: "begin", ...item };
    return this.take(start, end, hadItem ? [{ kind: "end", ...item }, begin] : [begin]);
  }

  private readHeading(level: number, start: number): number | undefined {
    const { scanner } = this;
    const open = start + (scanner.matchAt(SECTION_HEAD, start)?.[0].length ?? 0);
    const end = scanner.groupEnd(open);
    if (end === undefined) return undefined;
    const title = scanner.text
      .slice(open + 1, end - 1)
      .replace(/\s+/g, " ")
      .trim();
    return this.take(start, end, [{ kind: "heading", level, title, span: scanner.source.spanOf(start, end) }]);
  }

  private readDefinition(start: number): number | undefined {
    const end = definitionEnd(this.scanner, start);
    if (end === undefined) return undefined;
    const content = this.scanner.source.slice(start, end);
    this.context.shorthands.learn(content.text);
    return this.take(start, end, [{ kind: "macros", content }]);
  }

  private readInclusion(start: number): number | undefined {
    for (const { pattern, kind } of INCLUSIONS) {
      const match = this.scanner.matchAt(pattern, start);
      if (!match) continue;
      const end = this.take(start, start + match[0].length, []);
      const span = this.scanner.source.spanOf(start, end);
      const path = match.slice(1).filter(Boolean).join("/");
      for (const name of kind === "package" ? path.split(",") : [path])
        this.context.include({ name: name.trim(), kind, span });
      return end;
    }
    return undefined;
  }
}

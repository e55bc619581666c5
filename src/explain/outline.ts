// Rewrites a document of any format as Markdown with slots, and ties each claim to the formula that shows it.

import type { Claim } from "../claims/claim.ts";
import { parseDirective } from "../claims/directive.ts";
import type { Passage } from "../claims/passage.ts";
import type { Block, Boundary, DirectiveBlock, Document, Heading } from "../document/model.ts";
import type { Figure } from "../figure/model.ts";
import type { Macros } from "../latex/macros.ts";
import { append } from "../support/collections.ts";
import { Excerpt } from "../support/excerpt.ts";
import type { Edit } from "../support/source.ts";
import { CodeFinder } from "./outline/code.ts";
import { directiveItem, formulaItem, type NumberedClaim, repairedFormula } from "./outline/items.ts";
import { LatexProse } from "./outline/latex-prose.ts";
import { Locator } from "./outline/locator.ts";
import { type Item, type Outline, type Repaired, slotFor } from "./outline/model.ts";
import { splitMath } from "./outline/text-with-math.ts";

const SETTING = /^\s*(?:assume|let)\s+\S/;
/** Such as the `[h]` of a LaTeX figure, with the space up to the first words. */
const BOUNDARY_OPTIONS = /^(?:\[[^[\]]*\]|\{[lcr| ]+\})?\s*/;
const NAMED_ENVIRONMENT =
  /^(?:theorem|lemma|corollary|proposition|definition|example|remark|proof|exercise|solution|abstract|note|warning|tip|hint)$/;

class Writer {
  readonly items: Item[] = [];
  readonly parts: string[] = [];
  private readonly latexProse: LatexProse | undefined;
  private readonly code: CodeFinder;
  private readonly topLevel: number;
  private followsBoundary = false;

  constructor(
    private readonly document: Document,
    private readonly figures: ReadonlyMap<Block, Figure>,
    private readonly claims: ReadonlyMap<Block, readonly NumberedClaim[]>,
    private readonly edits: ReadonlyMap<Block, readonly Edit[]>,
  ) {
    this.latexProse = document.format === "latex" ? new LatexProse() : undefined;
    this.code = new CodeFinder(document.cells ?? []);
    const levels = document.blocks.flatMap((block) => (block.kind === "heading" ? [block.level] : []));
    // In LaTeX the outermost heading may be a part, a chapter or a section.
    this.topLevel = this.latexProse ? Math.min(...new Set(levels)) - 1 : 1;
  }

  write(passage: Passage): void {
    const { block } = passage;
    if (block.kind !== "directive") {
      const { start, end } = "span" in block ? block.span : block.content.span;
      this.parts.push(this.code.upTo(start, end));
    }
    this.parts.push(this.markdownOf(passage));
    this.followsBoundary = this.latexProse !== undefined && block.kind === "begin";
  }

  finish(): string {
    const { length } = this.document.file.text;
    return this.parts.join("") + this.code.upTo(length, length);
  }

  private markdownOf(passage: Passage): string {
    const { block, macros } = passage;
    switch (block.kind) {
      case "prose":
        return this.prose(
          this.followsBoundary ? block.content.text.replace(BOUNDARY_OPTIONS, "") : block.content.text,
          macros,
        );
      case "heading":
        return this.heading(block, macros);
      case "formula": {
        const culprits = (this.edits.get(block) ?? []).map(({ span }) => span);
        return this.slot(formulaItem(block, passage, this.claims.get(block) ?? [], culprits));
      }
      case "directive":
        return this.directive(block, macros);
      case "macros":
        return "";
      default:
        return this.boundary(block);
    }
  }

  private slot(item: Item): string {
    return slotFor(this.items.push(item) - 1);
  }

  private prose(text: string, macros: Macros): string {
    const clean = text.replace(/[\uE000\uE001]/g, "");
    return this.latexProse?.toMarkdown(clean, macros) ?? clean.replace(/\\eqref\{([^{}]*)\}/g, "($1)");
  }

  private heading({ level, title }: Heading, macros: Macros): string {
    const depth = Math.min(level - this.topLevel + 1, 6);
    const pieces = splitMath(title).map((piece) => {
      if (!piece.isMath) return { plain: piece.text, markdown: this.prose(piece.text, macros) };
      const content = Excerpt.detached(piece.text);
      const block = { kind: "formula", display: false, content, span: content.span, labels: [] } as const;
      const item = formulaItem(block, { labels: [], macros }, [], []);
      return { plain: `$${item.latex}$`, markdown: this.slot(item) };
    });
    this.items.push({ kind: "heading", level: depth, title: pieces.map(({ plain }) => plain).join("") });
    return `\n\n${"#".repeat(depth)} ${pieces.map(({ markdown }) => markdown).join("")}\n\n`;
  }

  private directive(block: DirectiveBlock, macros: Macros): string {
    const figure = this.figures.get(block);
    if (figure) return this.slot({ kind: "figure", figure });
    const claims = this.claims.get(block) ?? [];
    if (claims.length === 0 && !SETTING.test(block.content.text)) return "";
    return this.slot(directiveItem(parseDirective(block.content), macros, claims));
  }

  private boundary({ kind, environment }: Boundary): string {
    if (environment === "item") return this.latexProse && kind === "begin" ? "\n\n- " : "";
    const name = environment.replace(/\*$/, "");
    if (kind === "end" || !NAMED_ENVIRONMENT.test(name)) return "\n\n";
    return `\n\n**${name[0].toUpperCase()}${name.slice(1)}.** `;
  }
}

/** `repairs` holds each refuted claim's best edit. */
export function outlineOf(
  document: Document,
  passages: readonly Passage[],
  claims: readonly Claim[],
  figures: ReadonlyMap<Block, Figure>,
  repairs: ReadonlyMap<Claim, Edit>,
): Outline {
  const locator = new Locator(passages);
  const claimsByBlock = new Map<Block, NumberedClaim[]>();
  const editsByBlock = new Map<Block, Edit[]>();
  const repaired: Record<number, Repaired> = {};
  claims.forEach((claim, index) => {
    const home = locator.passageAt(claim.directive?.content.span ?? claim.sign ?? claim.span);
    if (home) append(claimsByBlock, home.block, [index, claim]);
    const edit = repairs.get(claim);
    const { block, macros } = (edit && locator.passageAt(edit.span)) ?? {};
    if (!edit || !macros || block?.kind !== "formula") return;
    append(editsByBlock, block, edit);
    repaired[index] = repairedFormula(block.content, macros, edit);
  });
  const writer = new Writer(document, figures, claimsByBlock, editsByBlock);
  for (const passage of passages) writer.write(passage);
  return { markdown: writer.finish(), items: writer.items, repaired };
}

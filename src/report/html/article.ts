// Fills the slots of a document's text with its formulas, directives and figures.
import { type DirectiveItem, SLOT } from "../../explain/outline/model.ts";
import type { Chapter } from "./chapter.ts";
import { figure } from "./figure.ts";
import { apparatus, formula, panelsOf } from "./items.ts";
import { type Content, html, Markup } from "./markup.ts";

const SLOT_OR_TAG = new RegExp(`${SLOT.source}([.,;:)]*)|(<p>|</p>|<h\\d>|<table>|</h\\d>|</table></div>|</li>)`, "g");

/** A block cannot stand in the middle of a sentence, so it waits here for the end of one. */
class Typesetter {
  private readonly output: Content[] = [];
  private waiting: Content[] = [];
  private run: DirectiveItem[] = [];
  /** A paragraph's tag is written only before its first words, as it may hold nothing but blocks. */
  private paragraph: "none" | "due" | "open" = "none";
  private isInTableOrHeading = false;
  private figures = 0;
  private readonly unplaced: Set<number>;

  constructor(private readonly chapter: Chapter) {
    this.unplaced = new Set(chapter.outline.items.keys());
  }

  fill(prose: string): Content {
    let position = 0;
    for (const { 0: whole, 1: slot, 2: punctuation, 3: tag, index } of prose.matchAll(SLOT_OR_TAG)) {
      this.text(prose.slice(position, index));
      if (tag) this.tag(tag);
      else this.slot(Number(slot), punctuation);
      position = index + whole.length;
    }
    this.text(prose.slice(position));
    // Markdown drops some text, such as a link's title; its claims are shown all the same.
    for (const index of this.unplaced) this.slot(index, "");
    this.flush();
    return this.output;
  }

  private text(markup: string): void {
    if (markup.trim() !== "") this.inline(new Markup(markup));
    else if (markup !== "") this.output.push(" ");
  }

  private inline(content: Content): void {
    if (this.paragraph !== "open" && !this.isInTableOrHeading) this.flush();
    if (this.paragraph === "due") {
      this.output.push(html`${"\n"}<p>`);
      this.paragraph = "open";
    }
    this.output.push(content);
  }

  private tag(tag: string): void {
    if (tag === "<p>") this.paragraph = "due";
    else if (tag === "</p>") {
      this.endParagraph();
      this.paragraph = "none";
    } else {
      if (!this.isInTableOrHeading) this.flush();
      this.isInTableOrHeading = tag[1] !== "/";
      this.output.push(new Markup(tag));
    }
  }

  private slot(index: number, punctuation: string): void {
    const { chapter } = this;
    const item = this.unplaced.delete(index) ? chapter.outline.items[index] : undefined;
    if (item?.kind === "formula") {
      const typeset = formula(chapter, item, index, punctuation);
      if (item.display) {
        const interrupted = this.endParagraph();
        if (!interrupted && !this.isInTableOrHeading) this.flush();
        this.output.push("\n", typeset, panelsOf(chapter, item));
      } else {
        this.inline(typeset);
        this.waiting.push(panelsOf(chapter, item));
      }
      return;
    }
    if (item?.kind === "directive") this.run.push(item);
    if (item?.kind === "figure") {
      this.endRun();
      this.waiting.push(figure(item.figure, chapter.itemId(index), ++this.figures));
    }
    this.text(punctuation);
  }

  private endParagraph(): boolean {
    if (this.paragraph !== "open") return false;
    this.output.push(html`</p>`);
    this.paragraph = "due";
    return true;
  }

  private endRun(): void {
    this.waiting.push(apparatus(this.chapter, this.run));
    this.run = [];
  }

  private flush(): void {
    this.endRun();
    this.output.push(this.waiting);
    this.waiting = [];
  }
}

/** `prose` is the chapter's text as HTML, with its slots. */
export function article(chapter: Chapter, prose: string): Markup {
  return html`${"\n"}<article id="${chapter.id}">
    <p class="running-head"><span>${chapter.file.path}</span><a href="#overview">Overview</a></p>
    ${new Typesetter(chapter).fill(prose)}</article>`;
}

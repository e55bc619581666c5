import type { Item, Outline } from "../../explain/outline/model.ts";
import type { FileReport } from "../model.ts";
import { type Content, html } from "./markup.ts";

const NO_OUTLINE: Outline = { markdown: "", items: [], repaired: {} };

/** One file of the page, with the names by which its parts are linked to. They never hold a document's text. */
export class Chapter {
  readonly outline: Outline;
  readonly id: string;
  private readonly labelled = new Map<string, number>();

  constructor(
    readonly file: FileReport,
    index: number,
  ) {
    this.id = `d${index + 1}`;
    this.outline = file.outline ?? NO_OUTLINE;
    this.outline.items.forEach((item, position) => {
      for (const label of labelsOf(item)) if (!this.labelled.has(label)) this.labelled.set(label, position);
    });
  }

  claimId(claim: number): string {
    return `${this.id}-claim-${claim}`;
  }

  itemId(item: number): string {
    return `${this.id}-${item}`;
  }

  /** `(8)`, linked to the formula of that label. */
  reference(label: string): Content {
    const item = this.labelled.get(label);
    return item === undefined ? `(${label})` : html`<a href="#${this.itemId(item)}">(${label})</a>`;
  }

  references(labels: Iterable<string>): Content {
    return Array.from(labels, (label, index) => [index > 0 && ", ", this.reference(label)]);
  }
}

function labelsOf(item: Item): readonly string[] {
  return item.kind === "formula" ? item.labels : [];
}

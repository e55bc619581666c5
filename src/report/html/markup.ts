import type { TextRange } from "../../explain/steps/changes.ts";
import type { Verdict } from "../../judge/judgement.ts";
import { type Phrase, VERDICTS } from "../account.ts";

/** HTML that this program wrote. Any other text is escaped on its way into a template. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(written).join("");
  return content === undefined || content === false ? "" : escapeHtml(`${content}`);
}

/** Attributes must stand in double quotes. The template's own indentation is dropped. */
export function html(template: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(template.map((text, index) => text.replace(/\n\s*/g, "") + written(contents[index])).join(""));
}

export interface Mark {
  readonly range: TextRange;
  readonly classes: string;
}

interface MathOptions {
  readonly display?: boolean;
  /** Where two overlap, the first in the text wins. */
  readonly marks?: readonly Mark[];
}

/** LaTeX that the page's script typesets. */
export function math(latex: string, { display, marks = [] }: MathOptions = {}): Markup {
  const ranges: string[] = [];
  let reached = 0;
  for (const { range, classes } of marks.toSorted((first, second) => first.range[0] - second.range[0])) {
    if (range[0] < reached) continue;
    ranges.push(`${range},${classes}`);
    reached = range[1];
  }
  const attributes = [display && html` data-display`, ranges.length > 0 && html` data-marks="${ranges.join(";")}"`];
  return html`<span class="math"${attributes}>${latex}</span>`;
}

/** A line of its own, with the given ranges highlighted. */
export function displayed(latex: string, changed: readonly TextRange[] = []): Markup {
  const marks = changed.map((range) => ({ range, classes: "changed" }));
  return html`<span class="scrolls">${math(latex, { display: true, marks })}</span>`;
}

export function phrase(pieces: Phrase): Content {
  return pieces.map((piece) => (typeof piece === "string" ? piece : math(piece.math, { display: piece.large })));
}

export function mark(verdict: Verdict): Markup {
  return html`<span class="mark ${verdict}" aria-hidden="true">${VERDICTS[verdict].glyph}</span>`;
}

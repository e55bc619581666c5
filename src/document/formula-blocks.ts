import type { Excerpt } from "../support/excerpt.ts";
import { type Delimited, DISPLAY_BEGIN } from "./delimiters.ts";
import { leadingDefinitionsEnd } from "./macro-definitions.ts";
import { withoutMargin } from "./margins.ts";
import type { Block } from "./model.ts";
import type { Scanner } from "./scanner.ts";

export const EQUATION_NUMBER = String.raw`(?:[A-Z]\.?)?\d{1,4}(?:[.-]\d{1,4}){0,3}[a-z']?`;

const LABEL = /\\(?:label|tag\*?)\s*\{([^{}]{1,200})\}/g;
const BOOKDOWN_LABEL = /\(\\#([\w:./-]{1,200})\)/g;
const TYPED_NUMBER = new RegExp(
  String.raw`(?:\\q?quad\s*|\\eqno\s*|\\hfill\s*){1,8}(?:\((${EQUATION_NUMBER})\)|\\text\{\s*\((${EQUATION_NUMBER})\)\})$`,
);
const TYPED_NUMBER_LENGTH = 80;

/** A formula's block, after one for the macros that it opens with. `clean` removes the margins of the format. */
export function formulaBlocks(
  scanner: Scanner,
  place: Delimited,
  outerLabels: readonly string[] = [],
  clean: (start: number, end: number) => Excerpt = (start, end) => scanner.source.slice(start, end),
): Block[] {
  const blocks: Block[] = [];
  const mathStart = leadingDefinitionsEnd(scanner, place.contentStart, place.contentEnd);
  if (mathStart > place.contentStart) blocks.push({ kind: "macros", content: clean(place.contentStart, mathStart) });
  let content = clean(mathStart, place.contentEnd).trim();
  if (content.text === "") return blocks;

  const labels = [...outerLabels, ...labelsIn(content.text)];
  if (content.text.includes("(\\#")) content = withoutMargin(content, BOOKDOWN_LABEL);
  const typed = content.text.includes("(") ? TYPED_NUMBER.exec(content.text.slice(-TYPED_NUMBER_LENGTH)) : null;
  if (typed) {
    labels.push(typed[1] ?? typed[2]);
    content = content.slice(0, content.text.length - typed[0].length).trim();
  }
  const display = place.display || DISPLAY_BEGIN.test(content.text);
  blocks.push({ kind: "formula", display, content, span: scanner.source.spanOf(place.start, place.end), labels });
  return blocks;
}

function labelsIn(text: string): string[] {
  if (!/\\(?:label|tag|#)/.test(text)) return [];
  const matches = [...text.matchAll(LABEL), ...text.matchAll(BOOKDOWN_LABEL)];
  return matches.map((match) => match[1].trim().replace(/^\((.*)\)$/, "$1"));
}

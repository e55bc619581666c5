import type { Excerpt } from "../support/excerpt.ts";
import { type Delimited, DISPLAY_BEGIN } from "./delimiters.ts";
import { BOOKDOWN_LABEL, labelsInside, trailingNumber } from "./labels.ts";
import { leadingDefinitionsEnd } from "./macro-definitions.ts";
import { withoutMargin } from "./margins.ts";
import type { Block } from "./model.ts";
import type { Scanner } from "./scanner.ts";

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

  const labels = [...outerLabels, ...labelsInside(content.text)];
  if (content.text.includes("(\\#")) content = withoutMargin(content, BOOKDOWN_LABEL);
  const typed = trailingNumber(content.text);
  if (typed) {
    labels.push(typed.label);
    content = content.slice(0, content.text.length - typed.length).trim();
  }
  const display = place.display || DISPLAY_BEGIN.test(content.text);
  blocks.push({ kind: "formula", display, content, span: scanner.source.spanOf(place.start, place.end), labels });
  return blocks;
}

import type { Claim } from "../../claims/claim.ts";
import type { Directive } from "../../claims/directive.ts";
import type { Passage } from "../../claims/passage.ts";
import type { FormulaBlock } from "../../document/model.ts";
import type { Macros } from "../../latex/macros.ts";
import { Excerpt } from "../../support/excerpt.ts";
import type { Edit, Span } from "../../support/source.ts";
import type { TextRange } from "../steps/changes.ts";
import type { DirectiveItem, FormulaItem, Repaired } from "./model.ts";
import { numbersItsRows, typesettingOf } from "./typesetting.ts";

export type NumberedClaim = readonly [index: number, claim: Claim];

const DIRECTIVE_WORD = /(?<![\\\w{])(from|and|with|for|as|if|link \d+)(?![\w}])/g;
const CITATION = /(?<=^|\b(?:from|and) +)\(([\w:.' -]+)\)(?= *$| +(?:and|with|for|if|link)\b)/g;

function present(ranges: readonly (TextRange | undefined)[]): TextRange[] {
  return ranges.filter((range) => range !== undefined);
}

export function formulaItem(
  { content, display }: FormulaBlock,
  { labels, macros }: Pick<Passage, "labels" | "macros">,
  claims: readonly NumberedClaim[],
  culprits: readonly Span[],
): FormulaItem {
  const { latex, rangeOf } = typesettingOf(content, macros);
  return {
    kind: "formula",
    display,
    latex,
    labels,
    labelsRows: numbersItsRows(content),
    links: claims.map(([claim, { sign }]) => ({ claim, sign: sign && rangeOf(sign) })),
    culprits: present(culprits.map(rangeOf)),
  };
}

/** The directive after its keyword, with its own words and its citations set upright. */
export function directiveItem(
  { keyword, content }: Directive,
  macros: Macros,
  claims: readonly NumberedClaim[],
): DirectiveItem {
  const text = content.text
    .slice(keyword.length)
    .trim()
    .replace(CITATION, (_, label: string) => `\\eqref{${label}}`)
    .replace(DIRECTIVE_WORD, "\\;\\allowbreak\\text{ $1 }\\;")
    .replaceAll(", ", ",\\allowbreak\\, ");
  const { latex } = typesettingOf(Excerpt.detached(text), macros);
  return { kind: "directive", keyword, latex, claims: claims.map(([index]) => index) };
}

export function repairedFormula(content: Excerpt, macros: Macros, edit: Edit): Repaired {
  const { latex, rangeOf } = typesettingOf(content.withEdit(edit), macros);
  return { latex, changed: present([edit.replacement === "" ? undefined : rangeOf(edit.span)]) };
}

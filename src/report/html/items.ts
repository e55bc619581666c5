// Formulas and directives, each with its verdicts.
import type { DirectiveItem, FormulaItem } from "../../explain/outline/model.ts";
import { tallyOf } from "../account.ts";
import type { Chapter } from "./chapter.ts";
import { type Content, html, type Markup, mark, math } from "./markup.ts";
import { panel, verdictButton } from "./panel.ts";

/** A longer run of directives would break up the text, so it is folded away. */
const MOST_UNFOLDED = 2;
const SHORT = 30;

function verdicts(chapter: Chapter, claims: readonly number[]): Content {
  return (
    claims.length > 0 && html`<span class="verdicts">${claims.map((claim) => verdictButton(chapter, claim))}</span>`
  );
}

export function panelsOf(chapter: Chapter, { links }: FormulaItem): Content {
  return links.map(({ claim }) => panel(chapter, claim));
}

/** `punctuation` follows an inline formula, and is typeset with it so that no line starts with it. */
export function formula(chapter: Chapter, item: FormulaItem, index: number, punctuation: string): Markup {
  const { latex, display, links, labels, culprits } = item;
  const marks = [
    ...links.flatMap(({ claim, sign }) => (sign ? [{ range: sign, classes: `sign sign-${claim}` }] : [])),
    ...culprits.map((range) => ({ range, classes: "culprit" })),
  ];
  const claims = links.map(({ claim }) => claim);
  const id = labels.length > 0 && html` id="${chapter.itemId(index)}"`;
  if (!display) {
    const typeset = math(punctuation ? `${latex}\\text{${punctuation}}` : latex, { marks });
    return claims.length > 0 || id ? html`<span${id}>${typeset}${verdicts(chapter, claims)}</span>` : typeset;
  }
  const number = !item.labelsRows && labels.length > 0 && `(${labels.find((label) => /^\d/.test(label)) ?? labels[0]})`;
  return html`<div class="equation"${id}>
    <div class="formula scrolls">${math(latex, { display, marks })}${verdicts(chapter, claims)}</div>
    ${number && html`<span class="equation-number">${number}</span>`}</div>${punctuation}`;
}

function directive(chapter: Chapter, { keyword, latex, claims }: DirectiveItem): Markup {
  return html`${"\n"}<div class="directive"><span class="small">${keyword}</span>
    <div class="formula scrolls">${math(latex)}</div>${verdicts(chapter, claims)}</div>
    ${claims.map((claim) => panel(chapter, claim))}`;
}

/** What the author told the checker at one place, which the text itself does not show. */
export function apparatus(chapter: Chapter, run: readonly DirectiveItem[]): Content {
  const line = (item: DirectiveItem): Markup => directive(chapter, item);
  if (run.length <= MOST_UNFOLDED && run.every(({ claims, latex }) => claims.length > 0 || latex.length <= SHORT)) {
    return run.length > 0 && html`<div class="apparatus">${run.map(line)}</div>`;
  }
  const claims = run.flatMap((item) => item.claims).map((index) => chapter.file.claims[index]);
  const tally = tallyOf(claims).map(([verdict, count]) => html` ${mark(verdict)} ${count} ${verdict}`);
  const summary = claims.length === 0 ? "definitions" : ["Checks:", tally];
  const open = claims.some(({ finding, expectedWrong }) => finding || expectedWrong) && html` open`;
  return html`<details class="apparatus${claims.length === 0 && " setting"}"${open}><summary class="small">${summary}</summary>${run.map(line)}</details>`;
}

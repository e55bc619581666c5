// What a verdict opens to: the moves and the cross-check, or the counterexample and the repair.
import type { ShownStep } from "../../explain/steps.ts";
import {
  capitalised,
  counterexampleOf,
  crossCheckOf,
  listing,
  type Phrase,
  phraseOf,
  remarksOf,
  repairOf,
  settingOf,
  VERDICTS,
  verdictWords,
} from "../account.ts";
import type { ClaimReport } from "../model.ts";
import { lineName } from "../wording.ts";
import type { Chapter } from "./chapter.ts";
import { type Content, displayed, html, type Markup, mark, phrase } from "./markup.ts";

const MOST_REPAIRS = 3;

function paragraphs(phrases: readonly Phrase[]): Content {
  return phrases.map((sentence) => html`<p>${phrase(sentence)}</p>`);
}

function section(title: string, body: Content): Markup {
  return html`<h4>${title}</h4>${body}`;
}

function move({ move: name, latex, changed, conditions, verdict }: ShownStep): Markup {
  const check = verdict && html` <span title="This move is ${verdict} on its own">${mark(verdict)}</span>`;
  return html`<li>${phrase(phraseOf(capitalised(name)))}${check}${latex && displayed(latex, changed)}${paragraphs(listing("Valid where", conditions))}</li>`;
}

function crossCheck(claim: ClaimReport): Content {
  const table = crossCheckOf(claim);
  if (!table) return undefined;
  const rows = table.rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${phrase(cell)}`)}`);
  return section(
    claim.verdict === "proved" ? "Numeric cross-check" : "Numeric check",
    html`<div class="table"><table><thead><tr>${table.header.map((name) => html`<th>${name}`)}<tbody>${rows}</table></div>
      <p class="small">${table.summary}</p>`,
  );
}

function repairs({ outline }: Chapter, claim: ClaimReport, index: number): Content {
  const [best, ...others] = claim.repairs ?? [];
  if (!best) return undefined;
  const repaired = outline.repaired[index];
  const alternatives = others.slice(0, MOST_REPAIRS - 1).map((repair) => [" ", phrase(repairOf(repair))]);
  return section("Repair", [
    paragraphs([repairOf(best)]),
    repaired && displayed(repaired.latex, repaired.changed),
    alternatives.length > 0 && html`<p class="small">Other repairs:${alternatives}</p>`,
  ]);
}

/** A finding is open from the start. */
export function panel(chapter: Chapter, index: number): Markup {
  const claim = chapter.file.claims[index];
  const { verdict, reading, steps = [], cites, citedBy, counterexample } = claim;
  const body = [
    reading && displayed(reading),
    cites && html`<p>Rests on ${chapter.references(cites)}.</p>`,
    paragraphs(settingOf(claim)),
    steps.length > 0 && section("Why it holds", html`<ol class="moves">${steps.map(move)}</ol>`),
    counterexample && section("Counterexample", paragraphs(counterexampleOf(claim))),
    paragraphs(remarksOf(claim)),
    repairs(chapter, claim, index),
    citedBy && html`<p>Results that rest on it: ${citedBy.map((place) => lineName(place)).join(", ")}.</p>`,
    crossCheck(claim),
  ];
  const state = isOpen(claim) ? "" : html` hidden`;
  return html`${"\n"}<section class="panel ${verdict}" id="${chapter.claimId(index)}" tabindex="-1"${state}>
    <header><b>${capitalised(verdictWords(claim))}</b> · ${lineName(claim)}</header>${body}
    <button class="close" aria-label="Close">×</button></section>`;
}

function isOpen({ finding, expectedWrong }: ClaimReport): boolean {
  return finding || expectedWrong === true;
}

export function verdictButton(chapter: Chapter, index: number): Markup {
  const claim = chapter.file.claims[index];
  const words = capitalised(verdictWords(claim));
  return html`<button class="mark ${claim.verdict}" data-claim="${index}" aria-controls="${chapter.claimId(index)}"${" "}
    aria-expanded="${`${isOpen(claim)}`}" aria-label="${words}" title="${words}">${VERDICTS[claim.verdict].glyph}</button>`;
}

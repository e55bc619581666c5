// What was checked, what failed, and which equation rests on which.
import { dependenciesOf, ledeOf, tallyOf, titleOf, VERDICTS, verdictWords } from "../account.ts";
import { type Fault, faultsIn } from "../findings.ts";
import type { ClaimReport, Report } from "../model.ts";
import { counted, isRefutedAsMarked, placeName } from "../wording.ts";
import type { Chapter } from "./chapter.ts";
import { type Content, html, type Markup, mark, math, phrase } from "./markup.ts";

function key(claims: readonly ClaimReport[]): Markup {
  const tally = tallyOf(claims);
  const bar = tally.map(([verdict, count]) => html`<span class="${verdict}" style="flex:${count}"></span>`);
  const entries = tally.map(
    ([verdict, count]) => html`<dt>${mark(verdict)} ${count} ${verdict}<dd>${VERDICTS[verdict].meaning}`,
  );
  return html`<div class="bar" aria-hidden="true">${bar}</div><dl class="key">${entries}</dl>`;
}

function listed(title: string, entries: readonly Markup[]): Content {
  return entries.length > 0 && html`<h2>${title}</h2><ul class="documents">${entries}</ul>`;
}

function claimEntries(chapters: readonly Chapter[], test: (claim: ClaimReport) => boolean): Markup[] {
  return chapters.flatMap((chapter) =>
    chapter.file.claims.flatMap((claim, index) => {
      if (!test(claim)) return [];
      const place = `${claim.path ?? chapter.file.path}:${claim.line}`;
      const statement = claim.reading ? math(claim.reading, { display: true }) : html`<code>${claim.text}</code>`;
      return html`${"\n"}<li>${mark(claim.verdict)} <a class="small" href="#${chapter.claimId(index)}">${place}</a>
        <span class="small"> · ${verdictWords(claim)}</span><span class="scrolls">${statement}</span></li>`;
    }),
  );
}

function faultEntry(fault: Fault): Markup {
  return html`<li><span class="small">${placeName(fault.path, fault)} · ${fault.level}</span><br>${fault.message}</li>`;
}

function documentEntry(chapter: Chapter): Markup {
  const { claims } = chapter.file;
  const tally = tallyOf(claims).map(
    ([verdict, count]) =>
      html` <span title="${verdict}" aria-label="${count} ${verdict}">${mark(verdict)}&nbsp;${count}</span>`,
  );
  const dependencies = [...dependenciesOf(claims)].map(
    ([label, cited]) => html`<li>${chapter.reference(label)} rests on ${chapter.references(cited)}</li>`,
  );
  const restsOn =
    dependencies.length > 0 &&
    html`<details${dependencies.length <= 12 && html` open`}><summary class="small">${counted(dependencies.length, "equation")} derived from others</summary>
      <ul class="rests-on">${dependencies}</ul></details>`;
  return html`${"\n"}<li><a href="#${chapter.id}">${phrase(titleOf(chapter.file))}</a><span class="tally small">${tally}</span>${restsOn}</li>`;
}

export function overview(report: Report, chapters: readonly Chapter[]): Markup {
  const known = claimEntries(chapters, isRefutedAsMarked);
  return html`<header id="overview"><p class="running-head">stepcheck</p><h1>Overview</h1>
    <p class="lede">${ledeOf(report)}</p>
    ${key(report.files.flatMap(({ claims }) => claims))}
    <p>Each relation sign below carries one of these marks. Select a mark to see the reason for it, move by move.</p>
    <noscript><p>This page needs JavaScript to typeset its formulas and to open its steps.</p></noscript>
    ${listed("Errors and warnings", faultsIn(report).map(faultEntry))}
    ${listed(
      "Findings",
      claimEntries(chapters, ({ finding }) => finding),
    )}
    ${listed("Documents", chapters.map(documentEntry))}
    ${known.length > 0 && html`<details><summary>Marked as wrong, and refuted</summary><ul class="documents">${known}</ul></details>`}
    </header>`;
}

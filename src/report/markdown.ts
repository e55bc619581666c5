import type { Item } from "../explain/outline/model.ts";
import { stillOf } from "../figure/file.ts";
import type { Figure } from "../figure/model.ts";
import { showNumber } from "../figure/scale.ts";
import {
  capitalised,
  counterexampleOf,
  crossCheckOf,
  dependenciesOf,
  ledeOf,
  listing,
  type Phrase,
  phraseOf,
  remarksOf,
  repairOf,
  settingOf,
  tallyOf,
  titleOf,
  VERDICTS,
  verdictWords,
} from "./account.ts";
import { faultsIn, findingsIn } from "./findings.ts";
import { escapeText, inlineCode, inlineMath, phraseText, table } from "./markdown/text.ts";
import type { ClaimReport, FileReport, Report } from "./model.ts";
import { lineName, placeName } from "./wording.ts";

export interface MarkdownReport {
  readonly text: string;
  /** The figures, named relative to the report. */
  readonly files: readonly { readonly name: string; readonly content: string }[];
}

/** Saves a figure, and returns its name. */
type Saver = (svg: string) => string;

function statementOf({ reading, text }: ClaimReport): string {
  return reading === undefined ? inlineCode(text) : inlineMath(reading);
}

function citations(labels: Iterable<string>): string {
  return escapeText(Array.from(labels, (label) => `(${label})`).join(", "));
}

function claimBlocks(claim: ClaimReport): string[] {
  const { verdict, labels, cites, steps = [], repairs = [] } = claim;
  const source = cites ? `, from ${citations(cites)}` : "";
  const heading = `${VERDICTS[verdict].glyph} **${capitalised(verdictWords(claim))}**, ${escapeText(lineName(claim))}${labels ? ` ${citations(labels)}` : ""}${source}`;
  const check = crossCheckOf(claim);
  const sentences: Phrase[] = [
    ...(verdict === "unchecked" ? [] : settingOf(claim)),
    ...(steps.length > 0 ? [phraseOf(`Moves: ${steps.map(({ move }) => move).join("; ")}.`)] : []),
    ...counterexampleOf(claim),
    ...remarksOf(claim),
    ...repairs.slice(0, 1).map((repair) => ["Repair: ", ...repairOf(repair)]),
    ...(check ? [[check.summary]] : []),
  ];
  const rows = check?.rows.map((cells) => cells.map(phraseText));
  return [
    `${heading}: ${statementOf(claim)}`,
    sentences.map(phraseText).join(" "),
    check && rows ? table(check.header, rows) : "",
  ];
}

function figureBlocks(figure: Figure, save: Saver): string[] {
  const { svg, values } = stillOf(figure);
  const settings = figure.sliders.map(({ name, start }) => `${name} = ${showNumber(start, 4)}`);
  const caption = [phraseOf(figure.caption), ...listing("Drawn with", [...figure.fixed, ...settings])];
  const legend = figure.layers.flatMap(({ label, colour, dashed, shape, value }) => {
    const look = shape ? `${dashed ? "dashed " : ""}${colour} ${shape.kind === "graph" ? "curve" : shape.kind}: ` : "";
    const number = value ? `${shape ? ", area" : ":"} ${values.shift()}` : "";
    return label || value ? [`- ${look}${phraseText(phraseOf(label))}${number}`] : [];
  });
  return [
    `![Figure](${encodeURI(save(svg)).replace(/[#?]/g, encodeURIComponent).replace(/[()]/g, "\\$&")})`,
    caption.map(phraseText).join(" "),
    legend.join("\n"),
  ];
}

function itemBlocks(item: Item, { claims }: FileReport, save: Saver | undefined): string[] {
  switch (item.kind) {
    case "heading":
      return item.level > 1 ? [`${"#".repeat(Math.min(item.level + 1, 6))} ${phraseText(phraseOf(item.title))}`] : [];
    case "figure":
      return save ? figureBlocks(item.figure, save) : [];
    case "formula":
      return item.links.flatMap(({ claim }) => claimBlocks(claims[claim]));
    case "directive":
      return item.claims.flatMap((claim) => claimBlocks(claims[claim]));
  }
}

function fileBlocks(file: FileReport, save: Saver | undefined): string[] {
  const dependencies = [...dependenciesOf(file.claims)].map(
    ([label, cited]) => `${citations([label])} rests on ${citations(cited)}.`,
  );
  return [
    `## ${phraseText(titleOf(file))}`,
    dependencies.join(" "),
    ...(file.outline?.items.flatMap((item) => itemBlocks(item, file, save)) ?? file.claims.flatMap(claimBlocks)),
  ];
}

function overviewBlocks(report: Report): string[] {
  const { files } = report;
  const verdicts = tallyOf(files.flatMap(({ claims }) => claims)).map(([verdict]) => verdict);
  const rows = files.map(({ path, claims }) => [
    escapeText(path),
    ...verdicts.map((verdict) => `${claims.filter((claim) => claim.verdict === verdict).length}`),
  ]);
  const failures = [
    ...faultsIn(report).map((fault) => `- ${escapeText(`${placeName(fault.path, fault)}: ${fault.message}`)}`),
    ...findingsIn(report).map(
      ({ claim, path }) => `- ${escapeText(placeName(path, claim))}, ${claim.verdict}: ${statementOf(claim)}`,
    ),
  ];
  return ["# stepcheck report", ledeOf(report), table(["document", ...verdicts], rows), failures.join("\n")];
}

/** Without a folder for them, figures are left out. */
export function markdownReport(report: Report, figureFolder?: string): MarkdownReport {
  const files: { name: string; content: string }[] = [];
  const save: Saver = (content) => {
    const name = `${figureFolder}/figure-${files.length + 1}.svg`;
    files.push({ name, content });
    return name;
  };
  const blocks = [
    ...overviewBlocks(report),
    ...report.files.flatMap((file) => fileBlocks(file, figureFolder === undefined ? undefined : save)),
  ];
  return { text: `${blocks.filter((block) => block !== "").join("\n\n")}\n`, files };
}

// A claim's steps in the terminal, for `explain` and `try`.
import type { ShownStep } from "../explain/steps.ts";
import {
  capitalised,
  counterexampleOf,
  crossCheckOf,
  listing,
  type Phrase,
  phraseOf,
  remarksOf,
  settingOf,
  verdictWords,
} from "./account.ts";
import type { Located } from "./findings.ts";
import type { ClaimReport } from "./model.ts";
import { VERDICT_COLOURS } from "./terminal/report.ts";
import { inert, type Paint } from "./terminal/style.ts";
import { lineName, oneLine, placeName } from "./wording.ts";

function plain(phrase: Phrase): string {
  return inert(phrase.map((piece) => (typeof piece === "string" ? piece : piece.math)).join(""));
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function moveLines({ move, latex, changed = [], conditions }: ShownStep, index: number, paint: Paint): string[] {
  const highlighted = changed.reduceRight(
    (text, [start, end]) => text.slice(0, start) + paint("cyan", text.slice(start, end)) + text.slice(end),
    inert(latex ?? ""),
  );
  const details = [...(latex ? [highlighted] : []), ...listing("Valid where", conditions).map(plain)];
  return [`${index + 1}. ${plain(phraseOf(capitalised(move)))}`, ...details.map((line) => `     ${line}`)];
}

function crossCheckLines(claim: ClaimReport): string[] {
  const check = crossCheckOf(claim);
  if (!check) return [];
  const rows = [check.header, ...check.rows.map((cells) => cells.map(plain))];
  const widths = check.header.map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const aligned = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column])).join("   "));
  return [...aligned.map((line) => line.trimEnd()), check.summary];
}

/** A formula from the command line has no places worth showing. */
export function explanationOf(located: Located, withPlaces: boolean, paint: Paint): string {
  const { claim, path } = located;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", paint("bold", title), ...indented(lines)] : [];
  const { verdict, reading, text, cites, steps = [], repairs = [] } = claim;
  const opening = `${withPlaces ? `${inert(placeName(path, claim))}: ` : ""}${paint(VERDICT_COLOURS[verdict], verdictWords(claim))}`;
  const restsOn = cites ? [[`Rests on ${cites.map((label) => `(${label})`).join(", ")}.`]] : [];
  const advice = repairs.map((repair) =>
    inert(`${withPlaces ? `${lineName(repair, located)}: ` : ""}${repair.description}`),
  );
  return [
    `${opening}: ${inert(oneLine(reading ?? text))}`,
    ...indented([...restsOn, ...settingOf(claim), ...remarksOf(claim)].map(plain)),
    ...section(
      "Why it holds",
      steps.flatMap((step, index) => moveLines(step, index, paint)),
    ),
    ...section("Counterexample", counterexampleOf(claim).map(plain)),
    ...section("Repair", advice),
    ...section("Numeric check", crossCheckLines(claim)),
  ].join("\n");
}

import type { SourceFile } from "../../support/source.ts";
import type { Place } from "../model.ts";
import { type Colour, inert, type Paint } from "./style.ts";

/** Columns of one line, from 0, and the character to draw under them. */
interface Mark {
  readonly start: number;
  readonly end: number;
  readonly character: string;
}

export interface Row {
  /** A gap has no number. */
  readonly line?: number;
  readonly text: string;
  /** Later ones are drawn over earlier ones, and the last is kept in view. */
  readonly marks: readonly Mark[];
}

const WIDTH = 110;
const MAX_ROWS = 6;
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303F\uFF01-\uFF60]/gu;

function markOn(text: string, line: number, place: Place, character: string): Mark[] {
  if (line < place.line || line > place.endLine) return [];
  const start = line === place.line ? place.column - 1 : Math.max(0, text.search(/\S/));
  const end = line === place.endLine ? place.endColumn - 1 : text.length;
  return [{ start, end: Math.max(end, start + 1), character }];
}

/** The lines of `place`, with carets under the culprit and dashes under the rest. */
export function rowsOf(file: SourceFile, place: Place, culprit: Place = place): Row[] {
  const { line: first, endLine: last } = place;
  const numbers =
    last - first < MAX_ROWS
      ? Array.from({ length: last - first + 1 }, (_, index) => first + index)
      : [...new Set([first, first + 1, culprit.line, last - 1, last])].sort((a, b) => a - b);
  return numbers.flatMap((line, index): Row[] => {
    const text = file.lineText(line);
    const row = { line, text, marks: [...markOn(text, line, place, "-"), ...markOn(text, line, culprit, "^")] };
    return index > 0 && line > numbers[index - 1] + 1 ? [{ text: "", marks: [] }, row] : [row];
  });
}

/** The line as it reads once `place` is replaced. */
export function repairedRow(file: SourceFile, place: Place, replacement: string): Row {
  const start = place.column - 1;
  const text =
    file.lineText(place.line).slice(0, start) + replacement + file.lineText(place.endLine).slice(place.endColumn - 1);
  return { line: place.line, text, marks: [{ start, end: start + Math.max(1, replacement.length), character: "~" }] };
}

function widthOf(text: string): number {
  return [...text.replace(/\p{Mark}/gu, "").replace(WIDE, "  ")].length;
}

/** A long line is cut down to the part around its marks. */
function windowOf({ text, marks }: Row): { from: number; to: number } {
  if (text.length <= WIDTH || marks.length === 0) return { from: 0, to: WIDTH };
  const [whole, focus] = [marks[0], marks[marks.length - 1]];
  const centre = whole.end - whole.start < WIDTH ? (whole.start + whole.end) / 2 : focus.start + WIDTH / 8;
  const from = Math.max(0, Math.min(Math.round(centre - WIDTH / 2), text.length - WIDTH));
  return { from, to: from + WIDTH };
}

export function drawRows(rows: readonly Row[], gutter: number, colour: Colour, paint: Paint): string[] {
  const margin = (label: string): string => paint("blue", `${label.padStart(gutter)} |`);
  return rows.flatMap((row) => {
    if (row.line === undefined) return [paint("blue", "...")];
    const { from, to } = windowOf(row);
    const lead = from > 0 ? "..." : "";
    const shown = inert(row.text.slice(from, to));
    const columnOf = (index: number): number => widthOf(shown.padEnd(WIDTH).slice(0, Math.max(0, index - from)));
    const underline = row.marks.reduce((drawn, { start, end, character }) => {
      const [left, right] = [columnOf(start), columnOf(end)];
      return drawn.slice(0, left).padEnd(left) + character.repeat(right - left) + drawn.slice(right);
    }, "");
    const painted = underline.replace(/-+|[\^~]+/g, (run) => paint(run[0] === "-" ? "blue" : colour, run));
    return [
      `${margin(String(row.line))} ${lead}${shown}${row.text.length > to ? "..." : ""}`,
      `${margin("")} ${" ".repeat(lead.length)}${painted}`,
    ];
  });
}

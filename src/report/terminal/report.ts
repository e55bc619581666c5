import type { Verdict } from "../../judge/judgement.ts";
import { SourceFile } from "../../support/source.ts";
import { bestRepairs, exitCodeOf, type Fault, faultsIn, type Located } from "../findings.ts";
import type { FileReport, Place, Repair, Report } from "../model.ts";
import { headlineOf, oneLine, placeName, remarksOn, summaryOf } from "../wording.ts";
import { drawRows, repairedRow, rowsOf } from "./snippet.ts";
import { type Colour, inert, type Paint, painter } from "./style.ts";

export interface TerminalOptions {
  /** The text of each file by path, for showing source lines. */
  readonly sources?: ReadonlyMap<string, string>;
  /** List every step, not only the findings. */
  readonly verbose?: boolean;
  readonly colour?: boolean;
}

export const VERDICT_COLOURS: Readonly<Record<Verdict, Colour>> = {
  proved: "green",
  confirmed: "green",
  refuted: "red",
  conditional: "yellow",
  undecided: "yellow",
  unchecked: "dim",
};

const LEVEL_COLOURS = { error: "red", warning: "yellow" } as const;
const MAX_REPAIRS = 3;

export function terminalReport(report: Report, options: TerminalOptions = {}): string {
  const printer = new Printer(options);
  return `${[...report.files.flatMap((file) => printer.file(file)), printer.summary(report)].join("\n\n")}\n`;
}

/** The errors and warnings alone, for when the report itself goes elsewhere. */
export function terminalFaults(faults: readonly Fault[], options: TerminalOptions): string {
  const printer = new Printer(options);
  return faults.map((fault) => `${printer.fault(fault)}\n`).join("\n");
}

class Printer {
  private readonly paint: Paint;
  private readonly files = new Map<string, SourceFile>();

  constructor(private readonly options: TerminalOptions) {
    this.paint = painter(options.colour ?? false);
  }

  file(file: FileReport): string[] {
    const claims = file.claims.flatMap((claim) => {
      const located = { claim, path: claim.path ?? file.path, document: file.path };
      if (claim.finding) return [this.diagnostic(located, "error")];
      if (claim.verdict === "conditional" && !claim.baselined) return [this.diagnostic(located, "warning")];
      if (claim.slip) return [this.slip(located, claim.slip)];
      return this.options.verbose ? [this.brief(located)] : [];
    });
    return [...faultsIn({ files: [file] }).map((fault) => this.fault(fault)), ...claims];
  }

  fault(fault: Fault): string {
    const colour = LEVEL_COLOURS[fault.level];
    const title = this.title(fault.level, colour, fault.message);
    if (fault.line !== undefined) return [title, ...this.excerpt(fault.path, fault as Place, colour)].join("\n");
    return fault.message.includes(fault.path) ? title : `${title}\n ${this.paint("blue", "-->")} ${inert(fault.path)}`;
  }

  summary(report: Report): string {
    const { coverage, outcome } = summaryOf(report);
    const { undecided, unchecked } = report.summary;
    const advice =
      undecided + unchecked > 0 && !this.options.verbose ? " --verbose says why the rest were not checked." : "";
    return `${coverage}\n${this.paint(exitCodeOf(report) === 0 ? "green" : "red", outcome)}${advice}`;
  }

  private diagnostic(located: Located, level: Fault["level"]): string {
    const { claim, path, document } = located;
    const colour = LEVEL_COLOURS[level];
    const repairs = (this.options.verbose ? (claim.repairs ?? []) : bestRepairs(claim)).slice(0, MAX_REPAIRS);
    const inside = repairs.find((repair) => repair.path === claim.path && isWithin(repair, claim));
    const sign = claim.sign && claim.sign.path === claim.path && isWithin(claim.sign, claim) ? claim.sign : undefined;
    const excerpt = this.excerpt(path, claim, colour, inside ?? sign);
    // A `check` is reported at its anchor, which does not show what was claimed.
    const isShown = this.fileAt(path)?.lineText(claim.line).includes(claim.text.slice(0, 12).split("\n")[0].trim());
    const remarks = [...(isShown ? [] : [{ label: "claim", text: oneLine(claim.text) }]), ...remarksOn(located)];
    const margin = `${" ".repeat(gutterOf(claim))} ${this.paint("blue", "=")}`;
    return [
      this.title(level, colour, headlineOf(claim)),
      ...excerpt,
      ...remarks.map(({ label, text }) => `${margin} ${this.paint("bold", label)}: ${inert(text)}`),
      ...repairs.flatMap((repair, index) => this.help(repair, repair.path ?? document, index > 0, located)),
    ].join("\n");
  }

  private slip({ claim, path, document }: Located, slip: Place): string {
    const title = this.title("note", "cyan", claim.notes?.at(-1) ?? headlineOf(claim));
    const excerpt =
      slip.path === claim.path
        ? this.excerpt(path, claim, "cyan", slip)
        : this.excerpt(slip.path ?? document, slip, "cyan");
    return [title, ...excerpt].join("\n");
  }

  private help(repair: Repair, path: string, alternative: boolean, { claim }: Located): string[] {
    const file = this.fileAt(path);
    const gutter = Math.max(gutterOf(claim), gutterOf(repair));
    const isElsewhere = repair.path !== claim.path || !isWithin(repair, claim);
    return [
      `${this.paint("cyan", "help")}: ${alternative ? "or " : ""}${inert(repair.description)}`,
      ...(isElsewhere || !file ? [this.arrow(path, repair, gutter)] : []),
      ...(file ? drawRows([repairedRow(file, repair, repair.replacement)], gutter, "green", this.paint) : []),
    ];
  }

  private brief(located: Located): string {
    const { claim, path } = located;
    const verdict = this.paint(VERDICT_COLOURS[claim.verdict], claim.verdict);
    const aside = claim.baselined ? " (in the baseline)" : claim.expectedWrong ? " (as marked)" : "";
    return [
      `${inert(placeName(path, claim))}: ${verdict}${aside}: ${inert(oneLine(claim.text))}`,
      ...remarksOn(located).map(({ label, text }) => `  ${this.paint("bold", label)}: ${inert(text)}`),
    ].join("\n");
  }

  private title(level: string, colour: Colour, message: string): string {
    return `${this.paint(colour, level)}${this.paint("bold", `: ${inert(message)}`)}`;
  }

  private arrow(path: string, place: Place, gutter: number): string {
    return `${" ".repeat(gutter)}${this.paint("blue", "-->")} ${inert(placeName(path, place))}`;
  }

  private excerpt(path: string, place: Place, colour: Colour, culprit?: Place): string[] {
    const gutter = gutterOf(place);
    const file = this.fileAt(path);
    const rows = file ? drawRows(rowsOf(file, place, culprit), gutter, colour, this.paint) : [];
    return [this.arrow(path, place, gutter), ...(file ? [this.paint("blue", `${" ".repeat(gutter)} |`)] : []), ...rows];
  }

  private fileAt(path: string): SourceFile | undefined {
    const text = this.options.sources?.get(path);
    if (text !== undefined && !this.files.has(path)) this.files.set(path, new SourceFile(path, text));
    return this.files.get(path);
  }
}

function gutterOf({ endLine }: Place): number {
  return String(endLine).length;
}

function isWithin(inner: Place, outer: Place): boolean {
  return inner.line >= outer.line && inner.endLine <= outer.endLine;
}

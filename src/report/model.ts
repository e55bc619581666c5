// The JSON report. Every reporter works from this alone, and it crosses threads as plain data.
import type { ClaimDetails } from "../explain/details.ts";
import type { Outline } from "../explain/outline/model.ts";
import type { Verdict } from "../judge/judgement.ts";
import type { Sample } from "../numeric/evidence.ts";

export const REPORT_VERSION = 1;

/** From 1, in UTF-16 units of the file as saved; the end is exclusive. */
export interface Place {
  /** Only where it is not the file of the enclosing report, as for a definition in a side file. */
  readonly path?: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Repair extends Place {
  /** Ready to stand in the file as saved. */
  readonly replacement: string;
  readonly description: string;
  /** Lower is better. Repairs of the same rank are equally good. */
  readonly rank: number;
}

export interface ClaimReport extends Place, ClaimDetails {
  readonly text: string;
  readonly declared: boolean;
  readonly verdict: Verdict;
  /** Whether it fails the run. */
  readonly finding: boolean;
  /** It would be a finding, but the baseline lists it. */
  readonly baselined?: boolean;
  /** Marked `wrong`. */
  readonly expectedWrong?: boolean;
  readonly sign?: Place;
  readonly reason?: string;
  readonly hint?: string;
  readonly notes?: readonly string[];
  /** The claim holds, but a sign inside its limit or sum looks wrong. The last note says which. */
  readonly slip?: Place;
  /** With `detail`: how it was read, in LaTeX. */
  readonly reading?: string;
  readonly labels?: readonly string[];
  readonly cites?: readonly string[];
  /** Later claims that rest on this refuted one. */
  readonly citedBy?: readonly Place[];
  readonly conditions?: readonly string[];
  readonly points?: number;
  readonly digits?: number;
  /** With `detail`: the numeric cross-check. */
  readonly samples?: readonly Sample[];
  readonly certified?: boolean;
  readonly counterexample?: Readonly<Record<string, string>>;
  /** Of tuples, arrays and complex numbers: the part whose values `left` and `right` are. */
  readonly part?: string;
  readonly left?: string;
  readonly right?: string;
  readonly holdsIf?: string;
  readonly repairs?: readonly Repair[];
}

/** Something that kept a file, or a part of it, from being checked. It makes the run exit with 2. */
export interface ErrorReport extends Partial<Place> {
  readonly message: string;
}

export interface FileReport {
  readonly path: string;
  readonly claims: readonly ClaimReport[];
  readonly errors?: readonly ErrorReport[];
  /** For the reports that show the document itself. */
  readonly outline?: Outline;
  /** Worth the author's attention, but no cause to fail: a missing included file, a stale baseline entry. */
  readonly warnings?: readonly ErrorReport[];
}

export type Summary = Readonly<Record<Verdict, number>>;

export interface Report {
  readonly version: typeof REPORT_VERSION;
  readonly summary: Summary;
  readonly files: readonly FileReport[];
}

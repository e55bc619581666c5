import type { Claim } from "../claims/claim.ts";
import type { Diagnosis } from "../explain/diagnose.ts";
import type { Candidate } from "../explain/repairs/edits.ts";
import type { Judgement } from "../judge/judgement.ts";
import { printLatex } from "../latex/print.ts";
import type { ClaimReport, Place } from "../report/model.ts";
import type { SourceFile, Span } from "../support/source.ts";

export function placeOf({ file, start, end }: Span, home: SourceFile): Place {
  const { line, column } = file.positionAt(start);
  const last = file.positionAt(end);
  const place = { line, column, endLine: last.line, endColumn: last.column };
  return file === home ? place : { path: file.path, ...place };
}

function isFinding({ judgement: { verdict }, declared, expectation }: Claim, strict: boolean): boolean {
  if (expectation) return expectation === "wrong" && verdict !== "refuted";
  if (verdict === "undecided") return declared || strict;
  return verdict === "refuted" || (verdict === "conditional" && strict) || (verdict === "unchecked" && declared);
}

function listed<T>(items: readonly T[] | undefined): readonly T[] | undefined {
  return items?.length ? items : undefined;
}

function evidenceOf(judgement: Judgement, detail: boolean): Partial<ClaimReport> {
  if ("reason" in judgement) return { reason: judgement.reason };
  if ("counterexample" in judgement) {
    const { certified, point, part, left, right } = judgement.counterexample;
    const holdsIf = "holdsIf" in judgement ? printLatex(judgement.holdsIf) : undefined;
    return { certified, counterexample: point, part, left, right, holdsIf };
  }
  const { agreement } = judgement;
  const numeric = {
    points: agreement?.points,
    digits: agreement?.digits,
    samples: detail ? agreement?.samples() : undefined,
  };
  if (judgement.verdict === "confirmed") return numeric;
  const { conditions, steps } = judgement.proof;
  return {
    conditions: conditions().map((condition) => printLatex(condition)),
    steps: steps.map(({ move }) => ({ move })),
    ...numeric,
  };
}

export interface Reporting {
  readonly home: SourceFile;
  readonly strict: boolean;
  readonly detail: boolean;
}

function diagnosisReport({ repairs, holdsIf, citedBy }: Diagnosis, home: SourceFile): Partial<ClaimReport> {
  return {
    holdsIf: holdsIf && printLatex(holdsIf),
    repairs: repairs.map(({ edit: { span, replacement }, description, rank }) => ({
      ...placeOf(span, home),
      replacement: span.file.escapeText(replacement),
      description,
      rank,
    })),
    citedBy: listed(citedBy.map(({ span }) => placeOf(span, home))),
  };
}

export function claimReport(
  claim: Claim,
  diagnosis: Diagnosis | undefined,
  slip: Candidate | undefined,
  { home, strict, detail }: Reporting,
): ClaimReport {
  const { judgement, text, declared, expectation, reading } = claim;
  const finding = isFinding(claim, strict) && !diagnosis?.isEcho;
  const notes = [
    ...(claim.notes ?? []),
    ...(judgement.verdict === "confirmed" && judgement.note ? [judgement.note] : []),
    ...(diagnosis?.isEcho ? ["the slip that breaks the link before it breaks this one too"] : []),
    ...(expectation === "wrong" && finding ? ["it is marked wrong, but was not refuted"] : []),
    ...(slip ? [`the value is right, but the insides of the two sides differ by one sign: ${slip.description}`] : []),
  ];
  // A spread at the head of so large a literal would make each of its fields slow to define.
  const head = {
    text,
    declared,
    verdict: judgement.verdict,
    finding,
    expectedWrong: expectation === "wrong" || undefined,
    sign: claim.sign && placeOf(claim.sign, home),
    reading: detail && reading ? printLatex(reading) : undefined,
    labels: listed(claim.labels),
    cites: listed(claim.cites),
  };
  const tail = { slip: slip && placeOf(slip.spellings[0].span, home), hint: claim.hint, notes: listed(notes) };
  const evidence = Object.assign(evidenceOf(judgement, detail), diagnosis && diagnosisReport(diagnosis, home));
  return Object.assign(Object.assign(placeOf(claim.span, home), head, evidence), tail);
}

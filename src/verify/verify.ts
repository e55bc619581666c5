import type { Claim } from "../claims/claim.ts";
import type { Passage } from "../claims/passage.ts";
import { Scope } from "../claims/scope.ts";
import { walkDirectives } from "../claims/walk.ts";
import type { Document } from "../document/model.ts";
import { detailsOf } from "../explain/details.ts";
import { type Diagnosis, diagnose } from "../explain/diagnose.ts";
import { hiddenSlip } from "../explain/hidden-slip.ts";
import { Locator } from "../explain/outline/locator.ts";
import { outlineOf } from "../explain/outline.ts";
import type { ExternalFunctions } from "../expr/problem.ts";
import { readFigures } from "../figure/read.ts";
import { inferClaims } from "../infer/infer.ts";
import { withoutWorking } from "../judge/digest.ts";
import { judge, judgeQuickly } from "../judge/judge.ts";
import { defineMacros, NO_MACROS } from "../latex/macros.ts";
import type { ClaimReport, ErrorReport, FileReport } from "../report/model.ts";
import { contained } from "../support/contain.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { withLibraries } from "../support/on-demand.ts";
import type { Edit } from "../support/source.ts";
import { claimReport, placeOf, type Reporting } from "./claim-report.ts";

export interface VerifyOptions {
  /** Undecided and conditional claims are findings too. */
  readonly strict?: boolean;
  /** Adds readings, the steps' formulas and the numeric samples. */
  readonly detail?: boolean;
  /** Adds the document's text and figures, for the reports that show them. */
  readonly outline?: boolean;
  readonly macros?: readonly Excerpt[];
  readonly logBase?: number;
  /** Names to read as plain symbols, and as unknown functions, in every section. */
  readonly symbols?: readonly string[];
  readonly functions?: readonly string[];
  readonly external?: ExternalFunctions;
}

function disagreementsIn(claims: readonly Claim[]): InputError[] {
  const message = "the exact and numeric routes disagree on this claim; this is a fault in stepcheck, please report it";
  return claims.filter(({ judgement }) => "disagreement" in judgement).map(({ span }) => new InputError(message, span));
}

/** In reading order. A link that has a directive of its own is not also inferred. */
function merged(
  declared: readonly Claim[],
  inferred: readonly Claim[],
  passages: readonly Passage[],
): readonly Claim[] {
  if (declared.length === 0) return inferred;
  if (inferred.length === 0) return declared;
  const locator = new Locator(passages);
  const placed = [...declared, ...inferred].map((claim) => {
    const span = claim.directive?.content.span ?? claim.sign ?? claim.span;
    return { claim, position: locator.passageAt(span)?.position ?? 0, start: span.start };
  });
  placed.sort((first, second) => first.position - second.position || first.start - second.start);
  const isRepeat = ({ claim, position, start }: (typeof placed)[number], index: number): boolean =>
    !claim.declared &&
    placed[index - 1]?.claim.declared &&
    placed[index - 1].position === position &&
    placed[index - 1].start === start;
  return placed.filter((entry, index) => !isRepeat(entry, index)).map(({ claim }) => claim);
}

function bestEdits(diagnoses: ReadonlyMap<Claim, Diagnosis>): Map<Claim, Edit> {
  return new Map(
    [...diagnoses].flatMap(([claim, { repairs }]) => repairs.slice(0, 1).map(({ edit }) => [claim, edit])),
  );
}

function explainedReport(claim: Claim, diagnosis: Diagnosis | undefined, reporting: Reporting): ClaimReport {
  const explained = (): ClaimReport => ({
    ...claimReport(claim, diagnosis, hiddenSlip(claim, judgeQuickly), reporting),
    ...(reporting.detail && detailsOf(claim, judgeQuickly)),
  });
  return contained(explained, () => claimReport(claim, diagnosis, undefined, { ...reporting, detail: false }));
}

function verifyNow(document: Document, options: VerifyOptions): FileReport {
  const { strict = false, detail = false, logBase, external } = options;
  const scope = Scope.initial({
    symbols: new Set(options.symbols),
    functions: new Set(options.functions),
    conventions: { logBase },
    external,
  });
  const macros = (options.macros ?? []).reduce((known, content) => defineMacros(content, known), NO_MACROS);
  const walked = walkDirectives(document.blocks, scope, macros, judge);
  const { passages } = walked;
  const inferred = inferClaims(passages, detail ? judgeQuickly : withoutWorking(judgeQuickly));
  const claims = merged(walked.claims, inferred, passages);
  const { figures, errors: figureErrors } = readFigures(passages);
  const diagnoses = diagnose(claims, passages, judgeQuickly);
  const errors = [...document.errors, ...walked.errors, ...figureErrors, ...disagreementsIn(claims)].map(
    ({ message, span }): ErrorReport => ({ message, ...(span && placeOf(span, document.file)) }),
  );
  return {
    path: document.file.path,
    claims: claims.map((claim) =>
      explainedReport(claim, diagnoses.get(claim), { home: document.file, strict, detail }),
    ),
    outline: options.outline ? outlineOf(document, passages, claims, figures, bestEdits(diagnoses)) : undefined,
    errors: errors.length > 0 ? errors : undefined,
  };
}

export function verifyDocument(document: Document, options: VerifyOptions = {}): Promise<FileReport> {
  return withLibraries(() => verifyNow(document, options));
}

import type { Claim } from "../claims/claim.ts";
import { Scope } from "../claims/scope.ts";
import { walkDirectives } from "../claims/walk.ts";
import type { Document } from "../document/model.ts";
import type { ExternalFunctions } from "../expr/problem.ts";
import { judge } from "../judge/judge.ts";
import { defineMacros, NO_MACROS } from "../latex/macros.ts";
import type { ErrorReport, FileReport } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { withLibraries } from "../support/on-demand.ts";
import { claimReport, placeOf } from "./claim-report.ts";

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
  const { claims } = walked;
  const errors = [...document.errors, ...walked.errors, ...disagreementsIn(claims)].map(
    ({ message, span }): ErrorReport => ({ message, ...(span && placeOf(span, document.file)) }),
  );
  return {
    path: document.file.path,
    claims: claims.map((claim) => claimReport(claim, document.file, strict, detail)),
    errors: errors.length > 0 ? errors : undefined,
  };
}

export function verifyDocument(document: Document, options: VerifyOptions = {}): Promise<FileReport> {
  return withLibraries(() => verifyNow(document, options));
}

import { formatOf } from "../document/formats.ts";
import { readDocument } from "../document/read.ts";
import { sideFilePath } from "../document/side-file.ts";
import type { ErrorReport, FileReport } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { SourceFile } from "../support/source.ts";
import { placeOf } from "../verify/claim-report.ts";
import { type VerifyOptions, verifyDocument } from "../verify/verify.ts";
import { checkedText } from "./disk.ts";
import { describeFault } from "./faults.ts";
import { loadFunctions } from "./functions-module.ts";
import type { CheckedFile, DocumentOptions } from "./options.ts";
import { projectOf, SourceLog } from "./project.ts";
import type { Task } from "./tasks.ts";

/** Never throws: a file that cannot be checked gets a report that says why. */
export type Checker = (task: Task) => Promise<CheckedFile>;

/** Loads what all documents share. It throws an InputError where the options name a file that cannot be used. */
export async function createChecker(options: DocumentOptions): Promise<Checker> {
  const { strict, detail, outline, logBase, symbols, unknownFunctions: functions, functionsModule } = options;
  const shared = new SourceLog();
  const macros = (options.macros ?? []).flatMap((path) => macrosIn(path, shared));
  const checks = options.checks === undefined ? undefined : shared.named(options.checks);
  const external = functionsModule === undefined ? undefined : await loadFunctions(functionsModule);
  if (functionsModule !== undefined) shared.named(functionsModule);
  const verifyOptions = { strict, detail, outline, logBase, symbols, functions, macros, external };

  return async (task) => {
    const log = new SourceLog();
    const report = await checkDocument(task, log, checks, verifyOptions).catch(
      (error): FileReport => ({ path: task.path, claims: [], errors: [errorReport(error, task.path)] }),
    );
    return { report, sources: new Map([...shared.sources, ...log.sources]) };
  };
}

async function checkDocument(
  { path, text, project }: Task,
  log: SourceLog,
  sideFile: SourceFile | undefined,
  options: VerifyOptions,
): Promise<FileReport> {
  const load = (other: string): SourceFile | undefined => log.requested(other, project);
  const file = log.named(path, text && checkedText(path, text));
  if (text === undefined && !formatOf(path)) {
    throw new InputError(`cannot tell the format of ${path}: expected .md, .qmd, .Rmd, .txt, .tex or .ipynb`);
  }
  const document = readDocument(file, { load, macros: options.macros, checks: sideFile ?? load(sideFilePath(path)) });
  const report = await verifyDocument(document, options);
  const warnings = [
    ...(document.warnings ?? []).map((warning) => errorReport(warning, path)),
    ...(report.warnings ?? []),
  ];
  return warnings.length > 0 ? { ...report, warnings } : report;
}

function macrosIn(path: string, log: SourceLog): Excerpt[] {
  const project = projectOf(path, false);
  const { blocks, errors } = readDocument(log.named(path), {
    format: formatOf(path) ?? "latex",
    load: (other) => log.requested(other, project),
  });
  if (errors.length > 0) throw errors[0];
  return blocks.flatMap((block) => (block.kind === "macros" ? [block.content] : []));
}

function errorReport(error: unknown, home: string): ErrorReport {
  const message = describeFault(error);
  if (!(error instanceof InputError && error.span)) return { message };
  const { file } = error.span;
  return { message, ...(file.path !== home && { path: file.path }), ...placeOf(error.span, file) };
}

import { formatOf, sourceFileOf } from "../document/formats.ts";
import type { Document } from "../document/model.ts";
import { readDocument } from "../document/read.ts";
import { sideFilePath } from "../document/side-file.ts";
import { withoutGrowing } from "../judge/memory.ts";
import type { ErrorReport, FileReport } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { SourceFile } from "../support/source.ts";
import { placeOf } from "../verify/claim-report.ts";
import { type VerifyOptions, verifyDocument } from "../verify/verify.ts";
import { checkedText, shownPath } from "./disk.ts";
import { describeFault } from "./faults.ts";
import { loadFunctions } from "./functions-module.ts";
import type { CheckedFile, DocumentOptions } from "./options.ts";
import { projectOf, SourceLog } from "./project.ts";
import type { Part, Task } from "./tasks.ts";

/** For the results that a caller keeps: their documents, so that the next edit need not read them again. */
const documents = new WeakMap<CheckedFile, Document>();

/** What spares a check the whole document. */
interface Extent {
  /** The result on its last version. */
  readonly earlier?: CheckedFile;
  readonly part?: Part;
}

/** Checks documents one at a time, with what they all share. */
export class Checker {
  /** The document of the latest part, which the next is likely to be of too. */
  private divided?: { readonly path: string; readonly log: SourceLog; readonly document: Document };

  private constructor(
    private readonly options: VerifyOptions,
    private readonly sideFile: SourceFile | undefined,
    private readonly shared: CheckedFile["sources"],
  ) {}

  /** It throws an InputError where the options name a file that cannot be used. */
  static async create(options: DocumentOptions): Promise<Checker> {
    const { strict, detail, outline, logBase, symbols, unknownFunctions: functions, functionsModule } = options;
    const log = new SourceLog();
    const macros = (options.macros ?? []).flatMap((path) => macrosIn(path, log));
    const sideFile = options.checks === undefined ? undefined : log.named(options.checks);
    const external = functionsModule === undefined ? undefined : await loadFunctions(functionsModule);
    if (functionsModule !== undefined) log.named(functionsModule);
    return new Checker(
      { strict, detail, outline, logBase, symbols, functions, macros, external },
      sideFile,
      log.sources,
    );
  }

  /** Never throws: a file that cannot be checked gets a report that says why. */
  async check(task: Task, { earlier, part }: Extent = {}): Promise<CheckedFile> {
    const { path } = task;
    const divided = part && this.divided?.path === path ? this.divided : undefined;
    const log = divided?.log ?? new SourceLog(this.shared);
    try {
      const document = divided?.document ?? this.open(task, log);
      this.divided = part && { path, log, document };
      const verify = (): Promise<FileReport> => this.verify(document, task, { earlier, part });
      const report = await (earlier || task.line !== undefined ? withoutGrowing(verify) : verify());
      const warnings = document.warnings?.length
        ? document.warnings.map((fault) => errorReport(fault, path))
        : undefined;
      const checked = { report: { ...report, warnings }, sources: log.sources };
      if (earlier) documents.set(checked, document);
      return checked;
    } catch (error) {
      return { report: { path, claims: [], errors: [errorReport(error, path)] }, sources: log.sources };
    }
  }

  private open({ path, text, project }: Task, log: SourceLog): Document {
    const file = log.named(path, text && checkedText(path, text));
    if (text === undefined && !formatOf(path)) {
      throw new InputError(`cannot tell the format of ${path}: expected .md, .qmd, .Rmd, .txt, .tex or .ipynb`);
    }
    return this.read(file, (other) => log.requested(other, project));
  }

  private read(file: SourceFile, load: (path: string) => SourceFile | undefined): Document {
    const checks = this.sideFile ?? load(sideFilePath(file.path));
    return readDocument(file, { load, checks, macros: this.options.macros });
  }

  private async verify(document: Document, { line }: Task, { earlier, part }: Extent): Promise<FileReport> {
    const verify = (whole: Document): Promise<FileReport> => verifyDocument(whole, this.options);
    if (line !== undefined) return (await import("./incremental/parts.ts")).checkAround(document, line, verify);
    if (part) return (await import("./incremental/parts.ts")).checkPart(document, part, verify);
    const before = earlier && this.documentOf(earlier);
    if (!earlier || !before) return verify(document);
    return (await import("./incremental/recheck.ts")).recheck(
      document,
      before,
      earlier.report,
      verify,
      this.options.macros,
    );
  }

  /** The document that a result is about, if parts of that result can be used again. */
  private documentOf(result: CheckedFile): Document | undefined {
    const { report, sources } = result;
    if (report.outline || report.claims.length === 0) return undefined;
    if ([...this.shared].some(([path, text]) => sources.get(path) !== text)) return undefined;
    const load = (path: string): SourceFile | undefined => {
      const text = sources.get(shownPath(path));
      return text === undefined ? undefined : sourceFileOf(shownPath(path), text);
    };
    const file = load(report.path);
    return documents.get(result) ?? (file && this.read(file, load));
  }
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

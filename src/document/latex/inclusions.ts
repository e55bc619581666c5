import { dirname, extname, isAbsolute, join } from "node:path";
import { InputError } from "../../support/errors.ts";
import type { Excerpt } from "../../support/excerpt.ts";
import type { SourceFile } from "../../support/source.ts";
import { bodyOf } from "../margins.ts";
import { type Contents, noContents } from "../scanner.ts";
import { sideFilePath, withSideFile } from "../side-file.ts";
import { type Inclusion, keepDeclarations, readLatex } from "./read.ts";
import { Shorthands } from "./shorthands.ts";

/** The file at `path`, or undefined where there is none. It throws an InputError for one that may not be read. */
export type FileLoader = (path: string) => SourceFile | undefined;

const MAX_DEPTH = 32;
const EXTENSIONS = { text: ".tex", package: ".sty", class: ".cls" };

/** Reads a LaTeX file with all that it includes. */
export class InclusionReader {
  /** The other files that were read, by path. */
  readonly files = new Map<string, SourceFile>();
  private readonly shorthands = new Shorthands();
  private readonly open: string[] = [];

  constructor(
    private readonly root: SourceFile,
    private readonly load: FileLoader,
    macros: readonly Excerpt[],
  ) {
    for (const { text } of macros) this.shorthands.learn(text);
  }

  read(file: SourceFile, contents: Contents): void {
    const include = (inclusion: Inclusion): void => {
      try {
        this.follow(inclusion, contents);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const list = inclusion.kind === "text" ? contents.errors : contents.warnings;
        list.push(new InputError(error.message, inclusion.span));
      }
    };
    this.open.push(join(file.path));
    readLatex(bodyOf(file), { contents, shorthands: this.shorthands, include });
    this.open.pop();
  }

  private follow(inclusion: Inclusion, target: Contents): void {
    const { name, kind, span } = inclusion;
    const file = this.find(inclusion);
    if (!file) {
      if (kind === "text") target.warnings.push(new InputError(`${name} was not found, so it is not checked`, span));
      return;
    }
    const path = join(file.path);
    if (kind === "text" && this.open.includes(path)) throw new InputError(`${name} includes itself`);
    if (this.open.length > MAX_DEPTH) throw new InputError(`files include each other more than ${MAX_DEPTH} deep`);
    // A second reading would only repeat the first one's findings.
    if (this.files.has(path)) return;
    this.files.set(path, file);
    const contents: Contents = kind === "text" ? { ...target, blocks: [] } : noContents();
    this.read(file, contents);
    if (kind !== "text") keepDeclarations(contents.blocks);
    const checks = kind === "text" ? this.load(sideFilePath(path)) : undefined;
    if (checks) this.files.set(checks.path, checks);
    for (const block of checks ? withSideFile(contents, checks) : contents.blocks) target.blocks.push(block);
  }

  /** TeX looks beside the main file; authors who use `import` or `subfiles` mean beside the including one. */
  private find({ name, kind, span }: Inclusion): SourceFile | undefined {
    const bare = name.replace(/^"(.*)"$/, "$1");
    const extension = EXTENSIONS[kind];
    const names = extname(bare) === extension ? [bare] : [bare + extension, ...(kind === "text" ? [bare] : [])];
    for (const folder of new Set([dirname(this.root.path), dirname(span.file.path)])) {
      for (const candidate of names) {
        const file = this.load(isAbsolute(candidate) ? candidate : join(folder, candidate));
        if (file) return file;
      }
    }
    return undefined;
  }
}

import { dirname, extname, join } from "node:path";
import { InputError } from "../../support/errors.ts";
import type { SourceFile } from "../../support/source.ts";
import { bodyOf } from "../margins.ts";
import type { Contents } from "../scanner.ts";
import { type Inclusion, readLatex } from "./read.ts";
import { Shorthands } from "./shorthands.ts";

/** The file at `path`, or undefined where there is none. It throws an InputError for one that may not be read. */
export type FileLoader = (path: string) => SourceFile | undefined;

const MAX_DEPTH = 32;
const EXTENSIONS = { text: ".tex", package: ".sty", class: ".cls" };

/** Reads a LaTeX file with all that it includes, and returns those other files. */
export function readWithInclusions(root: SourceFile, contents: Contents, load: FileLoader): SourceFile[] {
  const shorthands = new Shorthands();
  const read = new Map([[join(root.path), root]]);

  function readFile(file: SourceFile, target: Contents, parents: readonly string[]): void {
    const chain = [...parents, join(file.path)];
    const include = (inclusion: Inclusion): void => {
      try {
        follow(inclusion, target, chain);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (inclusion.kind === "text") target.errors.push(new InputError(error.message, inclusion.span));
      }
    };
    readLatex(bodyOf(file), { contents: target, shorthands, include });
  }

  function follow(inclusion: Inclusion, target: Contents, chain: readonly string[]): void {
    const file = find(inclusion, root, load);
    if (!file) return;
    const path = join(file.path);
    if (chain.includes(path)) throw new InputError(`${inclusion.name} includes itself`);
    if (chain.length > MAX_DEPTH) throw new InputError(`files include each other more than ${MAX_DEPTH} deep`);
    // A second reading would only repeat the first one's findings.
    if (read.has(path)) return;
    read.set(path, file);
    if (inclusion.kind === "text") {
      readFile(file, target, chain);
      return;
    }
    const style: Contents = { blocks: [], errors: [] };
    readFile(file, style, chain);
    for (const block of style.blocks) if (block.kind === "macros") target.blocks.push(block);
  }

  readFile(root, contents, []);
  return [...read.values()].slice(1);
}

/** TeX looks beside the main file; authors who use `import` or `subfiles` mean beside the including one. */
function find({ name, kind, span }: Inclusion, root: SourceFile, load: FileLoader): SourceFile | undefined {
  const bare = name.replace(/^"(.*)"$/, "$1");
  const names =
    extname(bare) === EXTENSIONS[kind] ? [bare] : [bare + EXTENSIONS[kind], ...(kind === "text" ? [bare] : [])];
  for (const folder of new Set([dirname(root.path), dirname(span.file.path)])) {
    for (const candidate of names) {
      const file = load(candidate.startsWith("/") ? candidate : join(folder, candidate));
      if (file) return file;
    }
  }
  return undefined;
}

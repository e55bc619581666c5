import type { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { SourceFile, Span } from "../support/source.ts";

export interface Heading {
  readonly kind: "heading";
  /** 1 is outermost. */
  readonly level: number;
  readonly title: string;
  readonly span: Span;
}

/** Either end of an environment or block around text: an example, a proof, a list item. */
export interface Boundary {
  readonly kind: "begin" | "end";
  readonly environment: string;
  readonly span: Span;
}

/** The words between formulas, with their markup; never code or comments. */
export interface Prose {
  readonly kind: "prose";
  readonly content: Excerpt;
}

export interface FormulaBlock {
  readonly kind: "formula";
  readonly display: boolean;
  /** Without `$`, `$$`, `\(` or `\[`; an environment keeps its `\begin` and `\end`. */
  readonly content: Excerpt;
  /** With its delimiters. */
  readonly span: Span;
  /** From `\label`, `\tag`, a bracketed number beside it, or the Markdown dialect's own labels. */
  readonly labels: readonly string[];
}

/** One directive, bare, from a comment or from a side file at its anchor. */
export interface DirectiveBlock {
  readonly kind: "directive";
  readonly content: Excerpt;
  /** Where its findings are reported: the directive itself, or its anchor in the document. */
  readonly place: Span;
}

/** `\newcommand`, `\def`, `\let` or `\DeclareMathOperator`, outside any formula. */
export interface MacroBlock {
  readonly kind: "macros";
  readonly content: Excerpt;
}

export type Block = Heading | Boundary | Prose | FormulaBlock | DirectiveBlock | MacroBlock;

export interface Cell {
  readonly kind: "markdown" | "code";
  readonly content: Excerpt;
}

export interface Document {
  readonly file: SourceFile;
  readonly format: "markdown" | "latex" | "notebook";
  /** In reading order, with included files and the side file merged in. */
  readonly blocks: readonly Block[];
  /** The other files that were read for it. */
  readonly dependencies: readonly SourceFile[];
  /** Faults that make the run exit with 2, such as an anchor that is not found. */
  readonly errors: readonly InputError[];
  /** What was left unread without stopping the run, such as an included file that is missing. */
  readonly warnings?: readonly InputError[];
  /** For showing it as written: a notebook's cells, or a Markdown file after its front matter. */
  readonly cells?: readonly Cell[];
}

import type { FileReport } from "../report/model.ts";

/** A document that is not read from disk, or not as it is saved there. Its path tells its format. */
export interface TextInput {
  readonly path: string;
  readonly text: string;
  /** Check only the section or example that holds this line, and what it rests on. */
  readonly line?: number;
}

/** The path of a file or folder, or a text. */
export type Input = string | TextInput;

/** How each document is checked. This is plain data, so that it can cross to a worker thread. */
export interface DocumentOptions {
  /** Undecided and conditional claims are findings too. */
  readonly strict?: boolean;
  /** Adds each claim's reading, the formulas of its steps and its numeric samples. */
  readonly detail?: boolean;
  /** Adds the document's text and figures, which the HTML and Markdown reports show. */
  readonly outline?: boolean;
  /** A side file to use in place of the one beside each document. */
  readonly checks?: string;
  /** Files of macro definitions. */
  readonly macros?: readonly string[];
  /** The base of `\log`; by default e. */
  readonly logBase?: number;
  /** Names to read as plain symbols in every section, in LaTeX. */
  readonly symbols?: readonly string[];
  /** Names to read as unknown functions in every section, in LaTeX. */
  readonly unknownFunctions?: readonly string[];
  /** A JavaScript module whose exported functions formulas may call. It is run. */
  readonly functionsModule?: string;
}

export interface CheckedFile {
  readonly report: FileReport;
  /** The text of every file that was read for it, by path; undefined for one that was looked for in vain. */
  readonly sources: ReadonlyMap<string, string | undefined>;
}

/** Patterns as in a .gitignore file that lies in `folder`. */
export interface Exclusion {
  readonly folder: string;
  readonly patterns: readonly string[];
}

export interface CheckOptions extends DocumentOptions {
  /** What to leave out of folders. */
  readonly exclude?: readonly Exclusion[];
  /** The number of threads; by default one, or more where there is enough to read. */
  readonly jobs?: number;
  /** Results of earlier calls. Under the same options, only what an edit can affect is checked again. */
  readonly cache?: Map<string, CheckedFile>;
  /** Called for each document as it is finished, in no fixed order. */
  readonly onChecked?: (file: CheckedFile, done: number, total: number) => void;
}

// A document as the reports show it. Plain data, so that it crosses threads.
import type { Figure } from "../../figure/model.ts";
import type { TextRange } from "../steps/changes.ts";

/** Claims are given by their index in the file's report. */
export interface FormulaItem {
  readonly kind: "formula";
  readonly display: boolean;
  /** For KaTeX: with the author's macros expanded. */
  readonly latex: string;
  readonly labels: readonly string[];
  /** Whether its labels are already part of `latex`, row by row. */
  readonly labelsRows: boolean;
  readonly links: readonly { readonly claim: number; readonly sign?: TextRange }[];
  /** The parts of `latex` that the best repairs would replace. */
  readonly culprits: readonly TextRange[];
}

/** A directive that says something of its own: an assumption, a definition, a `check` or a `solve`. */
export interface DirectiveItem {
  readonly kind: "directive";
  readonly keyword: string;
  readonly latex: string;
  readonly claims: readonly number[];
}

export interface FigureItem {
  readonly kind: "figure";
  readonly figure: Figure;
}

export interface HeadingItem {
  readonly kind: "heading";
  readonly level: number;
  readonly title: string;
}

export type Item = FormulaItem | DirectiveItem | FigureItem | HeadingItem;

export interface Repaired {
  readonly latex: string;
  readonly changed: readonly TextRange[];
}

export interface Outline {
  /** The text as Markdown, whatever it was written in, with a slot for each item but the headings. */
  readonly markdown: string;
  /** In reading order. */
  readonly items: readonly Item[];
  /** By claim: the formula with its best repair made. */
  readonly repaired: Readonly<Record<number, Repaired>>;
}

/** Private-use characters, which the outline removes from the author's own text. */
export const SLOT = /\uE000(\d+)\uE001/g;

export function slotFor(item: number): string {
  return `\uE000${item}\uE001`;
}

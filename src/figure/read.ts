// Reads the `figure` directives: `figure plot` opens a figure, and the following ones add to it.
import type { Passage } from "../claims/passage.ts";
import type { Citing } from "../claims/premises.ts";
import { Reader } from "../claims/reader.ts";
import type { Block } from "../document/model.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { assemble, atLine, type Draft, ownNames } from "./assemble.ts";
import { COLOURS, type Figure } from "./model.ts";
import { axesIn, type Line, PARTS, PLOT_USAGE } from "./parts.ts";

export interface Figures {
  /** By the directive that opens each. */
  readonly figures: ReadonlyMap<Block, Figure>;
  readonly errors: readonly InputError[];
}

interface Entry {
  readonly passage: Passage;
  readonly content: Excerpt;
  /** The word after `figure`. */
  readonly word: string;
}

const OPENING = /^\s*figure\s+(\S+)/;
const GIVES_VALUES: ReadonlySet<string> = new Set(["slider", "fix"]);
const STYLES: readonly string[] = [...COLOURS, "dashed"];
const MOST_PARTS = 64;

function lineOf(content: Excerpt, citing: Citing): Line {
  const { text } = content;
  const start = OPENING.exec(text)?.[0].length ?? 0;
  const [open, close] = [text.indexOf('"'), text.lastIndexOf('"')];
  if (open >= 0 && open === close) throw new InputError("the label has no closing quotation mark");
  const words = [...text.matchAll(/[^\s"]+/g)];
  const style = words.slice(words.findLastIndex(({ 0: word, index }) => index < close || !STYLES.includes(word)) + 1);
  const end = style[0]?.index ?? text.length;
  const stray = open < 0 ? "" : text.slice(close + 1, end).trim();
  if (stray) throw new InputError(`"${stray}" is none of ${STYLES.join(", ")}`);
  const has = (name: string): boolean => style.some(([word]) => word === name);
  return {
    ...citing,
    math: content.slice(start, open < 0 ? end : open).trim(),
    label: open < 0 ? "" : text.slice(open + 1, close),
    colour: COLOURS.find(has),
    dashed: has("dashed"),
  };
}

/** `free` are read as plain symbols, whatever the text has defined them as. */
function citingAt({ scope, macros, formulas, position }: Passage, free: readonly string[]): Citing {
  const freed = free.reduce((inner, name) => inner.defining(name, undefined), scope);
  return { reader: new Reader(freed, macros), formulas, position };
}

function opened({ passage, content, word }: Entry): Draft {
  const { span } = content;
  if (word !== "plot") throw new InputError('no "figure plot" stands before it', span);
  const read = (): Draft => {
    const line = lineOf(content, citingAt(passage, []));
    return { span, caption: line.label, axes: axesIn(line), sliders: [], fixed: new Map(), layers: [] };
  };
  return atLine(content, read, `; for example: figure ${PLOT_USAGE}`);
}

function addTo(draft: Draft, { passage, content, word }: Entry): void {
  const part = PARTS.get(word);
  if (!part)
    throw new InputError(`a figure has no "${word}"; it has plot, ${[...PARTS.keys()].join(", ")}`, content.span);
  const add = (): void => part.add(lineOf(content, citingAt(passage, ownNames(draft))), draft);
  atLine(content, add, `; for example: figure ${part.usage}`);
}

function figureOf([opening, ...entries]: readonly Entry[]): Figure {
  const draft = opened(opening);
  if (entries.length > MOST_PARTS) throw new InputError(`a figure may have at most ${MOST_PARTS} parts`, draft.span);
  // Sliders and fixed values hold for the whole figure, wherever their lines stand.
  for (const entry of entries) if (GIVES_VALUES.has(entry.word)) addTo(draft, entry);
  for (const entry of entries) if (!GIVES_VALUES.has(entry.word)) addTo(draft, entry);
  return assemble(draft, opening.passage.scope);
}

function groupedByFigure(passages: readonly Passage[]): Entry[][] {
  const groups: Entry[][] = [];
  for (const passage of passages) {
    if (passage.block.kind !== "directive") continue;
    const { content } = passage.block;
    const word = OPENING.exec(content.text)?.[1];
    if (word === undefined) continue;
    if (word === "plot" || groups.length === 0) groups.push([]);
    groups[groups.length - 1].push({ passage, content, word });
  }
  return groups;
}

/** Draws nothing, so it is cheap enough to report a malformed figure in every format. */
export function readFigures(passages: readonly Passage[]): Figures {
  const figures = new Map<Block, Figure>();
  const errors: InputError[] = [];
  for (const group of groupedByFigure(passages)) {
    try {
      figures.set(group[0].passage.block, figureOf(group));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  return { figures, errors };
}

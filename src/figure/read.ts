// Reads the `figure` directives: `figure plot` opens a figure, and the following ones add to it.
import type { Passage } from "../claims/passage.ts";
import type { Citing } from "../claims/premises.ts";
import { Reader } from "../claims/reader.ts";
import type { Block, DirectiveBlock } from "../document/model.ts";
import { GaveUp, InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { assemble, type Draft } from "./assemble.ts";
import { COLOURS, type Figure } from "./model.ts";
import { axesIn, type Line, PARTS, PLOT_USAGE } from "./parts.ts";

export interface Figures {
  /** By the directive that opens each. */
  readonly figures: ReadonlyMap<Block, Figure>;
  readonly errors: readonly InputError[];
}

const OPENING = /^\s*figure\s+([a-z]*)/;
const MOST_PARTS = 64;

function lineOf(content: Excerpt, start: number, citing: Citing): Line {
  const [open, close] = [content.text.indexOf('"'), content.text.lastIndexOf('"')];
  if (open < 0) return { ...citing, math: content.slice(start).trim(), dashed: false };
  if (open === close) throw new InputError("the label has no closing quotation mark");
  const words: string[] = content.text.slice(close + 1).match(/\S+/g) ?? [];
  const styles: readonly string[] = [...COLOURS, "dashed"];
  const stray = words.find((word) => !styles.includes(word));
  if (stray) throw new InputError(`"${stray}" is none of ${styles.join(", ")}`);
  return {
    ...citing,
    math: content.slice(start, open).trim(),
    label: content.text.slice(open + 1, close),
    colour: COLOURS.find((colour) => words.includes(colour)),
    dashed: words.includes("dashed"),
  };
}

/** Runs `work`, and records what it rejects as an error of the directive. */
function reporting(errors: InputError[], { content }: DirectiveBlock, usage: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GaveUp)) throw error;
    errors.push(new InputError(`${error.message}${usage && `; for example: figure ${usage}`}`, content.span));
  }
}

/** A figure's lines are read with its axes and sliders free, whatever the text has defined them as. */
function draftOf(passages: readonly Passage[], errors: InputError[]): Draft | undefined {
  let draft: Draft | undefined;
  for (const { block, scope, macros, formulas, position } of passages) {
    if (block.kind !== "directive") continue;
    const [opening, word] = OPENING.exec(block.content.text) ?? [];
    const part = PARTS.get(word ?? "");
    const free = draft ? [...draft.axes, ...draft.sliders].map(({ name }) => name).concat([...draft.fixed.keys()]) : [];
    const reader = new Reader(
      free.reduce((inner, name) => inner.defining(name, undefined), scope),
      macros,
    );
    reporting(errors, block, word === "plot" ? PLOT_USAGE : (part?.usage ?? ""), () => {
      const line = lineOf(block.content, opening?.length ?? 0, { reader, formulas, position });
      if (word === "plot") {
        draft = { caption: line.label ?? "", axes: axesIn(line), sliders: [], fixed: new Map(), layers: [] };
      } else if (!part) throw new InputError(`a figure has no "${word}"; it has plot, ${[...PARTS.keys()].join(", ")}`);
      else if (draft) part.add(line, draft);
      else if (passages[0].block === block) throw new InputError('no "figure plot" stands before it');
    });
  }
  return draft;
}

function groupedByFigure(passages: readonly Passage[]): Passage[][] {
  const groups: Passage[][] = [];
  for (const passage of passages) {
    const word = passage.block.kind === "directive" ? OPENING.exec(passage.block.content.text)?.[1] : undefined;
    if (word === undefined) continue;
    if (word === "plot" || groups.length === 0) groups.push([]);
    groups[groups.length - 1].push(passage);
  }
  return groups;
}

/** Draws nothing, so it is cheap enough to report a malformed figure in every format. */
export function readFigures(passages: readonly Passage[]): Figures {
  const figures = new Map<Block, Figure>();
  const errors: InputError[] = [];
  for (const group of groupedByFigure(passages)) {
    const { block, scope } = group[0];
    if (block.kind !== "directive") continue;
    reporting(errors, block, "", () => {
      if (group.length > MOST_PARTS) throw new InputError(`a figure may have at most ${MOST_PARTS} lines`);
      const earlier = errors.length;
      const draft = draftOf(group, errors);
      if (draft && errors.length === earlier) figures.set(block, assemble(draft, scope));
    });
  }
  return { figures, errors };
}

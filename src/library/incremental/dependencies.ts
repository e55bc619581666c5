import type { Block } from "../../document/model.ts";
import { append } from "../../support/collections.ts";
import type { Episode } from "./episodes.ts";

/** Whatever could be a reference. Too many cost only time. */
const MENTION = /[({`]\s*([^(){}`\0]{1,200}?)\s*(?=[)}`])|@([\w:.-]*\w)/g;
const OWN_LABEL = /\\(?:label|tag\*?)\s*\{[^{}]*\}/g;
const NAME_DIRECTIVE = /^name\s+\(?(.+?)\)?$/;
const SELF_CONTAINED_DIRECTIVE = /^(?:assume|let|solve|symbol|function|forget|check|figure)\b/;
const FIGURE_LINE = /^figure\s+(\S+)/;
const MACRO_DEFINITION = /\\(?:[gex]?def|let|[a-z]*command|Declare[A-Za-z]+|[A-Za-z]+DocumentCommand)(?![a-zA-Z])/;

export function definesMacros(block: Block): boolean {
  return block.kind === "macros" || (block.kind === "formula" && MACRO_DEFINITION.test(block.content.text));
}

/** What an episode's own text says about its ties to the others. */
export interface Ties {
  readonly labels: readonly string[];
  /** What may refer to a label of another episode. */
  readonly mentions: ReadonlySet<string>;
  readonly macros: readonly string[];
  readonly hasDirectives: boolean;
  readonly hasDisplay: boolean;
  /** It may end with a directive whose formula is still to come. */
  readonly endsOpen: boolean;
  /** The word after its first `figure`. Any but `plot` adds to the figure of an earlier episode. */
  readonly firstFigureWord?: string;
}

export function tiesOf({ blocks }: Episode): Ties {
  const labels = new Set<string>();
  const mentions = new Set<string>();
  let names: string[] = [];
  for (const block of blocks) {
    if (!("content" in block)) continue;
    const { text } = block.content;
    for (const match of text.replace(OWN_LABEL, "").matchAll(MENTION)) {
      if (!labels.has(match[1] ?? match[2])) mentions.add(match[1] ?? match[2]);
    }
    if (block.kind === "directive") names.push(...(NAME_DIRECTIVE.exec(text)?.slice(1) ?? []));
    if (block.kind !== "formula") continue;
    for (const label of block.labels) labels.add(label);
    if (!block.display) continue;
    for (const name of names) labels.add(name);
    names = [];
  }
  const lastDisplay = blocks.findLastIndex((block) => block.kind === "formula" && block.display);
  const isWaiting = (block: Block): boolean =>
    block.kind === "directive" && !SELF_CONTAINED_DIRECTIVE.test(block.content.text);
  return {
    labels: [...labels, ...names],
    mentions,
    macros: blocks.flatMap((block) => (definesMacros(block) && "content" in block ? [block.content.text] : [])),
    hasDirectives: blocks.some((block) => block.kind === "directive"),
    hasDisplay: lastDisplay >= 0,
    endsOpen: blocks.findLastIndex(isWaiting) > lastDisplay,
    firstFigureWord: blocks.flatMap(
      (block) => (block.kind === "directive" && FIGURE_LINE.exec(block.content.text)?.[1]) || [],
    )[0],
  };
}

/** Which episodes each one's verdicts may depend on. */
export class Dependencies {
  private readonly supports = new Map<number, number[]>();
  private readonly heirs = new Map<number, number[]>();

  constructor(episodes: readonly Episode[], ties: readonly Ties[]) {
    /** A label means the latest formula that bears it, or before any, the first. */
    const bearers = new Map(
      ties.flatMap(({ labels }, index) => labels.map((label) => [label, index] as const)).reverse(),
    );
    /** The episodes that enclose the current one, each with the latest one whose directives hold there. */
    const open: { index: number; directives?: number }[] = [];
    let waiting: number | undefined;
    for (const [index, own] of ties.entries()) {
      const { level, blocks } = episodes[index];
      while (open.length > 0 && episodes[open[open.length - 1].index].level >= level) open.pop();
      const outer = open.at(-1);
      this.add(index, outer?.index);
      this.add(index, outer?.directives);
      // A directive in an example holds to the end of the section.
      if (own.hasDirectives && outer && blocks[0].kind !== "heading") outer.directives = index;
      open.push({ index, directives: outer?.directives });

      for (const mention of own.mentions) this.add(index, bearers.get(mention));
      for (const label of own.labels) bearers.set(label, index);
      this.add(index, waiting);
      this.add(waiting, index);
      waiting = own.endsOpen || (waiting !== undefined && !own.hasDisplay) ? index : undefined;
    }
    const drawing = ties.flatMap(({ firstFigureWord }, index) => (firstFigureWord ? [index] : []));
    if (drawing.every((index) => ties[index].firstFigureWord === "plot")) return;
    for (const index of drawing) {
      this.add(index, drawing[0]);
      this.add(drawing[0], index);
    }
  }

  /** These episodes, and all that they depend on. */
  withSupports(indices: Iterable<number>): Set<number> {
    return reachable(indices, this.supports);
  }

  /** These episodes, and all that depend on them. */
  withHeirs(indices: Iterable<number>): Set<number> {
    return reachable(indices, this.heirs);
  }

  private add(heir: number | undefined, support: number | undefined): void {
    if (heir === undefined || support === undefined) return;
    append(this.supports, heir, support);
    append(this.heirs, support, heir);
  }
}

function reachable(starts: Iterable<number>, edges: ReadonlyMap<number, readonly number[]>): Set<number> {
  const found = new Set(starts);
  for (const node of found) for (const next of edges.get(node) ?? []) found.add(next);
  return found;
}

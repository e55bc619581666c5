import { append } from "../support/collections.ts";
import { InputError } from "../support/errors.ts";
import { Excerpt } from "../support/excerpt.ts";
import type { SourceFile, Span } from "../support/source.ts";
import { type Anchor, AnchorFinder } from "./anchors.ts";
import { linesOf } from "./margins.ts";
import type { Block, DirectiveBlock } from "./model.ts";
import type { Contents } from "./scanner.ts";

const ANCHOR = /^at\s*(?:\((.+)\)|["“](.*[^\s].*)["”])$/;
/** An anchor's words may hold a `#`, and so may LaTeX, after a backslash. */
const COMMENT = /^(at\s*["“].*?["”])\s+#|(?:^|\s)#/;

interface Insertion {
  readonly anchor?: Anchor;
  readonly directives: DirectiveBlock[];
}

/** The document's blocks with the side file's directives at their anchors. */
export function withSideFile({ blocks, errors }: Contents, sideFile: SourceFile): Block[] {
  const finder = new AnchorFinder(blocks);
  const insertions: Insertion[] = [{ directives: [] }];
  let current: Insertion | undefined = insertions[0];
  for (const line of linesOf(Excerpt.of(sideFile)).map(withoutComment)) {
    if (line.text === "") continue;
    if (!/^at(?![a-zA-Z])/.test(line.text)) {
      const place: Span = current?.anchor?.place ?? line.span;
      current?.directives.push({ kind: "directive", content: line, place });
      if (current?.anchor) finder.noteDirective(line.text, current.anchor.block);
      continue;
    }
    const anchor = locate(line, finder);
    current = anchor instanceof InputError ? undefined : { anchor, directives: [] };
    if (anchor instanceof InputError) errors.push(anchor);
    if (current) insertions.push(current);
  }
  return merge(blocks, insertions);
}

function withoutComment(line: Excerpt): Excerpt {
  const comment = COMMENT.exec(line.text);
  return comment ? line.slice(0, comment[1]?.length ?? comment.index).trim() : line;
}

function locate(line: Excerpt, finder: AnchorFinder): Anchor | InputError {
  const [, label, words] = ANCHOR.exec(line.text) ?? [];
  if (label !== undefined) {
    return (
      finder.formula(label.trim()) ?? new InputError(`anchor not found: no formula is labelled (${label})`, line.span)
    );
  }
  if (words === undefined) return new InputError('an anchor is written at (LABEL) or at "a few words"', line.span);
  return (
    finder.words(words) ??
    new InputError(`anchor not found: the words "${words}" do not occur after the previous anchor`, line.span)
  );
}

function merge(blocks: readonly Block[], [first, ...anchored]: readonly Insertion[]): Block[] {
  const byBlock = new Map<number, { offset: number; directives: Block[] }[]>();
  for (const { anchor, directives } of anchored) {
    if (anchor) append(byBlock, anchor.block, { offset: anchor.offset, directives });
  }
  const merged = blocks.flatMap((block, index): Block[] => {
    const here = byBlock.get(index)?.sort((a, b) => a.offset - b.offset);
    if (!here) return [block];
    const directives = here.flatMap((insertion) => insertion.directives);
    if (block.kind === "heading") return [block, ...directives];
    if (block.kind !== "prose") return [...directives, block];
    const piece = (start: number, end = block.content.text.length): Block[] =>
      start < end ? [{ kind: "prose", content: block.content.slice(start, end) }] : [];
    return [
      ...piece(0, here[0].offset),
      ...here.flatMap(({ offset, directives }, next) => [...directives, ...piece(offset, here[next + 1]?.offset)]),
    ];
  });
  return [...first.directives, ...merged];
}

export function isSideFile(path: string): boolean {
  return path.endsWith(".checks");
}

export function sideFilePath(documentPath: string): string {
  return `${documentPath}.checks`;
}

import { Excerpt } from "../support/excerpt.ts";
import type { SourceFile } from "../support/source.ts";

/** Each match of the global `pattern` gives way to one character or none. That character's place is the whole match. */
export function collapsed(excerpt: Excerpt, pattern: RegExp, characterFor: (match: string) => string): Excerpt {
  const text = excerpt.text.replace(pattern, characterFor);
  if (text.length === excerpt.text.length) return excerpt;
  const offsets = new Int32Array(text.length + 1);
  let kept = 0;
  let index = 0;
  for (const match of excerpt.text.matchAll(pattern)) {
    const end = match.index + characterFor(match[0]).length;
    while (index < end) offsets[kept++] = excerpt.offsetAt(index++);
    index = match.index + match[0].length;
  }
  while (index <= excerpt.text.length) offsets[kept++] = excerpt.offsetAt(index++);
  return new Excerpt(excerpt.file, text, offsets);
}

/** The excerpt without what the global pattern `margin` matches. */
export function withoutMargin(excerpt: Excerpt, margin: RegExp): Excerpt {
  return collapsed(excerpt, margin, () => "");
}

/** The same places under other characters, such as spaces for a comment. */
export function overwritten(excerpt: Excerpt, text: string): Excerpt {
  if (text === excerpt.text) return excerpt;
  const { start, end } = excerpt.span;
  if (end - start === text.length) return new Excerpt(excerpt.file, text, start);
  const offsets = Int32Array.from({ length: text.length + 1 }, (_, index) => excerpt.offsetAt(index));
  return new Excerpt(excerpt.file, text, offsets);
}

/** Old Macintosh line ends become line feeds, so that readers know one line end only. */
export function withLineFeeds(excerpt: Excerpt): Excerpt {
  return overwritten(excerpt, excerpt.text.replace(/\r(?!\n)/g, "\n"));
}

/** Each line that is not blank, trimmed. */
export function linesOf(excerpt: Excerpt): Excerpt[] {
  return Array.from(excerpt.text.matchAll(/\S[^\r\n]*/g), (line) =>
    excerpt.slice(line.index, line.index + line[0].trimEnd().length),
  );
}

/** A file's text after its byte order mark. */
export function bodyOf(file: SourceFile): Excerpt {
  return Excerpt.of(file, file.text.startsWith("\uFEFF") ? 1 : 0);
}

import { InputError } from "../../support/errors.ts";
import { Excerpt } from "../../support/excerpt.ts";
import type { Span } from "../../support/source.ts";
import { latexOfUnicode, NON_ASCII } from "./unicode.ts";

/** A command, a character, or `" "` for a run of white space, as TeX would cut the text. */
export interface Lexeme {
  readonly text: string;
  readonly span: Span;
  /** The outermost macro call that it came out of. */
  readonly call?: Span;
}

export const MAX_TOKENS = 200_000;

const BACKSLASH = 92;
const PERCENT = 37;
const SPACE = 32;

function isAsciiLetter(code: number): boolean {
  return (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}

function endOfCommand(text: string, start: number): number {
  let end = start + 1;
  while (isAsciiLetter(text.charCodeAt(end))) end++;
  return end > start + 1 ? end : Math.min(start + 2, text.length);
}

function endOfComment(text: string, start: number): number {
  let end = start;
  while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;
  return end;
}

function lexUnicode(content: Excerpt, start: number, lexemes: Lexeme[]): number {
  NON_ASCII.lastIndex = start;
  const match = NON_ASCII.exec(content.text) as RegExpExecArray;
  const end = start + match[0].length;
  const span = content.spanOf(start, end);
  const latex = latexOfUnicode(match);
  if (latex === undefined) lexemes.push({ text: match[0], span });
  else for (const { text } of lex(Excerpt.detached(latex))) lexemes.push({ text, span });
  return end;
}

export function lex(content: Excerpt): Lexeme[] {
  const { text } = content;
  const lexemes: Lexeme[] = [];
  let start = 0;
  while (start < text.length) {
    if (lexemes.length > MAX_TOKENS) throw new InputError(`the formula has over ${MAX_TOKENS} tokens`, content.span);
    const code = text.charCodeAt(start);
    let end = start + 1;
    if (code === PERCENT) end = endOfComment(text, start);
    else if (code > 127) end = lexUnicode(content, start, lexemes);
    else if (code <= SPACE) {
      while (text.charCodeAt(end) <= SPACE) end++;
      lexemes.push({ text: " ", span: content.spanOf(start, end) });
    } else {
      if (code === BACKSLASH) end = endOfCommand(text, start);
      const isControlSpace = code === BACKSLASH && !(text.charCodeAt(start + 1) > SPACE);
      lexemes.push({ text: isControlSpace ? "\\ " : text.slice(start, end), span: content.spanOf(start, end) });
    }
    start = end;
  }
  return lexemes;
}

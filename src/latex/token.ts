import { type Span, spanOver } from "../support/source.ts";

/** What a reader of the typeset formula sees: spacing, sizes and colours are gone, and synonyms are one spelling. */
export interface Token {
  /**
   * A `letter` can name a quantity (`x`, `\mu`, `\bar{z}`), a `word` is upright (`sin`, `Var`), and a `mark` is any
   * other sign or command. A `group` is its opening bracket, an `environment` its name, and an `error` its message.
   */
  readonly kind: "letter" | "digit" | "word" | "text" | "mark" | "group" | "environment" | "label" | "cite" | "error";
  readonly text: string;
  readonly span: Span;
  /** The outermost macro call that it came out of. */
  readonly call?: Span;
  readonly gap?: Gap;
  /** For a letter: set in roman type. */
  readonly upright?: boolean;
  /** What a group or environment holds, or what is written over a relation sign. */
  readonly items?: readonly Token[];
  /** A group's closing bracket. */
  readonly close?: string;
}

/** The space before a token: typed but not shown, such as `\,`, or such as `\quad`. */
export type Gap = "typed" | "thin" | "wide";

export function isMark(token: Token | undefined, text: string): boolean {
  return token?.kind === "mark" && token.text === text;
}

export function isGroup(token: Token | undefined, opener: string): boolean {
  return token?.kind === "group" && token.text === opener;
}

export function isScript(token: Token | undefined): boolean {
  return token?.kind === "mark" && (token.text === "^" || token.text === "_");
}

export function isSetApart(token: Token | undefined): boolean {
  return token?.gap === "thin" || token?.gap === "wide";
}

export function itemsOf(token: Token): readonly Token[] {
  return token.items ?? [];
}

/** What a command's argument holds: a brace group's tokens, or the one token. */
export function contentOf(argument: Token): readonly Token[] {
  return isGroup(argument, "{") ? itemsOf(argument) : [argument];
}

/** Covers whole macro calls unless both ends lie in the same one, so that the text stays balanced. */
export function spanBetween(first: Token, last: Token): Span {
  if (first === last) return first.span;
  if (first.call === last.call) return spanOver(first.span, last.span);
  return spanOver(first.call ?? first.span, last.call ?? last.span);
}

export function spanOfTokens(tokens: readonly Token[]): Span {
  return spanBetween(tokens[0], tokens[tokens.length - 1]);
}

export function splitAt(tokens: readonly Token[], isSeparator: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isSeparator(token)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

export function splitAtMark(tokens: readonly Token[], text: string): Token[][] {
  return splitAt(tokens, (token) => isMark(token, text));
}

export function someToken(tokens: readonly Token[], test: (token: Token) => boolean): boolean {
  return tokens.some((token) => test(token) || (token.items !== undefined && someToken(token.items, test)));
}

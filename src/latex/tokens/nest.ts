// Pairs brackets into groups. One that has no partner stays a mark, and costs only the side that it is in.
import { InputError } from "../../support/errors.ts";
import { isSetApart, spanBetween, type Token } from "../token.ts";
import { BEFORE_SET } from "../vocabulary.ts";
import type { FlatToken } from "./condense.ts";

export const MAX_NESTING = 200;

/** The closing brackets that each opening one accepts. Intervals mix round and square ones. */
const CLOSERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["{", ["}"]],
  ["(", [")", "]"]],
  ["[", ["]", ")"]],
  ["\\{", ["\\}"]],
  ["\\lfloor", ["\\rfloor"]],
  ["\\lceil", ["\\rceil"]],
  ["\\langle", ["\\rangle"]],
]);
const SIZED_CLOSERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["|", ["|"]],
  ["\\|", ["\\|"]],
  [".", ["|"]],
]);
const CLOSING: ReadonlySet<string> = new Set([...CLOSERS.values()].flat());

const LONGEST_INTERVAL = 60;

interface Opening {
  readonly token: FlatToken;
  readonly position: number;
}

function isRigid(token: Token): boolean {
  return token.kind === "environment" || token.text === "{" || token.text === "}";
}

function opens(token: FlatToken): boolean {
  if (token.kind === "environment") return token.side === "open";
  return token.kind === "mark" && (CLOSERS.has(token.text) || (token.side === "open" && SIZED_CLOSERS.has(token.text)));
}

function pairs(opener: Token, closer: Token, last: Token): boolean {
  if (opener.kind === "environment" || closer.kind === "environment") return opener.kind === closer.kind;
  if (closer.text === ".") return opener.text === "\\{" && last.kind === "environment";
  return (CLOSERS.get(opener.text) ?? SIZED_CLOSERS.get(opener.text))?.includes(closer.text) ?? false;
}

/** A bracket looks past an invisible `\left.` for its partner, and a brace or an `\end` past any bracket. */
function partnerOf(closer: Token, open: readonly Opening[], last: Token): number {
  for (let depth = open.length - 1; depth >= 0; depth--) {
    const { token } = open[depth];
    if (pairs(token, closer, last)) return depth;
    if (isRigid(token) || (!isRigid(closer) && token.text !== ".")) break;
  }
  return -1;
}

function visible(tokens: readonly FlatToken[]): Token[] {
  return tokens.filter((token) => !(token.side && token.text === "."));
}

function opensOperand(flat: readonly FlatToken[], index: number): boolean {
  const next = flat[index + 1];
  if (flat[index].text !== "[" || !next || isSetApart(next)) return false;
  return /^(letter|digit|word)$/.test(next.kind) || /^([-(]|\\frac|\\sqrt)$/.test(next.text);
}

/** After `\in` or a set operation, `]0, 1[` is `(0, 1)` and `[0; 1]` is `[0, 1]`. */
function respellInterval(flat: FlatToken[], start: number): void {
  let [depth, separator] = [0, -1];
  for (let end = start + 1; end < Math.min(flat.length, start + LONGEST_INTERVAL); end++) {
    const { kind, text } = flat[end];
    if (kind !== "mark") continue;
    if (depth === 0 && separator >= 0 && /^[[\])]$/.test(text) && !opensOperand(flat, end)) {
      if (flat[start].text === "]") flat[start] = { ...flat[start], text: "(" };
      if (text === "[") flat[end] = { ...flat[end], text: ")" };
      flat[separator] = { ...flat[separator], text: "," };
      return;
    }
    if (CLOSERS.has(text)) depth++;
    else if (CLOSING.has(text) && --depth < 0) return;
    else if (depth === 0 && (text === "," || text === ";")) separator = end;
  }
}

export function nest(flat: FlatToken[]): Token[] {
  const tokens: FlatToken[] = [];
  const open: Opening[] = [];
  for (let index = 0; index < flat.length; index++) {
    if (BEFORE_SET.has(flat[index].text) && /^[[\]]$/.test(flat[index + 1]?.text ?? ""))
      respellInterval(flat, index + 1);
    const token = flat[index];
    const isOpener = opens(token);
    const closes = !isOpener && (token.side === "close" || (token.kind === "mark" && CLOSING.has(token.text)));
    const depth = closes ? partnerOf(token, open, tokens[tokens.length - 1]) : -1;
    if (depth >= 0) {
      const { token: opener, position } = open[depth];
      const items = visible(tokens.splice(position + 1));
      const kind = opener.kind === "environment" ? "environment" : "group";
      const call = opener.call === token.call ? opener.call : undefined;
      const span = spanBetween(opener, token);
      tokens[position] = { kind, text: opener.text, span, call, gap: opener.gap, items, close: token.text };
      open.length = depth;
      continue;
    }
    if (isOpener && open.push({ token, position: tokens.length }) > MAX_NESTING) {
      throw new InputError(`brackets are nested more than ${MAX_NESTING} deep`, token.span);
    }
    if (closes && token.text === "." && open.at(-1)?.token.text === ".") open.pop();
    tokens.push(token);
  }
  return visible(tokens);
}

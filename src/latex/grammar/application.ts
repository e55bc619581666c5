// A name, and the bracket that it is applied to if it is a function of the author's.

import type { Expr } from "../../expr/tree.ts";
import type { Span } from "../../support/source.ts";
import { familyOf } from "../entries.ts";
import { spell } from "../spell.ts";
import { contentOf, isGroup, isMark, isSetApart, itemsOf, splitAt, type Token } from "../token.ts";
import { readEventFunction } from "./events.ts";
import { holdsEvent, splitList } from "./lists.ts";
import { mentionsBound, type Name, opaque, quantityOf, readIndices, readName } from "./names.ts";
import { isBracket, startsFactor } from "./operands.ts";
import type { Reader } from "./reader.ts";
import { isCapital, raise } from "./scripts.ts";

const INDEX_TOKEN = /^(?:[i-ntKMN\d,+-]|\\ell)$/;
const DOTTED = /^\\(d+)ot\{(.+)\}((?:_.+)?)$/;

/** `f''`, `f^{(4)}` and `\ddot{f}` as a function and how often it is differentiated. */
function derivativeNamed(name: Name): { readonly base: string; readonly order: number } {
  if (name.primes > 0) return { base: name.text.replace(/'+/, ""), order: name.primes };
  const [, base, order] = /^(.+)\^\{\((\d)\)\}$/.exec(name.text) ?? [];
  if (base) return { base, order: Number(order) };
  const [, dots, letter, subscript] = DOTTED.exec(name.text) ?? [];
  return dots ? { base: letter + subscript, order: dots.length } : { base: name.text, order: 0 };
}

function isUprightName({ head }: Name): boolean {
  return (
    head.kind !== "letter" || (head.upright === true && !/^[dei]$/.test(head.text)) || /^\\math(bb|cal)/.test(head.text)
  );
}

/** A list in round brackets cannot be a factor, so whatever stands before it is applied to it. */
function isArgumentList(bracket: Token): boolean {
  const items = itemsOf(bracket);
  return isGroup(bracket, "(") && (splitList(items, true).length > 1 || items.some((token) => isMark(token, ";")));
}

/** Whether `f_j` or `f_{n+1}` is one of the functions that a directive has defined for every index. */
function isOfFamily(reader: Reader, { text, stem, subscript }: Name): boolean {
  const { parametersOf } = reader.notation;
  if (!subscript || !parametersOf?.(familyOf(stem))) return false;
  const isIndex = (token: Token): boolean => INDEX_TOKEN.test(token.text);
  return mentionsBound(reader, subscript) || (!parametersOf(text) && subscript.every(isIndex));
}

/** `f[x]` after `let f(x)`, but not `f[1 - f]`. */
function takesSquareBracket({ notation }: Reader, name: Name, bracket: Token): boolean {
  const items = itemsOf(bracket);
  const hasBareName = items.some((token, index) => token.text === name.head.text && !isBracket(items[index + 1]));
  return isGroup(bracket, "[") && !hasBareName && notation.parametersOf?.(derivativeNamed(name).base) !== undefined;
}

function readApplied(reader: Reader, name: Name, start: number): Expr {
  const bracket = reader.next();
  const span = reader.spanFrom(start);
  const { base, order } = derivativeNamed(name);
  const parts = splitAt(itemsOf(bracket), (token) => isMark(token, ",") || isMark(token, ";"));
  const isIndexed = mentionsBound(reader, name.tokens.slice(1));
  const subscript = isOfFamily(reader, name) ? name.subscript : undefined;
  const indices = subscript ? reader.tentatively(() => readIndices(reader, subscript)) : isIndexed ? undefined : [];
  const args = indices && reader.tentatively(() => parts.map((tokens) => reader.expressionOf(tokens)));
  if (!indices || !args) return opaque(reader, reader.tokens.slice(start, reader.position), span);
  if (subscript) {
    const orders = [...indices.map(() => 0), name.primes];
    return { kind: "apply", name: familyOf(name.stem), args: [...indices, ...args], orders, span };
  }
  const isDerivative = order > 0 && args.length === 1 && !reader.notation.functions.has(name.text);
  return isDerivative
    ? { kind: "apply", name: base, args, orders: [order], span }
    : { kind: "apply", name: name.text, args, span };
}

/** `f^2(x)` is a square, and `f^{-1}(x)` and `f^{(n+1)}(x)` are other functions. */
function readRaisedFunction(reader: Reader, name: Name, start: number): Expr {
  reader.next();
  const script = reader.next();
  if (isGroup(contentOf(script)[0], "(")) {
    reader.next();
    return opaque(reader, reader.tokens.slice(start, reader.position), reader.spanFrom(start));
  }
  if (isMark(contentOf(script)[0], "-"))
    return readApplied(reader, { ...name, text: `${name.text}^{-1}`, primes: 0 }, start);
  return raise(reader, readApplied(reader, name, start), script, start);
}

/** `\bar{z}` and `z^*`, where `z` is complex. */
function conjugateNamed({ notation }: Reader, { text }: Name, span: Span): Expr | undefined {
  const name = notation.imaginaryUnit ? text.replace(/^\\bar\{([^{}]+)\}|\^\*$/, "$1") : text;
  if (name === text || notation.typeOf?.(name)?.kind !== "complex" || notation.symbols.has(text)) return undefined;
  return { kind: "call", name: "conjugate", args: [{ kind: "symbol", name, span }], span };
}

/** `X'` among matrices. */
function transposeNamed({ notation }: Reader, { text, primes }: Name, span: Span): Expr | undefined {
  const name = text.replace("'", "");
  const isArray = notation.typeOf?.(name)?.kind === "array" || (notation.transposes === true && isCapital(name));
  if (primes !== 1 || !isArray || notation.symbols.has(text)) return undefined;
  return { kind: "call", name: "transpose", args: [{ kind: "symbol", name, span }], span };
}

function readNamedOperand(reader: Reader, name: Name, start: number): Expr {
  const { functions, symbols } = reader.notation;
  const bracket = reader.peek();
  const isDeclared = (group: Token): boolean => symbols.size > 0 && symbols.has(name.text + spell([group]));
  if (bracket && isBracket(bracket) && (holdsEvent(bracket) || isDeclared(bracket))) {
    reader.next();
    const span = reader.spanFrom(start);
    const isNamed = isDeclared(bracket) || functions.has(name.text) || symbols.has(name.text);
    const known = isNamed ? undefined : readEventFunction(reader, name.text, bracket);
    return known ? { ...known, span } : opaque(reader, reader.tokens.slice(start, reader.position), span);
  }
  const { base, order } = derivativeNamed(name);
  const isFunction =
    (functions.has(name.text) ||
      (order > 0 && functions.has(base)) ||
      (isGroup(bracket, "(") && isOfFamily(reader, name))) &&
    !reader.session.bound.includes(name.text);
  if (bracket && isBracket(bracket) && !symbols.has(name.text)) {
    const isRound = isGroup(bracket, "(");
    const isPrimed = name.primes > 0 && isRound && itemsOf(bracket).length === 1;
    const isApplied = isFunction
      ? isRound || /^[A-Z]$/.test(name.text) || isUprightName(name) || takesSquareBracket(reader, name, bracket)
      : isPrimed || isUprightName(name);
    if (isApplied || isArgumentList(bracket)) return readApplied(reader, name, start);
  }
  // An operator name such as `\deg` or `\lg` needs no bracket.
  const isOperatorName = name.head.kind === "word" && /^[a-z]+$/.test(name.head.text) && !symbols.has(name.text);
  if (isOperatorName && startsFactor(reader) && !isSetApart(bracket)) {
    return { kind: "apply", name: name.text, args: [reader.grammar.factor(reader)], span: reader.spanFrom(start) };
  }
  const isRaised = isFunction && reader.sees("^") && isGroup(reader.peek(2), "(");
  if (isRaised && !/T|top/.test(contentOf(reader.peek(1) as Token)[0]?.text ?? "T"))
    return readRaisedFunction(reader, name, start);
  const span = reader.spanFrom(start);
  if (isFunction && order > 0 && !functions.has(name.text))
    return { kind: "apply", name: base, args: [], orders: [order], span };
  return conjugateNamed(reader, name, span) ?? transposeNamed(reader, name, span) ?? quantityOf(reader, name, span);
}

export function readNamed(reader: Reader): Expr {
  const start = reader.position;
  const name = readName(reader);
  const operand = readNamedOperand(reader, name, start);
  return name.exponent ? raise(reader, operand, name.exponent, start) : operand;
}

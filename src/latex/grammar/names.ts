import type { Expr } from "../../expr/tree.ts";
import type { Span } from "../../support/source.ts";
import { joinLatex, scriptLatex, spell } from "../spell.ts";
import { contentOf, isGroup, isMark, isSetApart, itemsOf, someToken, splitAtMark, type Token } from "../token.ts";
import { INDEX_SLOT } from "../vocabulary.ts";
import type { Reader } from "./reader.ts";

export interface Name {
  /** Canonical LaTeX, with every script that belongs to the name. */
  readonly text: string;
  readonly head: Token;
  /** The name without its subscript and primes. */
  readonly stem: string;
  readonly subscript?: readonly Token[];
  readonly primes: number;
  /** A power that was typed before the subscript, as in `x^2_i`. */
  readonly exponent?: Token;
  readonly tokens: readonly Token[];
}

const NAMING_MARKS: ReadonlySet<string> = new Set([
  "*",
  "+",
  "-",
  "\\dagger",
  "\\pm",
  "\\perp",
  "\\parallel",
  "\\bullet",
]);

export function isNameStart(token: Token | undefined): boolean {
  return token?.kind === "letter" || token?.kind === "word" || token?.kind === "text";
}

export function countPrimes(tokens: readonly Token[]): number {
  return tokens.every((token) => isMark(token, "\\prime") || isMark(token, "'")) ? tokens.length : 0;
}

/** `x^*`, `x^{(i)}` and `x^{\text{new}}` are names, not powers. */
function isNamingSuperscript(content: readonly Token[], head: Token): boolean {
  if (head.text === "e" || content.length === 0) return false;
  if (content.every((token) => token.kind === "mark" && NAMING_MARKS.has(token.text))) return true;
  if (content.length > 1) return false;
  const [only] = content;
  if (isGroup(only, "(") || isGroup(only, "[")) return itemsOf(only).length === 1 || isStepNumber(itemsOf(only));
  return only.kind === "word" || only.kind === "text";
}

/** `t+1`, as in `w^{(t+1)}`. */
function isStepNumber(tokens: readonly Token[]): boolean {
  return tokens.length === 3 && /^[tl]$|^\\ell$/.test(tokens[0].text) && tokens[2].text === "1";
}

/** Takes the next letter too where the two make one symbol, as `\delta x` can. */
function readStem(reader: Reader, head: Token): string {
  const stem = spell([head]);
  const following = reader.peek();
  if (following?.kind !== "letter" || isSetApart(following)) return stem;
  const { symbols, increments } = reader.notation;
  if (head.text === "d" && (head.upright || increments) && !symbols.has("d"))
    return joinLatex("\\mathrm{d}", reader.next().text);
  const isBound = head.text.endsWith("elta") && reader.session.bound.includes(joinLatex(stem, following.text));
  if ((head.text === "\\Delta" && increments) || isBound) return joinLatex(stem, reader.next().text);
  let longest = { stem, length: 0 };
  let candidate = stem;
  for (let ahead = 0; symbols.size > 0 && ahead < 8 && reader.peek(ahead)?.kind === "letter"; ahead++) {
    candidate = joinLatex(candidate, (reader.peek(ahead) as Token).text);
    const subscript = reader.sees("_", ahead + 1) ? reader.peek(ahead + 2) : undefined;
    const subscripted = subscript && `${candidate}_${scriptLatex(spell(contentOf(subscript)))}`;
    if (symbols.has(candidate) || (subscripted && symbols.has(subscripted)))
      longest = { stem: candidate, length: ahead + 1 };
  }
  reader.position += longest.length;
  return longest.stem;
}

export function readName(reader: Reader): Name {
  const start = reader.position;
  const head = isNameStart(reader.peek()) ? reader.next() : reader.fail("a name is expected");
  const base = readStem(reader, head);
  let subscript: readonly Token[] | undefined;
  let exponent: Token | undefined;
  let raised = "";
  let primes = 0;
  for (;;) {
    const script = reader.peek(1);
    if (reader.accept("'")) primes++;
    else if (!script) break;
    else if (!subscript && reader.accept("_")) subscript = contentOf(reader.next());
    else if (!reader.sees("^") || raised || exponent) break;
    else {
      const content = contentOf(script);
      if (countPrimes(content) > 0) primes += content.length;
      else if (isNamingSuperscript(content, head)) raised = `^${scriptLatex(spell(content))}`;
      else if (content.length === 2 && /^(\*|\\prime)$/.test(content[0].text) && content[1].kind === "digit") {
        // The square of a marked name, as in x^{*2}.
        if (content[0].text === "*") raised = "^*";
        else primes++;
        exponent = { ...script, items: content.slice(1) };
      } else if (!subscript && reader.sees("_", 2)) exponent = script;
      else break;
      reader.position += 2;
    }
  }
  const lowered = subscript ? `_${scriptLatex(spell(subscript))}` : "";
  const text = base + lowered + "'".repeat(primes) + raised;
  return {
    text,
    head,
    stem: base + raised,
    subscript,
    primes,
    exponent,
    tokens: reader.tokens.slice(start, reader.position),
  };
}

export function readVariable(reader: Reader): string {
  const name = readName(reader);
  return name.exponent ? reader.fail("a variable is expected", name.head) : name.text;
}

export function mentionsBound(reader: Reader, tokens: readonly Token[]): boolean {
  const { bound } = reader.session;
  return bound.length > 0 && someToken(tokens, (token) => token.kind === "letter" && bound.includes(token.text));
}

/** A quantity known only by how it is written. It is a function of the bound variables that it holds. */
export function opaque(reader: Reader, tokens: readonly Token[], span: Span): Expr {
  const name = spell(tokens);
  const { bound } = reader.session;
  const args: Expr[] = [];
  const withSlots = (items: readonly Token[], isTop: boolean): Token[] =>
    items.map((token, index) => {
      if (token.items) return { ...token, items: withSlots(token.items, false) };
      if (token.kind !== "letter" || (isTop && index === 0)) return token;
      const variable = bound.findLast((other) => other === token.text || other.startsWith(`${token.text}_`));
      if (!variable) return token;
      args.push({ kind: "symbol", name: variable, span: token.span });
      return { ...token, text: INDEX_SLOT };
    });
  const template = bound.length > 0 ? spell(withSlots(tokens, true)) : name;
  return args.length > 0 ? { kind: "apply", name: template, args, span } : { kind: "symbol", name, span };
}

/** `n+1` or `2k`, as against a label such as `1a` or `max`. */
function isArithmetic(tokens: readonly Token[]): boolean {
  if (tokens.some((token, index) => index > 0 && index < tokens.length - 1 && /^[-+]$/.test(token.text))) return true;
  return tokens.length === 2 && /^[2-9]$/.test(tokens[0].text) && /^[kmn]$/.test(tokens[1].text);
}

export function readIndices(reader: Reader, subscript: readonly Token[]): Expr[] {
  return splitAtMark(subscript, ",").flatMap((part) => {
    const isRun = part.length > 1 && !isArithmetic(part) && part.some((token) => token.kind === "letter");
    const isPlain = part.every((token) => token.kind === "letter" || token.kind === "digit");
    const parts = isRun && isPlain ? part.map((token) => [token]) : [part];
    return parts.map((tokens) =>
      tokens.length === 1 && tokens[0].kind === "letter"
        ? { kind: "symbol", name: tokens[0].text, span: tokens[0].span }
        : reader.binding(["i", "e"], () => reader.expressionOf(tokens)),
    );
  });
}

/** A name that is not applied to anything: a constant, a symbol, or an entry of a sequence. */
export function quantityOf(reader: Reader, name: Name, span: Span): Expr {
  const { text, subscript } = name;
  const { symbols, imaginaryUnit } = reader.notation;
  if (symbols.has(text) || reader.session.bound.includes(text)) return { kind: "symbol", name: text, span };
  if (text === "e") return { kind: "constant", name: "e", span };
  if (text === "\\pi") return { kind: "constant", name: "pi", span };
  if (text === "i" && imaginaryUnit) return { kind: "constant", name: "i", span };
  const scripts = name.tokens.slice(1).filter((token) => token !== name.exponent);
  const isBound = mentionsBound(reader, scripts) && !text.startsWith("\\mathrm{d}");
  if (!isBound && !(subscript && isArithmetic(subscript))) return { kind: "symbol", name: text, span };
  const isSequence =
    subscript &&
    !mentionsBound(
      reader,
      scripts.filter((token) => contentOf(token)[0] !== subscript[0]),
    );
  const indices = isSequence ? reader.tentatively(() => readIndices(reader, subscript)) : undefined;
  if (indices) return { kind: "indexed", name: name.stem + "'".repeat(name.primes), indices, span };
  const written = name.tokens.filter(
    (token, index) => token !== name.exponent && (!name.exponent || name.tokens[index + 1] !== name.exponent),
  );
  return opaque(reader, written, span);
}

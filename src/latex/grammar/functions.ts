import { call, number, symbol } from "../../expr/build.ts";
import type { FunctionDefinition } from "../../expr/functions/definition.ts";
import { FUNCTIONS, functionNamed } from "../../expr/functions/table.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols, freshName } from "../../expr/variables.ts";
import { spell } from "../spell.ts";
import { contentOf, isGroup, isMark, isScript, isSetApart, itemsOf, someToken, type Token } from "../token.ts";
import { holdsEvent, readItems } from "./lists.ts";
import { countPrimes, opaque } from "./names.ts";
import { BIG_OPERATORS, bracketAhead, isBar, isBracket, productOf, startsFactor } from "./operands.ts";
import type { Reader } from "./reader.ts";

const BY_SPELLING: ReadonlyMap<string, FunctionDefinition> = new Map(
  [...FUNCTIONS.values()].flatMap((entry) => entry.spellings.map((spelling) => [spelling, entry])),
);
/** Spellings of other countries. */
const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    sen: "sin",
    ctg: "cot",
    cotg: "cot",
    cotan: "cot",
    sh: "sinh",
    ch: "cosh",
    Arcsin: "arcsin",
    Arccos: "arccos",
    Arctan: "arctan",
    argsh: "arsinh",
    argch: "arcosh",
    argth: "artanh",
  }),
);
const LETTER_FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ["\\Phi", "Phi"],
  ["\\Gamma", "Gamma"],
  ["\\psi", "psi"],
  ["\\mathbb{E}", "E"],
  ["\\mathbf{E}", "E"],
  ["\\mathbb{V}", "Var"],
]);
const TAKES_ANGLE = /^(sin|cos|tan|cot|sec|csc)$/;

function holdsRandomVariable(reader: Reader, bracket: Token): boolean {
  const items = itemsOf(bracket);
  // Nobody writes E[X] for a product.
  if (items.length === 1 && /^[X-Z]$/.test(items[0].text)) return true;
  return someToken(
    itemsOf(bracket),
    (token) => token.kind === "letter" && reader.notation.typeOf?.(token.text)?.kind === "random",
  );
}

/** A letter is a function only before a bracket, and only while the text has not made it something else. */
function letterSpelling(reader: Reader, token: Token): string | undefined {
  let ahead = reader.sees("^", 1) ? 3 : 1;
  while (reader.sees("'", ahead)) ahead++;
  const following = reader.peek(ahead);
  if (token.text === "\\mathbb{E}") return reader.sees("_", 1) ? undefined : "E";
  if (!following || !isBracket(following) || reader.session.bound.includes(token.text)) return undefined;
  if (token.text === "V" && reader.notation.moments) return "Var";
  if (token.text === "E")
    return token.upright || reader.notation.moments || holdsRandomVariable(reader, following) ? "E" : undefined;
  if (token.text === "B") return token.upright ? "B" : undefined;
  return LETTER_FUNCTIONS.get(token.text);
}

/** The function of the table whose name comes next. */
export function functionAhead(reader: Reader): FunctionDefinition | undefined {
  const token = reader.peek();
  if (!token || (token.kind !== "word" && token.kind !== "text" && token.kind !== "letter")) return undefined;
  const spelling = token.kind === "letter" ? letterSpelling(reader, token) : token.text.trim();
  const definition =
    spelling === undefined ? undefined : BY_SPELLING.get((token.kind === "word" && ALIASES.get(spelling)) || spelling);
  if (!definition) return undefined;
  const { symbols, functions } = reader.notation;
  const name = spell([token]);
  const isRedefined =
    symbols.has(name) || (token.kind === "letter" && !token.upright && name !== "E" && functions.has(name));
  return isRedefined ? undefined : definition;
}

/** `\sin 2x` and `\cos \omega t` go on; another function, an exponential or a space ends the argument. */
function continuesArgument(reader: Reader, factors: readonly Expr[]): boolean {
  const token = reader.peek();
  if (!token || !startsFactor(reader) || token.kind === "word" || token.kind === "text") return false;
  if (BIG_OPERATORS.has(token.text) || functionAhead(reader) || (token.text === "d" && token.upright)) return false;
  const isCoefficient = factors.every((factor) => freeSymbols(factor).size === 0);
  const isPlainLetter = token.kind === "letter" && token.text !== "e" && !isSetApart(token);
  if (isPlainLetter && isCoefficient && factors[0].kind === "number") return reader.readsAsUsual("reach of a function");
  const usually = isPlainLetter && !(reader.notation.functions.has(token.text) && isBracket(reader.peek(1)));
  return usually === reader.readsAsUsual("reach of a function");
}

function readBareArgument(reader: Reader, name: string): Expr {
  const start = reader.position;
  if (reader.accept("-"))
    return { kind: "negate", operand: readBareArgument(reader, name), span: reader.spanFrom(start) };
  const isClosed = isBar(reader.peek()) || isGroup(reader.peek(), "|") || reader.peek()?.kind === "word";
  if (isGroup(reader.peek(), "|") && reader.sees("_", 1))
    reader.fail("one bar cannot both close an absolute value and take bounds");
  const factors = [reader.grammar.factor(reader)];
  while (!isClosed && continuesArgument(reader, factors)) factors.push(reader.grammar.factor(reader));
  const numerator = productOf(reader, factors, start);
  const divisor = reader.sees("/") && !isClosed ? reader.peek(1) : undefined;
  if (!divisor || divisor.kind === "word") return numerator;
  const usually = TAKES_ANGLE.test(name) && divisor.kind === "digit";
  if (usually !== reader.readsAsUsual("slash after a function")) return numerator;
  reader.next();
  return { kind: "divide", numerator, denominator: reader.grammar.factor(reader), span: reader.spanFrom(start) };
}

function readArguments(reader: Reader, name: string): Expr[] {
  const bracket = bracketAhead(reader);
  const isPower = bracket && (bracket !== reader.peek() ? false : reader.sees("^", 1) || reader.sees("!", 1));
  // `\log(x+1)!` can only be the logarithm of a factorial.
  if (isPower && (reader.sees("!", 1) || !reader.readsAsUsual("power of a call")))
    return [reader.grammar.factor(reader)];
  if (bracket) {
    reader.next();
    return readItems(reader, bracket, functionNamed(name).arity === 1);
  }
  // The braces of `\sin{x}^2` cannot be seen, so it usually reads as `\sin x^2`.
  if (isGroup(reader.peek(), "{") && reader.sees("^", 1) && !reader.readsAsUsual("power of a call"))
    return [reader.argument()];
  const isBraced = isGroup(reader.peek(), "{") && !isScript(reader.peek(1));
  return [isBraced ? reader.grammar.factor(reader) : readBareArgument(reader, name)];
}

function isMinusOne(script: Token): boolean {
  const content = contentOf(script);
  return content.length === 2 && isMark(content[0], "-") && content[1].text === "1";
}

/** The base of `log2(x)` or `log10(x)`, as if it were a subscript. */
function takeUnloweredBase(reader: Reader): Token | undefined {
  const { tokens, position } = reader;
  const count = isGroup(reader.peek(1), "(") ? 1 : 2;
  const digits = tokens.slice(position, position + count);
  const isTight = isGroup(reader.peek(count), "(") && !reader.peek(count)?.gap && !digits.some(({ gap }) => gap);
  if (!isTight || !/^(2|10)$/.test(spell(digits)) || !reader.readsAsUsual("number after log")) return undefined;
  reader.position += count;
  return { kind: "group", text: "{", items: digits, span: reader.spanFrom(position) };
}

function logarithmBase(reader: Reader, head: Token, lower: Token | undefined): Expr | undefined {
  const { logBase } = reader.notation;
  if (!lower) return head.text === "log" && logBase ? { ...number(logBase), span: head.span } : undefined;
  const base = reader.expressionOf(contentOf(lower));
  return base.kind === "constant" && base.name === "e" ? undefined : base;
}

/** `\Phi'(x)` and `\tanh'(x)`, after the name was taken. */
function readPrimed(reader: Reader, { name, arity }: FunctionDefinition, start: number): Expr {
  let order = reader.accept("^") ? contentOf(reader.next()).length : 0;
  while (reader.accept("'")) order++;
  const [at, ...others] = readArguments(reader, name);
  if (arity !== 1 || others.length > 0)
    reader.fail("a prime does not say which argument it differentiates in", reader.tokens[start]);
  const variable = freshName("t", [at]);
  return { kind: "derivative", body: call(name, symbol(variable)), variable, order, at, span: reader.spanFrom(start) };
}

export function readFunction(reader: Reader, definition: FunctionDefinition): Expr {
  const start = reader.position;
  const head = reader.next();
  if (reader.sees("'") || (reader.sees("^") && countPrimes(contentOf(reader.peek(1) ?? head)) > 0))
    return readPrimed(reader, definition, start);
  const scripts = reader.scripts();
  const { upper } = scripts;
  const lower = scripts.lower ?? (head.text === "log" && !upper ? takeUnloweredBase(reader) : undefined);
  const bracket = bracketAhead(reader);
  if (bracket && (holdsEvent(bracket) || (lower && definition.name !== "log"))) {
    reader.next();
    return opaque(reader, reader.tokens.slice(start, reader.position), reader.spanFrom(start));
  }
  if (lower && definition.name !== "log") reader.fail(`${head.text} with a subscript is not known`, head);
  const isInverse = upper !== undefined && isMinusOne(upper);
  if (isInverse && !definition.inverse) reader.fail(`the inverse of ${head.text} is not known`, head);
  if (upper && isGroup(contentOf(upper)[0], "(")) reader.fail(`${head.text} with this superscript is not known`, head);
  const args = readArguments(reader, definition.name);
  if (definition.arity !== "any" && args.length !== definition.arity) {
    reader.fail(`${head.text} takes ${definition.arity} argument${definition.arity === 1 ? "" : "s"}`, head);
  }
  const span = reader.spanFrom(start);
  const base = definition.name === "log" ? logarithmBase(reader, head, lower) : undefined;
  const name = (isInverse && definition.inverse) || definition.name;
  const value: Expr = base
    ? { kind: "call", name: "logBase", args: [...args, base], span }
    : { kind: "call", name, args, span };
  return upper && !isInverse
    ? { kind: "power", base: value, exponent: reader.expressionOf(contentOf(upper)), span }
    : value;
}

import { Excerpt } from "../../support/excerpt.ts";
import { type Lexeme, lex } from "./lexer.ts";
import { type Stream, textOf } from "./stream.ts";

export interface Macro {
  /** For each parameter, the lexeme that ends it, where braces do not. */
  readonly parameters: readonly (string | undefined)[];
  /** What a call has before its first argument, as in `\def\pair(#1,#2)`. */
  readonly prefix?: readonly string[];
  /** The default of an optional first parameter. */
  readonly optional?: readonly string[];
  /** Whether a call may have a star, or a size in square brackets, that changes only its looks. */
  readonly sizable?: boolean;
  /** Made by `\let` from a command that was no macro then, so that redefining that command does not reach it. */
  readonly frozen?: boolean;
  /** Lexemes, and the positions of parameters. */
  readonly body: readonly (string | number)[];
}

export interface MacroTable {
  get(name: string): Macro | undefined;
  set(name: string, macro: Macro): void;
}

function bodyOf(lexemes: readonly Lexeme[]): (string | number)[] {
  const body: (string | number)[] = [];
  for (let index = 0; index < lexemes.length; index++) {
    const following = lexemes[index].text === "#" ? lexemes[index + 1]?.text : undefined;
    if (following === undefined) body.push(lexemes[index].text);
    else {
      body.push(/^[1-9]$/.test(following) ? Number(following) - 1 : following);
      index++;
    }
  }
  return body;
}

function plainParameters(count: number): undefined[] {
  return Array.from({ length: Math.min(count, 9) }, () => undefined);
}

/** A macro with as many parameters as its body mentions. */
export function macroFromLatex(latex: string): Macro {
  const body = bodyOf(lex(Excerpt.detached(latex)));
  const mentioned = Math.max(0, ...body.map((part) => (typeof part === "number" ? part + 1 : 0)));
  return { parameters: plainParameters(mentioned), body };
}

function readName(stream: Stream): string {
  stream.accept("*");
  return textOf(stream.argument()).trim();
}

function readCommand(stream: Stream): Macro {
  const count = Number(textOf(stream.optionalArgument() ?? []));
  const optional = stream.optionalArgument()?.map((lexeme) => lexeme.text);
  return { parameters: plainParameters(count), optional, body: bodyOf(stream.argument()) };
}

function newCommand(stream: Stream, table: MacroTable): void {
  table.set(readName(stream), readCommand(stream));
}

function provideCommand(stream: Stream, table: MacroTable): void {
  const name = readName(stream);
  const macro = readCommand(stream);
  if (!table.get(name)) table.set(name, macro);
}

function def(stream: Stream, table: MacroTable): void {
  const name = readName(stream);
  const parameters: (string | undefined)[] = [];
  const prefix: string[] = [];
  for (const part of bodyOf(stream.until("{"))) {
    if (typeof part === "number") parameters.push(undefined);
    else if (part === " ") continue;
    else if (parameters.length === 0) prefix.push(part);
    else parameters[parameters.length - 1] ??= part;
  }
  table.set(name, { parameters, prefix, body: bodyOf(stream.until("}")) });
}

function alias(stream: Stream, table: MacroTable): void {
  const name = readName(stream);
  stream.accept("=");
  const target = stream.nextVisible()?.text ?? "";
  table.set(name, table.get(target) ?? { parameters: [], frozen: true, body: [target] });
}

function mathOperator(stream: Stream, table: MacroTable): void {
  table.set(readName(stream), { parameters: [], body: ["\\operatorname", "{", ...bodyOf(stream.argument()), "}"] });
}

function pairedDelimiter(stream: Stream, table: MacroTable): void {
  const name = readName(stream);
  const body = ["\\left", ...bodyOf(stream.argument()), 0, "\\right", ...bodyOf(stream.argument())];
  table.set(name, { parameters: [undefined], sizable: true, body });
}

/** Each reads the rest of a definition from the stream. */
export const DEFINERS: ReadonlyMap<string, (stream: Stream, table: MacroTable) => void> = new Map([
  ["\\newcommand", newCommand],
  ["\\renewcommand", newCommand],
  ["\\DeclareRobustCommand", newCommand],
  ["\\providecommand", provideCommand],
  ["\\def", def],
  ["\\gdef", def],
  ["\\edef", def],
  ["\\let", alias],
  ["\\DeclareMathOperator", mathOperator],
  ["\\DeclarePairedDelimiter", pairedDelimiter],
]);

import { InputError } from "../../support/errors.ts";
import { spanOver } from "../../support/source.ts";
import { DEFINERS, type Macro, type MacroTable } from "./definitions.ts";
import { type Lexeme, MAX_TOKENS } from "./lexer.ts";
import { packageMacro } from "./packages.ts";
import { Stream } from "./stream.ts";

const MAX_EXPANSIONS = 10_000;

function readArguments(macro: Macro, stream: Stream, name: Lexeme): Lexeme[][] {
  if (macro.sizable && !stream.accept("*")) stream.optionalArgument();
  for (const text of macro.prefix ?? []) stream.accept(text);
  return macro.parameters.map((closer, position) => {
    if (position === 0 && macro.optional) {
      return stream.optionalArgument() ?? macro.optional.map((text) => ({ text, span: name.span }));
    }
    return closer === undefined ? stream.argument() : stream.until(closer);
  });
}

/** Lexemes of the body take the span of the call; those of the arguments keep their own. */
function instantiate(macro: Macro, stream: Stream, name: Lexeme): Lexeme[] {
  const args = readArguments(macro, stream, name);
  const span = spanOver(name.span, (stream.last ?? name).span);
  const call = name.call && name.call.end >= span.end ? name.call : span;
  const lexemes: Lexeme[] = [];
  for (const part of macro.body) {
    if (typeof part === "string") lexemes.push({ text: part, span, call });
    else for (const lexeme of args[part] ?? []) lexemes.push({ text: lexeme.text, span: lexeme.span, call });
    if (lexemes.length > MAX_TOKENS) break;
  }
  return lexemes;
}

/** Replaces every macro call, and records in the table the definitions that it passes. */
export function expand(lexemes: readonly Lexeme[], table: MacroTable): Lexeme[] {
  const stream = new Stream(lexemes);
  const expanded: Lexeme[] = [];
  let expansions = 0;
  let produced = 0;
  for (let lexeme = stream.next(); lexeme; lexeme = stream.next()) {
    const isCommand = lexeme.text.length > 1;
    const definer = isCommand ? DEFINERS.get(lexeme.text) : undefined;
    const macro = isCommand && !definer ? (table.get(lexeme.text) ?? packageMacro(lexeme.text, stream)) : undefined;
    if (definer) definer(stream, table);
    else if (!macro) expanded.push(lexeme);
    else if (macro.frozen && table.get(String(macro.body[0])))
      expanded.push({ ...lexeme, text: String(macro.body[0]) });
    else {
      const replacement = instantiate(macro, stream, lexeme);
      produced += replacement.length;
      if (++expansions > MAX_EXPANSIONS || produced > MAX_TOKENS) {
        throw new InputError(`the macro ${lexeme.text} expands without end`, lexeme.call ?? lexeme.span);
      }
      stream.putBack(replacement);
    }
  }
  return expanded;
}

import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { type Macros, tableOver } from "./macros.ts";
import type { Token } from "./token.ts";
import { condense } from "./tokens/condense.ts";
import { expand } from "./tokens/expand.ts";
import { type Lexeme, lex } from "./tokens/lexer.ts";
import { nest } from "./tokens/nest.ts";
import { tidy } from "./tokens/tidy.ts";

export type { Token };

/** The formula with its macros replaced and nothing else changed. It throws where they expand without end. */
export function expandMacros(content: Excerpt, macros: Macros): Lexeme[] {
  return expand(lex(content), tableOver(macros));
}

/** A formula's tokens, with brackets nested. Past a limit it is one `error` token, which the parser reports. */
export function tokenize(content: Excerpt, macros: Macros): Token[] {
  try {
    return tidy(nest(condense(expandMacros(content, macros))));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ kind: "error", text: error.message, span: content.span }];
  }
}

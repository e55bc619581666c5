import type { Excerpt } from "../support/excerpt.ts";
import { DEFINERS, type Macro, type MacroTable } from "./tokens/definitions.ts";
import { lex } from "./tokens/lexer.ts";
import { Stream } from "./tokens/stream.ts";

/** The macros in force at one place: layers of definitions, the latest first. */
export interface Macros {
  readonly own: ReadonlyMap<string, Macro>;
  readonly earlier?: Macros;
}

export const NO_MACROS: Macros = { own: new Map() };

/** A table that reads through to `macros` and keeps new definitions in `own`. */
export function tableOver(macros: Macros, own: Map<string, Macro> = new Map()): MacroTable {
  return {
    get(name: string): Macro | undefined {
      let macro = own.get(name);
      for (let layer: Macros | undefined = macros; layer && !macro; layer = layer.earlier) macro = layer.own.get(name);
      return macro;
    },
    set(name: string, macro: Macro): void {
      own.set(name, macro);
    },
  };
}

/** Merges layers of like size, so that there are few to search and none is copied often. */
function layered(own: ReadonlyMap<string, Macro>, earlier: Macros | undefined): Macros {
  if (!earlier || earlier.own.size > 2 * own.size) return { own, earlier };
  return layered(new Map([...earlier.own, ...own]), earlier.earlier);
}

/** `macros` with the definitions found in `content`, which may be a formula or a whole file of them. */
export function defineMacros(content: Excerpt, macros: Macros): Macros {
  if (!/command|def|\\let|\\Declare/.test(content.text)) return macros;
  const own = new Map<string, Macro>();
  const table = tableOver(macros, own);
  const stream = new Stream(lex(content));
  for (let lexeme = stream.next(); lexeme; lexeme = stream.next()) DEFINERS.get(lexeme.text)?.(stream, table);
  return own.size > 0 ? layered(own, macros) : macros;
}

import { allOf, anyOf, symbol } from "../expr/build.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import type { Chain } from "../latex/formula.ts";
import type { Macros } from "../latex/macros.ts";
import { parseChains, parseConditions, parseExpression, parseNames } from "../latex/parse.ts";
import type { Token } from "../latex/token.ts";
import { tokenize } from "../latex/tokenize.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { Edit } from "../support/source.ts";
import { splitAtWord } from "./directive.ts";
import { type Link, linksOf } from "./link.ts";
import type { Scope } from "./scope.ts";
import { declaredType, plainPartsOf } from "./types.ts";

/** The left side of a definition: `A_2`, or `f(x, y)`. */
export interface Signature {
  readonly name: string;
  readonly parameters?: readonly string[];
  readonly squared?: readonly string[];
}

/** A repair search reads the same cited formulas once for every edit that it tries. */
const lastRead = new WeakMap<
  Excerpt,
  { readonly scope: Scope; readonly macros: Macros; readonly chains: readonly Chain[] }
>();

const CONDITIONING_BAR = /\||\\(?:mid|vert)(?![A-Za-z])/;
const ACCENT_OVER_SEVERAL = /^\\(?:overline|bar|(?:wide)?hat)\{(?:\\?[a-zA-Z]+\^2|[a-zA-Z] ?[a-zA-Z])\}$/;
const SQUARE = /\^(?:2|\{2\})$/;
const WITH_PARAMETERS = /^(.+?)\s*(?:\\left)?\(([^()]*?)(?:\\right)?\)$/s;

/** `x[n]`, but not `E[X]`. */
const WITH_SQUARE_BRACKETS = /^([a-z](?:_\w)?)\s*\[([^[\]]*)\]$/;

/** The parts of `text` between marks that stand outside all brackets. */
export function splitAtMark(text: Excerpt, mark: "," | ";" | "="): Excerpt[] {
  const parts: Excerpt[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: piece, index } of text.text.matchAll(/\\[,;]|\\[lr]angle|:=|[()[\]{},;=]/g)) {
    if ("([{".includes(piece) || piece === "\\langle") depth++;
    else if (")]}".includes(piece) || piece === "\\rangle") depth--;
    else if (depth === 0 && (piece === mark || piece === `:${mark}`)) {
      parts.push(text.slice(start, index).trim());
      start = index + piece.length;
    }
  }
  return [...parts, text.slice(start).trim()];
}

/** Reads maths with the notation and macros of one place, and with a repair's edit made if there is one. */
export class Reader {
  constructor(
    readonly scope: Scope,
    readonly macros: Macros,
    private readonly edit?: Edit,
  ) {}

  within(scope: Scope): Reader {
    return new Reader(scope, this.macros, this.edit);
  }

  edited(edit: Edit): Reader {
    return new Reader(this.scope, this.macros, edit);
  }

  expression(text: Excerpt): Expr {
    return parseExpression(this.tokens(text), this.scope.notation);
  }

  conditions(text: Excerpt | undefined): Condition[] {
    if (!text) return [];
    const options = splitAtWord(text, "or").map((option) =>
      splitAtWord(option, "and").flatMap((part) => parseConditions(this.tokens(part), this.scope.notation)),
    );
    return options.length === 1 ? options[0] : [{ ...anyOf(options.map(allOf)), span: text.trim().span }];
  }

  /** In `A \in \mathbb{R}^{n \times n}, A^T = A`, the first decides how the second is read. */
  assumptions(text: Excerpt): Condition[] {
    const conditions = this.conditions(text);
    const parts = conditions.flatMap(plainPartsOf);
    const typing = parts.filter((condition) => declaredType(condition)?.type);
    const isMixed = typing.length > 0 && typing.length < parts.length;
    return isMixed ? this.within(this.scope.assuming(typing)).conditions(text) : conditions;
  }

  /** `macros` are those in force where the formula stands. */
  formula(text: Excerpt, macros: Macros = this.macros): readonly Chain[] {
    const edited = this.edit ? text.withEdit(this.edit) : text;
    const known = lastRead.get(edited);
    if (known?.scope === this.scope && known.macros === macros) return known.chains;
    const chains = parseChains(tokenize(edited, macros), this.scope.notation);
    lastRead.set(edited, { scope: this.scope, macros, chains });
    return chains;
  }

  links(text: Excerpt, macros?: Macros): Link[] {
    return linksOf(this.formula(text, macros));
  }

  names(text: Excerpt): string[] {
    return parseNames(this.tokens(text));
  }

  signature(text: Excerpt): Signature {
    const match = CONDITIONING_BAR.test(text.text)
      ? undefined
      : (WITH_PARAMETERS.exec(text.text) ?? WITH_SQUARE_BRACKETS.exec(text.text));
    if (!match) return { name: this.oneName(text) };
    const start = text.text.lastIndexOf(text.text.endsWith("]") ? "[" : "(") + 1;
    const typed = splitAtMark(text.slice(start, start + match[2].length), ";").flatMap((part) =>
      splitAtMark(part, ","),
    );
    const bases = typed.map((part) => part.slice(0, SQUARE.exec(part.text)?.index ?? part.text.length));
    const parameters = bases.map((base) => this.oneName(base));
    const squared = parameters.filter((_, index) => SQUARE.test(typed[index].text));
    if (new Set(parameters).size < parameters.length) throw new InputError("a parameter stands twice", text.span);
    return { name: this.oneName(text.slice(0, match[1].length)), parameters, squared };
  }

  /** `a = 1, f(x) = x^2`, as unread sides. */
  assignments(text: Excerpt): (readonly [Excerpt, Excerpt])[] {
    return splitAtMark(text, ",").map((part) => {
      const sides = splitAtMark(part, "=");
      if (sides.length !== 2 || sides.some((side) => side.text === "")) {
        throw new InputError("expected a name, one = and a value", part.span);
      }
      return [sides[0], sides[1]];
    });
  }

  oneName(text: Excerpt): string {
    const isWhole = CONDITIONING_BAR.test(text.text) || ACCENT_OVER_SEVERAL.test(text.text);
    const named: Expr[] = isWhole ? [this.expression(text)] : this.names(text).map(symbol);
    if (named.length !== 1 || named[0].kind !== "symbol") throw new InputError("expected one name", text.span);
    return named[0].name;
  }

  private tokens(text: Excerpt): Token[] {
    return tokenize(this.edit ? text.withEdit(this.edit) : text, this.macros);
  }
}

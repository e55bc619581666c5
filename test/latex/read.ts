import { defineMacros, NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseChains, parseConditions, parseExpression } from "../../src/latex/parse.ts";
import { printLatex } from "../../src/latex/print.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { Excerpt } from "../../src/support/excerpt.ts";

export function tokensOf(latex, preamble = "") {
  return tokenize(Excerpt.detached(latex), defineMacros(Excerpt.detached(preamble), NO_MACROS));
}

export function parse(latex, notation = {}, preamble = "") {
  return parseExpression(tokensOf(latex, preamble), { ...PLAIN_NOTATION, ...notation });
}

export function chainsOf(latex, notation = {}, preamble = "") {
  return parseChains(tokensOf(latex, preamble), { ...PLAIN_NOTATION, ...notation });
}

export function conditionsOf(latex) {
  return parseConditions(tokensOf(latex), PLAIN_NOTATION).map(shown);
}

/** Printed without the sizes of its brackets. */
export function shown(expr) {
  return printLatex(expr).replace(/\\left(?!\.)|\\right/g, "");
}

/** Each chain on one line, with `?` for a side that cannot be read. */
export function layoutOf(latex) {
  return chainsOf(latex).map(({ sides, signs }) =>
    sides
      .map((side, index) => `${index ? ` ${signs[index - 1].operator} ` : ""}${side.expr ? shown(side.expr) : "?"}`)
      .join(""),
  );
}

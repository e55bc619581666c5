// Letters that were read as factors, but always stand right before something, as an operator would.
import { nodesOf } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { savedText } from "../support/source.ts";

export function isBracketed({ span }: Expr, openers = "([{"): boolean {
  const [, opener] = (span && /^(?:\\+(?:left|[bB]igg?l?)\s*)?\\*([[(]|(?<=\\)\{)/.exec(savedText(span))) ?? [];
  return opener !== undefined && openers.includes(opener);
}

/** What follows the letter at each of its uses. Undefined if it is not used, or is once followed by no factor. */
export function operandsOf(letter: string, expr: Expr): Expr[] | undefined {
  if (!dependsOn(expr, letter)) return undefined;
  const isLetter = (node: Expr): boolean => node.kind === "symbol" && node.name === letter;
  const nodes = nodesOf(expr);
  const operands = nodes.flatMap((node) =>
    node.kind === "multiply" ? node.factors.filter((_, index) => index > 0 && isLetter(node.factors[index - 1])) : [],
  );
  return operands.length > 0 && operands.length === nodes.filter(isLetter).length ? operands : undefined;
}

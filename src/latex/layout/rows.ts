// Cuts a formula into rows, through any environments that only arrange them.
import { isRelationSign } from "../grammar/lists.ts";
import { isMark, itemsOf, someToken, splitAtMark, type Token } from "../token.ts";

export interface Row {
  readonly tokens: readonly Token[];
  readonly labels: readonly string[];
}

const ARRANGING =
  /^(equation|displaymath|math|align|aligned|alignat|alignedat|flalign|xalignat|gather|gathered|multline|multlined|split|eqnarray|IEEEeqnarray|subequations|dmath|dgroup)$/;

/** An array or `cases` that holds whole equations is a system, not a value. */
function isSystem(token: Token, isAlone: boolean): boolean {
  return isAlone && /^(array|d?cases|tabular)$/.test(token.text) && itemsOf(token).some(isRelationSign);
}

/** Whether the token at `index` has no relation sign beside it, or arrows part it from those. */
function standsAlone(tokens: readonly Token[], index: number): boolean {
  const isEdge = (token: Token | undefined): boolean => !token || /^\\(implies|iff)$/.test(token.text);
  return (isEdge(tokens[index - 1]) && isEdge(tokens[index + 1])) || !tokens.some(isRelationSign);
}

function isLayout(token: Token): boolean {
  return token.kind === "label" || token.kind === "environment" || isMark(token, "\\\\") || isMark(token, "&");
}

/** Rows and alignment inside a bracket are only line breaks. */
function unbroken(token: Token): Token {
  if (token.kind !== "group" || !someToken(itemsOf(token), isLayout)) return token;
  const items = itemsOf(token).flatMap((item) =>
    item.kind === "environment" && ARRANGING.test(item.text) && token.close !== "." ? itemsOf(item) : [item],
  );
  const kept = items.filter((item) => item.kind === "environment" || !isLayout(item));
  return { ...token, items: kept.map(unbroken) };
}

/** The lines of a `multline` are all one row. */
function linesOf(environment: Token): readonly Token[] {
  const items = itemsOf(environment);
  const isRepeated = (index: number): boolean =>
    isMark(items[index - 1], "\\\\") && items[index].kind === "mark" && items[index].text === items[index - 2]?.text;
  return environment.text.startsWith("multline")
    ? items.filter((item, index) => !isMark(item, "\\\\") && !isRepeated(index))
    : items;
}

function flatten(tokens: readonly Token[], flat: Token[]): Token[] {
  tokens.forEach((token, index) => {
    const inner =
      token.kind === "group" && token.close === "." && itemsOf(token).length === 1 ? itemsOf(token)[0] : token;
    const isAlone = inner.kind === "environment" && standsAlone(tokens, index);
    const isArranging = inner.kind === "environment" && (inner === token || isAlone) && ARRANGING.test(inner.text);
    if (isArranging || isSystem(inner, isAlone)) flatten(linesOf(inner), flat);
    else flat.push(unbroken(token));
  });
  return flat;
}

export function rowsOf(tokens: readonly Token[]): Row[] {
  return splitAtMark(flatten(tokens, []), "\\\\")
    .map((row) => ({
      tokens: row.filter((token) => token.kind !== "label"),
      labels: row.filter((token) => token.kind === "label").map((token) => token.text),
    }))
    .filter((row) => row.tokens.some((token) => !isMark(token, "&")));
}

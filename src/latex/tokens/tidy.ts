// Removes the grouping that a reader cannot see, and joins accents and fonts to their letters.
import { spell } from "../spell.ts";
import { contentOf, isGroup, isMark, isScript, itemsOf, spanBetween, spanOfTokens, type Token } from "../token.ts";
import { commands, DECORATIONS, RELATIONS } from "../vocabulary.ts";

const TWO_ARGUMENTS = commands("frac binom overset underset");
const TAKES_BRACES = commands("sqrt sum prod int of partial pmod");
const BRACES = commands("underbrace overbrace underbracket overbracket");
const INFIX: ReadonlyMap<string, string> = new Map([
  ["\\over", "\\frac"],
  ["\\choose", "\\binom"],
]);

/** Whether the braces that follow `before` are an argument, or mark the reach of an operator. */
function expectsArgument(before: readonly Token[]): boolean {
  let end = before.length - 1;
  const last = before[end];
  if (!last) return false;
  if (
    last.kind === "mark" &&
    (isScript(last) || TWO_ARGUMENTS.has(last.text) || DECORATIONS.has(last.text) || last.text === "\\sqrt")
  )
    return true;
  if (end > 0 && TWO_ARGUMENTS.has(before[end - 1].text)) return true;
  if (isGroup(last, "[") && isMark(before[end - 1], "\\sqrt")) return true;
  while (end > 1 && isScript(before[end - 1])) end -= 2;
  return before[end].kind === "word" || TAKES_BRACES.has(before[end].text);
}

function keepsBraces(group: Token, before: readonly Token[], next: Token | undefined): boolean {
  const items = itemsOf(group);
  if (expectsArgument(before)) return true;
  if (items.length === 1) return isMark(items[0], ",");
  return (
    items.length > 1 && isScript(next) && !(items[0].kind === "letter" && items.length === 3 && isMark(items[1], "_"))
  );
}

function decorated(command: Token, argument: Token): Token[] | undefined {
  const content = contentOf(argument);
  const [first, ...rest] = content;
  const isName =
    first?.kind === "letter" ||
    first?.kind === "word" ||
    (first?.kind === "digit" && command.text.startsWith("\\math"));
  if (!isName || (rest.length > 0 && !(rest.length === 2 && isMark(rest[0], "_")))) return undefined;
  const span = spanBetween(command, argument);
  const letter: Token = {
    kind: "letter",
    text: `${command.text}{${spell([first])}}`,
    span,
    call: command.call,
    gap: command.gap,
  };
  return [letter, ...rest.map((token) => ({ ...token, span }))];
}

/** `\overset{note}{=}` is the sign with its note, and `\underset{x}{\max}` a subscript. */
function stacked(command: Token, note: Token, base: Token): readonly Token[] {
  const content = contentOf(base);
  const span = spanBetween(command, base);
  if (content.length === 1 && RELATIONS.has(content[0].text)) {
    return [{ ...content[0], span, gap: command.gap, items: contentOf(note) }];
  }
  const isOperator = command.text === "\\underset" && content.at(-1)?.kind === "word";
  return isOperator ? [...content, { kind: "mark", text: "_", span }, { ...note, span }] : content;
}

/** `e^\frac{x}{2}` raises the whole fraction. */
function isBareScript(tokens: readonly Token[], index: number, command: string): boolean {
  return index > 0 && isMark(tokens[index], command) && isScript(tokens[index - 1]) && !isGroup(tokens[index + 1], "[");
}

/** Folds a command at the end of `out` into its arguments, once they are all there. */
function foldCommand(out: Token[]): void {
  const end = out.length - 1;
  if (end < 1) return;
  let folded: readonly Token[] | undefined;
  let start = end - 1;
  if (out[start].kind === "mark" && DECORATIONS.has(out[start].text)) folded = decorated(out[start], out[end]);
  else if (isMark(out[end - 2], "\\overset") || isMark(out[end - 2], "\\underset")) {
    start = end - 2;
    folded = stacked(out[start], out[end - 1], out[end]);
  } else if (isBareScript(out, end - 2, "\\frac") || isBareScript(out, end - 1, "\\sqrt")) {
    start = isMark(out[end - 1], "\\sqrt") ? end - 1 : end - 2;
    folded = [
      { kind: "group", text: "{", close: "}", items: out.slice(start), span: spanBetween(out[start], out[end]) },
    ];
  }
  if (!folded) return;
  out.length = start;
  for (const token of folded) out.push(token);
  if (folded.length === 1) foldCommand(out);
}

/** `a \over b` as `\frac{a}{b}`, and `n \choose k` as `\binom{n}{k}`. */
function withPrefixFraction(tokens: Token[]): Token[] {
  const middle = tokens.findIndex((token) => token.kind === "mark" && INFIX.has(token.text));
  if (middle < 0) return tokens;
  const sign = tokens[middle];
  const braced = (items: Token[]): Token => ({
    kind: "group",
    text: "{",
    close: "}",
    items,
    span: items.length > 0 ? spanOfTokens(items) : sign.span,
  });
  const command: Token = { ...sign, text: INFIX.get(sign.text) as string, span: spanOfTokens(tokens), gap: "thin" };
  return [command, braced(tokens.slice(0, middle)), braced(tokens.slice(middle + 1))];
}

function spliceInto(out: Token[], items: readonly Token[], outer: Token): void {
  items.forEach((item, index) => {
    out.push({ ...item, call: item.call ?? outer.call ?? outer.span, gap: (index === 0 && outer.gap) || item.gap });
  });
}

export function tidy(tokens: readonly Token[]): Token[] {
  const out: Token[] = [];
  let followsBrace = false;
  for (let index = 0; index < tokens.length; index++) {
    let token = tokens[index];
    if (token.items) token = { ...token, items: withPrefixFraction(tidy(token.items)) };
    if (followsBrace && token.gap !== "wide") token = { ...token, gap: "thin" };
    followsBrace = token.kind === "mark" && BRACES.has(token.text) && index + 1 < tokens.length;
    if (followsBrace) {
      const content = tidy(contentOf(tokens[++index]));
      if (isScript(tokens[index + 1]) && index + 2 < tokens.length) index += 2;
      spliceInto(out, content, { ...token, span: spanBetween(token, tokens[index]) });
    } else if (isGroup(token, "{") && !keepsBraces(token, out, tokens[index + 1]))
      spliceInto(out, itemsOf(token), token);
    else {
      out.push(token);
      foldCommand(out);
    }
  }
  return out;
}

import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { isGroup, isMark, itemsOf, splitAtMark, type Token } from "../token.ts";
import { isMatrix, readCases } from "./environments.ts";
import { readEvaluation } from "./evaluation.ts";
import { readItems, splitList } from "./lists.ts";
import { readVariable } from "./names.ts";
import type { Reader } from "./reader.ts";
import { rankOf } from "./scripts.ts";
import { builderColon, emptySet, interval, listedSet, readSetBuilder } from "./sets.ts";

const MOST_COMPOSED = 20;
const ENCLOSING: ReadonlyMap<string, string> = new Map([
  ["|", "abs"],
  ["\\|", "norm"],
  ["\\lfloor", "floor"],
  ["\\lceil", "ceiling"],
]);

function readBraces(reader: Reader, group: Token): Expr {
  const items = itemsOf(group);
  if (group.close === ".") return items.length === 1 ? readCases(reader, items[0]) : reader.fail(undefined, group);
  if (items.length === 0) return emptySet(group.span);
  const colon = builderColon(items);
  if (colon >= 0) return readSetBuilder(reader, group, colon);
  const parts = splitList(items);
  const previous = reader.peek(-2);
  const isSetExpected = previous?.kind === "mark" && /^\\(in|notin|setminus|cup|cap)$/.test(previous.text);
  return parts.length > 1 || isSetExpected ? listedSet(reader, parts, group.span) : reader.expressionOf(items);
}

/** What shows `\langle a, b \rangle` to be a vector of two numbers, and no inner product. */
function isScalarForm(item: Expr): boolean {
  return freeSymbols(item).size === 0 || item.kind === "power" || (item.kind === "call" && item.name !== "transpose");
}

function readEnclosed(reader: Reader, group: Token): Expr {
  const { text: opener, close: closer = "", span } = group;
  const items = itemsOf(group);
  if (opener === "\\{") return readBraces(reader, group);
  if (opener === "{") return reader.expressionOf(items);
  const name = ENCLOSING.get(opener);
  if (name) {
    const isDeterminant = name === "abs" && items.length === 1 && isMatrix(items[0]);
    return { kind: "call", name: isDeterminant ? "determinant" : name, args: [reader.expressionOf(items)], span };
  }
  const values = readItems(reader, group);
  if (opener === "\\langle") {
    if (values.length > 2 || (values.length === 2 && values.some(isScalarForm)))
      return { kind: "tuple", items: values, span };
    return { kind: "call", name: values.length === 2 ? "dot" : "expectation", args: values, span };
  }
  const isRound = opener === "(" && closer === ")";
  if (values.length === 2 && !isRound) return interval(opener, values[0], values[1], closer, span);
  if (values.length > 1) return { kind: "tuple", items: values, span };
  return (opener === "(") === (closer === ")") ? values[0] : reader.fail(`${opener} is closed by ${closer}`, group);
}

/** The subscript of `\|x\|_2` says nothing new; any other makes it a norm that is not known. */
function skipEuclideanMark(reader: Reader): void {
  const { position } = reader;
  if (!reader.sees("_")) return;
  const script = reader.peek(1);
  const content = script?.items ?? (script ? [script] : []);
  if (content.length !== 1 || content[0].text !== "2") reader.fail("only the Euclidean norm is known", script);
  reader.position = position + 2;
}

/** `(f \circ g)(x)`, after its first bracket was taken. */
function readComposition(reader: Reader, group: Token, start: number): Expr {
  const names = splitAtMark(itemsOf(group), "\\circ").map((tokens) => reader.whole(tokens, readVariable));
  if (names.length > MOST_COMPOSED) reader.fail("too many functions are composed", group);
  const innermost = readItems(reader, reader.next());
  const span = reader.spanFrom(start);
  return names.reduceRight((args, name): Expr[] => [{ kind: "apply", name, args, span }], innermost)[0];
}

export function readGroup(reader: Reader): Expr {
  const start = reader.position;
  const group = reader.next();
  if (isGroup(group, "(") && isGroup(reader.peek(), "(") && isMark(itemsOf(group)[1], "\\circ"))
    return readComposition(reader, group, start);
  const hasBounds = reader.sees("_") || (reader.sees("^") && reader.sees("_", 2));
  if (group.text === "." || (hasBounds && /^[[(|]$|^\\\{$/.test(group.text))) {
    const isAbsolute = group.text === "|";
    const body = isAbsolute ? readEnclosed(reader, group) : reader.expressionOf(itemsOf(group));
    return readEvaluation(reader, body, start);
  }
  const value = readEnclosed(reader, group);
  if (group.text === "\\|") skipEuclideanMark(reader);
  return { ...value, span: reader.spanFrom(start) };
}

/** `|x|`, `\|x\|` and `||x||` typed without `\left` and `\right`. */
export function readBars(reader: Reader): Expr {
  const start = reader.position;
  const bar = reader.next();
  reader.openBars++;
  const inner = reader.grammar.expression(reader);
  reader.openBars--;
  if (!reader.accept(bar.text)) reader.fail(reader.atEnd ? `the bar ${bar.text} has no partner` : undefined);
  const isDoubled = inner.kind === "call" && inner.name === "abs" && isMark(reader.tokens[start + 1], "|");
  const operand = isDoubled ? inner.args[0] : inner;
  const isNorm = isDoubled || bar.text === "\\|";
  if (isNorm) skipEuclideanMark(reader);
  const isDeterminant = !isNorm && operand.kind === "matrix" && rankOf(operand, reader.notation) === 2;
  return {
    kind: "call",
    name: isNorm ? "norm" : isDeterminant ? "determinant" : "abs",
    args: [operand],
    span: reader.spanFrom(start),
  };
}

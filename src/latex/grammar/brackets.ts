import { call, multiply } from "../../expr/build.ts";
import { rewriteUp } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { spell } from "../spell.ts";
import { contentOf, isGroup, isMark, itemsOf, splitAtMark, type Token } from "../token.ts";
import { BEFORE_SET, OPERATORS } from "../vocabulary.ts";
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

/** Of the bracket that was just taken. */
function isSetExpected(reader: Reader): boolean {
  const previous = reader.peek(-2);
  return previous?.kind === "mark" && BEFORE_SET.has(previous.text);
}

function readBraces(reader: Reader, group: Token): Expr {
  const items = itemsOf(group);
  if (group.close === ".") return items.length === 1 ? readCases(reader, items[0]) : reader.fail(undefined, group);
  if (items.length === 0) return emptySet(group.span);
  const colon = builderColon(items);
  if (colon >= 0) return readSetBuilder(reader, group, colon);
  const parts = splitList(items, !isSetExpected(reader));
  return parts.length > 1 || isSetExpected(reader) ? listedSet(reader, parts, group.span) : reader.expressionOf(items);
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
  const values = readItems(reader, group, !isSetExpected(reader));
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

/** A norm with its subscript: none or `2` for the Euclidean one, and `F` for that of a matrix's entries. */
function readNorm(reader: Reader, operand: Expr, start: number): Expr {
  const script = reader.sees("_") ? reader.peek(1) : undefined;
  const kind = script && spell(contentOf(script));
  if (kind !== undefined && kind !== "2" && kind !== "F")
    reader.fail("only the Euclidean and Frobenius norms are known", script);
  if (script) reader.position += 2;
  const norm =
    kind === "F" ? call("sqrt", call("trace", multiply(call("transpose", operand), operand))) : call("norm", operand);
  return { ...norm, span: reader.spanFrom(start) };
}

/** `(f \circ g)(x)`, after its first bracket was taken. */
function readComposition(reader: Reader, group: Token, start: number): Expr {
  const names = splitAtMark(itemsOf(group), "\\circ").map((tokens) => reader.whole(tokens, readVariable));
  if (names.length > MOST_COMPOSED) reader.fail("too many functions are composed", group);
  const innermost = readItems(reader, reader.next());
  const span = reader.spanFrom(start);
  return names.reduceRight((args, name): Expr[] => [{ kind: "apply", name, args, span }], innermost)[0];
}

/** `(f + g)(x)` and `(fg)(x)`, where every letter in the first bracket has been given one parameter. */
function readCombination(reader: Reader, group: Token, start: number): Expr | undefined {
  const items = itemsOf(group);
  const isFunction = ({ kind, text }: Token): boolean =>
    kind === "letter" && reader.notation.parametersOf?.(text)?.length === 1;
  const point = itemsOf(reader.tokens[reader.position]);
  const isCombined = items.every((token) => isFunction(token) || token.kind === "digit" || OPERATORS.has(token.text));
  if (!isCombined || items.filter(isFunction).length < 2 || point.length !== 1 || isFunction(point[0]))
    return undefined;
  const args = readItems(reader, reader.next());
  const applied = rewriteUp(reader.expressionOf(items), (node) =>
    node.kind === "symbol" ? { kind: "apply", name: node.name, args, span: node.span } : node,
  );
  return { ...applied, span: reader.spanFrom(start) };
}

export function readGroup(reader: Reader): Expr {
  const start = reader.position;
  const group = reader.next();
  if (isGroup(group, "(") && isGroup(reader.peek(), "(")) {
    const isComposed = isMark(itemsOf(group)[1], "\\circ");
    const applied = isComposed ? readComposition(reader, group, start) : readCombination(reader, group, start);
    if (applied) return applied;
  }
  const hasBounds = reader.sees("_") || (reader.sees("^") && reader.sees("_", 2));
  if (group.text === "." || (hasBounds && /^[[(|]$|^\\\{$/.test(group.text))) {
    const isAbsolute = group.text === "|";
    const body = isAbsolute ? readEnclosed(reader, group) : reader.expressionOf(itemsOf(group));
    return readEvaluation(reader, body, start);
  }
  const value = readEnclosed(reader, group);
  if (group.text === "\\|" && value.kind === "call") return readNorm(reader, value.args[0], start);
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
  if (isDoubled || bar.text === "\\|") return readNorm(reader, operand, start);
  const isDeterminant = operand.kind === "matrix" && rankOf(operand, reader.notation) === 2;
  return {
    kind: "call",
    name: isDeterminant ? "determinant" : "abs",
    args: [operand],
    span: reader.spanFrom(start),
  };
}

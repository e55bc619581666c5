import { infiniteSign, number } from "../../expr/build.ts";
import type { Condition, Expr, NumberSetNode, RelationOperator } from "../../expr/tree.ts";
import { freshName } from "../../expr/variables.ts";
import type { Span } from "../../support/source.ts";
import { spell } from "../spell.ts";
import { contentOf, isGroup, isMark, itemsOf, splitAtMark, type Token } from "../token.ts";
import { ELLIPSIS } from "../vocabulary.ts";
import { isRelationSign, splitList } from "./lists.ts";
import { readVariable } from "./names.ts";
import type { Reader } from "./reader.ts";

type Requirement = readonly [RelationOperator, Expr];

const NUMBER_SET = /^\\mathbb\{([NZQRC])\}$/;
const SIGN_RESTRICTIONS: ReadonlyMap<string, RelationOperator> = new Map([
  ["+", ">"],
  ["++", ">"],
  [">0", ">"],
  ["\\ge0", ">="],
  ["0", ">="],
  ["-", "<"],
  ["<0", "<"],
  ["\\le0", "<="],
  ["*", "!="],
]);

/** The set of the numbers that meet all, or any, of the requirements. */
function setWhere(operator: "and" | "or", requirements: readonly Requirement[], span: Span | undefined): Expr {
  const name = freshName(
    "t",
    requirements.map(([, value]) => value),
  );
  const left: Expr = { kind: "symbol", name, span };
  const operands = requirements.map(
    ([sign, right]): Condition => ({ kind: "relation", operator: sign, left, right, span }),
  );
  const condition: Condition = operands.length === 1 ? operands[0] : { kind: "logic", operator, operands, span };
  return { kind: "set", variables: [name], condition, span };
}

export function interval(opener: string, from: Expr, to: Expr, closer: string, span: Span | undefined): Expr {
  const ends: Requirement[] = [
    [opener === "[" ? ">=" : ">", from],
    [closer === "]" ? "<=" : "<", to],
  ];
  return setWhere(
    "and",
    ends.filter(([, end]) => infiniteSign(end) === 0),
    span,
  );
}

/** Where a set is expected, a pair is an open interval. */
export function asSet(expr: Expr): Expr {
  if (expr.kind === "tuple" && expr.items.length === 2)
    return interval("(", expr.items[0], expr.items[1], ")", expr.span);
  return expr.kind === "multiply" &&
    expr.factors.length === 2 &&
    expr.factors.every((factor) => asSet(factor).kind === "set")
    ? rectangle(expr.factors.map(asSet), expr.span)
    : expr;
}

function rectangle(sides: readonly Expr[], span: Span | undefined): Expr {
  const variables = ["u", "v"].map((name) => freshName(name, sides));
  const operands = sides.map(
    (right, axis): Condition => ({
      kind: "relation",
      operator: "in",
      left: { kind: "symbol", name: variables[axis], span },
      right,
      span,
    }),
  );
  return { kind: "set", variables, condition: { kind: "logic", operator: "and", operands, span }, span };
}

export function emptySet(span: Span): Expr {
  return setWhere("or", [], span);
}

/** `1, 2, 3` or `1, \ldots, n`. */
export function listedSet(reader: Reader, parts: readonly Token[][], span: Span): Expr {
  const dots = parts.findIndex((part) => isMark(part[0], ELLIPSIS));
  if (dots < 0)
    return setWhere(
      "or",
      parts.map((part) => ["=", reader.expressionOf(part)]),
      span,
    );
  const first = reader.expressionOf(parts[0]);
  const second = dots > 1 ? reader.expressionOf(parts[1]) : undefined;
  const isConsecutive =
    first.kind === "number" &&
    (!second || (second.kind === "number" && second.value.minus(first.value).toString() === "1"));
  if (!isConsecutive) reader.fail(undefined, parts[dots][0]);
  const last = dots < parts.length - 1 ? parts[parts.length - 1] : parts[dots].slice(1);
  const upper: Requirement[] = last.length > 0 ? [["<=", reader.expressionOf(last)]] : [];
  return setWhere("and", [["in", { kind: "numberSet", name: "Z", shape: [], span }], [">=", first], ...upper], span);
}

/** Where the variables of `\{ x : ... \}` end, or -1 where the braces hold no such thing. */
export function builderColon(items: readonly Token[]): number {
  const colon = items.findIndex((token) => isMark(token, ":") || isMark(token, "\\mid") || isMark(token, "|"));
  return colon > 0 && items.slice(colon).some(isRelationSign) ? colon : -1;
}

export function readSetBuilder(reader: Reader, group: Token, colon: number): Expr {
  const items = itemsOf(group);
  const head = items.slice(0, colon);
  const [names, universe] = splitAtMark(head, "\\in");
  const listed = names.length === 1 && isGroup(names[0], "(") ? splitList(itemsOf(names[0])) : [names];
  const variables = listed.map((tokens) => reader.whole(tokens, readVariable));
  const isRestricted = universe !== undefined && !/^\\mathbb\{R\}(\^\d)?$/.test(spell(universe));
  const comma: Token = { kind: "mark", text: ",", span: items[colon].span };
  const tokens = [...(isRestricted ? [...head, comma] : []), ...items.slice(colon + 1)];
  const condition = reader.binding(variables, () => reader.whole(tokens, reader.grammar.condition));
  return { kind: "set", variables, condition, span: group.span };
}

export function isNumberSet(token: Token): boolean {
  return NUMBER_SET.test(token.text);
}

export function readNumberSet(reader: Reader): Expr {
  const start = reader.position;
  const name = reader.next().text.charAt("\\mathbb{".length) as NumberSetNode["name"];
  const { lower, upper } = reader.scripts();
  const span = reader.spanFrom(start);
  const signOf = (script: Token | undefined): RelationOperator | undefined =>
    script && SIGN_RESTRICTIONS.get(spell(contentOf(script)));
  if (lower && !signOf(lower)) reader.fail(undefined, lower);
  const sign = signOf(lower) ?? signOf(upper);
  const sizes = upper && !signOf(upper) ? splitAtMark(contentOf(upper), "\\times") : [];
  const set: Expr = { kind: "numberSet", name, shape: sizes.map((tokens) => reader.expressionOf(tokens)), span };
  if (!sign || (name === "N" && sign === ">=")) return set;
  if (sizes.length > 0) reader.fail("a sign cannot be read on a set of vectors", lower);
  return setWhere(
    "and",
    [
      ["in", set],
      [sign, { ...number(0), span }],
    ],
    span,
  );
}

/** `\operatorname{area}(C)` and `\operatorname{length}\{ ... \}`. */
export function readMeasure(reader: Reader, operator: "length" | "area"): Expr {
  const start = reader.position;
  reader.next();
  return { kind: "measure", operator, set: asSet(reader.grammar.factor(reader)), span: reader.spanFrom(start) };
}

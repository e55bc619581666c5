import type { CasesNode, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { isMark, itemsOf, splitAtMark, type Token } from "../token.ts";
import type { Reader } from "./reader.ts";

const MATRIX = /^(small|[pbBvV](small)?)?matrix$|^array$/;
const CASES = /^d?cases$/;

export function isMatrix(token: Token | undefined): boolean {
  return token?.kind === "environment" && MATRIX.test(token.text);
}

function rowsOf(environment: Token): Token[][] {
  return splitAtMark(itemsOf(environment), "\\\\").filter((row) => row.length > 0);
}

function isFiller(token: Token): boolean {
  if (token.kind === "mark") return /^[,.;:&]$/.test(token.text);
  return (token.kind === "text" || token.kind === "word") && /^[\s,]*(if|for|when)\s*$/.test(token.text);
}

function trimmed(tokens: readonly Token[]): Token[] {
  return tokens.slice(
    Math.max(
      0,
      tokens.findIndex((token) => !isFiller(token)),
    ),
    tokens.findLastIndex((token) => !isFiller(token)) + 1,
  );
}

function readBranch(reader: Reader, row: readonly Token[]): CasesNode["branches"][number] {
  const isDivider = (token: Token): boolean =>
    isMark(token, "&") || (token.kind === "text" && /\b(if|for|when|otherwise|else)\b/.test(token.text));
  const divider = row.findIndex((token, index) => index > 0 && isDivider(token));
  if (divider < 0) return reader.fail("a case has no condition", row[0]);
  const value = reader.expressionOf(trimmed(row.slice(0, divider)));
  const rest = trimmed(row.slice(divider));
  if (rest.length === 1 && /\b(otherwise|else|elsewhere)\b/i.test(rest[0].text)) return { value };
  return { value, condition: reader.whole(rest, reader.grammar.condition) };
}

export function readCases(reader: Reader, environment: Token): Expr {
  const branches = rowsOf(environment).map((row) => readBranch(reader, row));
  return branches.length > 0
    ? { kind: "cases", branches, span: environment.span }
    : reader.fail(undefined, environment);
}

/** Other pairs of numbers would give 0 or 1, and so agree by chance. */
function mayCountChoices(rows: readonly (readonly Expr[])[]): boolean {
  if (rows.length !== 2 || rows[0].length !== 1) return false;
  const [[top], [bottom]] = rows;
  if (top.kind !== "number") return dependsOn(top, "n") || dependsOn(top, "N");
  return bottom.kind === "number" && bottom.value.sign > 0 && top.value.compare(bottom.value) > 0;
}

export function readEnvironment(reader: Reader): Expr {
  const environment = reader.next();
  const { text: name, span } = environment;
  if (CASES.test(name)) return readCases(reader, environment);
  if (!isMatrix(environment)) return reader.fail(undefined, environment);
  const rows = rowsOf(environment).map((row) => splitAtMark(row, "&").map((cell) => reader.expressionOf(cell)));
  if (rows.length === 0 || rows.some((row) => row.length !== rows[0].length)) {
    reader.fail("the rows of a matrix differ in length", environment);
  }
  if (/^(p?matrix|array)$/.test(name) && mayCountChoices(rows) && !reader.readsAsUsual("column of two"))
    return { kind: "call", name: "binomial", args: rows.flat(), span };
  const matrix: Expr = { kind: "matrix", rows, span };
  if (!/^[vV]/.test(name)) return matrix;
  return { kind: "call", name: name.startsWith("v") ? "determinant" : "norm", args: [matrix], span };
}

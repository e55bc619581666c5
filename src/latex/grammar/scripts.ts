import { number, PI } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Notation } from "../notation.ts";
import { contentOf, isMark, type Token } from "../token.ts";
import { isBold } from "../vocabulary.ts";
import type { Reader } from "./reader.ts";

/** How many sizes the value has, as far as the notation shows: 1 for a vector and 2 for a matrix. */
export function rankOf(expr: Expr, notation: Notation): number {
  switch (expr.kind) {
    case "symbol":
    case "indexed":
    case "apply": {
      const type = notation.typeOf?.(expr.name);
      if (type?.kind === "array") return type.shape.length;
      return isBold(expr.name) || /^[01]_/.test(expr.name) ? 1 : 0;
    }
    case "matrix":
      return expr.rows[0].length === 1 ? 1 : 2;
    case "tuple":
      return 1;
    case "negate":
      return rankOf(expr.operand, notation);
    case "add":
      return Math.max(rankOf(expr.terms[0], notation), rankOf(expr.terms[1], notation));
    case "multiply":
      return (
        rankOf(expr.factors.findLast((factor) => factor.kind !== "number") ?? expr.factors[0], notation) ||
        rankOf(expr.factors[0], notation)
      );
    case "power":
      return rankOf(expr.base, notation) === 2 ? 2 : 0;
    case "call":
      return expr.name === "transpose" ? 2 : Number(expr.name === "cross");
    default:
      return 0;
  }
}

export function isCapital(name: string): boolean {
  return /^\\?[A-Z]/.test(name);
}

function isTransposeMark(token: Token, base: Expr, notation: Notation): boolean {
  if (isMark(token, "\\top")) return true;

  return (
    token.text === "T" &&
    (token.upright === true ||
      (notation.transposes === true && base.kind !== "constant" && base.kind !== "number") ||
      rankOf(base, notation) > 0)
  );
}

/** `base`, which began at `start`, under the superscript that was just taken. */
export function raise(reader: Reader, base: Expr, script: Token, start: number): Expr {
  const content = contentOf(script);
  const span = reader.spanFrom(start);
  const last = content[content.length - 1];
  if (isMark(content[0], "\\underline")) reader.fail("a falling power cannot be read", script);
  if (last && isTransposeMark(last, base, reader.notation)) {
    const transpose: Expr = { kind: "call", name: "transpose", args: [base], span };
    if (content.length === 1) return transpose;
    const exponent: Expr = { kind: "negate", operand: { ...number(1), span: script.span }, span: script.span };
    if (content.length === 2 && isMark(content[0], "-")) return { kind: "power", base: transpose, exponent, span };
  }
  if (content.length === 1 && isMark(last, "\\circ")) {
    const { span: mark } = script;
    const degree: Expr = {
      kind: "divide",
      numerator: { ...PI, span: mark },
      denominator: { ...number(180), span: mark },
      span: mark,
    };
    return { kind: "multiply", factors: [base, degree], span };
  }
  if (content.length === 1 && isMark(last, "*") && reader.notation.imaginaryUnit) {
    return { kind: "call", name: "conjugate", args: [base], span };
  }
  return { kind: "power", base, exponent: reader.expressionOf(content), span };
}

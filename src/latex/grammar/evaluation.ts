// `[F]_a^b` and `F|_{x=a}`.
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { contentOf, isMark, type Token } from "../token.ts";
import { readVariable } from "./names.ts";
import type { Reader } from "./reader.ts";

export interface Bound {
  readonly variable?: string;
  readonly value: Expr;
}

const USUAL_VARIABLES = ["x", "t", "u", "y", "\\theta", "s", "z", "r"];

/** `a`, or `x = a`. */
export function readBound(reader: Reader, script: Token): Bound {
  const tokens = contentOf(script);
  const equals = tokens.findIndex((token) => isMark(token, "="));
  const value = reader.expressionOf(tokens.slice(equals + 1));
  return equals < 0 ? { value } : { variable: reader.whole(tokens.slice(0, equals), readVariable), value };
}

/** The variable that the bounds stand for, where they do not name it. */
function impliedVariable(reader: Reader, body: Expr, ends: readonly Expr[]): string {
  const integrated = reader.session.integrated.findLast((name) => dependsOn(body, name));
  if (integrated) return integrated;
  const names = [...freeSymbols(body)];
  const inner = names.filter((name) => !ends.some((end) => dependsOn(end, name)));
  const candidates = inner.length > 0 ? inner : names;
  if (candidates.length <= 1) return candidates[0] ?? "x";
  const usual = USUAL_VARIABLES.filter((name) => candidates.includes(name));
  return usual.length === 1
    ? usual[0]
    : reader.fail("the bounds do not say which variable they are for", reader.peek(-1));
}

/** Reads the scripts after a closing bracket or bar, and evaluates `body`, which began at `start`, at them. */
export function readEvaluation(reader: Reader, body: Expr, start: number): Expr {
  const { lower, upper } = reader.scripts();
  if (!lower) return reader.fail("a lower bound is missing");
  const from = readBound(reader, lower);
  const span = reader.spanFrom(start);
  if (upper) {
    const to = readBound(reader, upper);
    const variable = from.variable ?? to.variable ?? impliedVariable(reader, body, [from.value, to.value]);
    return { kind: "increment", body, variable, range: { from: from.value, to: to.value }, span };
  }
  const { variable } = from;
  if (!variable) return reader.fail("a subscript on a bracket cannot be read", lower);
  if (body.kind === "derivative" && body.variable === variable && !body.at) return { ...body, at: from.value, span };
  const value = dependsOn(body, variable) ? attempt(() => substituteOne(body, variable, from.value)) : undefined;
  return value
    ? { ...value, span }
    : reader.fail(`what is evaluated does not show how it depends on ${variable}`, lower);
}

// nerdamer as a last source of guesses. It is often wrong and sometimes never returns, so it runs in a context of
// its own under a time limit, and sees only text made here from the tree, with names of our own.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Context, createContext, runInContext } from "node:vm";
import { add, call, divide, E, multiply, negate, number, PI, power, subtract, symbol } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";

const TIME_LIMIT_MS = 500;
const LONGEST_TEXT = 400;

/** Our names for nerdamer's functions. */
const FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ...["exp", "log", "sqrt", "abs", "erf"].map((name): [string, string] => [name, name]),
  ...["sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh", "tanh"].map((name): [string, string] => [name, name]),
  ...["sin", "cos", "tan"].map((name): [string, string] => [`a${name}`, `arc${name}`]),
  ...["sinh", "cosh", "tanh"].map((name): [string, string] => [`a${name}`, `ar${name}`]),
]);

const OPERATORS: Record<string, (left: Expr, right: Expr) => Expr> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "^": power,
};

interface ForeignNode {
  readonly type: string;
  readonly value: string;
  readonly left?: ForeignNode;
  readonly right?: ForeignNode;
}

/** Each constant part that is not a number gets a name. */
function asText(expr: Expr, variable: string, nameOf: (constant: Expr) => string): string {
  const text = (part: Expr): string => `(${asText(part, variable, nameOf)})`;
  if (expr.kind === "number") return expr.value.toString();
  if (expr.kind === "negate") return `-${text(expr.operand)}`;
  if (expr.kind === "add") return expr.terms.map(text).join("+");
  if (expr.kind === "multiply") return expr.factors.map(text).join("*");
  if (expr.kind === "divide") return `${text(expr.numerator)}/${text(expr.denominator)}`;
  if (expr.kind === "power") return `${text(expr.base)}^${text(expr.exponent)}`;
  if (!dependsOn(expr, variable)) return nameOf(expr);
  if (expr.kind === "symbol") return "x";
  const name = expr.kind === "call" && [...FUNCTIONS].find(([, own]) => own === expr.name)?.[0];
  if (!name) throw new GaveUp("nerdamer has no such function");
  return `${name}${text(expr.args[0])}`;
}

function asTree({ type, value, left, right }: ForeignNode, names: ReadonlyMap<string, Expr>): Expr {
  const [first, second] = [left, right].flatMap((child) => (child ? asTree(child, names) : []));
  const name = FUNCTIONS.get(value);
  if (type === "FUNCTION" && name && first) return call(name, first);
  if (type === "OPERATOR" && second && Object.hasOwn(OPERATORS, value)) return OPERATORS[value](first, second);
  if (type === "OPERATOR" && first && value === "-") return negate(first);
  const leaf = /^\d+$/.test(value) ? number(BigInt(value)) : names.get(value);
  if (!leaf) throw new GaveUp("nerdamer's answer cannot be read");
  return leaf;
}

const REQUEST = `nerdamer.flush(); JSON.stringify(nerdamer.tree(nerdamer.integrate(integrand, "x").toString()))`;

let loaded: Context | undefined;

function load(): Context {
  const context = createContext();
  runInContext(readFileSync(createRequire(import.meta.url).resolve("nerdamer/all.min.js"), "utf8"), context);
  return context;
}

/** Its answer as JSON, or nothing. */
function run(integrand: string, timeout: number): string | undefined {
  loaded ??= load();
  loaded.integrand = integrand;
  try {
    return runInContext(REQUEST, loaded, { timeout });
  } catch {
    // Only nerdamer's code ran. Its errors and the time-out both mean no guess, and may leave its settings spoilt.
    loaded = undefined;
    return undefined;
  }
}

export function askNerdamer(integrand: Expr, variable: string, timeout: number = TIME_LIMIT_MS): Expr | undefined {
  const names = new Map([
    ["x", symbol(variable)],
    ["e", E],
    ["pi", PI],
  ]);
  const nameOf = (constant: Expr): string => {
    const name = [...names].find(([, known]) => keyOf(known) === keyOf(constant))?.[0] ?? `c${names.size}`;
    names.set(name, constant);
    return name;
  };
  const text = asText(integrand, variable, nameOf);
  const answer = text.length <= LONGEST_TEXT ? run(text, timeout) : undefined;
  return answer ? asTree(JSON.parse(answer), names) : undefined;
}

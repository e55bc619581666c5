// Conditions in words, such as `n \text{ odd}`, and definiteness.
import { allOf, call, divide, multiply, negate, ONE, relation, subtract, symbol, TWO, ZERO } from "../../expr/build.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { InputError } from "../../support/errors.ts";
import type { Token } from "../token.ts";

type Property = (subject: Expr) => Condition[];

const FILLERS: ReadonlySet<string> = new Set(["is", "are", "a", "an", "number", "numbers", "matrix", "strictly"]);

/** The name of the `R` in `A = R^\top R`. */
export function factorOf(matrix: string): string {
  return `\\mathrm{chol}(${matrix})`;
}

const isWhole: Property = (subject) => [relation(subject, "in", { kind: "numberSet", name: "Z", shape: [] })];

export function definiteness(isStrict: boolean): Property {
  return (subject) => {
    if (subject.kind !== "symbol") throw new InputError("only a named matrix can be assumed definite", subject.span);
    const factor = symbol(factorOf(subject.name));
    const product = relation(subject, "=", multiply(call("transpose", factor), factor));
    return isStrict ? [allOf([product, relation(call("determinant", factor), "!=", ZERO)])] : [product];
  };
}

const PROPERTIES: Readonly<Record<string, Property>> = {
  real: (subject) => [relation(subject, "in", { kind: "numberSet", name: "R", shape: [] })],
  complex: (subject) => [relation(subject, "in", { kind: "numberSet", name: "C", shape: [] })],
  integer: isWhole,
  natural: (subject) => [relation(subject, "in", { kind: "numberSet", name: "N", shape: [] })],
  even: (subject) => [allOf([subject, divide(subject, TWO)].flatMap(isWhole))],
  odd: (subject) => [allOf([subject, divide(subtract(subject, ONE), TWO)].flatMap(isWhole))],
  positive: (subject) => [relation(subject, ">", ZERO)],
  negative: (subject) => [relation(subject, "<", ZERO)],
  nonnegative: (subject) => [relation(subject, ">=", ZERO)],
  nonpositive: (subject) => [relation(subject, "<=", ZERO)],
  nonzero: (subject) => [relation(subject, "!=", ZERO)],
  symmetric: (subject) => [relation(call("transpose", subject), "=", subject)],
  skewsymmetric: (subject) => [relation(call("transpose", subject), "=", negate(subject))],
  invertible: (subject) => [relation(call("determinant", subject), "!=", ZERO)],
  positivedefinite: (subject) => definiteness(true)(subject),
  positivesemidefinite: (subject) => definiteness(false)(subject),
};

function propertyNamed(word: string): Property | undefined {
  const name = word.replace(/s$/, "");
  return Object.hasOwn(PROPERTIES, name) ? PROPERTIES[name] : undefined;
}

/** Where the words at the end of `n \text{ is odd}` or `n odd` begin, and what they say. */
export function propertyAtEnd(tokens: readonly Token[]): { readonly start: number; readonly of: Property } | undefined {
  const isWord = ({ kind, text }: Token): boolean => kind === "text" || kind === "word" || /^[a-z-]$/.test(text);
  const first = Math.max(1, tokens.findLastIndex((token) => !isWord(token)) + 1);
  for (let start = first; start < Math.min(tokens.length, first + 3); start++) {
    if (tokens[start].kind === "letter" && !tokens[start].gap) continue;
    const words = tokens
      .slice(start)
      .map(({ gap, text }) => (gap ? ` ${text}` : text))
      .join("")
      .replace(/-|\s+(?=semi|definite)/g, "")
      .split(" ")
      .filter((word) => word && !FILLERS.has(word));
    const properties = words.flatMap((word) => propertyNamed(word) ?? []);
    if (words.length > 0 && properties.length === words.length)
      return { start, of: (subject) => properties.flatMap((property) => property(subject)) };
  }
  return undefined;
}

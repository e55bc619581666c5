import fc from "fast-check";
import { call, divide, negate, number, PI, symbol } from "../../src/expr/build.ts";
import { FUNCTIONS } from "../../src/expr/functions/table.ts";
import { Rational } from "../../src/expr/rational.ts";

export const fractions = fc
  .tuple(fc.integer({ min: -24, max: 24 }), fc.integer({ min: 1, max: 8 }))
  .map(([top, bottom]) => Rational.of(top, bottom));

export const SCALAR_FUNCTIONS = [...FUNCTIONS.values()].filter(({ value }) => value);

export function arityOf({ arity }) {
  return arity === "any" ? 2 : arity;
}

/** Trees in x and y over the given functions. */
export function expressions(functions = SCALAR_FUNCTIONS, depth = 3) {
  const leaves = fc.oneof(fc.constantFrom(symbol("x"), symbol("x"), symbol("y"), PI), fractions.map(number));
  if (depth === 0) return leaves;
  const part = expressions(functions, depth - 1);
  const pair = fc.tuple(part, part);
  return fc.oneof(
    leaves,
    part.map(negate),
    pair.map((terms) => ({ kind: "add", terms })),
    pair.map((factors) => ({ kind: "multiply", factors })),
    pair.map(([top, bottom]) => divide(top, bottom)),
    fc.tuple(part, leaves).map(([base, exponent]) => ({ kind: "power", base, exponent })),
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.constantFrom(...functions), pair)
        .map(([definition, args]) => call(definition.name, ...args.slice(0, arityOf(definition)))),
    },
  );
}

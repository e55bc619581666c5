import fc from "fast-check";
import { enclose } from "../../src/enclosure/enclose.ts";
import { add, call, number, relation, subtract, symbol } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { substitute } from "../../src/expr/variables.ts";
import { truthAt, VALUES } from "./points.ts";

const leaf = fc.constantFrom(...["x", "x", "x", "y", "y"].map(symbol), ...[1, 2, 3, -1].map((value) => number(value)));
const EXPONENTS = [[2], [2], [3], [4], [-1], [1, 3], [3, 2], [2, 3]].map((parts) => number(Rational.of(...parts)));
const FUNCTIONS = "exp exp log log sqrt sqrt abs sin cos arctan tan cosh erf floor sign".split(" ");

function expressionOfDepth(depth) {
  if (depth === 0) return leaf;
  const part = fc.oneof(leaf, expressionOfDepth(depth - 1), expressionOfDepth(depth - 1));
  const binary = (weight, make) => ({ weight, arbitrary: fc.tuple(part, part).map(([a, b]) => make(a, b)) });
  return fc.oneof(
    binary(3, add),
    binary(4, subtract),
    binary(4, (...factors) => ({ kind: "multiply", factors })),
    binary(2, (numerator, denominator) => ({ kind: "divide", numerator, denominator })),
    binary(1, (a, b) => call("max", a, b)),
    {
      weight: 1,
      arbitrary: fc
        .tuple(part, fc.constantFrom("x", "y"))
        .map(([base, name]) => ({ kind: "power", base, exponent: symbol(name) })),
    },
    {
      weight: 3,
      arbitrary: fc
        .tuple(part, fc.constantFrom(...EXPONENTS))
        .map(([base, exponent]) => ({ kind: "power", base, exponent })),
    },
    { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...FUNCTIONS), part).map(([name, arg]) => call(name, arg)) },
  );
}

const value = fc.constantFrom(...VALUES.slice(0, 3), ...VALUES.slice(0, 8));
const expression = expressionOfDepth(3);
const small = fc.oneof(leaf, leaf, expressionOfDepth(1), expressionOfDepth(2));

/** Compares each expression with its own value at one point, so that what holds there is known by construction. */
function problemsWith(goalOperators) {
  return fc
    .record({
      x: value,
      y: value,
      isWhole: fc.constantFrom(false, false, false, true),
      goal: fc.tuple(fc.oneof(expression, small), fc.constantFrom(...goalOperators)),
      tight: fc.array(fc.tuple(small, fc.constantFrom(">=", "<=")), { maxLength: 2 }),
      loose: fc.array(fc.tuple(small, fc.constantFrom(">", "<", "!="), leaf), { maxLength: 3 }),
      equations: fc.oneof(fc.constant([]), fc.array(fc.oneof(expression, small), { minLength: 1, maxLength: 2 })),
    })
    .map(({ x, y, isWhole, goal, tight, loose, equations }) => {
      const point = new Map(Object.entries({ x, y }));
      const values = new Map(Object.entries({ x: number(x), y: number(y) }));
      const isDefined = (expr) => enclose(expr, point).defined === "everywhere";
      const compared = ([expr, operator]) =>
        isDefined(expr) ? relation(expr, operator, substitute(expr, values)) : [];
      return {
        goal: [goal].flatMap(compared)[0],
        assumptions: [
          ...tight.flatMap(compared),
          ...loose.map((parts) => relation(...parts)).filter((fact) => truthAt(fact, point)),
        ],
        premises: equations.flatMap((expr) => compared([expr, "="])),
        types: new Map(isWhole && x.isInteger ? [["x", { kind: "integer" }]] : []),
      };
    })
    .filter(({ goal }) => goal !== undefined);
}

/** Problems whose goals fail at a point of their contexts. */
export const falseProblems = problemsWith(["<", ">", "!="]);

/** Problems whose goals hold at a point of their contexts, and so may hold throughout. */
export const openProblems = problemsWith(["<=", ">=", "="]);

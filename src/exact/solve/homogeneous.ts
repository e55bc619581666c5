import { add, divide, multiply, negate, relation, symbol, ZERO } from "../../expr/build.ts";
import { freeSymbols, substitute } from "../../expr/variables.ts";
import { differenceOf, inequalitiesOf } from "../order/inequality.ts";
import { degreeOf, exprOf, isRationalInSymbols, termsIn } from "../order/terms.ts";
import type { Tactic } from "./task.ts";

/** With fewer, solving for one of them leaves a problem in a single variable. */
const LEAST_SYMBOLS = 3;
const MOST_DEPTH = 2;

/** Where `a + b + c = 1`, each symbol is its share of the sum. That keeps a symmetry which solving for one would break. */
export const byHomogenising: Tactic = ({ goal, equations, search }) => {
  if (equations.length !== 1 || goal.kind === "logic" || inequalitiesOf(goal).length !== 1) return undefined;
  const zero = differenceOf(equations[0]);
  const names = [...freeSymbols(zero)];
  if (names.length < LEAST_SYMBOLS || ![zero, differenceOf(goal)].every(isRationalInSymbols)) return undefined;
  const terms = termsIn(zero, search.algebra);
  const [total, ...others] = terms.filter(({ powers }) => powers.length === 0);
  const linear = terms.filter(({ powers }) => powers.length === 1 && degreeOf(powers) === 1);
  if (!total || others.length > 0 || linear.length < terms.length - 1) return undefined;

  const sum = add(...linear.map(exprOf));
  const shares = names.map((name) => [name, divide(multiply(negate(exprOf(total)), symbol(name)), sum)] as const);
  const homogeneous = substitute(goal, new Map(shares));
  const scaled = search.assuming(relation(sum, "!=", ZERO)).at(MOST_DEPTH);
  if (!scaled.deepening((level) => level.shows(homogeneous))) return undefined;
  return {
    steps: [
      { move: "write each variable as its share of the sum", statement: () => homogeneous },
      { move: "show it for any sum", statement: () => goal },
    ],
  };
};

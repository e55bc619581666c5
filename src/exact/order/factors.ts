import { multiply, relation, ZERO } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra, Factored } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import {
  conditionOf,
  DIRECTIONS,
  type Inequality,
  positive,
  type Sign,
  signAmong,
  signed,
  stepTo,
  tidy,
} from "./inequality.ts";
import type { Search } from "./search.ts";
import { varies } from "./terms.ts";

type Factor = Factored["factors"][number];

/** The factors whose signs are still open, and what is known of the others. */
interface Reckoning {
  readonly open: readonly Expr[];
  readonly direction: number;
  readonly known: readonly Inequality[];
}

/** The last open factor needs only the one sign that the goal asks of it, so it is left. */
function settle(reckoning: Reckoning, signOf: (base: Expr) => Sign | undefined): Reckoning {
  let { open, direction, known } = reckoning;
  for (const base of reckoning.open) {
    const sign = open.length > 1 ? signOf(base) : undefined;
    if (!sign) continue;
    open = open.filter((other) => other !== base);
    direction *= sign.direction;
    known = [...known, { expr: signed(sign.direction, base), strict: sign.strict }];
  }
  return { open, direction, known };
}

/** Whether the open factors multiply to the right sign, splitting on the sign of all but the last. */
function showOpen(open: readonly Expr[], direction: number, strict: boolean, search: Search): Step[] | undefined {
  const [first, ...rest] = open;
  if (rest.length === 0) return search.show({ expr: signed(direction, multiply(...open)), strict });
  if (search.depth === 0 || (strict && !search.glance.isNonZero(first))) return undefined;
  const holdsOn = (side: number): boolean =>
    showOpen(rest, direction * side, strict, search.given(positive(signed(side, first)))) !== undefined;
  return DIRECTIONS.every(holdsOn) ? [] : undefined;
}

/** A product has the sign that its factors give it. */
export function byFactors(goal: Inequality, { coefficient, factors }: Factored, search: Search): Step[] | undefined {
  const isOdd = ({ exponent }: Factor): boolean => exponent % 2 !== 0;
  const odd = factors.filter(isOdd).map(({ base }) => base);
  const shortestFirst = odd.toSorted((first, second) => keyOf(first).length - keyOf(second).length);
  const start: Reckoning = { open: shortestFirst, direction: coefficient.sign, known: [] };
  const plain = settle(start, (base) => search.glance.signOf(base));
  const { open, direction, known } = settle(plain, (base) => search.shallower.signOf(base));

  const mayVanish = factors.filter(
    ({ base, exponent }) => !open.includes(base) && search.algebra.signsOf(base).zero && exponent > 0,
  );
  if (goal.strict && !mayVanish.every(({ base }) => search.isNonZero(base))) return undefined;
  // Where one of these is zero the goal holds already, or the point is outside the region.
  const nonZero = [...mayVanish, ...factors.filter(({ base, exponent }) => exponent < 0 && open.includes(base))];
  const apart = search.assuming(...nonZero.map(({ base }) => relation(base, "!=", ZERO)));
  const steps = showOpen(open, direction, goal.strict, open.length > 0 ? apart : search);
  if (!steps) return undefined;

  const factored = stepTo("factor", goal, search.algebra, known.map(conditionOf));
  if (open.length !== 1 || (!goal.strict && mayVanish.length > 0)) {
    return [factored, stepTo("check the sign of each factor", goal, search.algebra)];
  }
  const rest = { expr: signed(direction, open[0]), strict: goal.strict };
  return [factored, stepTo("drop the factors of known sign", rest, search.algebra), ...steps];
}

/** For a goal whose sign the algebra gives. */
export function stepsByPlainSigns(goal: Inequality, algebra: Algebra): Step[] {
  if (!varies(goal.expr)) return [stepTo("evaluate", goal, algebra)];
  const signOfFactor = ({ base, exponent }: Factor): Condition[] => {
    const sign = exponent % 2 === 0 || !varies(base) ? undefined : signAmong(algebra.signsOf(base));
    return sign ? [conditionOf({ expr: tidy(signed(sign.direction, base), algebra), strict: sign.strict })] : [];
  };
  const checking: Step = {
    move: "check the signs",
    statement: () => conditionOf(goal),
    get conditions(): Condition[] {
      const factors = attempt(() => algebra.factor(goal.expr).factors) ?? [];
      return factors.length > 1 ? factors.flatMap(signOfFactor) : [];
    },
  };
  return goal.expr.kind === "symbol" ? [checking] : [stepTo("bring to one side and factor", goal, algebra), checking];
}

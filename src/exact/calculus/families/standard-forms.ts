// Changes of variable that take a piece to the positive numbers or to the interval from 0 to 1.

import { call, HALF, infiniteSign, number, ONE, PI, power, square, symbol, ZERO } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { rewriteUp, someNode } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, negative, over, plus, raised, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { knownSign } from "../forms/parameters.ts";
import { asExpr, productOf, simplified, termsIn } from "../forms/product.ts";
import type { Piece } from "../ranges/piece.ts";

export interface Change {
  readonly isOnUnitInterval: boolean;
  /** The old variable in terms of the new, and the size of its derivative. */
  readonly position: Expr;
  readonly stretch: Expr;
}

/** The new variable keeps the old one's name. */
export function changesFor(piece: Piece, integrand: Expr): Change[] {
  const { from, to, variable, algebra } = piece;
  const t = symbol(variable);
  const has = (...names: string[]): boolean =>
    someNode(integrand, (node) => isCallOf(node, ...names) && dependsOn(node, variable));
  const halfLine = (position: Expr, stretch: Expr): Change => ({ isOnUnitInterval: false, position, stretch });
  const isAt = (end: Expr, value: Expr): boolean => !infiniteSign(end) && algebra.isZero(minus(end, value));
  if (infiniteSign(from) && infiniteSign(to)) return has("exp") ? [halfLine(call("log", t), over(ONE, t))] : [];
  if (infiniteSign(from)) return [halfLine(minus(to, t), ONE)];
  if (infiniteSign(to)) {
    const growing = call("exp", t);
    return [halfLine(plus(from, t), ONE), ...(has("log") && isAt(from, ONE) ? [halfLine(growing, growing)] : [])];
  }
  const length = tidy(minus(to, from), algebra);
  const changes = [{ isOnUnitInterval: true, position: plus(from, times(length, t)), stretch: length }];
  const falling = times(length, call("exp", negative(t)));
  if (has("log")) changes.push(halfLine(plus(from, falling), falling), halfLine(minus(to, falling), falling));
  if (has("sin", "cos") && isAt(from, number(0)) && isAt(to, times(HALF, PI))) {
    const stretch = power(minus(ONE, square(t)), negative(HALF));
    changes.push(...["arcsin", "arccos"].map((name) => ({ isOnUnitInterval: true, position: call(name, t), stretch })));
  }
  return changes;
}

type Untangling = (argument: Expr, variable: string, algebra: Algebra) => Expr | undefined;

const ofWave =
  (name: "sin" | "cos"): Untangling =>
  (angle, variable, algebra) => {
    if (isCallOf(angle, "arcsin", "arccos")) {
      return angle.name === `arc${name}` ? angle.args[0] : power(minus(ONE, square(angle.args[0])), HALF);
    }
    const terms = termsIn(angle, variable, algebra);
    const phase = terms.find(({ factors }) => factors.length === 0)?.constant ?? ZERO;
    const varying = tidy(minus(angle, phase), algebra);
    const direction = number(algebra.factor(varying).coefficient.sign);
    const turn = simplified(times(direction, varying), variable, algebra);
    const [sine, cosine] = [times(direction, call("sin", turn)), call("cos", turn)];
    const [level, shifted] = ["cos", "sin"].map((each) => tidy(call(each, phase), algebra));
    return name === "sin"
      ? plus(times(level, sine), times(shifted, cosine))
      : minus(times(level, cosine), times(shifted, sine));
  };

/** After a change, functions meet their inverses, and the arguments of waves and logarithms have constant parts. */
const UNTANGLINGS: Record<string, Untangling> = {
  sin: ofWave("sin"),
  cos: ofWave("cos"),
  exp: (exponent, variable, algebra) => {
    const factors = termsIn(exponent, variable, algebra).map((term) => {
      const [only] = term.factors;
      const isLog = term.factors.length === 1 && smallInteger(only.exponent) === 1;
      return isLog && isCallOf(only.base, "log")
        ? raised(only.base.args[0], term.constant)
        : call("exp", simplified(asExpr(term), variable, algebra));
    });
    return times(...factors);
  },
  log: (argument, variable, algebra) => {
    const terms = termsIn(argument, variable, algebra);
    const { constant, factors } = terms.length === 1 ? terms[0] : productOf(argument, variable, algebra);
    if (![constant, ...factors.map(({ base }) => base)].every((part) => knownSign(part, algebra) === 1))
      return undefined;
    const logs = factors.map(({ base, exponent }) =>
      times(exponent, isCallOf(base, "exp") ? base.args[0] : call("log", base)),
    );
    return plus(tidy(call("log", constant), algebra), ...logs);
  },
};

/** The algebra knows the range of the new variable. */
export function changed(integrand: Expr, variable: string, { position, stretch }: Change, algebra: Algebra): Expr {
  const untangled = rewriteUp(substituteOne(integrand, variable, position), (node) => {
    if (node.kind !== "call" || !(node.name in UNTANGLINGS) || !dependsOn(node, variable)) return node;
    return UNTANGLINGS[node.name](node.args[0], variable, algebra) ?? node;
  });
  return times(untangled, stretch);
}

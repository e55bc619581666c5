import { allOf, INFINITY, infiniteSign, negate } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import type { Condition, Expr, Range, SetNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import { minus, plus, tidy } from "./forms/arithmetic.ts";
import { inBasicTerms } from "./forms/basic-terms.ts";
import { holdsIn } from "./forms/branches.ts";
import { byCases, NoValue, type Outcome, valueIfAny } from "./forms/parameters.ts";
import { overPieces, Piece } from "./ranges/piece.ts";
import { placeOf } from "./ranges/smooth.ts";

/** A point at which a relation is undefined does not meet it. */
function whereDefined(condition: Condition): Condition {
  if (condition.kind === "relation") return allOf([...domainOf([condition]), condition]);
  return { ...condition, operands: condition.operands.map(whereDefined) };
}

/** The intervals, from left to right, that make up the set but for finitely many points. */
export function intervalsOf(conjuncts: readonly Condition[], variable: string, algebra: Algebra): Range[] {
  const byEase = conjuncts.toSorted(
    (first, second) => Number(dependsOn(first, variable)) - Number(dependsOn(second, variable)),
  );
  const condition = inBasicTerms(whereDefined(allOf(byEase)), variable) as Condition;
  const line = new Piece(variable, negate(INFINITY), INFINITY, algebra);
  const pieces = valueIfAny(() =>
    overPieces(line, (piece) => (holdsIn(condition, placeOf(piece)) ? [piece] : [])).flat(),
  );
  if (!pieces) throw new GaveUp("a condition has no meaning on part of the line");
  const intervals: Range[] = [];
  for (const { from, to } of pieces) {
    const earlier = intervals.at(-1)?.to === from ? intervals.pop() : undefined;
    intervals.push({ from: earlier?.from ?? from, to });
  }
  return intervals;
}

export function lengthOf(set: SetNode, algebra: Algebra): Outcome {
  const [variable] = set.variables;
  return byCases(set, algebra.forgetting(variable), ({ condition }, known) => {
    const intervals = intervalsOf(conjunctsOf(condition), variable, known);
    if (intervals.some(({ from, to }) => infiniteSign(from) || infiniteSign(to))) throw new NoValue("an endless set");
    return tidy(plus(...intervals.map(({ from, to }) => minus(to, from))), known);
  });
}

/** The integral, along one variable, of the length of the set's slice. */
export function areaAsIntegral(set: SetNode, along: 0 | 1, algebra: Algebra): Outcome {
  const [variable, across] = [set.variables[along], set.variables[1 - along]];
  return byCases(set, algebra.forgetting(variable).forgetting(across), ({ condition }, known) => {
    const conjuncts = conjunctsOf(condition);
    const inSlice = allOf(conjuncts.filter((each) => dependsOn(each, across)));
    const body: Expr = {
      kind: "measure",
      operator: "length",
      set: { kind: "set", variables: [across], condition: inSlice },
    };
    const ranges = intervalsOf(
      conjuncts.filter((each) => !dependsOn(each, across)),
      variable,
      known,
    );
    return plus(...ranges.map((range): Expr => ({ kind: "integral", body, variable, range })));
  });
}

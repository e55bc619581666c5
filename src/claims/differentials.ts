// `du = 2x\,dx`: an equation between differentials, as one between their coefficients.
import { add, multiply, relation, symbol } from "../expr/build.ts";
import { conjunctsOf } from "../expr/conditions.ts";
import { mapChildren, nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../expr/variables.ts";
import { joinLatex } from "../latex/spell.ts";
import { GaveUp } from "../support/errors.ts";
import { isBracketed, operandsOf } from "./prefixes.ts";
import type { Draft, Scope } from "./scope.ts";

const SIGN = "\\mathrm{d}";

function variableOf(name: string): string | undefined {
  return name.startsWith(SIGN) ? name.slice(SIGN.length) : undefined;
}

function isSign(node: Expr | undefined): boolean {
  return node?.kind === "symbol" && node.name === "d";
}

function isLinearSum(expr: Expr): boolean {
  const isLinear = (node: Expr): boolean =>
    node.kind === "multiply"
      ? node.factors.filter(({ kind }) => kind !== "number").length < 2
      : ["add", "negate", "symbol", "number"].includes(node.kind);
  return expr.kind === "add" && nodesOf(expr).every(isLinear);
}

/** The names that have a differential, if each term of both sides holds one. */
export function differentialsIn(claim: Condition): ReadonlySet<string> | undefined {
  if (claim.kind !== "relation" || claim.operator !== "=") return undefined;
  const operands = dependsOn(claim, "d") ? operandsOf("d", claim) : [];
  const uprights = (expr: Expr): string[] => [...freeSymbols(expr)].flatMap((name) => variableOf(name) ?? []);
  const hasOne = (term: Expr): boolean =>
    term.kind === "add" ? term.terms.every(hasOne) : dependsOn(term, "d") || uprights(term).length > 0;
  const sides = [claim.left, claim.right].filter((side) => side.kind !== "number" || side.value.sign !== 0);
  if (!operands || sides.length === 0 || !sides.every(hasOne)) return undefined;
  const isName = (operand: Expr): boolean =>
    !isBracketed(operand) && (operand.kind === "power" ? operand.base : operand).kind === "symbol";
  const names = new Set([...freeSymbolsOfAll(operands.filter(isName)), ...uprights(claim)]);
  // `d(n - 1)` is a product.
  const isTaken = (operand: Expr): boolean =>
    isName(operand) || (isBracketed(operand) ? !isLinearSum(operand) : operand.kind === "call");
  return names.size > 0 && operands.every(isTaken) ? names : undefined;
}

/** A premise such as `u = x^2` holds for the differentials of its sides too. */
export function withDifferentialsTaken(draft: Draft, scope: Scope): Draft {
  const given = draft.premises.flatMap((premise) => conjunctsOf(scope.conditionOf(premise)));
  const named = [...freeSymbolsOfAll([draft.claim, ...given])].flatMap((name) => variableOf(name) ?? []);
  const independent = named.filter((name) => !scope.definitionOf(name)?.body);
  const differential = (of: Expr): Expr => {
    const body = scope.expand(of);
    const variables = [...freeSymbols(body)].filter((name) => independent.length === 0 || independent.includes(name));
    return add(
      ...variables.map((variable) =>
        multiply({ kind: "derivative", body, variable, order: 1 }, symbol(joinLatex(SIGN, variable))),
      ),
    );
  };
  const isDependent = (node: Expr): boolean =>
    node.kind === "symbol" && scope.definitionOf(variableOf(node.name) ?? "") !== undefined;
  const take = (node: Expr): Expr => {
    const variable = node.kind === "symbol" ? variableOf(node.name) : undefined;
    if (variable) return independent.includes(variable) ? node : differential(symbol(variable));
    if (node.kind === "multiply" && node.factors.filter(isDependent).length > 1)
      throw new GaveUp("a product of differentials may be an element of area");
    if (node.kind !== "multiply" || !node.factors.some(isSign)) return mapChildren(node, take);
    return multiply(
      ...node.factors.flatMap((factor, index) =>
        isSign(factor) ? [] : isSign(node.factors[index - 1]) ? differential(factor) : take(factor),
      ),
    );
  };
  const isPlain = (part: Condition): boolean =>
    !nodesOf(part).some((node) => isSign(node) || (node.kind === "symbol" && variableOf(node.name)));
  const derived = given.flatMap((part) =>
    part.kind === "relation" && part.operator === "=" && isPlain(part)
      ? [relation(differential(part.left), "=", differential(part.right))]
      : [],
  );
  const premises = [...given, ...derived].map((part) => ({ condition: take(part) as Condition }));
  return { ...draft, claim: take(draft.claim) as Condition, premises };
}

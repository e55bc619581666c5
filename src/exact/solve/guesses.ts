// Moves that may lose solutions or add some. They are for proposing, never for proving.
import { call, divide, multiply, negate, relation } from "../../expr/build.ts";
import { FUNCTIONS, functionNamed } from "../../expr/functions/table.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { findPiecewise } from "../order/piecewise.ts";
import { likelyZeros } from "../order/roots.ts";
import { firstResult } from "../order/search.ts";
import { kernelsOf, replacePart } from "../order/terms.ts";
import { type Rule, solveQuadratic } from "./moves.ts";
import { vanishing } from "./task.ts";

function kernelsHolding(unknown: Expr, zero: Expr): Expr[] {
  return kernelsOf(zero).filter(
    (kernel) => kernel.kind !== "symbol" && unknown.kind === "symbol" && dependsOn(kernel, unknown.name),
  );
}

export const takePieces: Rule = (zero) => {
  const found = findPiecewise(zero);
  const branches = found?.pieces.map(({ value, facts }) => ({
    conditions: [...facts, vanishing(replacePart(zero, found.node, value))],
  }));
  return branches && { name: "split into cases", branches };
};

export const solveQuadraticInPart: Rule = (zero, unknown, search) =>
  firstResult(kernelsHolding(unknown, zero), (kernel) => solveQuadratic(zero, kernel, search));

function inverseOf(name: string): string | undefined {
  return functionNamed(name).inverse ?? [...FUNCTIONS.values()].find(({ inverse }) => inverse === name)?.name;
}

/** The principal value alone. */
export const applyInverse: Rule = (zero, unknown, { algebra }) =>
  firstResult(kernelsHolding(unknown, zero), (kernel) => {
    const [rest, weight, higher] = algebra.coefficientsIn(zero, kernel) ?? [];
    if (kernel.kind !== "call" || !weight || higher) return undefined;
    // The normal form writes a tangent as a sine over a cosine.
    const cosine =
      kernel.name === "sin" && kernelsHolding(unknown, rest).length > 0 ? call("cos", ...kernel.args) : undefined;
    const inverse = cosine ? "arctan" : inverseOf(kernel.name);
    const value = algebra.simplify(negate(divide(rest, cosine ? multiply(weight, cosine) : weight)));
    if (!inverse || kernelsHolding(unknown, value).length > 0) return undefined;
    return {
      name: "apply the inverse",
      branches: [{ conditions: [relation(kernel.args[0], "=", call(inverse, value))] }],
    };
  });

export const tryPlainValues: Rule = (zero, unknown, search) => {
  const values = unknown.kind === "symbol" ? likelyZeros(zero, unknown.name, search) : [];
  return { name: "try", branches: values.map((value) => ({ conditions: [], solution: { unknown, value } })) };
};

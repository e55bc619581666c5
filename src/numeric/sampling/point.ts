import type { Value } from "../../enclosure/arithmetic.ts";
import { blurred } from "../../enclosure/measures.ts";
import { UNDEFINED } from "../../enclosure/signals.ts";
import { keyOf } from "../../expr/key.ts";
import type { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Host } from "../operators/host.ts";
import { bracketZero, LEAST_ROOT_BITS, mayTouchZero } from "../operators/roots.ts";
import { bracketCommonZero } from "./systems.ts";

/** An equation as `residual = 0`. */
export interface Equation {
  readonly residual: Expr;
  /** The residual as it was posed, before solved variables were put in. */
  readonly posed: Expr;
}

export type Coordinate =
  | { readonly kind: "exact"; readonly name: string; readonly value: Rational }
  /** In terms of earlier coordinates, so as to solve an equation that is linear in this one. */
  | { readonly kind: "formula"; readonly name: string; readonly formula: Expr; readonly solves: Equation }
  /** As many variables as equations, at an irrational solution. */
  | {
      readonly kind: "zero";
      readonly names: readonly string[];
      readonly near: readonly number[];
      readonly solves: readonly Equation[];
    };

/** A recipe, so that the point can be located again at a higher precision. */
export type Point = readonly Coordinate[];

/** Adds a coordinate's values to the bindings, and returns the equations that surely hold there. */
export function locate(
  host: Host,
  coordinate: Coordinate,
  bindings: Map<string, Value>,
): readonly Equation[] | undefined {
  if (coordinate.kind === "exact") {
    bindings.set(coordinate.name, coordinate.value);
    return [];
  }
  if (coordinate.kind === "formula") {
    bindings.set(coordinate.name, host.value(coordinate.formula, bindings));
    return [coordinate.solves];
  }
  const { names, near, solves } = coordinate;
  const residuals = solves.map(({ residual }) => residual);
  const box =
    names.length === 1
      ? [bracketZero(host, residuals[0], names[0], near[0], bindings)]
      : bracketCommonZero(host, residuals, names, near, bindings);
  if (!box?.[0] && names.length === 1 && !mayTouchZero(host, residuals[0], names[0], near[0], bindings))
    throw UNDEFINED;
  names.forEach((name, place) => {
    const roughly = (): Value =>
      blurred(
        host.arithmetic,
        host.arithmetic.adopt(near[place]),
        Math.log2(Math.abs(near[place]) || 1) - LEAST_ROOT_BITS,
      );
    bindings.set(name, box?.[place] ?? roughly());
  });
  return box?.[0] ? solves : undefined;
}

export function exactValuesOf(point: Point): Map<string, Rational> {
  const values = new Map<string, Rational>();
  for (const coordinate of point) if (coordinate.kind === "exact") values.set(coordinate.name, coordinate.value);
  return values;
}

/** Equal for the same point. */
export function keyOfPoint(point: Point): string {
  return point
    .map((coordinate) => {
      if (coordinate.kind === "zero") return `${coordinate.names}~${coordinate.near.map((x) => x.toPrecision(9))}`;
      return `${coordinate.name}=${coordinate.kind === "exact" ? coordinate.value : keyOf(coordinate.formula)}`;
    })
    .sort()
    .join();
}

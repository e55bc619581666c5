import { symbol } from "../expr/build.ts";
import { boundBy, mapChildren } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { type Compiled, compile } from "../numeric/evaluate/compile.ts";
import { GaveUp } from "../support/errors.ts";

/** A formula at one setting of the sliders, as a function of the two axes. It gives up past a limit of work. */
export type Evaluator = (settings: readonly number[]) => (across: number, up: number) => number;

const MOST_OPERATIONS = 20_000_000;

/** `variables` are the two axes, and then the sliders. */
export function evaluatorOf(formula: Expr, variables: readonly string[]): Evaluator {
  const point = new Float64Array(variables.length);
  const functions = new Map<string, (value: number) => number>();
  const parts: Compiled[] = [];
  const memories: Map<number, number>[] = [];

  // A length or an integral that follows only one axis has the same value all along a row or column of the grid.
  const remembering = (node: Expr): Expr => {
    if (boundBy(node).length === 0 && node.kind !== "measure") return mapChildren(node, remembering);
    const [axis, other] = variables.slice(0, 2).filter((name) => dependsOn(node, name));
    if (axis === undefined || other !== undefined || node.kind === "set") return node;
    const part = compile(node, variables, undefined, "rough");
    parts.push(part);
    const memory = new Map<number, number>();
    const name = `part ${memories.push(memory)}`;
    functions.set(name, (value) => {
      const result = memory.get(value) ?? part.at(point);
      memory.set(value, result);
      return result;
    });
    return { kind: "apply", name, args: [symbol(axis)] };
  };

  const whole = compile(remembering(formula), variables, functions, "rough");
  const work = (): number => parts.reduce((sum, part) => sum + part.work, whole.work);
  return (settings) => {
    const limit = work() + MOST_OPERATIONS;
    point.set(settings, 2);
    for (const memory of memories) memory.clear();
    return (across, up) => {
      if (work() > limit) throw new GaveUp("the work limit was reached");
      point[0] = across;
      point[1] = up;
      return whole.at(point);
    };
  };
}

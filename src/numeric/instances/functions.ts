// Unknown functions, as a few concrete smooth ones.
import { add, call, divide, multiply, negate, number, ONE, power, square, symbol, TWO } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { carryOut } from "../../expr/differentiate.ts";
import { keyOf } from "../../expr/key.ts";
import { isPiecewise } from "../../expr/kinds.ts";
import type { ExternalFunctions } from "../../expr/problem.ts";
import { boundBy, childrenOf, nodesOfAll, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { ApplyNode, Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, substitute } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";
import { withoutDerivatives } from "../operators/derivative.ts";
import { isEquation, isIdentity } from "../sampling/relations.ts";
import { type Instance, mapConditions } from "./instance.ts";

/** Functions of `t`, different for each `n`: a readable one first, two that can be integrated over the line, and one that does not vanish at infinity. */
const SHAPES: readonly ((t: Expr, n: number) => Expr)[] = [
  (t, n) => add(power(t, number(3 + (n % 2))), multiply(number(n + 1), t), number(n + 2)),
  (t, n) => multiply(add(t, number(n + 3)), call("exp", negate(divide(square(t), number(n + 2))))),
  (t, n) => add(call("sin", multiply(number(n + 2), t)), call("exp", divide(t, number(n + 2)))),
  (t, n) => negate(add(call("arctan", divide(add(t, ONE), number(n + 2))), number(n + 2))),
  (t, n) => divide(add(square(t), number(n + 1)), add(power(t, number(4)), TWO)),
];

const ARGUMENTS = ["t", "u", "v", "w"];
const MAX_COEFFICIENTS = 4;

export function unknownsIn(conditions: readonly Condition[], external: ExternalFunctions | undefined): ApplyNode[] {
  const isUnknown = (node: Expr): node is ApplyNode => node.kind === "apply" && !external?.has(node.name);
  return nodesOfAll(conditions).filter(isUnknown);
}

function parametersOf(count: number): string[] {
  return Array.from({ length: count }, (_, place) => ARGUMENTS[place] ?? `t_{${place}}`);
}

/** In several variables it is neither symmetric nor a product. */
function bodyOf(parameters: readonly string[], variant: number, n: number): Expr {
  const shape = SHAPES[variant % SHAPES.length];
  const parts = (shift: number): Expr[] => parameters.map((name, place) => shape(symbol(name), n + place + shift));
  return parameters.length === 1 ? parts(0)[0] : add(multiply(...parts(0)), multiply(...parts(1).toReversed()));
}

/** A premise about a function speaks of all its values, while a concrete one meets it only at the point. */
function speaksBeyondContext({ goal, context }: Instance, external: ExternalFunctions | undefined): boolean {
  // Under an integral in x, f(x) is not the value that it is outside.
  const usesIn = (expr: Expr, bound: readonly string[] = []): { name: string; key: string }[] => {
    const inner = childrenOf(expr).flatMap((child) => usesIn(child, [...bound, ...boundBy(expr)]));
    if (expr.kind !== "apply" || external?.has(expr.name)) return inner;
    return [{ name: expr.name, key: `${bound.some((name) => dependsOn(expr, name))} ${keyOf(expr)}` }, ...inner];
  };
  const known = context.flatMap((condition) => usesIn(withoutDerivatives(condition)));
  return usesIn(withoutDerivatives(goal)).some(
    ({ name, key }) => known.some((use) => use.name === name) && !known.some((use) => use.key === key),
  );
}

export function withConcreteFunctions(
  instance: Instance,
  variant: number,
  external: ExternalFunctions | undefined,
): Instance {
  const { goal, context } = instance;
  const equations = context.flatMap(relationsIn).filter(isEquation);
  const bodies = new Map<string, { parameters: string[]; body: Expr }>();
  for (const { name, args } of unknownsIn([goal, ...context], external)) {
    const key = `${name}(${parametersOf(args.length).join(", ")})`;
    if (bodies.has(key)) continue;
    const parameters = parametersOf(args.length);
    const uses = (conditions: readonly Condition[]): number =>
      conditions.filter((one) => unknownsIn([one], external).some((node) => node.name === name)).length;
    // Coefficients that the sampler can solve for, so that the function can meet the context.
    const count = Math.min(MAX_COEFFICIENTS, uses(context) > 0 ? Math.max(2, uses(equations) + 1) : 0);
    const coefficients = Array.from({ length: count }, (_, degree) => symbol(`c_{${name}${degree}}`));
    const lower = coefficients
      .slice(1)
      .map((coefficient, degree) => multiply(coefficient, power(symbol(parameters[0]), number(degree))));
    const shape = multiply(...coefficients.slice(0, 1), bodyOf(parameters, variant, bodies.size));
    bodies.set(key, { parameters, body: add(shape, ...(variant % SHAPES.length === 1 ? [] : lower)) });
  }
  const concrete = (node: Expr): Expr => {
    const known = node.kind === "apply" && bodies.get(`${node.name}(${parametersOf(node.args.length).join(", ")})`);
    if (!known) return node;
    const { parameters, body } = known;
    const derived = parameters.reduce((expr, name, place) => carryOut(expr, name, node.orders?.[place] ?? 0), body);
    return substitute(derived, new Map(parameters.map((name, place) => [name, node.args[place]])));
  };

  // The sign that an inequality gives a function matters to an identity only where that has cases.
  const needsContext = unknownsIn(equations, external).length > 0 || !isIdentity(goal) || someNode(goal, isPiecewise);
  const mayMislead = needsContext && speaksBeyondContext(instance, external);
  return {
    ...mapConditions(instance, (condition) => rewriteUp(condition, concrete)),
    choices: () => ({
      ...instance.choices(),
      ...Object.fromEntries([...bodies].map(([key, { body }]) => [key, printLatex(body)])),
    }),
    cannotRefute: mayMislead
      ? "what is assumed of an unknown function could be met only at single points"
      : instance.cannotRefute,
    cannotConfirm: isIdentity(goal)
      ? instance.cannotConfirm
      : "an inequality cannot be confirmed from a few sample functions",
  };
}

import type { FunctionDefinition } from "./definition.ts";
import { ELEMENTARY } from "./elementary.ts";
import { HYPERBOLIC } from "./hyperbolic.ts";
import { PIECEWISE } from "./piecewise.ts";
import { SPECIAL } from "./special.ts";
import { STRUCTURED } from "./structured.ts";
import { TRIGONOMETRIC } from "./trigonometric.ts";

export const FUNCTIONS: ReadonlyMap<string, FunctionDefinition> = new Map(
  [...ELEMENTARY, ...PIECEWISE, ...TRIGONOMETRIC, ...HYPERBOLIC, ...SPECIAL, ...STRUCTURED].map((entry) => [
    entry.name,
    entry,
  ]),
);

export function functionNamed(name: string): FunctionDefinition {
  const definition = FUNCTIONS.get(name);
  if (!definition) throw new RangeError(`no function is named ${name}`);
  return definition;
}

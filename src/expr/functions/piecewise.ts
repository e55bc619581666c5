import { call, divide, negate } from "../build.ts";
import type { FunctionDefinition } from "./definition.ts";

export const PIECEWISE: readonly FunctionDefinition[] = [
  { name: "abs", spellings: ["abs"], arity: 1, partials: (x) => [divide(x, call("abs", x))], value: Math.abs },
  { name: "sign", spellings: ["sgn", "sign"], arity: 1, value: Math.sign },
  { name: "floor", spellings: ["floor"], arity: 1, value: Math.floor },
  {
    name: "ceiling",
    spellings: ["ceil"],
    arity: 1,
    reduced: (x) => negate(call("floor", negate(x))),
    value: Math.ceil,
  },
  { name: "min", spellings: ["min"], arity: "any", value: Math.min },
  { name: "max", spellings: ["max"], arity: "any", value: Math.max },
];

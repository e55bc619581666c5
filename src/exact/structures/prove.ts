import { call, multiply, symbol } from "../../expr/build.ts";
import type { Problem } from "../../expr/problem.ts";
import { dependsOn } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";
import { expandArrays, hasUndeclaredArray, withArraysSubstituted } from "../../structures/arrays/expand.ts";
import { featuresOf } from "../../structures/features.ts";
import { type UnknownMoment, withoutExpectations } from "../../structures/random/expectation.ts";
import { randomnessOf } from "../../structures/random/variables.ts";
import { inRealScalars } from "../../structures/real-scalars.ts";
import { attempt } from "../../support/errors.ts";
import type { Proof } from "../proof.ts";
import { type Effort, prove } from "../prove.ts";
import { withArraysAsWords } from "./general-arrays.ts";

/** Turns a problem into one that implies it and has less structure. */
interface Reduction {
  readonly move: string;
  readonly reduce: (problem: Problem) => Problem;
}

/** Any value, as a function of the bound variables in it. */
const opaqueMoment: UnknownMoment = (factors, bound) => {
  const product = multiply(...factors);
  const args = [...new Set(bound)].filter((name) => dependsOn(product, name)).map(symbol);
  const name = printLatex(call("expectation", product));
  return args.length === 0 ? symbol(name) : { kind: "apply", name, args };
};

const OF_ARRAYS: readonly Reduction[] = [
  { move: "multiply out the matrices", reduce: (problem) => withArraysAsWords(withArraysSubstituted(problem)) },
  { move: "write out the entries", reduce: (problem) => expandArrays(withArraysSubstituted(problem)) },
];

const OF_EXPECTATIONS: Reduction = {
  move: "use the linearity of expectation",
  reduce: (problem) => withoutExpectations(problem, randomnessOf(problem), opaqueMoment),
};

function reductionsOf(problem: Problem): readonly Reduction[] {
  const features = featuresOf(problem);
  if (hasUndeclaredArray(problem)) return [];
  // A word does not show that it is random, or complex.
  return features.has("array")
    ? OF_ARRAYS.slice(features.has("random") || features.has("complex") ? 1 : 0)
    : [OF_EXPECTATIONS];
}

function after(move: string, reduced: Problem, proof: Proof | undefined): Proof | undefined {
  return proof && { ...proof, steps: [{ move, statement: () => reduced.goal }, ...proof.steps] };
}

/** The exact route for any problem: arrays, random variables and complex numbers are reduced to real scalars. */
export function proveAny(problem: Problem, effort: Effort): Proof | undefined {
  const features = featuresOf(problem);
  if (features.size === 0) return prove(problem, effort);
  if (!features.has("array") && !features.has("random")) {
    const real = attempt(() => inRealScalars(problem));
    const proof = real && prove(real, effort);
    return real && features.has("complex") ? after("compare real and imaginary parts", real, proof) : proof;
  }
  for (const { move, reduce } of reductionsOf(problem)) {
    const reduced = attempt(() => reduce(problem));
    const proof = reduced && after(move, reduced, proveAny(reduced, effort));
    if (proof) return proof;
  }
  return undefined;
}

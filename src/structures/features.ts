import { isMoment } from "../expr/kinds.ts";
import { expressionsOf, type Problem } from "../expr/problem.ts";
import { nodesOfAll } from "../expr/traverse.ts";
import { attachment } from "../support/attachment.ts";
import { isArrayOperation } from "./arrays/expand.ts";
import { isComplexOperation } from "./complex.ts";
import { isDependentDerivative } from "./dependents.ts";

export type Feature = "array" | "random" | "complex" | "dependent" | "unknownFunction";

const featuresByProblem = attachment<Problem, ReadonlySet<Feature>>();

/** What a problem holds beyond real scalars. */
export function featuresOf(problem: Problem): ReadonlySet<Feature> {
  const known = featuresByProblem.get(problem);
  if (known) return known;
  const features = new Set<Feature>();
  for (const { kind } of problem.types.values()) if (kind !== "integer") features.add(kind);
  for (const node of nodesOfAll(expressionsOf(problem))) {
    if (isArrayOperation(node)) features.add("array");
    else if (isComplexOperation(node)) features.add("complex");
    else if (isDependentDerivative(node)) features.add("dependent");
    else if (node.kind === "apply") features.add("unknownFunction");
    else if (isMoment(node)) features.add("random");
  }
  featuresByProblem.set(problem, features);
  return features;
}

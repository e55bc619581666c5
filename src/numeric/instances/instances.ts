import type { Problem } from "../../expr/problem.ts";
import { expressionsOf, namesOfKind } from "../../expr/problem.ts";
import { nodesOfAll } from "../../expr/traverse.ts";
import { isAntiderivative } from "../../expr/variables.ts";
import { withWholeBounds } from "../../expr/whole-bounds.ts";
import { attempt } from "../../support/errors.ts";
import { withoutAntiderivatives } from "./antiderivatives.ts";
import { Data } from "./data.ts";
import { unknownsIn, withConcreteFunctions } from "./functions.ts";
import type { Instance } from "./instance.ts";
import { isAboutData } from "./unroll.ts";

/** The concrete cases of a problem, at most `count`. Most problems are their own only case. */
export function instancesOf(problem: Problem, count: number): Instance[] {
  const nodes = nodesOfAll(expressionsOf(problem));
  const { goal, assumptions, premises, types, functions } = withWholeBounds(problem, nodes);
  const context = [...assumptions, ...premises];
  const integers = new Set(namesOfKind(types, "integer"));
  const posed: Instance = { goal, context, integers, choices: () => ({}) };
  const plain = nodes.some(isAntiderivative) ? withoutAntiderivatives(posed) : posed;
  const data = nodes.some(isAboutData) ? new Data(plain) : undefined;
  const hasUnknowns =
    nodes.some((node) => node.kind === "apply") && unknownsIn([goal, ...context], functions).length > 0;
  if (!data && !hasUnknowns) return [plain];
  const variantOf = (variant: number): Instance => {
    const sized = data?.instanceOf(variant) ?? plain;
    return hasUnknowns ? withConcreteFunctions(sized, variant, functions) : sized;
  };
  return [
    variantOf(0),
    ...Array.from({ length: count - 1 }, (_, index) => attempt(() => variantOf(index + 1)) ?? []).flat(),
  ];
}

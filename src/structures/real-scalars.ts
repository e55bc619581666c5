import type { Problem } from "../expr/problem.ts";
import { attempt } from "../support/errors.ts";
import { splitComplex } from "./complex.ts";
import { withDependentsApplied, withValuesAsSymbols } from "./dependents.ts";
import { featuresOf } from "./features.ts";

/** The same problem, once free of arrays and expectations, in real symbols and unknown functions alone. */
export function inRealScalars(problem: Problem): Problem {
  const features = featuresOf(problem);
  const applied = features.has("dependent") ? withDependentsApplied(problem) : problem;
  const real = features.has("complex") ? splitComplex(applied) : applied;
  if (!features.has("dependent") && !features.has("unknownFunction")) return real;
  return attempt(() => withValuesAsSymbols(real)) ?? real;
}

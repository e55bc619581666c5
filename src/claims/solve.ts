import { allOf, relation, symbol } from "../expr/build.ts";
import { judgeSolution, type Solution } from "../judge/solution.ts";
import type { Span } from "../support/source.ts";
import type { Claim } from "./claim.ts";
import { type Directive, malformed } from "./directive.ts";
import { readPremises } from "./premises.ts";
import { judgementOfFailure, type Site } from "./question.ts";
import { splitAtMark } from "./reader.ts";
import type { Scope } from "./scope.ts";

/** The claim of a `solve`, and the scope in which its names are defined. */
export function solveClaim(directive: Directive, place: Span, site: Site): { claim: Claim; scope: Scope } {
  const { reader, judge } = site;
  const { body, clauses, content } = directive;
  const unknowns = reader.names(clauses.for ?? body);
  const names = clauses.as ? splitAtMark(clauses.as, ",").map((part) => reader.signature(part)) : [];
  if (clauses.as && names.length !== unknowns.length) throw malformed(directive, "each unknown needs one name");
  const conditions = reader.conditions(clauses.if);

  let solution: Solution;
  let cites: readonly string[] = [];
  let unproved = false;
  try {
    const scope = unknowns.reduce((inner, name) => inner.defining(name, undefined), reader.scope);
    const cited = readPremises(body, { ...site, reader: reader.within(scope) });
    const context = scope.contextOf({ premises: cited.premises, conditions });
    cites = cited.cites;
    solution = judgeSolution(context, unknowns, judge);
    unproved = solution.judgement.verdict !== "proved" || [...context.definitions].some((used) => used.unproved);
    conditions.push(...[...context.definitions].flatMap((used) => used.conditions ?? []));
  } catch (error) {
    solution = { judgement: judgementOfFailure(error) };
  }

  const { judgement, problem, values } = solution;
  const scope = names.reduce((inner, { name, parameters }, index) => {
    const failure = `${name} comes from a solve that did not succeed`;
    return inner.defining(
      name,
      values ? { parameters, body: values[index], conditions, unproved, cites } : { parameters, failure },
    );
  }, reader.scope);
  const reading =
    values && allOf(values.map((value, index) => relation(symbol(names[index]?.name ?? unknowns[index]), "=", value)));
  return {
    claim: {
      span: place,
      text: content.text,
      declared: true,
      directive,
      scope: reader.scope,
      judgement,
      problem,
      reading,
      labels: [],
      cites,
    },
    scope,
  };
}

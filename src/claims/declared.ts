// The claims that directives declare: a formula's links, a `value`, a `check`.
import type { FormulaBlock } from "../document/model.ts";
import { allOf, relation } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { holds, type Judge, type Judgement, restingOnUnproved, unchecked, undecided } from "../judge/judgement.ts";
import { GaveUp, InputError, ifPossible } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { Edit, Span } from "../support/source.ts";
import type { Claim } from "./claim.ts";
import { withDerivedNames } from "./derived-names.ts";
import { type Directive, malformed } from "./directive.ts";
import { type Citing, readPremises } from "./premises.ts";
import type { Reader } from "./reader.ts";
import type { Posed } from "./scope.ts";
import { isProviso, statementAt } from "./statement.ts";

export interface Site extends Citing {
  readonly judge: Judge;
}

/** What a claim is before it is judged. */
type Subject = Pick<Claim, "span" | "sign" | "text" | "labels" | "directive">;

export function judgementOfFailure(error: unknown): Judgement {
  if (error instanceof InputError) return unchecked(error.message);
  if (error instanceof GaveUp) return undecided(error.message);
  throw error;
}

function premisesOf({ keyword, body, clauses }: Directive): Excerpt | undefined {
  return keyword === "from" ? body : clauses.from;
}

interface Question {
  readonly reading: Condition;
  readonly problem: Posed<Problem>;
  readonly cites: readonly string[];
}

/** A claim as typed, with the conditions that its formula puts on it. */
type Read = (reader: Reader) => readonly [claim: Condition, ...provisos: Condition[]];

function ask(read: Read, directives: readonly Directive[], site: Citing): Question {
  const [reading, ...provisos] = read(site.reader);
  const cited = directives.map((directive) => readPremises(premisesOf(directive), site));
  const premises = cited.flatMap((part) => part.premises);
  const isOwn = (span: Span | undefined): boolean =>
    span !== undefined && span.file === reading.span?.file && span.start === reading.span.start;
  if (premises.some(({ condition, values }) => isOwn(condition.span) && !values?.size)) {
    throw new InputError("it cites itself as a premise", reading.span);
  }
  const conditions = [...provisos, ...directives.flatMap((directive) => site.reader.conditions(directive.clauses.if))];
  const problem = site.reader.scope.problemOf(reading, { premises, conditions });
  const inherited = [...problem.definitions].flatMap((definition) => definition.cites ?? []);
  return { reading, problem, cites: [...new Set([...cited.flatMap((part) => part.cites), ...inherited])] };
}

function declareAsRead(subject: Subject, read: Read, directives: readonly Directive[], site: Site): Claim {
  const reread = (edit: Edit): Problem | undefined =>
    ifPossible(() => ask(read, directives, { ...site, reader: site.reader.edited(edit) }).problem);
  try {
    const question = ask(read, directives, site);
    const judgement = site.judge(question.problem);
    const isUnproved = [...question.problem.definitions].some((definition) => definition.unproved);
    return {
      ...subject,
      ...question,
      declared: true,
      scope: site.reader.scope,
      reread,
      judgement: isUnproved ? restingOnUnproved(judgement) : judgement,
    };
  } catch (error) {
    return { ...subject, declared: true, cites: [], judgement: judgementOfFailure(error) };
  }
}

/** A claim that fails for a free `y'` or `f_x` means what the name suggests, where `y` or `f` is known. */
function declareWithDerivedNames(subject: Subject, read: Read, directives: readonly Directive[], site: Site): Claim {
  const plain = declareAsRead(subject, read, directives, site);
  const { judgement, problem } = plain;
  if (holds(judgement) || !problem) return plain;
  const { reader } = site;
  const scope = withDerivedNames(reader.scope, problem.goal, [...problem.premises, ...problem.assumptions]);
  if (scope === reader.scope) return plain;
  const derived = declareAsRead(subject, read, directives, { ...site, reader: reader.within(scope) });
  return { ...derived, notes: ["with the primes, dots and subscripts of known names read as operations"] };
}

/** Symbols are real, but a claim that fails for a real `i` of which nothing was said may mean the imaginary unit. */
function declare(subject: Subject, read: Read, directives: readonly Directive[], site: Site): Claim {
  const real = declareWithDerivedNames(subject, read, directives, site);
  const { judgement, problem } = real;
  if (judgement.verdict !== "refuted" || !problem || !dependsOn(problem.goal, "i")) return real;
  if (problem.types.has("i") || problem.assumptions.some((condition) => dependsOn(condition, "i"))) return real;
  const reader = site.reader.within(site.reader.scope.withConventions({ imaginaryUnit: true }));
  const complex = declareAsRead(subject, read, directives, { ...site, reader });
  const isPhase = (node: Expr): boolean =>
    node.kind === "power" && node.base.kind === "constant" && dependsOn(node.exponent, "i");
  return holds(complex.judgement) || someNode(problem.goal, isPhase)
    ? { ...complex, notes: ["with i as the imaginary unit"] }
    : real;
}

function exemption(subject: Subject, directives: readonly Directive[]): Claim | undefined {
  const exempt = directives.find(({ keyword }) => keyword === "given" || keyword === "skip");
  if (!exempt) return undefined;
  const reason = exempt.keyword === "given" ? "given as a premise or definition" : exempt.body.text || "skipped";
  return { ...subject, declared: true, expectation: "exempt", cites: [], judgement: unchecked(reason) };
}

/** `wrong` is met by any refuted link among `claims`; if there is none, it fails at each of them. */
export function expectingWrong(claims: readonly Claim[]): Claim[] {
  const isMet = claims.some(({ judgement }) => judgement.verdict === "refuted");
  return claims.map((claim) =>
    claim.expectation || (isMet && claim.judgement.verdict !== "refuted") ? claim : { ...claim, expectation: "wrong" },
  );
}

function wholeFormulaClaim(subject: Subject, block: FormulaBlock, directives: readonly Directive[], site: Site): Claim {
  const value = directives.find(({ keyword }) => keyword === "value");
  const read: Read = (reader) => {
    const [chain, ...others] = reader.formula(block.content);
    if (!chain || others.length > 0 || chain.sides.length > 1) throw new InputError("value needs a lone expression");
    const [side] = chain.sides;
    if (side.error) throw side.error;
    if (!value) throw new InputError("it has no relation sign; to check a lone expression, use value");
    return [relation(reader.expression(value.body), "=", side.expr)];
  };
  return exemption(subject, directives) ?? declare(subject, read, directives, site);
}

/** The claims of a formula under the directives that stand before it. Links that have none are left out. */
export function formulaClaims(
  block: FormulaBlock,
  labels: readonly string[],
  directives: readonly Directive[],
  site: Site,
): Claim[] {
  const links = site.reader.links(block.content);
  const stray = directives.find(({ link }) => link !== undefined && link > links.length);
  if (stray) throw malformed(stray, `the next formula has only ${links.length} relation sign(s)`);
  const general = directives.filter(({ link }) => link === undefined);
  const isWrong = (among: readonly Directive[]): boolean => among.some(({ keyword }) => keyword === "wrong");

  let claims: Claim[];
  if (links.length === 0 || general.some(({ keyword }) => keyword === "value")) {
    const { span, text } = block.content.trim();
    claims = [wholeFormulaClaim({ span, text, labels }, block, general, site)];
  } else {
    claims = links.flatMap((link, index) => {
      const own = directives.filter((directive) => directive.link === index + 1);
      // A link's own directive replaces the formula's, unless it only says that the link is wrong.
      const applying = own.some(({ keyword }) => keyword !== "wrong") ? own : [...general, ...own];
      if (applying.length === 0 || (isProviso(link) && own.length === 0)) return [];
      const subject = { span: link.span, sign: link.sign.span, text: block.content.within(link.span).text, labels };
      const read: Read = (reader) => {
        const reread = reader === site.reader ? links : reader.links(block.content);
        if (reread.length !== links.length) throw new InputError("the edit changes the formula's relations");
        return statementAt(reread, index);
      };
      const claim = exemption(subject, applying) ?? declare(subject, read, applying, site);
      return isWrong(own) ? expectingWrong([claim]) : [claim];
    });
  }
  return isWrong(general) ? expectingWrong(claims) : claims;
}

/** One claim for each relation of a `check`. Maths that cannot be read makes the directive malformed. */
export function checkClaims(directive: Directive, place: Span, site: Site): Claim[] {
  const { body } = directive;
  const relations = site.reader.conditions(body);
  return relations.map((stated, index) => {
    const text = relations.length > 1 && stated.span ? body.within(stated.span).text : body.text;
    const read: Read = (reader) => [
      reader === site.reader ? stated : allOf(reader.conditions(body).slice(index, index + 1)),
    ];
    return declare({ span: place, text, labels: [], directive }, read, [directive], site);
  });
}

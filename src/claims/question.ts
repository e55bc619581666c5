// Puts one declared statement to the judge, as it is read and then as else it may be meant.
import type { Problem } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import { holds, type Judge, type Judgement, restingOnUnproved, unchecked, undecided } from "../judge/judgement.ts";
import type { Ambiguity } from "../latex/notation.ts";
import { GaveUp, InputError, ifPossible } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { Edit, Span } from "../support/source.ts";
import type { Claim } from "./claim.ts";
import type { Directive } from "./directive.ts";
import { doubtAbout, isOpenReading } from "./doubts.ts";
import { OTHER_CONVENTIONS } from "./other-conventions.ts";
import { type Citing, readPremises } from "./premises.ts";
import type { Reader } from "./reader.ts";
import { FIRST_READINGS, type Rereading } from "./rereadings.ts";
import type { Draft, Posed } from "./scope.ts";
import { SECOND_READINGS } from "./second-readings.ts";
import { isDeclaration, plainPartsOf } from "./types.ts";

const DECLARING = /\\(?:in|sim)\b|[∈∼]/;

export interface Site extends Citing {
  readonly judge: Judge;
}

/** What a claim is before it is judged. */
export type Subject = Pick<Claim, "span" | "sign" | "text" | "labels" | "directive">;

/** A claim as typed, with what its own formula gives it. */
export interface Statement {
  readonly claim: Condition;
  readonly provisos?: readonly Condition[];
  readonly hypotheses?: readonly Condition[];
}

export interface Request {
  readonly subject: Subject;
  /** The whole formula. */
  readonly source: string;
  readonly read: (reader: Reader) => Statement;
  readonly directives: readonly Directive[];
  readonly ambiguities?: readonly Ambiguity[];
}

interface Question {
  readonly reading: Condition;
  readonly problem: Posed<Problem>;
  readonly cites: readonly string[];
}

export function judgementOfFailure(error: unknown): Judgement {
  if (error instanceof InputError) return unchecked(error.message);
  if (error instanceof GaveUp) return undecided(error.message);
  throw error;
}

export function premisesOf({ keyword, body, clauses }: Directive): Excerpt | undefined {
  return keyword === "from" ? body : clauses.from;
}

function conditionsOf({ provisos = [] }: Statement, { directives }: Request, reader: Reader): Condition[] {
  return [...provisos, ...directives.flatMap((directive) => reader.conditions(directive.clauses.if))];
}

/** A claim's own `z \in \mathbb{C}` bears on how it is read, as an assumption's does. */
function withOwnDeclarations(request: Request, site: Site): Site {
  const { reader } = site;
  const mayDeclare = DECLARING.test(request.source) || request.directives.some(({ clauses }) => clauses.if);
  const conditions = mayDeclare ? ifPossible(() => conditionsOf(request.read(reader), request, reader)) : undefined;
  const declarations = (conditions ?? []).flatMap(plainPartsOf).filter(isDeclaration);
  return declarations.length > 0 ? { ...site, reader: reader.within(reader.scope.assuming(declarations)) } : site;
}

function ask(request: Request, site: Site, rereadings: readonly Rereading[]): Question {
  const { directives } = request;
  const statement = request.read(site.reader);
  const { claim: reading, hypotheses = [] } = statement;
  const cited = directives.map((directive) => readPremises(premisesOf(directive), site));
  const given = cited.flatMap((part) => part.premises);
  const isOwn = (span: Span | undefined): boolean =>
    span !== undefined && span.file === reading.span?.file && span.start === reading.span.start;
  if (given.some(({ condition, values }) => isOwn(condition.span) && !values?.size)) {
    throw new InputError("it cites itself as a premise", reading.span);
  }
  const premises = [...given, ...hypotheses.map((condition) => ({ condition }))];
  const conditions = conditionsOf(statement, request, site.reader);
  const { scope } = site.reader;
  let draft: Draft = { claim: reading, premises, conditions };
  for (const { rewrite } of rereadings) draft = rewrite?.(draft, scope, site.judge) ?? draft;
  const problem = scope.problemOf(draft.claim, draft);
  const inherited = [...problem.definitions].flatMap((definition) => definition.cites ?? []);
  return { reading, problem, cites: [...new Set([...cited.flatMap((part) => part.cites), ...inherited])] };
}

/** Each rereading holds the scope of the one before it. */
function declareAsRead(request: Request, place: Site, rereadings: readonly Rereading[]): Claim {
  const last = rereadings.at(-1);
  const site = last ? { ...place, reader: place.reader.within(last.scope) } : place;
  const reread = (edit: Edit): Problem | undefined =>
    ifPossible(() => ask(request, { ...site, reader: site.reader.edited(edit) }, rereadings).problem);
  try {
    const question = ask(request, site, rereadings);
    const judgement = site.judge(question.problem);
    const isUnproved = [...question.problem.definitions].some((definition) => definition.unproved);
    return {
      ...request.subject,
      ...question,
      declared: true,
      scope: site.reader.scope,
      reread,
      judgement: isUnproved ? restingOnUnproved(judgement) : judgement,
      notes: last && rereadings.map(({ note }) => note),
    };
  } catch (error) {
    return { ...request.subject, declared: true, cites: [], judgement: judgementOfFailure(error) };
  }
}

function isTaken({ isTentative, mayRefute = false }: Rereading, judgement: Judgement): boolean {
  if (isTentative) return holds(judgement) || (mayRefute && judgement.verdict === "refuted");
  // A reading that fails to be posed says nothing new, and must not hinder the next.
  return judgement.verdict !== "unchecked";
}

/** Why a refuted claim may be true after all: it holds as other authors would read it. */
function excuseFor(
  { reading, problem }: Claim,
  request: Request,
  site: Site,
  adopted: readonly Rereading[],
): string | undefined {
  const scope = adopted.at(-1)?.scope ?? site.reader.scope;
  const holdsAs = (other: Rereading): boolean => holds(declareAsRead(request, site, [...adopted, other]).judgement);
  const loose = request.ambiguities?.find(
    (ambiguity) =>
      isOpenReading(ambiguity, request.source) &&
      holdsAs({ note: ambiguity, scope: scope.withConventions({ otherwise: new Set([ambiguity]) }) }),
  );
  if (loose) return `it holds only if the ${loose} is read in the less usual way; brackets would say`;
  return OTHER_CONVENTIONS.find(({ reason, restate }) => {
    const other = reading && problem && restate(reading, problem);
    const rewrite = ({ claim, premises, conditions }: Draft): Draft => ({
      claim: other?.claim ?? claim,
      premises,
      conditions: [...conditions, ...(other?.conditions ?? [])],
    });
    return other && holdsAs({ note: reason, scope, rewrite });
  })?.reason;
}

export function declare(request: Request, place: Site): Claim {
  const { source } = request;
  const site = withOwnDeclarations(request, place);
  const adopted: Rereading[] = [];
  const current = (): Reader =>
    adopted.length > 0 ? site.reader.within(adopted[adopted.length - 1].scope) : site.reader;
  for (const { cue, propose } of FIRST_READINGS) {
    const stated = cue.test(source) ? ifPossible(() => request.read(current())) : undefined;
    const hasPremises = stated?.hypotheses !== undefined || request.directives.some(premisesOf);
    const rereading = stated && propose(stated.claim, current().scope, hasPremises);
    if (rereading) adopted.push(rereading);
  }
  let claim = declareAsRead(request, site, adopted);
  for (const propose of SECOND_READINGS) {
    const rereading = holds(claim.judgement) ? undefined : propose(claim, current().scope, source);
    const other = rereading && declareAsRead(request, site, [...adopted, rereading]);
    if (!other || !isTaken(rereading, other.judgement)) continue;
    adopted.push(rereading);
    claim = other;
  }
  const doubt =
    (claim.judgement.verdict === "refuted" ? excuseFor(claim, request, site, adopted) : undefined) ??
    doubtAbout(claim, source, !request.directives.some(premisesOf));
  return doubt ? { ...claim, judgement: undecided(doubt) } : claim;
}

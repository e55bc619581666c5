// The claims that directives declare: a formula's links, a `value`, a `check`.
import type { FormulaBlock } from "../document/model.ts";
import { allOf, relation } from "../expr/build.ts";
import type { Condition } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { holds, unchecked } from "../judge/judgement.ts";
import { InputError } from "../support/errors.ts";
import type { Span } from "../support/source.ts";
import type { Claim } from "./claim.ts";
import { type Directive, malformed } from "./directive.ts";
import { DOTS } from "./ellipses.ts";
import { type Demand, type Role, roleBeside, rolesOf, splitAtArrows } from "./implication.ts";
import { declare, premisesOf, type Request, type Site, type Subject } from "./question.ts";
import type { Reader } from "./reader.ts";
import { Statements } from "./statement.ts";

/** A claim beside an arrow. `claimAt` reads any statement of the same formula. */
function declareInRole(
  request: Request,
  role: Role | undefined,
  claimAt: (reader: Reader, index: number) => Condition,
  site: Site,
): Claim {
  const from = (premises: readonly number[]): Claim => {
    const read: Request["read"] = (reader) => ({
      ...request.read(reader),
      hypotheses: premises.map((index) => claimAt(reader, index)),
    });
    return declare({ ...request, read }, site);
  };
  const meet = ([premises, ...others]: Demand): Claim => {
    const claim = from(premises);
    for (const more of holds(claim.judgement) ? [] : others) {
      const other = from(more);
      if (holds(other.judgement)) return other;
    }
    return claim;
  };
  const claims = role?.demands.length ? role.demands.map(meet) : [declare(request, site)];
  const claim =
    claims.find(({ judgement }) => judgement.verdict === "refuted") ??
    claims.find(({ judgement }) => !holds(judgement)) ??
    claims.find(({ judgement }) => judgement.verdict === "confirmed") ??
    claims[0];
  if (!role || holds(claim.judgement) || (claim.problem && freeSymbols(claim.problem.goal).size === 0)) return claim;
  const quiet = { ...request.subject, declared: true, cites: [] };
  if (role.lacksPremise)
    return { ...quiet, judgement: unchecked("it is not clear what its arrow starts from; from would say") };
  return role.isHypothesis
    ? { ...quiet, expectation: "exempt", judgement: unchecked("it is the hypothesis of an implication") }
    : claim;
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
  const read: Request["read"] = (reader) => {
    const [chain, ...others] = reader.formula(block.content);
    if (!chain || others.length > 0 || chain.sides.length > 1) throw new InputError("value needs a lone expression");
    const [side] = chain.sides;
    if (side.error) throw side.error;
    if (!value) throw new InputError("it has no relation sign; to check a lone expression, use value");
    return { claim: relation(reader.expression(value.body), "=", side.expr) };
  };
  return exemption(subject, directives) ?? declare({ subject, source: block.content.text, read, directives }, site);
}

/** The claims of a formula under the directives that stand before it. Links that have none are left out. */
export function formulaClaims(
  block: FormulaBlock,
  labels: readonly string[],
  directives: readonly Directive[],
  site: Site,
): Claim[] {
  const isPlain = !directives.some(premisesOf);
  const statements = new Statements(site.reader, block.content, isPlain);
  const { links } = statements;
  const stray = directives.find(({ link }) => link !== undefined && link > links.length);
  if (stray) throw malformed(stray, `the next formula has only ${links.length} relation sign(s)`);
  const general = directives.filter(({ link }) => link === undefined);
  const isWrong = (among: readonly Directive[]): boolean => among.some(({ keyword }) => keyword === "wrong");

  let claims: Claim[];
  if (links.length === 0 || general.some(({ keyword }) => keyword === "value")) {
    const { span, text } = block.content.trim();
    claims = [wholeFormulaClaim({ span, text, labels }, block, general, site)];
  } else {
    const roles = rolesOf(statements.parts() ?? []);
    const statementsFor = (reader: Reader): Statements => {
      const reread = reader === site.reader ? statements : new Statements(reader, block.content, isPlain);
      if (reread.links.length !== links.length) throw new InputError("the edit changes the formula's relations");
      return reread;
    };
    const claimAt = (reader: Reader, index: number): Condition => statementsFor(reader).claimAt(index);
    claims = links.flatMap((link, index) => {
      const own = directives.filter((directive) => directive.link === index + 1);
      // A link's own directive replaces the formula's, unless it only says that the link is wrong.
      const applying = own.some(({ keyword }) => keyword !== "wrong") ? own : [...general, ...own];
      if (applying.length === 0 || (statements.isProviso(index) && own.length === 0)) return [];
      const subject = { span: link.span, sign: link.sign.span, text: block.content.within(link.span).text, labels };
      const read: Request["read"] = (reader) => {
        const reread = statementsFor(reader);
        return { claim: reread.claimAt(index), provisos: reread.provisosAt(index) };
      };
      const ambiguities = [...new Set([link.left, link.right].flatMap((side) => (side.error ? [] : side.ambiguities)))];
      const request = { subject, source: block.content.text, read, directives: applying, ambiguities };
      const role = applying.some(premisesOf) ? undefined : (roles.get(index) ?? roleBeside(link));
      const claim = exemption(subject, applying) ?? declareInRole(request, role, claimAt, site);
      return isWrong(own) ? expectingWrong([claim]) : [claim];
    });
  }
  return isWrong(general) ? expectingWrong(claims) : claims;
}

/** One claim for each relation of a `check`. Maths that cannot be read makes the directive malformed. */
export function checkClaims(directive: Directive, place: Span, site: Site): Claim[] {
  const { body } = directive;
  const pieces = splitAtArrows(body);
  // Dots are filled in, or found wanting, only when the claim is judged.
  const hasDots = DOTS.test(body.text);
  const lenient = hasDots ? site.reader.within(site.reader.scope.withConventions({ ellipses: true })) : site.reader;
  const lists = pieces.map(({ text }) => lenient.conditions(text));
  const relations = lists.flat();
  let position = 0;
  const roles = rolesOf(pieces.map(({ direction }, at) => ({ direction, members: lists[at].map(() => position++) })));
  const claimAt = (reader: Reader, index: number): Condition =>
    reader === lenient
      ? relations[index]
      : allOf(pieces.flatMap(({ text }) => reader.conditions(text)).slice(index, index + 1));
  return relations.map((stated, index) => {
    const text = relations.length > 1 && stated.span ? body.within(stated.span).text : body.text;
    const request: Request = {
      subject: { span: place, text, labels: [], directive },
      source: body.text,
      read: (reader) => ({ claim: claimAt(reader, index) }),
      directives: [directive],
    };
    return declareInRole(request, roles.get(index), claimAt, site);
  });
}

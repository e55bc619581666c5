// One-edit repairs of a refuted claim. Each is typed into the text, read again and judged before it is offered.

import type { Claim } from "../claims/claim.ts";
import { hasDoubleSign } from "../claims/double-signs.ts";
import { infiniteSign, relation, ZERO } from "../expr/build.ts";
import { differentiate } from "../expr/differentiate.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf, nodesOfAll, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbolsOfAll, isAntiderivative } from "../expr/variables.ts";
import { coreOf } from "../judge/judge.ts";
import { holds } from "../judge/judgement.ts";
import { isAboutData } from "../numeric/instances/unroll.ts";
import { type Case, firstCaseOf, type Probe, probesOf } from "../numeric/probes.ts";
import { featuresOf } from "../structures/features.ts";
import { attempt } from "../support/errors.ts";
import type { Edit } from "../support/source.ts";
import type { Mending } from "./mending.ts";
import { type Candidate, functionChange, RANK, relationChanges, signChange, squaring } from "./repairs/edits.ts";
import { guessesAt, miscountsAt, rearrangementsAt } from "./repairs/guesses.ts";
import { sitesIn } from "./repairs/sites.ts";
import { type Solved, solvedRepairs } from "./repairs/solved.ts";

export interface FoundRepair {
  readonly edit: Edit;
  readonly description: string;
  readonly rank: number;
  /** The refuted neighbours that it mends as well. */
  readonly alsoMends: readonly Claim[];
}

const MOST_REPAIRS = 3;
const MOST_TRIALS = 160;
/** For each kind of candidate, however many the kinds before it have used. */
const FEWEST_TRIALS = 12;
/** A limit or integral takes about the square of its size to judge. */
const SLOW_GUESS_WORK = 3600;
const PROBES = 2;

/** Groups of candidates, the likeliest and cheapest to find first. */
type Tier = () => readonly Candidate[];

/** Sides with an antiderivative are compared by their derivatives. */
function comparable(goal: RelationNode): RelationNode {
  const open = nodesOf(goal).find(isAntiderivative);
  if (!open) return goal;
  const slope = (body: Expr): Expr => {
    differentiate(body, open.variable);
    return { kind: "derivative", body, variable: open.variable, order: 1 };
  };
  return { ...goal, left: slope(goal.left), right: slope(goal.right) };
}

function guessesIn(roots: readonly Expr[], problem: Problem): Candidate[] {
  const names = [...freeSymbolsOfAll([problem.goal, ...problem.premises])];
  return sitesIn(roots).flatMap((site) => guessesAt(site, names));
}

type SideName = "left" | "right";

interface Probed {
  /** In a form that doubles can evaluate. */
  readonly equation: RelationNode;
  readonly probes: readonly Probe[];
  /** Where the equation is only one case of the claim. */
  readonly sizes?: Case["sizes"];
}

function probed(goal: RelationNode, problem: Problem): Probed | undefined {
  if (featuresOf(problem).size === 0 && !someNode(goal, isAboutData)) {
    const equation = comparable(goal);
    return { equation, probes: probesOf({ ...problem, goal: equation }, PROBES) };
  }
  const first = someNode(goal, isAntiderivative) ? undefined : firstCaseOf(problem);
  if (first?.goal.kind !== "relation") return undefined;
  return { equation: first.goal, probes: probesOf(first.problem, PROBES), sizes: first.sizes };
}

function tiersOfEquation(claim: Claim, goal: RelationNode, problem: Problem): Tier[] {
  const { equation, probes = [], sizes } = attempt(() => probed(goal, problem)) ?? {};
  const allSolved: Solved[] = [];
  const solve = (side: SideName): Solved | undefined => {
    const targets = probes.map((probe) => ({ point: probe.point, value: probe[side === "left" ? "right" : "left"] }));
    const usable = targets.filter(({ value }) => Number.isFinite(value));
    if (!equation || usable.length === 0) return undefined;
    const solved = attempt(() => solvedRepairs(equation[side], usable, problem, sizes && { typed: goal[side], sizes }));
    if (solved) allSolved.push(solved);
    return solved;
  };
  const tiersOfSides = (sides: readonly SideName[]): Tier[] => {
    let solved: (Solved | undefined)[] = [];
    const guesses = (): Candidate[] => {
      // One case of a claim has lost some of its sites, such as the number of terms.
      const items = sides.filter((_, index) => sizes || !solved[index]).map((side) => goal[side]);
      const all = guessesIn([{ kind: "tuple", items: items.toReversed() }], problem);
      return items.some(isSlowToJudge) ? fewOf(all, items) : all;
    };
    return [
      () => {
        solved = sides.map(solve);
        return solved.flatMap((side) => side?.signs ?? []);
      },
      () => solved.flatMap((side) => side?.others() ?? []),
      () => sitesIn(sides.map((side) => relation(goal[side], "=", ZERO))).flatMap((site) => functionChange(site) ?? []),
      guesses,
    ];
  };
  // A slip is likelier in a result than in the limit or integral that it evaluates, and far cheaper to find there.
  const sides = ["right", "left"] as const;
  const isQuestion = (side: SideName): boolean => someNode(goal[side], (node) => "variable" in node);
  return [
    ...[sides.filter((side) => !isQuestion(side)), sides.filter(isQuestion)].flatMap(tiersOfSides),
    () => lastResorts(claim, problem),
    () => allSolved.flatMap(({ remote }) => remote()),
    () => sitesIn([goal]).flatMap((site) => (sizes ? miscountsAt(site, sizes) : [])),
  ];
}

/** The likeliest guesses, and the fewer the larger the sides are. */
function fewOf(guesses: readonly Candidate[], sides: readonly Expr[]): Candidate[] {
  const size = nodesOfAll(sides).length;
  const likely = guesses
    .filter(({ rank }) => rank === RANK.sign || rank === RANK.number)
    .sort((a, b) => a.rank - b.rank);
  return likely.slice(0, Math.floor(SLOW_GUESS_WORK / size ** 2));
}

function isSlowToJudge(side: Expr): boolean {
  return someNode(side, (node) => node.kind === "limit" || node.kind === "integral" || infiniteSign(node) !== 0);
}

/** Edits that show only in the claim as typed, such as of a sign before a defined name, and rearrangements. */
function lastResorts({ reading }: Claim, problem: Problem): Candidate[] {
  if (reading?.kind !== "relation") return [];
  const sides = [reading.left, reading.right].filter((side) => !isSlowToJudge(side));
  const sites = sitesIn([{ kind: "tuple", items: sides }]);
  const tried = new Set(
    sitesIn([problem.goal]).flatMap(({ span, node, plus }) => (plus || node.kind === "negate" ? [span.start] : [])),
  );
  const signs = sites.flatMap((site) => (site.plus && !tried.has(site.span.start) && signChange(site)) || []);
  const [typed, free] = [reading, problem.goal].map((form) => freeSymbolsOfAll([form]));
  const squares = sites.flatMap((site) =>
    site.node.kind === "symbol" && typed.has(site.node.name) && !free.has(site.node.name)
      ? squaring(site, site.node.name)
      : [],
  );
  return [...signs, ...squares, ...sites.flatMap((site) => rearrangementsAt(site, featuresOf(problem).has("array")))];
}

function tiersOfGoal(claim: Claim, problem: Problem): Tier[] {
  const { sign } = claim;
  const { goal } = problem;
  if (goal.kind === "logic") return [() => guessesIn([goal], problem)];
  if (goal.operator === "=") return tiersOfEquation(claim, goal, problem);
  const signs = (): Candidate[] => guessesIn([goal], problem).filter(({ rank }) => rank === RANK.sign);
  return [() => (sign ? relationChanges(sign, goal.operator) : []), signs];
}

/** A `\pm` shows only in the claim as typed. */
function doubleSignChanges({ reading }: Claim): Candidate[] {
  const sites = reading && hasDoubleSign(reading) ? sitesIn([reading]) : [];
  return sites.flatMap((site) => (site.node.kind === "plusMinus" && signChange(site)) || []);
}

function isSameEdit(first: Edit, second: Edit): boolean {
  return (
    first.span.start === second.span.start &&
    first.span.end === second.span.end &&
    first.replacement === second.replacement
  );
}

class Trials {
  private remaining = MOST_TRIALS;

  constructor(
    private readonly claim: Claim,
    private readonly neighbours: readonly Claim[],
    private readonly mending: Mending,
  ) {}

  /** The repairs of the best rank that has any. */
  bestOf(tiers: readonly Tier[]): FoundRepair[] {
    const found: FoundRepair[] = [];
    for (const tier of tiers) {
      this.remaining = Math.max(this.remaining, FEWEST_TRIALS);
      for (const candidate of tier().toSorted((a, b) => a.rank - b.rank)) {
        if (found.length >= MOST_REPAIRS || candidate.rank > (found[0]?.rank ?? Number.POSITIVE_INFINITY)) break;
        const repair = this.recheck(candidate);
        if (repair && !found.some(({ edit }) => isSameEdit(edit, repair.edit))) found.push(repair);
      }
      if (found.length > 0) break;
    }
    return found;
  }

  private holdsAfter(claim: Claim, edit: Edit): boolean {
    const problem = claim.reread?.(edit);
    if (!problem) return false;
    return claim === this.claim ? this.mending.isMendedBy(problem) : holds(this.mending.judge(problem));
  }

  private recheck({ spellings, description, rank }: Candidate): FoundRepair | undefined {
    const edit = spellings.find((spelling) => this.remaining-- > 0 && this.holdsAfter(this.claim, spelling));
    if (!edit) return undefined;
    const survivors = this.neighbours.filter((neighbour) => this.holdsAfter(neighbour, edit));
    const breaksOne = this.neighbours.some(
      (other) => other.reread && holds(other.judgement) && !survivors.includes(other),
    );
    return breaksOne
      ? undefined
      : { edit, description, rank, alsoMends: survivors.filter(({ judgement }) => !holds(judgement)) };
  }
}

/** The symbol that a premise gives a value to is seldom the slip, and each guess costs a search of the solutions. */
function withoutSubject(premise: Condition): Condition {
  return premise.kind === "relation" && premise.left.kind === "symbol" ? { ...premise, left: ZERO } : premise;
}

/** Best first. `neighbours` are the links that share a side with the claim: a repair must not break them. */
export function repairsOf(claim: Claim, neighbours: readonly Claim[], mending: Mending): FoundRepair[] {
  if (!claim.problem || !claim.reread) return [];
  const problem = coreOf(claim.problem);
  // A side file's own check restates the text, and to change it would mend nothing there.
  const isRestated = claim.directive !== undefined && claim.directive.content.file !== claim.span.file;
  const tiers = isRestated ? [] : [() => doubleSignChanges(claim), ...tiersOfGoal(claim, problem)];
  const inGoal = new Trials(claim, neighbours, mending).bestOf(tiers);
  const inPremises =
    claim.cites.length > 0
      ? new Trials(claim, neighbours, mending).bestOf([() => guessesIn(problem.premises.map(withoutSubject), problem)])
      : [];
  // Mending two links at once makes a repair far likelier than its kind alone does.
  const ranked = [...inGoal, ...inPremises].map((repair) => ({
    ...repair,
    rank: repair.rank / (repair.alsoMends.length > 0 ? 10 : 1),
  }));
  return ranked.sort((a, b) => a.rank - b.rank);
}

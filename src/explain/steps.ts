import type { Claim } from "../claims/claim.ts";
import type { Step } from "../exact/proof.ts";
import { relation } from "../expr/build.ts";
import { distinctTrees, sameTree } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { mapChildren, nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { holds, type Judge, type Verdict } from "../judge/judgement.ts";
import { withPinnedValues } from "../judge/pinning.ts";
import { printLatex } from "../latex/print.ts";
import { attempt } from "../support/errors.ts";
import { printChanges, replacedPart, type TextRange } from "./steps/changes.ts";
import { Names } from "./steps/names.ts";

/** One move of a proof, as a learner sees it. */
export interface ShownStep {
  readonly move: string;
  /** The claim after the move, or the part that it rewrote. Left out where it did not change, or is too long to read. */
  readonly latex?: string;
  /** The parts of `latex` that the move changed. */
  readonly changed?: readonly TextRange[];
  /** The move's guards, in LaTeX. */
  readonly conditions?: readonly string[];
  /** What the judge said of `latex`, taken as a claim of its own. */
  readonly verdict?: Verdict;
}

const MOST_READABLE_NODES = 120;
const MOST_NODES_SHOWN_WHOLE = 50;

export function isReadable(expr: Expr): boolean {
  return nodesOf(expr).length <= MOST_READABLE_NODES;
}

function isPlainlyTrue(statement: Condition): boolean {
  return statement.kind === "relation" && statement.operator === "=" && sameTree(statement.left, statement.right);
}

class Narrator {
  readonly shown: ShownStep[] = [];
  private mentioned: { readonly moves: ReadonlySet<string>; readonly last?: ShownStep } = { moves: new Set() };

  constructor(
    private readonly problem: Problem,
    private readonly judge: Judge,
    private readonly names: Names,
    private before: Condition,
  ) {}

  startFrom(premise: Condition): void {
    this.before = premise;
  }

  /** For what was done to the claim before the proof began. */
  restate(move: string, statement: Condition): void {
    const [before, after] = [this.before, statement].map((each) => this.names.restored(each));
    if (!sameTree(before, after) && isReadable(after)) {
      this.shown.push({ move, ...printChanges(before, after), verdict: "proved" });
    }
    this.before = statement;
  }

  tell({ move, conditions = [] }: Step, statement: Condition): void {
    if (this.shown.length > 0 && isPlainlyTrue(this.before) && isPlainlyTrue(statement)) return;
    const guards = distinctTrees(conditions);
    const named = { move, conditions: guards.map((guard) => printLatex(this.names.restored(guard))) };
    const isUnchanged = sameTree(this.before, statement);
    const part = isUnchanged ? undefined : this.partOf(statement, guards);
    const whole = this.names.restored(statement);
    if (part) this.shown.push({ ...named, ...part });
    else if (isUnchanged) this.shown.push(named);
    else if (!isReadable(whole)) this.mention(move);
    else {
      const verdict = this.verdictOn(statement, guards);
      if (!verdict) return;
      this.shown.push({ ...named, ...printChanges(this.names.restored(this.before), whole), verdict });
    }
    this.before = statement;
  }

  /** Moves whose statements are too long to read share one line. */
  private mention(move: string): void {
    const continues = this.mentioned.last !== undefined && this.shown.at(-1) === this.mentioned.last;
    const moves = new Set(continues ? this.mentioned.moves : []).add(move);
    const last = { move: [...moves].join("; ") };
    this.shown.splice(this.shown.length - Number(continues), 1, last);
    this.mentioned = { moves, last };
  }

  /** A move on one part of a long statement, or on a named part, is shown as an equation of its own. */
  private partOf(statement: Condition, guards: readonly Condition[]): Omit<ShownStep, "move"> | undefined {
    const [old, fresh] = replacedPart(this.before, statement) ?? [];
    if (!old || !fresh) return undefined;
    const name = this.names.nameOf(old);
    if (!name && nodesOf(statement).length <= MOST_NODES_SHOWN_WHOLE) return undefined;
    const [left, right] = [mapChildren(old, (child) => this.names.restored(child)), this.names.restored(fresh)];
    const verdict = isReadable(relation(left, "=", right)) && this.verdictOn(relation(old, "=", fresh), guards);
    if (!verdict) return undefined;
    const opening = `${name ? `${name} = ` : ""}${printLatex(left)} = `;
    const latex = opening + printLatex(right);
    return { latex, changed: [[opening.length, latex.length]], verdict };
  }

  private verdictOn(goal: Condition, guards: readonly Condition[]): Verdict | undefined {
    const judgement = this.judge({ ...this.problem, goal, assumptions: [...this.problem.assumptions, ...guards] });
    return holds(judgement) ? judgement.verdict : undefined;
  }
}

/** The moves that a claim's proof took. Each statement is judged afresh, and one that does not hold is not shown. */
export function explainSteps(claim: Claim, judge: Judge, names = new Names(claim.reading, claim.scope)): ShownStep[] {
  const { judgement, problem, reading } = claim;
  if (judgement.verdict !== "proved" || !problem) return [];
  const hasDefinitions = reading && nodesOf(reading).length < nodesOf(problem.goal).length;
  const narrator = new Narrator(problem, judge, names, hasDefinitions ? reading : problem.goal);
  const pinned = withPinnedValues(problem).problem;
  // An argument from premises sets out from them, not from the claim.
  if (pinned.premises.length > 0) narrator.startFrom(pinned.premises[0]);
  else {
    narrator.restate("write out the definitions", problem.goal);
    narrator.restate("put in the given values", pinned.goal);
  }
  for (const step of judgement.proof.steps) {
    const statement = attempt(step.statement);
    if (statement) narrator.tell(step, statement);
  }
  return narrator.shown;
}

// Whether a change makes a refuted claim hold.

import { isInfiniteSeries } from "../expr/kinds.ts";
import { atPoint, type Problem } from "../expr/problem.ts";
import type { Rational } from "../expr/rational.ts";
import { someNode } from "../expr/traverse.ts";
import { coreOf } from "../judge/judge.ts";
import { holds, type Judge, type Judgement } from "../judge/judgement.ts";
import type { Evidence } from "../numeric/evidence.ts";
import { examineAny } from "../numeric/structures/examine.ts";
import { attempt } from "../support/errors.ts";

const MOST_HARD_POINTS = 4;

export class Mending {
  /** Most changes still fail where the claim did. To find such a point again would take a failed proof and a search. */
  private readonly hardPoints: ReadonlyMap<string, Rational>[] = [];
  /** A glance could evaluate the claim, so a change that it cannot evaluate has most likely made it diverge. */
  private readonly isInSight: boolean;

  constructor(
    readonly refuted: Problem,
    judgement: Judgement | undefined,
    readonly judge: Judge,
  ) {
    this.learnFrom(judgement);
    this.isInSight = judgement?.verdict === "refuted" && !judgement.counterexample.hardPoint;
  }

  /** A judge that passes the refuted problem too cannot vouch for a change to it, except by a proof. */
  isMendedBy(changed: Problem): boolean {
    if (attempt(() => this.isHopeless(changed))) return false;
    const judgement = this.judge(changed);
    this.learnFrom(judgement);
    return judgement.verdict === "proved" || (judgement.verdict === "confirmed" && !holds(this.judge(this.refuted)));
  }

  private isHopeless(changed: Problem): boolean {
    const glanceAt = (problem: Problem): Evidence["kind"] => examineAny(problem, "glance").kind;
    if (this.hardPoints.some((point) => glanceAt(atPoint(coreOf(changed), point)) === "counterexample")) return true;
    const mayDiverge =
      this.isInSight && someNode(changed.goal, (node) => node.kind === "limit" || isInfiniteSeries(node));
    return mayDiverge && /^(counterexample|inconclusive)$/.test(glanceAt(coreOf(changed)));
  }

  private learnFrom(judgement: Judgement | undefined): void {
    const point = judgement?.verdict === "refuted" ? judgement.counterexample.hardPoint : undefined;
    if (point?.size && this.hardPoints.length < MOST_HARD_POINTS) this.hardPoints.push(point);
  }
}

// One side of an equation with a dial at each site, and the values that it should have.
import { carryOut } from "../../expr/differentiate.ts";
import type { ExternalFunctions } from "../../expr/problem.ts";
import { mapChildren } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Compiled, compile } from "../../numeric/evaluate/compile.ts";
import { dialName, restingSetting, withDial } from "./dials.ts";
import type { Site } from "./sites.ts";

/** A point, and the value that the side should have there. */
export interface Target {
  readonly point: ReadonlyMap<string, number>;
  readonly value: number;
}

/** A dial can make an integral far harder than any that an author meant. */
const WORK_PER_SETTING = 60_000;
const SECANT_STEPS = 12;
// Loose enough for a limit taken in doubles; every candidate is rechecked.
const CLOSE = 1e-7;

export function areClose(first: number, second: number): boolean {
  return Math.abs(first - second) <= CLOSE * Math.max(Math.abs(first), Math.abs(second));
}

export class Knobs {
  private readonly side: Compiled;
  private readonly inputs: readonly Float64Array[];

  /** Gives up where the side cannot be evaluated in doubles. */
  constructor(
    side: Expr,
    private readonly sites: readonly Site[],
    private readonly targets: readonly Target[],
    functions?: ExternalFunctions,
  ) {
    const dials = sites.map((_, index) => dialName(index));
    const dialBySpan = new Map(sites.map(({ span }, index) => [span, index]));
    const withDials = (expr: Expr): Expr => {
      const inner = mapChildren(expr, withDials);
      const node = inner.kind === "derivative" ? carryOut(inner.body, inner.variable, inner.order, inner.at) : inner;
      const dial = expr.span && dialBySpan.get(expr.span);
      return dial === undefined ? node : withDial(expr, node, dial);
    };
    const names = [...targets[0].point.keys()];
    this.side = compile(withDials(side), [...dials, ...names], functions, "rough", WORK_PER_SETTING);
    this.inputs = targets.map(({ point }) =>
      Float64Array.from([...sites.map(restingSetting), ...names.map((name) => point.get(name) ?? Number.NaN)]),
    );
  }

  get work(): number {
    return this.side.work;
  }

  /** How far the side is from its target, with one dial turned. */
  gap(site: number, setting: number, target: number): number {
    const input = this.inputs[target];
    input[site] = setting;
    const value = this.side.at(input);
    input[site] = restingSetting(this.sites[site]);
    return value - this.targets[target].value;
  }

  fits(site: number, setting: number): boolean {
    return this.targets.every((_, target) => {
      const unedited = this.gap(site, restingSetting(this.sites[site]), target);
      return Math.abs(this.gap(site, setting, target)) <= 10 * CLOSE * Math.abs(unedited);
    });
  }

  /** The setting that meets a target, by secants in the setting or in its reciprocal, whichever is straight. */
  solve(site: number, target: number): number | undefined {
    const start = restingSetting(this.sites[site]) || 1;
    for (const scale of [(t: number): number => start * t, (t: number): number => start / t]) {
      let [before, now] = [1, 1.25];
      let gapBefore = this.gap(site, scale(before), target);
      for (let step = 0; step < SECANT_STEPS && Number.isFinite(gapBefore); step++) {
        const gapNow = this.gap(site, scale(now), target);
        [before, now, gapBefore] = [now, now - (gapNow * (now - before)) / (gapNow - gapBefore), gapNow];
        if (Number.isFinite(now) && areClose(before, now)) return scale(now);
      }
    }
    return undefined;
  }
}

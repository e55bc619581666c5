import { type Accuracy, type Method, type RealFunction, roundingOf } from "../estimate.ts";
import { accumulate, applyRule, emptyPanel, type Panel, type Rule, ruleOf } from "./rules.ts";

const TOLERANCE: Record<Accuracy, number> = { rough: 1e-9, full: 1e-13 };
const MOST_PANELS = 60_000;
const UNDERFLOW = 1e-305;
const DEEPEST = 60;

/** Where a panel is split. It is off centre, so that the two sides of a pole cannot cancel. */
const SPLIT: Record<Method, number> = { first: 0.49, second: 0.53 };

export function failedPanel(): Panel {
  return { ...emptyPanel(), value: Number.NaN };
}

/** Adaptive bisection, for the parts of one integral. */
export class Bisection {
  /** The largest panel so far, against which errors are judged. */
  scale = 0;
  panels = 0;
  private readonly rule: Rule;

  constructor(
    readonly method: Method,
    public accuracy: Accuracy,
  ) {
    this.rule = ruleOf(method);
  }

  /** The error that one panel may have. */
  get tolerance(): number {
    return TOLERANCE[this.accuracy] * this.scale;
  }

  panel(integrand: RealFunction, from: number, to: number): Panel {
    this.panels++;
    const panel = applyRule(this.rule, integrand, from, to);
    if (panel.noise < panel.mass) this.scale = Math.max(this.scale, panel.mass);
    return panel;
  }

  splitOf(from: number, to: number): number {
    return from + (to - from) * SPLIT[this.method];
  }

  /** The panel's final form, or undefined where it has to be split. One bad node may be a removable singularity. */
  settled(panel: Panel): Panel | undefined {
    if (panel.undefinedNodes > 1 || this.panels > MOST_PANELS) return failedPanel();
    const allowed = this.tolerance + panel.noise + UNDERFLOW;
    return panel.undefinedNodes > 0 || panel.truncation > allowed ? undefined : panel;
  }

  integrate(
    integrand: RealFunction,
    from: number,
    to: number,
    panel = this.panel(integrand, from, to),
    depth = 0,
  ): Panel {
    const settled = this.settled(panel);
    if (settled) return settled;
    if (depth === DEEPEST || to - from < 256 * roundingOf(from)) return { ...panel, truncation: panel.mass };
    const split = this.splitOf(from, to);
    const left = this.integrate(integrand, from, split, undefined, depth + 1);
    return Number.isNaN(left.value)
      ? left
      : accumulate(left, this.integrate(integrand, split, to, undefined, depth + 1));
  }
}

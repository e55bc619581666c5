import { GaveUp } from "./errors.ts";

/** Counted work. Unlike a clock, it stops at the same place in every run. */
export class Budget {
  spent = 0;

  constructor(
    private remaining: number,
    private readonly parent?: Budget,
  ) {}

  spend(units = 1): void {
    if (!this.pays(units)) throw new GaveUp("the work limit was reached");
  }

  /** Spends the units, and tells whether the budget could bear them. */
  pays(units: number): boolean {
    this.spent += units;
    this.remaining -= units;
    return (this.parent?.pays(units) ?? true) && this.remaining >= 0;
  }

  /** Runs `work` with at most `units` to spend, for a method that cannot be handed a share. */
  capped<T>(units: number, work: () => T): T {
    const reserve = Math.max(0, this.remaining - units);
    this.remaining -= reserve;
    try {
      return work();
    } finally {
      this.remaining += reserve;
    }
  }

  /** A cap for one method, so that it cannot starve those tried after it. */
  share(units: number): Budget {
    return new Budget(units, this);
  }
}

import { GaveUp } from "./errors.ts";

/** Counted work. Unlike a clock, it stops at the same place in every run. */
export class Budget {
  constructor(
    private remaining: number,
    private readonly parent?: Budget,
  ) {}

  spend(units = 1): void {
    this.remaining -= units;
    this.parent?.spend(units);
    if (this.remaining < 0) throw new GaveUp("the work limit was reached");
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

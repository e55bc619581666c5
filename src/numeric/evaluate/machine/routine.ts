import { updateCompensated } from "./compensation.ts";
import { INPUT, type Step, updateError, updateValue } from "./step.ts";
import type { Tape } from "./tape.ts";

/** The steps of one level that some results need, in order. What outer levels provide is already computed. */
export class Routine {
  readonly steps: Step[] = [];
  /** The steps of outer levels that it reads. */
  readonly inputs: Step[] = [];
  /** Custom steps read their operands' errors. */
  private readonly needsErrors: boolean;

  constructor(
    readonly tape: Tape,
    results: readonly Step[],
    level: number,
  ) {
    const reached = new Set(results);
    for (const step of reached) {
      if (step.level < level) this.inputs.push(step);
      else if (step.code !== INPUT) {
        this.steps.push(step);
        for (const operand of step.operands) reached.add(operand);
      }
    }
    this.steps.sort((first, second) => first.id - second.id);
    this.needsErrors = tape.isCompensated || this.steps.some((step) => step.compute);
  }

  run(): void {
    if (this.needsErrors) {
      this.runWithErrors();
      return;
    }
    const { steps } = this;
    this.tape.spend(steps.length + 1);
    for (let index = 0; index < steps.length; index++) updateValue(steps[index]);
  }

  runWithErrors(): void {
    const { steps } = this;
    this.tape.spend(3 * steps.length + 1);
    for (let index = 0; index < steps.length; index++) updateEstimate(steps[index], this.tape.isCompensated);
  }
}

export function updateEstimate(step: Step, isCompensated = false): void {
  if (step.compute) {
    const { value, error } = step.compute();
    step.value = value;
    step.error = error;
  } else if (isCompensated) updateCompensated(step);
  else {
    updateValue(step);
    updateError(step);
  }
}

import type { ExternalFunctions } from "../../../expr/problem.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Accuracy, Estimate, Method } from "../estimate.ts";
import { CALL, type Callee, CUSTOM, INPUT, Step } from "./step.ts";

/** The operations that one evaluation may take: about a second. */
const WORK_LIMIT = 6e7;

/** The steps of one compiled expression. Equal operations on equal operands are one step. */
export class Tape {
  /** Whether a step rests on quadrature or a search. */
  isApproximate = false;
  /** Those that are not inside another binder. */
  readonly measures: Step[] = [];
  work = 0;
  private deadline: number;
  private count = 0;
  private readonly shared = new Map<string, Step>();

  constructor(
    readonly method: Method,
    readonly accuracy: Accuracy,
    readonly functions?: ExternalFunctions,
    readonly isCompensated = false,
    private readonly workLimit = WORK_LIMIT,
  ) {
    this.deadline = workLimit;
  }

  get isExhausted(): boolean {
    return this.work > this.deadline;
  }

  renewAllowance(): void {
    this.deadline = this.work + this.workLimit;
  }

  spend(units: number): void {
    this.work += units;
    if (this.isExhausted) throw new GaveUp("the work limit was reached");
  }

  variable(level: number): Step {
    return new Step(this.count++, INPUT, [], level);
  }

  constant(value: number, error = 0, low = 0): Step {
    const key = error === 0 ? `${value}` : `${value}~${low}`;
    return this.share(key, [], () => Object.assign(this.variable(0), { value, error, low }));
  }

  arithmetic(code: number, ...operands: Step[]): Step {
    return this.share(`#${code}`, operands, () => new Step(this.count++, code, operands, levelOf(operands)));
  }

  call(name: string, callee: Callee, operands: readonly Step[], code = CALL): Step {
    return this.share(name, operands, () => new Step(this.count++, code, operands, levelOf(operands), callee));
  }

  custom(operands: readonly Step[], compute: () => Estimate): Step {
    return new Step(this.count++, CUSTOM, operands, levelOf(operands), undefined, compute);
  }

  /** A custom step that is costly, and so is only computed again when an operand has changed. */
  remembered(operands: readonly Step[], compute: () => Estimate): Step {
    const seen = new Float64Array(2 * operands.length);
    let result: Estimate | undefined;
    return this.custom(operands, () => {
      for (let index = 0; index < operands.length; index++) {
        const { value } = operands[index];
        const detail = operands[index].error + operands[index].low;
        if (!Object.is(seen[2 * index], value) || !Object.is(seen[2 * index + 1], detail)) result = undefined;
        seen[2 * index] = value;
        seen[2 * index + 1] = detail;
      }
      result ??= compute();
      return result;
    });
  }

  share(name: string, operands: readonly Step[], create: () => Step): Step {
    let key = name;
    for (const operand of operands) key += ` ${operand.id}`;
    let step = this.shared.get(key);
    if (!step) {
      step = create();
      this.shared.set(key, step);
    }
    return step;
  }
}

function levelOf(operands: readonly Step[]): number {
  return operands.reduce((level, operand) => Math.max(level, operand.level), 0);
}

// Runs a routine on many points at once, one tight loop a step.
import { type Routine, updateEstimate } from "./routine.ts";
import { ADD, type Callee, DIVIDE, MULTIPLY, NEGATE, quotient, type Step, SUBTRACT } from "./step.ts";

/** Small enough for every column to stay in the processor's cache. */
export const BLOCK_SIZE = 512;

type Kernel = (out: Float64Array, left: Float64Array, right: Float64Array) => void;

// Each is its own function, so that the engine compiles each loop for one operation.
const KERNELS = new Map<number | Callee, Kernel>([
  [
    ADD,
    (out, left, right) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = left[i] + right[i];
    },
  ],
  [
    SUBTRACT,
    (out, left, right) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = left[i] - right[i];
    },
  ],
  [
    MULTIPLY,
    (out, left, right) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = left[i] * right[i];
    },
  ],
  [
    DIVIDE,
    (out, left, right) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = quotient(left[i], right[i]);
    },
  ],
  [
    NEGATE,
    (out, left) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = -left[i];
    },
  ],
  [
    Math.exp,
    (out, left) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = Math.exp(left[i]);
    },
  ],
  [
    Math.min,
    (out, left, right) => {
      for (let i = 0; i < BLOCK_SIZE; i++) out[i] = Math.min(left[i], right[i]);
    },
  ],
]);

export class Block {
  private readonly columns = new Map<Step, Float64Array>();
  private readonly passes: ((count: number) => void)[];

  constructor(private readonly routine: Routine) {
    this.passes = routine.steps.map((step) => this.passOf(step));
  }

  columnOf(step: Step): Float64Array {
    const column = this.columns.get(step) ?? new Float64Array(BLOCK_SIZE);
    this.columns.set(step, column);
    return column;
  }

  /** Takes up the current values of the outer levels. */
  loadInputs(): void {
    for (const input of this.routine.inputs) this.columnOf(input).fill(input.value);
  }

  run(count: number): void {
    this.routine.tape.spend((count * (this.passes.length + 1)) >> 2);
    for (const pass of this.passes) pass(count);
  }

  private passOf(step: Step): (count: number) => void {
    const out = this.columnOf(step);
    const operands = step.operands.map((operand) => this.columnOf(operand));
    const [left, right = left] = operands;
    const kernel = KERNELS.get(step.code) ?? KERNELS.get(step.callee);
    if (kernel) return () => kernel(out, left, right);
    const { callee } = step;
    if (!step.compute) {
      return (count) => {
        for (let i = 0; i < count; i++) out[i] = callee(left[i], right[i]);
      };
    }
    const varying = step.operands.filter((operand) => operand.level === step.level);
    return (count) => {
      for (const operand of varying) operand.error = 0;
      for (let i = 0; i < count; i++) {
        for (let index = 0; index < operands.length; index++) step.operands[index].value = operands[index][i];
        updateEstimate(step);
        out[i] = step.value;
      }
    };
  }
}

import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { type RealFunction, roundingOf } from "../estimate.ts";
import { lostInSum } from "./compensation.ts";
import { Routine } from "./routine.ts";
import type { Step } from "./step.ts";
import type { Tape } from "./tape.ts";

export type Lowering = (expr: Expr, frame: Frame) => Step;

/** The variables that one binder introduces. A step that reads none of them is computed outside it. */
export class Frame {
  readonly level: number;
  readonly variables: readonly Step[];
  private readonly read = new Set<Step>();
  private readonly lowered = new Map<Expr, Step>();

  constructor(
    readonly tape: Tape,
    readonly names: readonly string[],
    private readonly lowering: Lowering,
    private readonly outer?: Frame,
  ) {
    this.level = (outer?.level ?? 0) + 1;
    this.variables = names.map(() => tape.variable(this.level));
  }

  /** The steps of outer levels that this frame's routines read. */
  get inputs(): Step[] {
    return [...this.read];
  }

  enter(name: string): Frame {
    return new Frame(this.tape, [name], this.lowering, this);
  }

  lookUp(name: string): Step {
    const step = this.variables[this.names.indexOf(name)] ?? this.outer?.lookUp(name);
    if (!step) throw new GaveUp(`${name} has no value`);
    return step;
  }

  lower(expr: Expr): Step {
    const step = this.lowered.get(expr) ?? this.lowering(expr, this);
    this.lowered.set(expr, step);
    return step;
  }

  /** An expression free of this frame's variables, which is up to date whenever the binder runs. */
  input(expr: Expr): Step {
    const step = (this.outer ?? this).lower(expr);
    this.read.add(step);
    return step;
  }

  routineFor(result: Step): Routine {
    const routine = new Routine(this.tape, [result], this.level);
    for (const input of routine.inputs) this.read.add(input);
    return routine;
  }

  /** An expression as a function of the frame's one variable, which is taken to be `origin + x`. */
  valuesOf(expr: Expr): (x: number, origin?: number) => number {
    const result = this.lower(expr);
    const routine = this.routineFor(result);
    return (x, origin = 0) => {
      this.moveTo(x, origin);
      routine.run();
      return result.value;
    };
  }

  estimatesOf(result: Step): RealFunction {
    const routine = this.routineFor(result);
    return (x, origin = 0) => {
      this.moveTo(x, origin);
      routine.runWithErrors();
      return result;
    };
  }

  /** In plain doubles, an argument that is not whole counts as rounded. */
  private moveTo(x: number, origin: number): void {
    const variable = this.variables[0];
    const value = origin + x;
    variable.value = value;
    if (this.tape.isCompensated) variable.low = lostInSum(origin, x, value) || 0;
    variable.error = this.tape.isCompensated || Number.isSafeInteger(value) ? 0 : roundingOf(value);
  }
}

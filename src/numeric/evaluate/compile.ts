// Evaluation in doubles. Nothing here depends on Node: the report's page runs it too.
import type { ExternalFunctions } from "../../expr/problem.ts";
import type { Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import { type Accuracy, type Estimate, type Method, NO_VALUE } from "./estimate.ts";
import { lower } from "./lower.ts";
import { BLOCK_SIZE, Block } from "./machine/block.ts";
import { Frame } from "./machine/frame.ts";
import { Routine } from "./machine/routine.ts";
import type { Step } from "./machine/step.ts";
import { Tape } from "./machine/tape.ts";
import { lowerRoots } from "./zeros/roots.ts";

export type { Accuracy, Estimate, Method };

/** Values are NaN where undefined, divergent, not located or too costly. A condition's value is 1 or 0. */
export interface Compiled {
  /** It rests on quadrature or a search, so that the two methods can differ. */
  readonly isApproximate: boolean;
  /** The operations spent so far. */
  readonly work: number;
  at(point: ArrayLike<number>): number;
  /** The error covers rounding and quadrature, taking the point as exact. */
  estimate(point: ArrayLike<number>, method?: Method): Estimate;
  /** Takes a column, or one fixed number, for each variable. */
  block(columns: readonly (Float64Array | number)[], count: number): Float64Array;
}

class Program {
  private readonly frame: Frame;
  private readonly result: Step;
  private readonly routine: Routine;
  private pendingConstants?: Routine;
  private blockRunner?: Block;

  constructor(
    readonly tape: Tape,
    variables: readonly string[],
    build: (frame: Frame) => Step,
  ) {
    this.frame = new Frame(tape, variables, lower);
    this.result = build(this.frame);
    this.routine = this.frame.routineFor(this.result);
    this.pendingConstants = new Routine(tape, this.routine.inputs, 0);
  }

  run(point: ArrayLike<number>, withErrors: boolean): Estimate {
    const result = attempt(() => {
      this.start(point);
      if (withErrors) this.routine.runWithErrors();
      else this.routine.run();
      return this.result;
    });
    return result ?? NO_VALUE;
  }

  runBlocks(columns: readonly (Float64Array | number)[], count: number): Float64Array {
    const values = new Float64Array(count).fill(Number.NaN);
    this.blockRunner ??= new Block(this.routine);
    const block = this.blockRunner;
    attempt(() => {
      this.start([]);
      block.loadInputs();
      for (let start = 0; start < count; start += BLOCK_SIZE) {
        const size = Math.min(BLOCK_SIZE, count - start);
        columns.forEach((source, index) => {
          const column = block.columnOf(this.frame.variables[index]);
          if (typeof source === "number") column.fill(source);
          else column.set(source.subarray(start, start + size));
        });
        block.run(size);
        values.set(block.columnOf(this.result).subarray(0, size), start);
      }
    });
    return values;
  }

  private start(point: ArrayLike<number>): void {
    this.tape.renewAllowance();
    this.pendingConstants?.runWithErrors();
    this.pendingConstants = undefined;
    const { variables } = this.frame;
    for (let index = 0; index < variables.length; index++) {
      variables[index].value = point[index] ?? Number.NaN;
      variables[index].error = 0;
    }
  }
}

function estimateBy(program: Program | undefined, point: ArrayLike<number>): Estimate {
  const { value, error } = program?.run(point, true) ?? NO_VALUE;
  return { value, error: Number.isNaN(value + error) ? Number.POSITIVE_INFINITY : error };
}

function hasLostDigits({ value, error }: Estimate): boolean {
  return !(error <= 1e-12 * value);
}

/** Gives up on a symbol that is not listed, and on limits, derivatives, infinite series and unknown functions. */
export function compile(
  expr: Expr,
  variables: readonly string[],
  functions?: ExternalFunctions,
  accuracy: Accuracy = "full",
  workLimit?: number,
): Compiled {
  const programs = new Map<string, Program | undefined>();
  const create = (method: Method, isCompensated: boolean): Program =>
    new Program(new Tape(method, accuracy, functions, isCompensated, workLimit), variables, (frame) =>
      frame.lower(expr),
    );
  const programFor = (method: Method, isCompensated: boolean): Program | undefined => {
    const key = `${method} ${isCompensated}`;
    if (!programs.has(key))
      programs.set(
        key,
        attempt(() => create(method, isCompensated)),
      );
    return programs.get(key);
  };
  const first = create("first", false);
  return {
    isApproximate: first.tape.isApproximate,
    get work(): number {
      return [first, ...programs.values()].reduce((sum, program) => sum + (program?.tape.work ?? 0), 0);
    },
    at: (point) => first.run(point, false).value,
    estimate(point: ArrayLike<number>, method: Method = "first"): Estimate {
      const program = method === "second" && first.tape.isApproximate ? programFor(method, false) : first;
      const plain = estimateBy(program, point);
      if (!program || program.tape.isExhausted || !program.tape.measures.some(hasLostDigits)) return plain;
      const compensated = estimateBy(programFor(method, true), point);
      return compensated.error < plain.error ? compensated : plain;
    },
    block: (columns, count) => first.runBlocks(columns, count),
  };
}

/** The real zeros in `unknown` that can be found, ascending, as a function of the other variables. */
export function compileZeros(
  expr: Expr,
  unknown: string,
  variables: readonly string[],
  functions?: ExternalFunctions,
): (point: ArrayLike<number>) => number[] {
  let zeros: number[] = [];
  const program = new Program(new Tape("first", "full", functions), variables, (frame) => {
    const inner = frame.enter(unknown);
    const roots = lowerRoots(expr, inner);
    return frame.tape.custom(inner.inputs, () => {
      zeros = roots();
      return { value: zeros.length, error: 0 };
    });
  });
  return (point) => (program.run(point, true).value > 0 ? zeros : []);
}

// The bridge to the fast evaluator in doubles.

import { approximately, type Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { log2Size, log2Width } from "../../enclosure/measures.ts";
import { symbol } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { isInfiniteSeries } from "../../expr/kinds.ts";
import type { ExternalFunctions } from "../../expr/problem.ts";
import { mapChildren, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import { recentResults } from "../../support/recent.ts";
import { type Accuracy, type Compiled, compile, compileZeros, type Estimate } from "../evaluate/compile.ts";
import { withoutDerivatives } from "./derivative.ts";
import { type Host, SAFETY_BITS } from "./host.ts";
import { isEstimated } from "./kinds.ts";

/** How many of the fast evaluator's operations make one unit of work. */
const OPERATIONS_PER_UNIT = 20;
const WORK_PER_ESTIMATE = 300;
/** The accuracy that is asked of a limit or series inside a compiled expression. */
const CALLBACK_BITS = 30;
/** An input sharper than this is as good as exact, beside the safety margin. */
const EXACT_INPUT_BITS = 46;

type Callback = (...args: number[]) => number;

const recentEstimates = recentResults<Estimate>();

function estimateAt(program: Compiled, point: readonly number[], accuracy: Accuracy): Estimate {
  const first = program.estimate(point);
  if (!program.isApproximate || accuracy === "rough" || Number.isNaN(first.value)) return first;
  const second = program.estimate(point, "second");
  const error = Math.max(first.error, second.error) + Math.abs(first.value - second.value);
  return { value: first.error <= second.error ? first.value : second.value, error };
}

interface Program {
  readonly compiled: Compiled;
  readonly hasCallbacks: boolean;
}

/** Only quadrature and the search of an interval have a rough form. */
function isApproximated(node: Expr): boolean {
  return node.kind !== "apply" && isEstimated(node);
}

/** Compiles expressions for one problem, handing the nodes that the fast evaluator lacks back to a host. */
export class Doubles {
  private readonly programs = new Map<string, Program>();
  private readonly estimates = new Map<string, Estimate>();

  constructor(
    private readonly functions: ExternalFunctions | undefined,
    private readonly newHost: () => Host,
  ) {}

  compile(expr: Expr, variables: readonly string[]): Compiled {
    const { plain, functions } = this.prepared(expr);
    return compile(plain, variables, functions);
  }

  compileZeros(expr: Expr, unknown: string, variables: readonly string[]): (point: ArrayLike<number>) => number[] {
    const { plain, functions } = this.prepared(expr);
    return compileZeros(plain, unknown, variables, functions);
  }

  /** A range far wider than the error of either method, and than their disagreement. */
  valueOf(host: Host, node: Expr, bindings: Bindings): Value {
    const { arithmetic } = host;
    const inputs = [...freeSymbols(node)].map((name) => host.value(symbol(name), bindings));
    const point = inputs.map(approximately);
    const { value, error } = this.estimate(host, node, point);
    let spread = 0;
    inputs.forEach((input, place) => {
      const width = log2Width(arithmetic, input);
      if (width <= log2Size(input) - EXACT_INPUT_BITS) return;
      const moved = [-1, 1].map((side) =>
        this.estimate(host, node, point.with(place, point[place] + side * 2 ** width)),
      );
      spread += Math.max(...moved.map((other) => Math.abs(other.value - value)));
    });
    const radius = 2 ** SAFETY_BITS * (error + 4 * Number.EPSILON * Math.abs(value)) + spread;
    if (!Number.isFinite(value + radius)) throw new GaveUp(`no numeric value was found for this ${node.kind}`);
    return arithmetic.adopt({ lower: value - radius, upper: value + radius });
  }

  private estimate(host: Host, node: Expr, point: readonly number[]): Estimate {
    const accuracy = someNode(node, isApproximated) ? host.accuracy : "full";
    const key = `${accuracy} ${point} ${keyOf(node)}`;
    const known = this.estimates.get(key);
    if (known) return known;
    // These start afresh, so that they are the same whichever problem asks first.
    const isWorthSharing = point.length === 0 || (accuracy === "rough" && node.kind === "integral");
    const isShared = isWorthSharing && !someNode(node, (part) => part.kind === "apply");
    let found = isShared ? recentEstimates.get(key) : undefined;
    if (!found) {
      const { compiled, hasCallbacks } = isShared ? this.newProgram(node, accuracy) : this.programFor(node, accuracy);
      const workBefore = compiled.work;
      const { value, error } = estimateAt(compiled, point, accuracy);
      const cost = WORK_PER_ESTIMATE + (compiled.work - workBefore) / OPERATIONS_PER_UNIT;
      found = {
        outcome: { value, error: hasCallbacks ? error + Math.abs(value) * 2 ** -(CALLBACK_BITS + 4) : error },
        cost: point.length > 0 || hasCallbacks ? cost : 0,
      };
      if (isShared && !hasCallbacks) recentEstimates.set(key, found);
    }
    this.estimates.set(key, found.outcome);
    if (found.cost > 0) host.budget.spend(found.cost);
    return found.outcome;
  }

  private programFor(node: Expr, accuracy: Accuracy): Program {
    const key = `${accuracy} ${keyOf(node)}`;
    const program = this.programs.get(key) ?? this.newProgram(node, accuracy);
    this.programs.set(key, program);
    return program;
  }

  private newProgram(node: Expr, accuracy: Accuracy): Program {
    const { plain, functions } = this.prepared(node);
    const compiled = compile(plain, [...freeSymbols(node)], functions, accuracy);
    return { compiled, hasCallbacks: functions !== this.functions };
  }

  private prepared(expr: Expr): { plain: Expr; functions?: ExternalFunctions } {
    const callbacks = new Map<string, Callback>();
    const visit = (node: Expr): Expr => {
      if (node.kind !== "limit" && node.kind !== "derivative" && !isInfiniteSeries(node))
        return mapChildren(node, visit);
      const variables = [...freeSymbols(node)];
      const name = `#${callbacks.size}`;
      callbacks.set(name, (...args) => this.callBack(node, variables, args));
      return { kind: "apply", name, args: variables.map(symbol) };
    };
    const plain = visit(withoutDerivatives(expr));
    return {
      plain,
      functions: callbacks.size > 0 ? new Map([...(this.functions ?? []), ...callbacks]) : this.functions,
    };
  }

  private callBack(node: Expr, variables: readonly string[], args: readonly number[]): number {
    const host = this.newHost();
    const bind = (): Bindings => new Map(variables.map((name, place) => [name, host.arithmetic.adopt(args[place])]));
    const value = attempt(() => host.value(node, bind()));
    const isSharp = value && log2Width(host.arithmetic, value) <= log2Size(value) - CALLBACK_BITS;
    return isSharp ? approximately(value) : Number.NaN;
  }
}

import { infiniteSign } from "../../../expr/build.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { RealFunction } from "../estimate.ts";
import { BLOCK_SIZE, Block } from "../machine/block.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";

/** Up to this many terms are evaluated one by one, each with its own error. */
const FEW = 1024;
/** A shorter run costs less to evaluate than to rule out. */
const SHORTEST_RUN = 2 * BLOCK_SIZE;
const MOST_INDICES = 2e7;

/** Takes `count` terms from index `first` on, and the error of one of them. */
type Visit = (terms: Float64Array, count: number, first: number, error: number) => void;

type Matters = (first: number, last: number) => boolean;

/** The terms of an expression over a finite range of whole numbers. */
export class Indices {
  readonly termAt: RealFunction;
  private readonly from: Step;
  private readonly to: Step;
  private readonly term: Step;
  private block?: Block;

  constructor(
    body: Expr,
    range: Range | undefined,
    private readonly frame: Frame,
  ) {
    if (!range || infiniteSign(range.from) || infiniteSign(range.to)) throw new GaveUp("the range is not finite");
    this.from = frame.input(range.from);
    this.to = frame.input(range.to);
    this.term = frame.lower(body);
    this.termAt = frame.estimatesOf(this.term);
  }

  /** False where the range has no meaning, or is too long. A long run that does not `matter` is left out. */
  visitAll(visit: Visit, matters?: Matters): boolean {
    const [first, last] = [this.from.value, this.to.value];
    if (!Number.isSafeInteger(first) || !Number.isSafeInteger(last) || last - first > MOST_INDICES) return false;
    if (last - first < FEW) this.visitSingly(first, last, visit);
    else if (matters) this.visitHalves(first, last, visit, matters);
    else this.visitBlocks(first, last, visit);
    return true;
  }

  private visitHalves(first: number, last: number, visit: Visit, matters: Matters): void {
    if (!matters(first, last)) return;
    if (last - first < SHORTEST_RUN) this.visitBlocks(first, last, visit);
    else {
      const middle = Math.floor(first / 2 + last / 2);
      this.visitHalves(first, middle, visit, matters);
      this.visitHalves(middle + 1, last, visit, matters);
    }
  }

  /** The least of a few terms that are spread over the range. */
  roughLeast(): number {
    const [first, last] = [this.from.value, this.to.value];
    const places = Array.from({ length: 65 }, (_, index) => Math.round(first + ((last - first) * index) / 64));
    return Math.min(...places.map((place) => this.termAt(place).value));
  }

  private visitSingly(first: number, last: number, visit: Visit): void {
    const single = new Float64Array(1);
    for (let index = first; index <= last; index++) {
      const { value, error } = this.termAt(index);
      single[0] = value;
      visit(single, 1, index, error);
    }
  }

  private visitBlocks(first: number, last: number, visit: Visit): void {
    this.block ??= new Block(this.frame.routineFor(this.term));
    const indices = this.block.columnOf(this.frame.variables[0]);
    const terms = this.block.columnOf(this.term);
    this.block.loadInputs();
    for (let start = first; start <= last; start += BLOCK_SIZE) {
      const count = Math.min(BLOCK_SIZE, last - start + 1);
      fillFrom(indices, start);
      this.block.run(count);
      visit(terms, count, start, 2 * this.termAt(start).error);
    }
  }
}

function fillFrom(column: Float64Array, start: number): void {
  for (let offset = 0; offset < BLOCK_SIZE; offset++) column[offset] = start + offset;
}

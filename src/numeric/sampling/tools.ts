import type { Rational } from "../../expr/rational.ts";
import type { Doubles } from "../operators/doubles.ts";
import type { Estimator } from "../operators/estimator.ts";
import type { Random } from "./random.ts";
import type { ZeroFinder } from "./zeros.ts";

/** The value that a variable should have if it can. */
export type Wish = (name: string) => Rational;

export interface Tools {
  readonly doubles: Doubles;
  readonly zeroFinder: ZeroFinder;
  readonly random: Random;
  readonly integers: ReadonlySet<string>;
  /** Values near 0 are likeliest to be in the domain, as with a power series. */
  readonly favoursSmall: boolean;
  /** In doubles, with a fresh allowance of work. */
  newEstimator(): Estimator;
}

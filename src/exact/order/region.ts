import { keyOf } from "../../expr/key.ts";
import type { Condition } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import { kept } from "../../support/collections.ts";
import { attempt } from "../../support/errors.ts";
import { createAlgebra } from "../algebra/algebra.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import { type Inequality, inequalitiesOf, keyOfInequality, signAmong, signed } from "./inequality.ts";
import { gapOf, inversionsOf } from "./inversions.ts";
import { Samples } from "./samples.ts";
import { isRationalInSymbols, varies } from "./terms.ts";

/** What came of the search for one inequality: its proof, or the depth to which none was found. */
export type Outcome = { readonly steps: Step[] } | { readonly failedAt: number };

/** The points that meet some facts, with what has been worked out about them. It lasts for one proof. */
export class Region {
  readonly outcomes: Map<string, Outcome> = new Map();
  /** The goals at which each method has failed for good. */
  readonly failures: Map<unknown, Set<string>> = new Map();
  private readonly neighbours = new Map<string, Region>();
  readonly samples: Samples;
  private knownConstraints?: Inequality[];

  constructor(
    readonly algebra: Algebra,
    private readonly integers: readonly string[] = [],
  ) {
    this.samples = new Samples(algebra);
  }

  static of(facts: readonly Condition[], integers: readonly string[], budget: Budget): Region {
    return new Region(createAlgebra(facts, integers, budget), integers);
  }

  assuming(facts: readonly Condition[], integers: readonly string[] = []): Region {
    if (facts.length + integers.length === 0) return this;
    const make = (): Region => new Region(this.algebra.assuming(facts, integers), [...this.integers, ...integers]);
    return this.neighbour([...facts.map(keyOf), ...integers].join(), make);
  }

  forgetting(name: string): Region {
    const make = (): Region =>
      new Region(
        this.algebra.forgetting(name),
        this.integers.filter((other) => other !== name),
      );
    return this.neighbour(`forgetting ${name}`, make);
  }

  without(dropped: readonly Condition[]): Region {
    if (dropped.length === 0) return this;
    const { facts, budget } = this.algebra;
    const keys = dropped.map(keyOf);
    const make = (): Region =>
      Region.of(
        facts.filter((fact) => !keys.includes(keyOf(fact))),
        this.integers,
        budget,
      );
    return this.neighbour(`without ${keys}`, make);
  }

  limitedTo(work: number): Region {
    return Region.of(this.algebra.facts, this.integers, this.algebra.budget.share(work));
  }

  /** The facts as inequalities. A fact on a product speaks of each factor whose fellows have known signs. */
  get constraints(): readonly Inequality[] {
    if (!this.knownConstraints) {
      const stated = this.algebra.facts.flatMap(inequalitiesOf);
      const found = stated.flatMap(
        (fact) =>
          attempt(() => onFactors(fact, this.algebra).flatMap((part) => [part, ...inverted(part, this.algebra)])) ?? [],
      );
      const byKey = new Map(found.map((fact) => [keyOfInequality(fact), fact]));
      this.knownConstraints = [...byKey.values()];
    }
    return this.knownConstraints;
  }

  private neighbour(key: string, make: () => Region): Region {
    return kept(this.neighbours, key, make);
  }
}

function onFactors(fact: Inequality, algebra: Algebra): Inequality[] {
  const { coefficient, factors } = algebra.factor(fact.expr);
  if (coefficient.sign === 0 || factors.length === 0) return [fact];
  const directions = factors.map(({ base, exponent }) => {
    if (factors.length === 1) return undefined;
    const sign = exponent % 2 === 0 ? undefined : signAmong(algebra.signsOf(base));
    const isNonZero = fact.strict || exponent < 0 || !algebra.signsOf(base).zero;
    return isNonZero && (exponent % 2 === 0 ? 1 : sign?.direction);
  });
  const found = factors.flatMap(({ base, exponent }, index) => {
    const others = directions.toSpliced(index, 1);
    if (exponent % 2 === 0 || !others.every(Boolean)) return [];
    const direction = others.reduce<number>((product, other) => product * Number(other), coefficient.sign);
    return [{ expr: signed(direction, base), strict: fact.strict || exponent < 0 }];
  });
  return found.length > 0 ? found : [fact];
}

/** A bound on a logarithm or an exponential, as a bound on its argument. */
function inverted({ expr, strict }: Inequality, algebra: Algebra): Inequality[] {
  if (isRationalInSymbols(expr)) return [];
  const [inversion] = (["takeLogs", "exponentiate"] as const).flatMap((kind) =>
    inversionsOf(kind, expr, varies, algebra),
  );
  if (!inversion || varies(inversion.weight) || varies(inversion.rest)) return [];
  const [weight, rest] = [inversion.weight, inversion.rest].map((part) => signAmong(algebra.signsOf(part)));
  const isInRange = inversion.range === "real" || (rest?.strict && rest.direction !== weight?.direction);
  return weight?.strict && isInRange
    ? onFactors({ expr: signed(weight.direction, gapOf(inversion)), strict }, algebra)
    : [];
}

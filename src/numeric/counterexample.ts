import type { Counterexample, Sample } from "./evidence.ts";
import { HASTY_BITS } from "./operators/accuracy.ts";
import { exactValuesOf } from "./sampling/point.ts";
import { generic, isSmall, preferring, SMALL } from "./sampling/wishes.ts";
import type { Failure, Tally } from "./tally.ts";
import { tryPoint } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

const MAX_SHRUNK_VARIABLES = 32;

/** The failure with one variable at a small value, if it is still one, and no other variable had to grow. */
function withSmall(bench: Workbench, failure: Failure, name: string): Failure | undefined {
  const values = exactValuesOf(failure.point);
  for (const small of bench.isCostly ? SMALL.slice(1, 3) : SMALL) {
    if (values.get(name)?.equals(small)) return undefined;
    for (const point of bench.sampler.points(
      preferring(bench, new Map(values).set(name, small), generic(bench, 0)),
      0,
    )) {
      const moved = exactValuesOf(point);
      const staysSmall = [...values].every(([other, value]) => !isSmall(value) || isSmall(moved.get(other)));
      const outcome = moved.get(name) === small && staysSmall ? tryPoint(bench, point, failure.patience) : undefined;
      if (outcome?.kind === "fails") return { ...failure, point, outcome };
    }
  }
  return undefined;
}

function shrunk(bench: Workbench, failure: Failure): Failure {
  const names = (bench.sampler.planOf(0)?.free ?? []).slice(0, MAX_SHRUNK_VARIABLES);
  return names.reduce((best, name) => withSmall(bench, best, name) ?? best, failure);
}

/** Most counterexamples are never shown, so one is made small and written out only when it is first read. */
export function counterexampleOf(tally: Tally, failure: Failure): Counterexample {
  let sample: Sample | undefined;
  const shown = (): Sample => {
    sample ??= tally.labelled(shrunk(tally.bench, failure).outcome.sample());
    return sample;
  };
  // Reading it must not start MPFR, since the reader may no longer be able to wait.
  if (failure.patience.doubtBits > HASTY_BITS) shown();
  return {
    get point(): Sample["point"] {
      return shown().point;
    },
    get part(): string | undefined {
      return shown().part;
    },
    get left(): string {
      return shown().left;
    },
    get right(): string {
      return shown().right;
    },
    get difference(): string {
      return shown().difference;
    },
    certified: failure.outcome.certified,
    hardPoint: tally.bench.effort === "glance" ? undefined : exactValuesOf(failure.point),
  };
}

// Reasons to stay quiet about a link that fails.
import { literalValue } from "../../expr/build.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isDifferential } from "../context/facts.ts";
import { Probe } from "../probe/probe.ts";
import { hasDecimal, isNumeral, unknownsOf } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";

interface Doubt {
  readonly reason: string;
  readonly applies: (step: Step, failure: Failure) => boolean;
}

/** The relative error that the roughest decimal in an expression may carry. */
function roughness(exprs: readonly Expr[]): number {
  const errors = exprs
    .flatMap((expr) => nodesOf(expr))
    .map((node) =>
      node.kind === "number" && node.decimals && node.value.sign ? 10 ** -node.decimals / node.value.toNumber() : 0,
    );
  return errors.reduce((worst, error) => Math.max(worst, error), 0);
}

function sidesOf({ problem }: Failure): [number, number] | undefined {
  const probe = Probe.of(problem);
  const [point] = probe?.points() ?? [];
  return point && probe?.sidesAt(point);
}

/** Authors cut decimals short, and compute with more digits than they print. */
function mayBeRounding({ reading }: Step, failure: Failure): boolean {
  const parts = [reading, ...failure.setting.facts.map((fact) => fact.value)];
  const isApproximate = reading.operator === "approx";
  if (!isApproximate && !parts.some(hasDecimal)) return false;
  const sides = sidesOf(failure);
  if (!sides) return true;
  const gap = Math.abs(sides[0] - sides[1]);
  const { goal } = failure.problem;
  const lastPlace = goal.kind === "relation" ? 2 * (goal.tolerance?.toNumber() ?? 0) : 0;
  const operands = [reading.left, reading.right].filter((side) => !isNumeral(side));
  const allowance = Math.min(0.02, 4 * roughness([...operands, ...parts.slice(1)])) + (isApproximate ? 0.05 : 0);
  return gap <= 1.0001 * lastPlace + allowance * Math.max(...sides.map(Math.abs));
}

/** `\frac14 = 25` may lack a percent sign, and `2 = 120` the units. */
function mayChangeUnits({ reading }: Step, failure: Failure): boolean {
  const hasWord = someNode(
    reading,
    (node) => node.kind === "symbol" && /^\\(text|mathrm)\{/.test(node.name) && !isDifferential(node.name),
  );
  const sides = unknownsOf(failure.goal).size === 0 ? sidesOf(failure) : undefined;
  const decades = sides ? Math.log10(Math.abs(sides[0] / sides[1])) : 0;
  const isRescaled = Math.abs(decades) > 1.5 && Math.abs(decades - Math.round(decades)) < 0.01;
  return isRescaled || (hasWord && [reading.left, reading.right].some((side) => nodesOf(side).length <= 3));
}

function isAbsurdity({ reading }: Step): boolean {
  const isWhole = (side: Expr): boolean =>
    literalValue(side)?.isInteger === true && !someNode(side, (node) => node.kind === "divide");
  return isWhole(reading.left) && isWhole(reading.right);
}

const DOUBTS: readonly Doubt[] = [
  { reason: "it is marked as a demand or a question", applies: ({ link }) => link.sign.marked === "demand" },
  {
    reason: "it qualifies another statement",
    applies: ({ link, index }) => link.chain.joint === "proviso" && index === 0,
  },
  { reason: "it reads as a contradiction reached on purpose", applies: isAbsurdity },
  {
    reason: "it involves an infinity",
    applies: ({ reading }) => [reading.left, reading.right].some(computesWithInfinity),
  },
  {
    reason: "the text around it says that something is false",
    applies: ({ surroundings }) => surroundings.speaksOfFalsehood,
  },
  { reason: "its sides differ by no more than rounding may explain", applies: mayBeRounding },
  { reason: "its sides may be in different units", applies: mayChangeUnits },
];

function computesWithInfinity(expr: Expr): boolean {
  if (expr.kind === "constant") return expr.name === "infinity";
  if (expr.kind === "add") return expr.terms.some(computesWithInfinity);
  return expr.kind === "negate" ? computesWithInfinity(expr.operand) : false;
}

export function doubtAbout(step: Step, failure: Failure): string | undefined {
  return DOUBTS.find((doubt) => doubt.applies(step, failure))?.reason;
}

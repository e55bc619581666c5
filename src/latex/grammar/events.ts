// Indicators, and the probabilities of events whose variables have a declared law.
import { call, divide, multiply, ONE, ZERO } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import { itemsOf, someToken, type Token } from "../token.ts";
import { conditioningBar, isRelationSign } from "./lists.ts";
import type { Reader } from "./reader.ts";

const INDICATOR = /^\\math(?:bb\{[1I]\}|bf\{1\})$/;
const PROBABILITY = /^(?:P|\\math(?:bb|bf|rm)\{(?:P|Pr|Prob)\})$/;

function readIndicator(reader: Reader, tokens: readonly Token[]): Expr | undefined {
  const condition = reader.tentatively(() => reader.whole(tokens, reader.grammar.condition));
  return condition && { kind: "cases", branches: [{ value: ONE, condition }, { value: ZERO }] };
}

function hasLaw({ notation }: Reader, tokens: readonly Token[]): boolean {
  return someToken(tokens, ({ kind, text }) => {
    const type = kind === "letter" ? notation.typeOf?.(text) : undefined;
    return type?.kind === "random" && type.distribution !== undefined;
  });
}

/** The mean of `operand`, given an event. */
function readConditionalMean(reader: Reader, operand: Expr | undefined, event: readonly Token[]): Expr | undefined {
  const given = operand && hasLaw(reader, event) ? readIndicator(reader, event) : undefined;
  return operand && given && divide(call("expectation", multiply(operand, given)), call("expectation", given));
}

/** `\mathbb{1}[x > 0]`, `P(X \le 1)` or `P(X > 2 \mid X > 1)`. Undefined for a quantity known only by its name. */
export function readEventFunction(reader: Reader, name: string, bracket: Token): Expr | undefined {
  const items = itemsOf(bracket);
  if (INDICATOR.test(name)) return readIndicator(reader, items);
  if (!PROBABILITY.test(name) || !items.some(isRelationSign)) return undefined;
  const bar = conditioningBar(items);
  const tokens = bar < 0 ? items : items.slice(0, bar);
  const event = hasLaw(reader, tokens) ? readIndicator(reader, tokens) : undefined;
  return bar < 0 ? event && call("expectation", event) : readConditionalMean(reader, event, items.slice(bar + 1));
}

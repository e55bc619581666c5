// The directives that introduce names: `let` and `function`.

import { relation } from "../expr/build.ts";
import { isMoment } from "../expr/kinds.ts";
import type { Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { ifPossible } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { recurrenceKey, sequenceKey } from "./definitions.ts";
import { type Reader, type Signature, splitAtMark } from "./reader.ts";
import type { Scope } from "./scope.ts";

/** `f(0)` and `P(X = 1)` are values, since their brackets hold no list of parameters. */
const ONE_VALUE = /\((?:\s*-?[\d.]+\s*|[^|]*[=<>][^|]*)\)$/;
const PROBABILITY = /^(?:P|\\mathbb\{P\}|\\mathrm\{Pr?\})$/;

/** `\sigma^2` and `\mathrm{Var}(X)` are given values as names are, but mean more than a name does. */
function isQuantity(left: Expr): boolean {
  return isMoment(left) || (left.kind === "power" && left.base.kind === "symbol" && left.exponent.kind === "number");
}

function withValue(reader: Reader, name: string, plain: Expr | undefined, right: Excerpt): Scope {
  // From here on \Delta x, SSE or P(A) is one name, not a product.
  const isOneName = plain?.kind === "symbol" || plain?.kind === "constant" || reader.scope.definitionOf(name);
  const scope = isOneName ? reader.scope : reader.scope.withSymbols([name]);
  return scope.defining(name, { body: reader.within(scope.defining(name, {})).expression(right) });
}

function withDefinition(reader: Reader, left: Excerpt, right: Excerpt): Scope {
  const { scope } = reader;
  const plain = ifPossible(() => reader.expression(left));
  if (plain && isQuantity(plain)) return scope.assuming([relation(plain, "=", reader.expression(right))]);
  if (plain?.kind === "indexed") {
    const definition = { body: reader.expression(right) };
    return scope
      .defining(sequenceKey(plain.name, plain.indices), definition)
      .defining(recurrenceKey(plain.name), definition);
  }
  const { name, parameters, squared }: Signature = ONE_VALUE.test(left.text)
    ? { name: reader.oneName(left) }
    : reader.signature(left);
  if (!parameters) return withValue(reader, name, plain, right);
  // Its own name is known in its body, so that a definition that refers to itself is seen to.
  const body = reader.within(scope.defining(name, { parameters })).expression(right);
  const isOfEvent =
    PROBABILITY.test(name) && parameters.every((event) => /^[A-Z]/.test(event) && !dependsOn(body, event));
  return isOfEvent
    ? withValue(reader, reader.oneName(left), plain, right)
    : scope.defining(name, { parameters, squared, body });
}

export function withDefinitions(reader: Reader, text: Excerpt): Scope {
  return reader
    .assignments(text)
    .reduce((scope, [left, right]) => withDefinition(reader.within(scope), left, right), reader.scope);
}

export function withUnknownFunctions(reader: Reader, text: Excerpt): Scope {
  return splitAtMark(text, ",").reduce((scope, part) => {
    const { name, parameters } = reader.signature(part);
    return scope.withFunctions([name]).defining(name, parameters && { parameters });
  }, reader.scope);
}

import type { Expr } from "../../expr/tree.ts";
import { contentOf, isGroup, isMark, itemsOf } from "../token.ts";
import { DECORATIONS, ELLIPSIS } from "../vocabulary.ts";
import { readNamed } from "./application.ts";
import { readExtremum, readLimit, readSeries, seesExtremum } from "./binders.ts";
import { readBars, readGroup } from "./brackets.ts";
import {
  isDifferentialSign,
  isLeibnizFraction,
  readLeibniz,
  readSlashedDerivative,
  readSubscriptedDerivative,
} from "./derivatives.ts";
import { readEnvironment } from "./environments.ts";
import { functionAhead, readFunction } from "./functions.ts";
import { readIntegral } from "./integrals.ts";
import { opaque } from "./names.ts";
import { readNumber } from "./numbers.ts";
import type { Reader } from "./reader.ts";
import { emptySet, isNumberSet, readMeasure, readNumberSet } from "./sets.ts";

type Rule = (reader: Reader) => Expr;

function readFraction(reader: Reader): Expr {
  const start = reader.position++;
  const above = contentOf(reader.next());
  const below = contentOf(reader.next());
  if (isLeibnizFraction(reader, above, below)) return readLeibniz(reader, above, below, start);
  return {
    kind: "divide",
    numerator: reader.expressionOf(above),
    denominator: reader.expressionOf(below),
    span: reader.spanFrom(start),
  };
}

function readBinomial(reader: Reader): Expr {
  const start = reader.position++;
  return { kind: "call", name: "binomial", args: [reader.argument(), reader.argument()], span: reader.spanFrom(start) };
}

function readRadical(reader: Reader): Expr {
  const start = reader.position++;
  const degree = isGroup(reader.peek(), "[") ? reader.expressionOf(itemsOf(reader.next())) : undefined;
  const radicand = reader.argument();
  const span = reader.spanFrom(start);
  return degree
    ? { kind: "call", name: "root", args: [radicand, degree], span }
    : { kind: "call", name: "sqrt", args: [radicand], span };
}

/** Plain TeX's `\root 3 \of {x}`. */
function readPlainRoot(reader: Reader): Expr {
  const start = reader.position++;
  const degree = reader.grammar.expression(reader);
  if (!reader.accept("\\of")) reader.fail();
  return { kind: "call", name: "root", args: [reader.argument(), degree], span: reader.spanFrom(start) };
}

/** An accent over more than one letter. */
function readDecorated(reader: Reader): Expr {
  const start = reader.position;
  const command = reader.next();
  if (isMark(command, "\\bar") && reader.notation.imaginaryUnit) {
    return { kind: "call", name: "conjugate", args: [reader.argument()], span: reader.spanFrom(start) };
  }
  const argument = reader.next();
  const isEmphasis =
    /^\\(mathbf|underline)$/.test(command.text) && contentOf(argument).some((token) => token.kind !== "letter");
  if (isEmphasis) return reader.expressionOf(contentOf(argument));
  return opaque(reader, [command, argument], reader.spanFrom(start));
}

/** `0_n` and `1_n` are arrays of zeros or ones, known here only by their names. */
function readFilledArray(reader: Reader): Expr {
  const start = reader.position;
  for (let taken = 0; taken < 3; taken++) reader.next();
  return opaque(reader, reader.tokens.slice(start, reader.position), reader.spanFrom(start));
}

const MARK_RULES: ReadonlyMap<string, Rule> = new Map<string, Rule>([
  ["\\frac", readFraction],
  ["\\binom", readBinomial],
  ["\\sqrt", readRadical],
  ["\\root", readPlainRoot],
  ["\\sum", readSeries],
  ["\\prod", readSeries],
  ["\\int", readIntegral],
  ["\\partial", (reader) => readSlashedDerivative(reader) ?? readSubscriptedDerivative(reader)],
  ["\\nabla", readSubscriptedDerivative],
  ["\\infty", (reader) => ({ kind: "constant", name: "infinity", span: reader.next().span })],
  ["\\emptyset", (reader) => emptySet(reader.next().span)],
  [
    ELLIPSIS,
    (reader) =>
      reader.notation.ellipses ? { kind: "symbol", name: ELLIPSIS, span: reader.next().span } : reader.fail(),
  ],
  ["|", readBars],
  ["\\|", readBars],
  [".", (reader) => (reader.peek(1)?.kind === "digit" ? readNumber(reader) : reader.fail())],
  ...[...DECORATIONS].map((command): [string, Rule] => [command, readDecorated]),
]);

const WORD_RULES: ReadonlyMap<string, Rule> = new Map<string, Rule>([
  ["lim", readLimit],
  ["area", (reader) => (reader.peek(1)?.kind === "group" ? readMeasure(reader, "area") : readNamed(reader))],
  ["length", (reader) => (reader.peek(1)?.kind === "group" ? readMeasure(reader, "length") : readNamed(reader))],
  ...["sup", "inf", "limsup", "liminf", "argmin", "argmax"].map((word): [string, Rule] => [
    word,
    (reader) => reader.fail(`${word} cannot be checked here`),
  ]),
]);

function readWordOrLetter(reader: Reader): Expr {
  const token = reader.tokens[reader.position];
  if (token.kind === "word" && seesExtremum(reader)) return readExtremum(reader);
  const rule = token.kind === "word" ? WORD_RULES.get(token.text) : undefined;
  if (rule) return rule(reader);
  const definition = functionAhead(reader);
  if (definition) return readFunction(reader, definition);
  if (isNumberSet(token)) return readNumberSet(reader);
  return (isDifferentialSign(reader, token) ? readSlashedDerivative(reader) : undefined) ?? readNamed(reader);
}

/** One operand, without the scripts and signs that may follow it. */
export function readPrimary(reader: Reader): Expr {
  const token = reader.peek();
  switch (token?.kind) {
    case "digit":
      return reader.sees("_", 1) && /[01]/.test(token.text) ? readFilledArray(reader) : readNumber(reader);
    case "letter":
    case "word":
    case "text":
      return readWordOrLetter(reader);
    case "group":
      return readGroup(reader);
    case "environment":
      return readEnvironment(reader);
    case "mark":
      return (MARK_RULES.get(token.text) ?? ((): never => reader.fail()))(reader);
    default:
      return reader.fail();
  }
}

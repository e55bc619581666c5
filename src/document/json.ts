import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";

/** The tree of a JSON text, with each node's place. Comments and trailing commas are let pass. */
export function parseJson(source: Excerpt): Node {
  const faults: ParseError[] = [];
  try {
    const root = parseTree(source.text, faults, { allowTrailingComma: true });
    if (root && faults.length === 0) return root;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError("this JSON is nested too deeply", source.spanOf(0, 0));
  }
  const { error, offset, length } = faults[0];
  const cause = printParseErrorCode(error).replace(/(?<=.)[A-Z]/g, " $&");
  const span = source.spanOf(offset, Math.min(offset + length, source.text.length));
  throw new InputError(`this is not valid JSON: ${cause.toLowerCase()}`, span);
}

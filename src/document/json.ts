import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";

/** Walks a JSON text, and throws an InputError at its first fault. Comments and trailing commas are let pass. */
export function visitJson(source: Excerpt, visitor: JSONVisitor = {}): void {
  const onError: JSONVisitor["onError"] = (error, offset, length) => {
    const cause = printParseErrorCode(error).replace(/(?<=.)[A-Z]/g, " $&");
    const span = source.spanOf(offset, Math.min(offset + length, source.text.length));
    throw new InputError(`this is not valid JSON: ${cause.toLowerCase()}`, span);
  };
  try {
    visit(source.text, { ...visitor, onError }, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError("this JSON is nested too deeply", source.spanOf(0, 0));
  }
}

import { findNodeAtLocation, getNodeValue, type Node, parseTree } from "jsonc-parser";
import type * as z from "zod/mini";
import { visitJson } from "../document/json.ts";
import { bodyOf } from "../document/margins.ts";
import { InputError } from "../support/errors.ts";
import { SourceFile } from "../support/source.ts";
import { readText, shownPath } from "./disk.ts";

/** The data in a JSON file. The first thing that the schema rejects is an InputError at its place. */
export function readJsonFile<Schema extends z.ZodMiniObject>(path: string, schema: Schema): z.output<Schema> {
  const source = bodyOf(new SourceFile(shownPath(path), readText(path)));
  visitJson(source);
  const root = parseTree(source.text) as Node;
  const result = schema.safeParse(getNodeValue(root));
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const unknown = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const route = [...issue.path, ...unknown] as (string | number)[];
  const { offset, length } = findNodeAtLocation(root, route) ?? root;
  const keys = Object.keys(schema.shape).join(", ");
  let message = `${route.join(".")}: ${issue.message}`;
  if (unknown.length > 0) message = `unknown key "${unknown[0]}"; the keys are ${keys}`;
  else if (route.length === 0) message = `expected an object; its keys are ${keys}`;
  throw new InputError(message, source.spanOf(offset, offset + length));
}

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { ExternalFunctions } from "../expr/problem.ts";
import { InputError } from "../support/errors.ts";
import { onDisk, shownPath } from "./disk.ts";
import { messageOf } from "./faults.ts";

type NumericFunction = (...args: number[]) => number;

/** The functions that a user's module exports, by name or as members of its default export. */
export async function loadFunctions(path: string): Promise<ExternalFunctions> {
  const shown = shownPath(path);
  const { mtimeMs } = onDisk("read", path, () => statSync(path));
  const { importModule } = await import("./import-module.cjs");
  // Node keeps a module by its URL, and a watched one may have been edited.
  const { default: members, ...named } = await importModule(`${pathToFileURL(path)}?${mtimeMs}`).catch((error) => {
    throw new InputError(`cannot load ${shown}: ${messageOf(error)}`);
  });
  const functions = new Map<string, NumericFunction>();
  for (const [name, value] of Object.entries({ ...(members as object), ...named })) {
    if (typeof value === "function") functions.set(name, guarded(value as NumericFunction, `${name} in ${shown}`));
  }
  if (functions.size === 0) throw new InputError(`${shown} exports no function`);
  return functions;
}

function guarded(call: NumericFunction, name: string): NumericFunction {
  return (...args) => {
    try {
      const value: unknown = call(...args);
      return typeof value === "number" ? value : Number.NaN;
    } catch (error) {
      throw new InputError(`${name} failed for (${args.join(", ")}): ${messageOf(error)}`);
    }
  };
}

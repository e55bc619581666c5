import { dirname, isAbsolute, join, normalize, resolve, sep } from "node:path";
import * as z from "zod/mini";
import { readJsonFile } from "./json-file.ts";
import type { CheckOptions } from "./options.ts";

export interface Settings {
  /** What to check when the command line names nothing. */
  readonly paths: readonly string[];
  readonly baseline?: string;
  readonly options: CheckOptions;
}

const TEXT = z.string("expected a string");
const PATH = TEXT.check(
  z.refine(
    (value) => !isAbsolute(value) && normalize(value).split(sep)[0] !== "..",
    "expected a path inside this file's folder",
  ),
);
const LIST = "expected a list of strings";
const BASE = "expected a number above 1, such as 2 or 10";

const SETTINGS = z.strictObject({
  paths: z.optional(z.array(PATH, LIST)),
  exclude: z.optional(z.array(TEXT, LIST)),
  macros: z.optional(z.array(PATH, LIST)),
  baseline: z.optional(PATH),
  strict: z.optional(z.boolean("expected true or false")),
  logBase: z.optional(z.number(BASE).check(z.gt(1, BASE))),
  symbols: z.optional(z.array(TEXT, LIST)),
  unknownFunctions: z.optional(z.array(TEXT, LIST)),
});

/** Reads a settings file. Its paths start from its own folder. */
export function readSettings(path: string): Settings {
  const folder = dirname(resolve(path));
  const { paths = [], exclude, macros = [], baseline, ...plain } = readJsonFile(path, SETTINGS);
  const located = (name: string): string => join(folder, name);
  return {
    paths: paths.map(located),
    baseline: baseline && located(baseline),
    options: { ...plain, macros: macros.map(located), exclude: exclude && [{ folder, patterns: exclude }] },
  };
}

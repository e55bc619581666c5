import { dirname } from "node:path";
import { formatOf } from "../document/formats.ts";
import { readDocument } from "../document/read.ts";
import { sideFilePath } from "../document/side-file.ts";
import { InputError, ifPossible } from "../support/errors.ts";
import { readText, shownPath, statOf } from "./disk.ts";
import type { Exclusion, Input, TextInput } from "./options.ts";
import { projectOf, SourceLog } from "./project.ts";

/** One of the runs of sections into which a document is divided between threads. */
export interface Part {
  readonly index: number;
  readonly count: number;
}

/** One document to check. */
export interface Task {
  readonly path: string;
  /** Where it is not to be read from disk. */
  readonly text?: string;
  readonly line?: number;
  /** The folder that its includes may not leave. */
  readonly project: string;
  /** The work that it brings, in bytes of ordinary text. */
  readonly size: number;
}

/** A side file is nothing but declared claims, each of which gets every method. */
const SIDE_FILE_WEIGHT = 16;
const DIRECTIVE_WEIGHT = 500;
/** A larger document is worth every thread without a look at its directives. */
const MOST_WEIGHED_BYTES = 300_000;

const INCLUDES = /\\(?:input|include|subfile|(?:sub)?import)\b/;

/** The documents that the inputs name, each once, without those that another one includes. A recheck starts no threads. */
export async function tasksOf(
  inputs: readonly Input[],
  exclude: readonly Exclusion[],
  isRecheck = false,
): Promise<Task[]> {
  const tasks = new Map<string, Task>();
  const projects = new Map<string, string>();
  const projectOfFile = (path: string): string => {
    const project = projects.get(dirname(path)) ?? projectOf(path, false);
    projects.set(dirname(path), project);
    return project;
  };
  const add = (path: string, project: string, size: number, given?: TextInput): void => {
    const shown = shownPath(path);
    const declared = SIDE_FILE_WEIGHT * (statOf(sideFilePath(path))?.size ?? 0);
    if (given || !tasks.has(shown))
      tasks.set(shown, {
        ...given,
        path: shown,
        project,
        size: size + declared + weightOfDirectives(path, size, given?.text),
      });
  };
  for (const input of inputs) {
    if (typeof input !== "string") {
      add(input.path, projectOfFile(input.path), input.text.length, input);
      continue;
    }
    const stats = statOf(input);
    if (!stats?.isDirectory()) {
      add(input, projectOfFile(input), stats?.size ?? 0);
      continue;
    }
    const { documentsIn } = await import("./folders.ts");
    const project = projectOf(input, true);
    for (const path of documentsIn(input, project, exclude)) add(path, project, statOf(path)?.size ?? 0);
  }
  const all = [...tasks.values()];
  // Of a lone document, only the size is in question. A pipe has none, and can be read only once.
  const isSettled = all.length === 1 && (isRecheck || all[0].size === 0 || all[0].line !== undefined);
  return isSettled ? all : withoutIncluded(all);
}

function weightOfDirectives(path: string, size: number, given: string | undefined): number {
  const text = size > DIRECTIVE_WEIGHT && size < MOST_WEIGHED_BYTES && (given ?? ifPossible(() => readText(path)));
  return text ? DIRECTIVE_WEIGHT * (text.match(/(?:<!--|%)\s*stepcheck/g)?.length ?? 0) : 0;
}

/** An included file is checked where it is included, under that document's macros and definitions. */
function withoutIncluded(tasks: Task[]): Task[] {
  const inclusions = new Map(tasks.map((task) => [task, filesIncludedBy(task)]));
  const included = new Set([...inclusions.values()].flat());
  const covered = new Set(tasks.flatMap((task) => (included.has(task.path) ? [] : (inclusions.get(task) ?? []))));
  return tasks.flatMap((task) => {
    if (covered.has(task.path)) return [];
    // Of files that include each other in a ring, the first stands for all.
    const paths = inclusions.get(task) ?? [];
    for (const path of paths) covered.add(path);
    return { ...task, size: paths.reduce((sum, path) => sum + (statOf(path)?.size ?? 0), task.size) };
  });
}

function filesIncludedBy({ path, text, project }: Task): string[] {
  if (formatOf(path) !== "latex") return [];
  const log = new SourceLog();
  try {
    const file = log.named(path, text);
    if (!INCLUDES.test(file.text)) return [];
    const { dependencies } = readDocument(file, { load: (other) => log.requested(other, project) });
    return dependencies.map((dependency) => dependency.path);
  } catch (error) {
    // The file's own check reports it.
    if (error instanceof InputError) return [];
    throw error;
  }
}

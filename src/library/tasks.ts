import { dirname } from "node:path";
import { formatOf } from "../document/formats.ts";
import { readDocument } from "../document/read.ts";
import { sideFilePath } from "../document/side-file.ts";
import { InputError } from "../support/errors.ts";
import { shownPath, statOf } from "./disk.ts";
import type { Exclusion, Input, TextInput } from "./options.ts";
import { projectOf, SourceLog } from "./project.ts";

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
const SIDE_FILE_WEIGHT = 128;

const INCLUDES = /\\(?:input|include|subfile|(?:sub)?import)\b/;

/** The documents that the inputs name, each once, without those that another one includes. */
export async function tasksOf(inputs: readonly Input[], exclude: readonly Exclusion[]): Promise<Task[]> {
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
    if (!tasks.has(shown)) tasks.set(shown, { ...given, path: shown, project, size: size + declared });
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
  return withoutIncluded([...tasks.values()]);
}

/** An included file is checked where it is included, under that document's macros and definitions. */
function withoutIncluded(tasks: Task[]): Task[] {
  if (tasks.length < 2) return tasks;
  const inclusions = new Map(tasks.map((task) => [task, filesIncludedBy(task)]));
  const included = new Set([...inclusions.values()].flat());
  const covered = new Set(tasks.flatMap((task) => (included.has(task.path) ? [] : (inclusions.get(task) ?? []))));
  return tasks.filter((task) => {
    if (covered.has(task.path)) return false;
    // Of files that include each other in a ring, the first stands for all.
    for (const path of inclusions.get(task) ?? []) covered.add(path);
    return true;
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

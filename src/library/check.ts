import { reportOf } from "../report/assemble.ts";
import type { Report } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import { Checker } from "./checker.ts";
import { readText, statOf } from "./disk.ts";
import type { CheckedFile, CheckOptions, Input } from "./options.ts";
import { piecesOf, usefulThreads } from "./sharing.ts";
import { type Task, tasksOf } from "./tasks.ts";

/** For each result in a caller's cache: the options that it was made under. */
const madeUnder = new WeakMap<CheckedFile, string>();

/**
 * Checks files, folders and texts. A document that cannot be checked is reported with its `errors`;
 * the promise is rejected, with an InputError, only where a folder or a file named in `options` cannot be used.
 */
export async function check(inputs: Input | readonly Input[], options: CheckOptions = {}): Promise<Report> {
  const { exclude = [], jobs, cache, onChecked, ...documentOptions } = options;
  const checker = await Checker.create(documentOptions);
  const tasks = await tasksOf([inputs].flat(), exclude, Boolean(cache?.size));
  const optionsKey = JSON.stringify(documentOptions);
  const results = new Map<string, CheckedFile>();
  const deliver = (file: CheckedFile): void => {
    results.set(file.report.path, file);
    madeUnder.set(file, optionsKey);
    onChecked?.(file, results.size, tasks.length);
  };

  for (const task of tasks) {
    const known = cache?.get(task.path);
    if (!known || madeUnder.get(known) !== optionsKey) continue;
    deliver(isCurrent(known, task) ? known : await checker.check(task, { earlier: known }));
  }
  const pending = tasks.filter((task) => !results.has(task.path));
  const wanted = jobs ?? (await usefulThreads(pending));
  const pieces = wanted > 1 ? piecesOf(pending, wanted, documentOptions) : [];
  if (pieces.length > 1) {
    const { checkOnThreads } = await import("./threads.ts");
    await checkOnThreads(pieces, documentOptions, checker, Math.min(wanted, pieces.length), deliver);
  } else {
    for (const task of pending) deliver(await checker.check(task));
  }

  cache?.clear();
  for (const { path, line } of tasks) if (line === undefined) cache?.set(path, results.get(path) as CheckedFile);
  return reportOf(tasks.flatMap((task) => results.get(task.path)?.report ?? []));
}

function isCurrent({ report, sources }: CheckedFile, task: Task): boolean {
  if (report.errors) return false;
  try {
    return [...sources].every(([path, text]) => {
      if (path === task.path && task.text !== undefined) return text === task.text;
      return text === (statOf(path)?.isFile() ? readText(path) : undefined);
    });
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

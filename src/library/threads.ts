import { setImmediate } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { Checker } from "./checker.ts";
import type { CheckedFile, DocumentOptions } from "./options.ts";
import type { Task } from "./tasks.ts";

interface Work {
  readonly tasks: readonly Task[];
  readonly options: DocumentOptions;
  /** In shared memory: how many tasks have been taken. */
  readonly taken: Int32Array;
}

type Deliver = (file: CheckedFile) => void;

async function takeTasks({ tasks, taken }: Work, checker: Checker, deliver: Deliver): Promise<void> {
  for (let index = Atomics.add(taken, 0, 1); index < tasks.length; index = Atomics.add(taken, 0, 1)) {
    deliver(await checker.check(tasks[index]));
    await setImmediate();
  }
}

/** The whole life of a worker thread. */
export async function work(): Promise<void> {
  const given = workerData as Work;
  await takeTasks(given, await Checker.create(given.options), (file) => parentPort?.postMessage(file));
}

/** Checks on this thread and `jobs - 1` others. Each takes the largest task that is left. */
export async function checkOnThreads(
  unsorted: readonly Task[],
  options: DocumentOptions,
  checker: Checker,
  jobs: number,
  deliver: Deliver,
): Promise<void> {
  const tasks = unsorted.toSorted((a, b) => b.size - a.size);
  const given: Work = { tasks, options, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const pending = new Set(tasks.map((task) => task.path));
  let settle = (): void => {};
  const settled = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const receive: Deliver = (file) => {
    pending.delete(file.report.path);
    deliver(file);
    if (pending.size === 0) settle();
  };

  let failure = "it ended early";
  const workers = Array.from({ length: jobs - 1 }, () =>
    new Worker(new URL("./worker.cjs", import.meta.url), { workerData: given })
      .on("message", receive)
      .on("error", (error: Error) => {
        failure = error.message;
      }),
  );
  const exits = Promise.all(workers.map((worker) => new Promise((resolve) => worker.once("exit", resolve))));
  await takeTasks(given, checker, receive);
  await Promise.race([settled, exits]);
  for (const worker of workers) void worker.terminate();
  for (const path of pending) {
    const errors = [{ message: `the thread that was checking ${path} stopped: ${failure}` }];
    deliver({ report: { path, claims: [], errors }, sources: new Map() });
  }
}

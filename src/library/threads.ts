import { setImmediate } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { Checker } from "./checker.ts";
import type { CheckedFile, DocumentOptions } from "./options.ts";
import { joined, type Piece } from "./sharing.ts";
import type { Task } from "./tasks.ts";

interface Work {
  readonly pieces: readonly Piece[];
  readonly options: DocumentOptions;
  /** In shared memory: how many pieces have been taken. */
  readonly taken: Int32Array;
}

interface Result {
  readonly index: number;
  readonly file: CheckedFile;
}

async function takePieces({ pieces, taken }: Work, checker: Checker, report: (result: Result) => void): Promise<void> {
  for (let index = Atomics.add(taken, 0, 1); index < pieces.length; index = Atomics.add(taken, 0, 1)) {
    const { task, part } = pieces[index];
    report({ index, file: await checker.check(task, { part }) });
    await setImmediate();
  }
}

/** The whole life of a worker thread. */
export async function work(): Promise<void> {
  const given = workerData as Work;
  await takePieces(given, await Checker.create(given.options), (result) => parentPort?.postMessage(result));
}

/** Gathers the parts of each document, which stand side by side among the pieces. */
class Gathering {
  /** The documents that are not delivered yet, by path. */
  readonly pending: Map<string, Task>;
  /** Those whose parts did not add up. */
  readonly unjoined = new Set<string>();
  private readonly files = new Map<number, CheckedFile>();

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly deliver: (file: CheckedFile) => void,
  ) {
    this.pending = new Map(pieces.map(({ task }) => [task.path, task]));
  }

  get isComplete(): boolean {
    return this.files.size === this.pieces.length;
  }

  add({ index, file }: Result): void {
    this.files.set(index, file);
    const { task, part = { index: 0, count: 1 } } = this.pieces[index];
    const parts = Array.from({ length: part.count }, (_, place) => this.files.get(index - part.index + place));
    if (!parts.every((each) => each !== undefined)) return;
    const whole = joined(parts);
    if (whole) {
      this.pending.delete(task.path);
      this.deliver(whole);
    } else this.unjoined.add(task.path);
  }
}

/** Checks on this thread and `jobs - 1` others. Each takes the next piece that is left. */
export async function checkOnThreads(
  pieces: readonly Piece[],
  options: DocumentOptions,
  checker: Checker,
  jobs: number,
  deliver: (file: CheckedFile) => void,
): Promise<void> {
  const given: Work = { pieces, options, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const gathering = new Gathering(pieces, deliver);
  let settle = (): void => {};
  const settled = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const receive = (result: Result): void => {
    gathering.add(result);
    if (gathering.isComplete) settle();
  };

  // Each worker's output is piped to ours, and Node takes more than ten listeners for a leak.
  for (const stream of [process.stdout, process.stderr])
    stream.setMaxListeners(Math.max(stream.getMaxListeners(), jobs + 9));
  let failure = "it ended early";
  const workers = Array.from({ length: jobs - 1 }, () =>
    new Worker(new URL("./worker.cjs", import.meta.url), { workerData: given })
      .on("message", receive)
      .on("error", (error: Error) => {
        failure = error.message;
      }),
  );
  const exits = Promise.all(workers.map((worker) => new Promise((resolve) => worker.once("exit", resolve))));
  await takePieces(given, checker, receive);
  await Promise.race([settled, exits]);
  for (const worker of workers) void worker.terminate();
  for (const [path, task] of gathering.pending) {
    const errors = [{ message: `the thread that was checking ${path} stopped: ${failure}` }];
    deliver(
      gathering.unjoined.has(path)
        ? await checker.check(task)
        : { report: { path, claims: [], errors }, sources: new Map() },
    );
  }
}

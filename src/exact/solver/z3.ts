import { createRequire } from "node:module";
import type { MessagePort, Worker } from "node:worker_threads";

export interface SolverLimits {
  /** In z3's own units of work, which it counts alike in every run. */
  readonly work: number;
  /** The last resort, for the loops in which z3 does not count. */
  readonly milliseconds: number;
}

interface Thread {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly answered: Int32Array;
  scriptsRun: number;
}

/** WebAssembly memory never shrinks, so a thread is replaced after this many scripts. */
const SCRIPTS_PER_THREAD = 500;

let thread: Thread | undefined;

/** Loaded late, because most runs never need it and every run would pay for it. */
function threads(): typeof import("node:worker_threads") {
  return createRequire(import.meta.url)("node:worker_threads");
}

function startThread(): Thread {
  const { MessageChannel, Worker } = threads();
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(new URL("./z3-worker.js", import.meta.url), {
    workerData: { port: port2, answered },
    transferList: [port2],
    execArgv: [],
  });
  // A thread that dies has already cost its answer; unheard, its error would end the process too.
  worker.on("error", () => undefined);
  worker.unref();
  return { worker, port: port1, answered, scriptsRun: 0 };
}

/** All that z3 prints on these SMT-LIB declarations and assertions, and on the commands that follow its check. */
export function answerTo(assertions: string, limits: SolverLimits, followUp = ""): string | undefined {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  Atomics.store(answered, 0, 0);
  // The default strategy divides its effort by the clock; this one does not.
  port.postMessage(`(set-option :rlimit ${limits.work})\n${assertions}\n(check-sat-using qfnra-nlsat)\n${followUp}`);
  const timedOut = Atomics.wait(answered, 0, 0, limits.milliseconds) === "timed-out";
  const output: string | undefined = timedOut ? undefined : threads().receiveMessageOnPort(port)?.message;
  if (output === undefined || ++thread.scriptsRun >= SCRIPTS_PER_THREAD) {
    thread = undefined;
    port.close();
    void worker.terminate();
  }
  return output?.trim();
}

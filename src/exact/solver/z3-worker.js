// The thread that runs z3. It is JavaScript because Node must be able to start it without a build.
import { workerData } from "node:worker_threads";

/** @type {{ port: import("node:worker_threads").MessagePort, answered: Int32Array }} */
const { port, answered } = workerData;

const started = import("z3-solver").then((library) => library.init());

/**
 * Each script gets a context of its own, so that none depends on those before it or outlives its answer.
 * @param {string} script
 * @returns {Promise<string>}
 */
async function run(script) {
  const { Z3, em } = await started;
  const config = Z3.mk_config();
  const context = Z3.mk_context_rc(config);
  Z3.del_config(config);
  // The library's own wrapper would start yet another thread.
  const output = em.ccall("Z3_eval_smtlib2_string", "string", ["number", "string"], [context, script]);
  Z3.del_context(context);
  return output;
}

port.on("message", async (/** @type {string} */ script) => {
  const [outcome] = await Promise.allSettled([run(script)]);
  port.postMessage(outcome.status === "fulfilled" ? outcome.value : undefined);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});

// Settings of V8, for a process that is stepcheck's own.
import { setFlagsFromString } from "node:v8";

/** Only settings that may change while code is being optimised: a change of `--max-inlined-bytecode-size` aborts V8. */
const SETTINGS_FOR_NODE_20 = [
  // Its V8 spends half of a short run optimising code that will not run for much longer.
  "--interrupt-budget=700000",
  // Deep inlining takes longer to compile than it ever saves in code that walks trees.
  "--max-inlined-bytecode-size-cumulative=150",
  // The young heap would take a dozen collections to reach its size.
  "--semi-space-growth-factor=16",
  // The heap would otherwise grow to four times what is in use.
  "--heap-growing-percent=100",
];

let isWaiting = false;

/** The command line calls this. A program that uses the library keeps its own settings. */
export function allowTuning(): void {
  isWaiting = process.versions.v8.startsWith("11.");
}

/** Whether the caller is now to see to the tuning, which is due once. */
export function takeTuning(): boolean {
  const wasWaiting = isWaiting;
  isWaiting = false;
  return wasWaiting;
}

/** It has to follow the start of every thread: saved bytecode is accepted only under the settings that it was made with. */
export function tuneEngine(): void {
  setFlagsFromString(SETTINGS_FOR_NODE_20.join(" "));
}

import { describeFault } from "../library/faults.ts";
import type { Fault } from "../report/findings.ts";
import { terminalFaults } from "../report/terminal/report.ts";
import { InputError } from "../support/errors.ts";
import { placeOf } from "../verify/claim-report.ts";

/** Follows no-color.org and force-color.org. */
export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}

function ignore(): void {}

/** A reader that has gone away, as `head` does, is no fault. */
function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve();
      else reject(new InputError(`cannot write the output: ${error.message}`));
    });
  });
}

export function print(text: string): Promise<void> {
  return write(process.stdout, text);
}

/** For what is not the report: it goes to standard error. */
export function say(text: string): Promise<void> {
  return write(process.stderr, text).catch(ignore);
}

export function sayFault(error: unknown): Promise<void> {
  const span = error instanceof InputError ? error.span : undefined;
  const place = span && placeOf(span, span.file);
  const fault: Fault = { level: "error", message: describeFault(error), path: span?.file.path ?? "", ...place };
  const sources = new Map(span && [[span.file.path, span.file.text]]);
  return say(terminalFaults([fault], { sources, colour: wantsColour(process.stderr) }));
}

import type { Span } from "./source.ts";

/** An error that is expected and caught often, so it records no stack. */
export class Signal extends Error {
  constructor(message: string) {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Input that cannot be read. The message is for the author and names the cause. */
export class InputError extends Signal {
  constructor(
    message: string,
    readonly span?: Span,
  ) {
    super(message);
  }
}

/** A method gives up. It costs a verdict at most, and the message may become the reason. */
export class GaveUp extends Signal {}

/** The result of `work`, or undefined where it gives up. Every other error passes through. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GaveUp) return undefined;
    throw error;
  }
}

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

type Catching = <T>(work: () => T) => T | undefined;

/** Makes a function that gives the result of its work, or undefined on these signals. Other errors pass through. */
export function catching(...kinds: (abstract new (...args: never[]) => Error)[]): Catching {
  return (work) => {
    try {
      return work();
    } catch (error) {
      if (kinds.some((kind) => error instanceof kind)) return undefined;
      throw error;
    }
  };
}

export const attempt: Catching = catching(GaveUp);

/** For maths that may also be unreadable, or fail to expand. */
export const ifPossible: Catching = catching(InputError, GaveUp);

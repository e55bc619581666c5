import { Signal } from "./errors.ts";

class StillLoading extends Signal {
  constructor(readonly loaded: Promise<unknown>) {
    super("a library is still loading; call this inside withLibraries");
  }
}

/**
 * A library that starts slowly and asynchronously, for use from synchronous code.
 * The first use abandons the work in hand, and `withLibraries` starts it again once the library is there.
 */
export function onDemand<T>(load: () => Promise<T>): () => T {
  let library: T | undefined;
  let loaded: Promise<unknown> | undefined;
  return () => {
    if (library !== undefined) return library;
    loaded ??= load().then((value) => {
      library = value;
    });
    throw new StillLoading(loaded);
  };
}

/** Runs `work`, which must be safe to repeat, loading the libraries that it turns out to need. */
export async function withLibraries<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof StillLoading)) throw error;
      await error.loaded;
    }
  }
}

/** For handlers that catch every error: this one must pass through. */
export function isStillLoading(error: unknown): boolean {
  return error instanceof StillLoading;
}

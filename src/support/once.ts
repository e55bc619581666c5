/** Does the work when its result is first asked for, and then lets go of all that the work needed. */
export function once<T>(work: () => T): () => T {
  return remembering({ work });
}

function remembering<T>(state: { work?: () => T; result?: T }): () => T {
  return () => {
    if (state.work) state.result = state.work();
    state.work = undefined;
    return state.result as T;
  };
}

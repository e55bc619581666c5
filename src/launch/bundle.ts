// The entry point of the one bundle that the command line, its worker threads and the library share.
export { main } from "../cli/main.ts";
export * as library from "../index.ts";

export async function work(): Promise<void> {
  await (await import("../library/threads.ts")).work();
}

import { debuglog } from "node:util";
import { InputError } from "../support/errors.ts";

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}

/** One line for the user. With NODE_DEBUG=stepcheck, our own faults also print their stack. */
export function describeFault(error: unknown): string {
  if (error instanceof InputError) return error.message;
  debuglog("stepcheck")("%O", error);
  return `a fault in stepcheck itself stopped the check (${messageOf(error)}); please report it`;
}

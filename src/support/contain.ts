import { GaveUp } from "./errors.ts";
import { isStillLoading } from "./on-demand.ts";

/** Opens the reason of a claim on which a method broke down. */
export const OWN_FAULT = "stepcheck failed on this claim";

/** Keeps a breakdown to the one claim that it concerns, which then has `instead` and the reason. */
export function contained<T>(work: () => T, instead: (reason: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (isStillLoading(error) || !(error instanceof Error)) throw error;
    return instead(error instanceof GaveUp ? error.message : `${OWN_FAULT}: ${error.message}`);
  }
}

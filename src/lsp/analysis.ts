import { dirname, resolve } from "node:path";
import { check } from "../library/check.ts";
import { shownPath, statOf } from "../library/disk.ts";
import { describeFault } from "../library/faults.ts";
import { loadSettings, settingsFileFor } from "../library/find-settings.ts";
import { claimsIn, type Fault, faultsIn, type Located } from "../report/findings.ts";
import { placeName } from "../report/wording.ts";
import { InputError } from "../support/errors.ts";

/** What is known about one open document. */
export interface Analysis {
  readonly claims: readonly Located[];
  readonly faults: readonly Fault[];
}

/** Checks an editor's text under the settings that apply to its path. It never throws. */
export async function analyse(path: string, text: string, detail: boolean): Promise<Analysis> {
  const own = shownPath(path);
  try {
    const { options, baseline } = await loadSettings(settingsFileFor(dirname(resolve(path))));
    let report = await check({ path, text }, { ...options, detail });
    if (baseline !== undefined && statOf(baseline)) {
      const { applyBaseline } = await import("../library/baseline.ts");
      report = { ...report, files: applyBaseline(report, baseline).files.filter((file) => file.path === own) };
    }
    return {
      claims: claimsIn(report).filter((located) => located.path === own),
      faults: faultsIn(report).map((fault) => (fault.path === own ? fault : atTop(fault, own))),
    };
  } catch (error) {
    const span = error instanceof InputError ? error.span : undefined;
    const fault: Fault = { level: "error", message: describeFault(error), path: own };
    return {
      claims: [],
      faults: [span ? atTop({ ...fault, path: span.file.path, ...span.file.positionAt(span.start) }, own) : fault],
    };
  }
}

/** A fault in another file, such as the side file, is shown at the top of this one. */
function atTop(fault: Fault, path: string): Fault {
  return { level: fault.level, path, message: `${placeName(fault.path, fault)}: ${fault.message}` };
}

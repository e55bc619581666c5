import { dirname, resolve } from "node:path";
import { isSideFile } from "../document/side-file.ts";
import { check } from "../library/check.ts";
import { shownPath, statOf } from "../library/disk.ts";
import { describeFault } from "../library/faults.ts";
import { loadSettings, settingsFileFor } from "../library/find-settings.ts";
import type { CheckedFile } from "../library/options.ts";
import { claimsIn, type Fault, faultsIn, findingsIn, type Located } from "../report/findings.ts";
import { messageOn, placeName } from "../report/wording.ts";
import { InputError } from "../support/errors.ts";

export interface Analysis {
  readonly claims: readonly Located[];
  readonly faults: readonly Fault[];
}

/** Checks the versions of one open document, under the settings that apply to it. It never throws. */
export class Analyser {
  readonly path: string;
  private readonly cache = new Map<string, CheckedFile>();

  constructor(path: string) {
    this.path = shownPath(path);
  }

  /** With `line`, only the part around it, but in detail. */
  async analyse(text: string, line?: number): Promise<Analysis> {
    const { path, cache } = this;
    try {
      const { options, baseline } = await loadSettings(settingsFileFor(dirname(resolve(path))));
      let report = await check(
        { path, text, line },
        { ...options, ...(line === undefined ? { cache } : { detail: true }) },
      );
      if (baseline !== undefined && statOf(baseline)) {
        const { applyBaseline } = await import("../library/baseline.ts");
        report = { ...report, files: applyBaseline(report, baseline).files.filter((file) => file.path === path) };
      }
      const inSideFile = findingsIn(report)
        .filter((finding) => finding.path !== path && isSideFile(finding.path))
        .map(
          (finding): Fault => ({ ...finding.claim, path: finding.path, level: "error", message: messageOn(finding) }),
        );
      return {
        claims: claimsIn(report).filter((located) => located.path === path),
        faults: [...faultsIn(report), ...inSideFile].map((fault) => this.shown(fault)),
      };
    } catch (error) {
      const span = error instanceof InputError ? error.span : undefined;
      const place = span ? { path: span.file.path, ...span.file.positionAt(span.start) } : { path };
      return { claims: [], faults: [this.shown({ level: "error", message: describeFault(error), ...place })] };
    }
  }

  /** A fault in another file, such as the side file, is shown at the top of this one. */
  private shown(fault: Fault): Fault {
    if (fault.path === this.path) return fault;
    return { level: fault.level, path: this.path, message: `${placeName(fault.path, fault)}: ${fault.message}` };
  }
}

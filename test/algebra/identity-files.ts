import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { withLibraries } from "../../src/support/on-demand.ts";
import { problemOf } from "./support.ts";

/** Tests that `show` proves each true line of a file of equations, and no false one. */
export function describeIdentities(file, show) {
  for (const section of readFileSync(file, "utf8").split("\n## ").slice(1)) {
    const [title, ...lines] = section.trim().split("\n");
    describe(title, () => {
      for (const line of lines) {
        it(line, async () => {
          const isShown = await withLibraries(() => show(problemOf(line.replace(/^!/, ""))) !== undefined);
          expect(isShown).toBe(!line.startsWith("!"));
        });
      }
    });
  }
}

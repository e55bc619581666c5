// The labelled claims and printed errors in ../cases.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";

function casesIn(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.each([...casesIn("claims"), ...casesIn("fresh")])("$id", async (item) => {
  const verdict = await verdictOf(item.claim, { ...item, from: item.given });
  expect(item.truth ? ["proved", "confirmed"] : [item.diverges ? "undecided" : "refuted"]).toContain(verdict);
});

test.each(casesIn("errata"))("$id", async (item) => {
  expect(await verdictOf(item.wrong, item)).toBe("refuted");
  expect(["proved", "confirmed"]).toContain(await verdictOf(item.right, item));
});

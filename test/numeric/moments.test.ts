import { expect, it } from "vitest";
import { verdictOf } from "../support/verdict.ts";

it("refutes a bound on moments that only a rare outcome breaks", async () => {
  expect(await verdictOf(String.raw`\mathbb{E}[X^4] \le 9 \mathbb{E}[X^2]^2`)).toBe("refuted");
});

it("does not refute one that holds for every law", async () => {
  expect(["confirmed", "proved"]).toContain(await verdictOf(String.raw`\mathbb{E}[X^4] \ge \mathbb{E}[X^2]^2`));
});

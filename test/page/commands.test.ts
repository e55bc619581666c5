import { describe, expect, it } from "vitest";
import { project } from "../cli/project.ts";
import { LESSON } from "./samples.ts";

describe("explain", () => {
  it("prints the same moves for a line and for a label", () => {
    const { run } = project({ "notes.md": LESSON });
    const { stdout, status } = run(["explain", "notes.md:9"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^notes.md:9:4: proved.*Why it holds\s+1\. .*difference/s);
    expect(run(["explain", "notes.md:(1)"]).stdout).toBe(stdout);
    expect(run(["explain", "(1)"]).stdout).toBe(stdout);
  });

  it("names the nearest step where a line has none", () => {
    const { stderr, status } = project({ "notes.md": LESSON }).run(["explain", "notes.md:15"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("the nearest is on line 17")]);
  });
});

describe("try", () => {
  it.each([
    [["(x+1)^2 == x^2+2x+1"], 0, /^proved/],
    [["-|x| <= x"], 0, /^proved/],
    [[String.raw`\sqrt{x^2} = x`], 1, /^refuted.*It holds if.*Counterexample/s],
    [[String.raw`$\sqrt{x^2} = x$`, "--assume", "x >= 0"], 0, /^proved/],
    [["f(2) == y", "--let", "f(x) = x^2", "--from", "y - 1 = 3"], 0, /^proved/],
    [["x = x % 2"], 2, /% cannot stand/],
    [["x * == 2"], 2, /cannot read/],
    [["x = x", "--assume", String.raw`\frac{x`], 2, /^error/],
  ])("answers %j", (args, code, answer) => {
    const { stdout, stderr, status } = project().run(["try", ...args]);
    expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(answer)]);
  });
});

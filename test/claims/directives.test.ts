import { describe, expect, test } from "vitest";
import { reportOf } from "../support/verdict.ts";

const r = String.raw;
const block = (...directives) => `<!-- stepcheck\n${directives.join("\n")}\n-->\n\n`;
const display = (latex) => `$$ ${latex} $$\n\n`;

async function declaredIn(...parts) {
  const { claims, errors } = await reportOf(parts.join(""));
  expect(errors).toBeUndefined();
  return claims.filter((claim) => claim.declared);
}
const verdictsIn = async (...parts) => (await declaredIn(...parts)).map((claim) => claim.verdict);

describe("scopes", () => {
  const root = block("claim") + display(r`\sqrt{x^2} = x`);

  test("an assumption holds in subsections and ends with its section", async () => {
    const parts = ["# A\n", block("assume x > 0"), root, "## B\n", root, "# C\n", root];
    expect(await verdictsIn(...parts)).toEqual(["proved", "proved", "refuted"]);
  });

  test("forget drops only what its own section made", async () => {
    const parts = ["# A\n", block("assume x > 0"), "## B\n", block("let y = 2", "forget", "check y = 2"), root];
    expect(await verdictsIn(...parts)).toEqual(["refuted", "proved"]);
  });

  test("contradictory assumptions prove nothing, even about other symbols", async () => {
    expect(await verdictsIn(block("assume a > 1, a < 0", "check a = 5", "check x + x = 2x"))).toEqual([
      "undecided",
      "undecided",
    ]);
  });
});

describe("definitions", () => {
  test("are expanded where they are used, so a later one replaces an earlier", async () => {
    expect(await verdictsIn(block("let b = 2a", "let a = 1", "check b = 2", "let a = 3", "check b = 6"))).toEqual([
      "proved",
      "proved",
    ]);
  });

  test("limits and derivatives see through them", async () => {
    const parts = block(
      "let y = x^2",
      "let g(t) = t^3",
      r`check \frac{dy}{dx} = 2x`,
      r`check \lim_{x \to 3} y = 9`,
      "check g'(2) = 12",
      "check g = t^3",
    );
    expect(await verdictsIn(parts)).toEqual(["proved", "proved", "proved", "proved"]);
  });

  test("an argument is not captured by a variable that the body binds", async () => {
    expect(await verdictsIn(block(r`let F(x) = \int_0^1 x t \, dt`, "check F(t) = t/2"))).toEqual(["proved"]);
  });

  test("a rule for a_n defines the sequence", async () => {
    expect(
      await verdictsIn(block("let a_n = n^2", "check a_{n+1} - a_n = 2n + 1", r`check \sum_{k=1}^3 a_k = a_3 + 5`)),
    ).toEqual(["proved", "proved"]);
  });

  test.each([
    [["let x = x + 1"], "refers to itself"],
    [["let x = y", "let y = x"], "refers to itself"],
    [["let f(t) = f(t - 1)", "let x = f(1)"], "refers to itself"],
    [
      [
        "let a_0 = 1",
        ...Array.from({ length: 60 }, (_, k) => `let a_{${k + 1}} = a_{${k}} + a_{${k}}`),
        "let x = a_{60}",
      ],
      "parts",
    ],
  ])("%j is refused", async (definitions, reason) => {
    const [claim] = await declaredIn(block(...definitions, "check x = 1"));
    expect(claim).toMatchObject({ verdict: "unchecked", finding: true, reason: expect.stringContaining(reason) });
  });
});

describe("premises", () => {
  const line = display(r`y = 2x + 1 = z \tag{1}`);

  test("cite formulas, their links and their instances", async () => {
    const checks = block("check y = z from (1)", "check y = z from (1) link 1", "check y = 7 from (1) with x = 3");
    expect(await verdictsIn(line, checks)).toEqual(["proved", "refuted", "proved"]);
  });

  test("substitutions are simultaneous", async () => {
    expect(await verdictsIn(line, block("check x = 2y + 1 from (1) link 1 with x = y, y = x"))).toEqual(["proved"]);
  });

  test("a named formula can be cited before it stands", async () => {
    expect(await verdictsIn(block("check u = 2 from (later)", "name later", "given"), display("2u = 4"))).toEqual([
      "proved",
      "unchecked",
    ]);
  });

  test.each(["(9)", "(1) link 3", r`(1) and x = \frac{1}`])("%s is never dropped", async (premises) => {
    const [claim] = await declaredIn(line, block(`from ${premises}`), display("x = x"));
    expect(claim).toMatchObject({ verdict: "unchecked", finding: true });
  });

  test("a formula does not prove itself", async () => {
    expect(await verdictsIn(block("from (2)"), display(r`x = 5 \tag{2}`))).toEqual(["unchecked"]);
  });
});

describe("solve", () => {
  test("names the one solution, with its conditions", async () => {
    const parts = block(
      "solve x^2 = a for x as r if a > 0, x > 0",
      "check r^2 = a",
      "check |a| + r = a + r",
      "check |a| = a",
    );
    expect(await verdictsIn(parts)).toEqual(["proved", "proved", "proved", "refuted"]);
  });

  test("two solutions refute it and leave the name's claims undecided", async () => {
    expect(await verdictsIn(block("solve x^2 = 4 for x as r", "check r = 2"))).toEqual(["refuted", "undecided"]);
  });

  test("a solution that may not exist does not pass", async () => {
    const [verdict] = await verdictsIn(block(r`solve x^2 = a for x as r if x \ge 0`));
    expect(["refuted", "undecided"]).toContain(verdict);
  });
});

describe("the next formula", () => {
  test("each link may have its own directive", async () => {
    const parts = [
      block("link 1 claim", "link 2 claim if x = 1", "link 3 skip a guess"),
      display("x + x = 2x = 2 = y"),
    ];
    expect(await verdictsIn(...parts)).toEqual(["proved", "proved", "unchecked"]);
  });

  test("a bare symbol on the way is passed over", async () => {
    expect(await verdictsIn(block("claim"), "For every $x$,\n\n", display("x + x = 3x"))).toEqual(["refuted"]);
  });

  test("a condition typed in the formula is assumed", async () => {
    const [claim] = await declaredIn(block("claim"), display(r`|x| = x \quad \text{for } x > 0`));
    expect(claim.verdict).toBe("proved");
  });

  test("a row's conditions hold for that row alone", async () => {
    const rows = r`\begin{aligned} |xy| &= xy \quad \text{for } x > 0, y > 0 \\ |x| &= x \end{aligned}`;
    expect(await verdictsIn(block("claim"), display(rows))).toEqual(["proved", "refuted"]);
  });

  test("a condition after the last row covers every row", async () => {
    const rows = r`\begin{aligned} |x| &= x \\ |2x| &= 2x \end{aligned} \qquad \text{for } x > 0`;
    expect(await verdictsIn(block("claim"), display(rows))).toEqual(["proved", "proved"]);
  });

  test("links joined by or are claimed together", async () => {
    const roots = (second) => verdictsIn(block("from x^2 = 4"), display(r`x = 2 \text{ or } x = ${second}`));
    expect(await roots("-2")).toEqual(["proved", "proved"]);
    expect(await roots("3")).toEqual(["refuted", "refuted"]);
  });

  test("the sides after an indefinite integral are compared up to a constant", async () => {
    const chain = (last) => verdictsIn(block("claim"), display(r`\int (x+1)\,dx = (x+1)^2/2 + C = ${last} + C`));
    expect(await chain("x^2/2 + x")).toEqual(["proved", "proved"]);
    expect(await chain("x^2/2 - x")).toEqual(["proved", "refuted"]);
  });

  test("wrong is met by a refutation, and fails without one", async () => {
    const claims = await declaredIn(block("wrong"), display("1 + 1 = 2 = 3"), block("wrong", "check 1 + 1 = 2"));
    expect(claims.map(({ verdict, finding }) => [verdict, finding])).toEqual([
      ["proved", false],
      ["refuted", false],
      ["proved", true],
    ]);
  });

  test.each([
    [r`\Phi(-1.25) = 0.105650`, "proved"],
    [r`\Phi(-1.25) = 0.105651`, "refuted"],
    [r`\Phi(-1.25) = 0.105649`, "refuted"],
    ["0.105650 - 0.093565 = 0.012084", "confirmed"],
    ["0.105650 - 0.093565 = 0.012083", "refuted"],
    ["0.25 + 0.12 = 0.38", "refuted"],
    [r`\pi \approx 3.14`, "proved"],
    [r`e^{10} \approx 2.2 \times 10^4`, "proved"],
    [r`\pi x = 3.14 x`, "refuted"],
    [r`(\sqrt{2}, 1) = (1.41, 1)`, "proved"],
  ])("%s is %s", async (latex, verdict) => {
    expect(await verdictsIn(block("claim"), display(latex))).toEqual([verdict]);
  });

  test("plus-or-minus means one of the two", async () => {
    expect(await verdictsIn(block(r`check x = \pm 2 from x^2 = 4`, r`check x = 1 \pm 1 from x^2 = 4`))).toEqual([
      "proved",
      "refuted",
    ]);
  });
});

test.each([
  ["asume x > 0", "unknown directive"],
  ["assume", "nothing follows"],
  ["assume x >", ""],
  ["let x", "one ="],
  ["solve x = 1", 'needs "for"'],
  ["solve x = 1 for x as a, b", "one name"],
  ["claim x = 1", "is followed by"],
  ["link 0 claim", "counted from 1"],
  ["link 3 claim", "only 1 relation"],
  ["link 1 assume x > 0", "one link"],
])("%s is an error with its place", async (directive, message) => {
  const { errors } = await reportOf(block(directive) + display("x = x"));
  expect(errors).toEqual([expect.objectContaining({ line: 2, message: expect.stringContaining(message) })]);
});

test("after an unreadable assumption, nothing is refuted for the lack of it", async () => {
  const { claims } = await reportOf(block(r`assume x > \frac{1}`, "check |x| = x"));
  expect(claims.map((claim) => claim.verdict)).toEqual(["unchecked"]);
});

import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import schema from "../../docs/report.schema.json";
import { check, render } from "../../src/index.ts";
import { reportOf } from "../../src/report/assemble.ts";

const place = { line: 2, column: 4, endLine: 2, endColumn: 21 };
const slip = {
  ...place,
  text: "\\frac{1}{2} < 5\\% \u0001",
  declared: true,
  verdict: "refuted",
  finding: true,
  counterexample: {},
  left: "1/2",
  right: "1/20",
  repairs: [{ ...place, path: "cited.tex", replacement: "{x}", description: "see [a](b)", rank: 0 }],
};
const other = (verdict) => ({ ...place, text: "x", declared: false, verdict, finding: false });
const report = reportOf([
  { path: "a b,c:d.md", claims: [slip, slip, other("proved"), other("unchecked")] },
  { path: "broken.md", claims: [], errors: [{ message: "cannot read it" }] },
]);
const textOf = async (format, source = report) => (await render(source, format)).text;

test("SARIF holds findings only, with escaped messages and a distinct fingerprint each", async () => {
  const [{ results, tool, invocations, columnKind }] = JSON.parse(await textOf("sarif")).runs;
  expect([results.length, columnKind, invocations[0].executionSuccessful]).toEqual([2, "utf16CodeUnits", false]);
  const [first, second] = results;
  expect(tool.driver.rules[first.ruleIndex].id).toBe(first.ruleId);
  expect(first.message.text).toContain("\\frac{{1}}{{2}}");
  expect(first.locations[0].physicalLocation.artifactLocation.uri).toBe("a%20b%2Cc%3Ad.md");
  expect(first.partialFingerprints).not.toEqual(second.partialFingerprints);
  expect(first.fixes).toMatchObject([
    {
      description: { text: "see \\[a\\](b)" },
      artifactChanges: [
        { artifactLocation: { uri: "cited.tex" }, replacements: [{ insertedContent: { text: "{x}" } }] },
      ],
    },
  ]);
});

test("SARIF keeps to 5,000 results and says so", async () => {
  const [run] = JSON.parse(await textOf("sarif", reportOf([{ path: "a.md", claims: Array(5001).fill(slip) }]))).runs;
  expect(run.results).toHaveLength(5000);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain("5000 of 5001");
});

test("workflow commands are escaped, one a line", async () => {
  const lines = (await textOf("github")).trimEnd().split("\n");
  expect(lines).toHaveLength(4);
  expect(lines[0]).toBe("::error file=broken.md,title=stepcheck::cannot read it");
  expect(lines[1]).toContain(
    "::error file=a b%2Cc%3Ad.md,line=2,endLine=2,col=4,endColumn=21,title=stepcheck%3A refuted::",
  );
  expect(lines[1]).toContain("5\\%25 \uFFFD%0Acounterexample");
});

test("JUnit counts failures, errors and skipped steps, and holds only what XML allows", async () => {
  const xml = await textOf("junit");
  expect(xml).toContain('<testsuites name="stepcheck" tests="5" failures="2" errors="1">');
  expect(xml).toContain('tests="4" failures="2" errors="0" skipped="1"');
  expect(xml).toContain("{2} &#60; 5");
  expect(xml).not.toContain("\u0001");
});

test("the schema describes every field of a real report", async () => {
  const text = String.raw`<!-- stepcheck
check (x+1)^2 / x = x + 2 + 1/x if x > 0
check \sqrt{x^2} = x
check \sum_{k=1}^\infty \sin(k) / k^3 = 0.942869
wrong
check 1 = 2
asume
claim
-->
$$ (y+3)(y+4) = y^2 - 7y + 12 \tag{1} $$
<!-- stepcheck: check y^2 - 7y + 12 = 12 from (1) -->
$$ x^2 = 4 $$`;
  const closed = structuredClone(schema);
  for (const name of ["file", "claim", "repair", "step", "sample", "fault"])
    closed.$defs[name].unevaluatedProperties = false;
  const validate = new Ajv({ allErrors: true }).compile(closed);
  const json = JSON.parse(await textOf("json", await check({ path: "a.md", text }, { detail: true, outline: true })));
  validate(json);
  expect(validate.errors).toBeNull();
  expect(validate({ ...json, version: 2 })).toBe(false);
});

import { expect, test } from "vitest";
import { savedText } from "../../src/support/source.ts";
import { blocksOf, messagesOf, read, sketchOf } from "./support.ts";

const text = "The rate is $1$, and the rate\nis $2$.\n\n(8) $$a = b$$\n\nSee #3.";
const withChecks = (...lines) => read({ "a.txt": text, "a.txt.checks": lines.join("\n") });

test("directives stand at their anchors, each found after the one before", () => {
  const document = withChecks(
    "# note",
    "assume a > 0 # why",
    'at "rate is"',
    "value 1",
    'at "rate is"',
    "value 2",
    "at (8)",
    "claim",
    'at "See #3" # end',
    "check a = a",
  );
  expect(sketchOf(document)).toEqual([
    "directive assume a > 0",
    "directive value 1",
    "formula 1",
    "directive value 2",
    "formula 2",
    "directive claim",
    "formula a = b",
    "directive check a = a",
  ]);
  expect(blocksOf(document, "directive").map(({ place }) => savedText(place))).toEqual([
    "assume a > 0",
    "rate is",
    "rate\nis",
    "$$a = b$$",
    "See #3",
  ]);
  expect(document.errors).toEqual([]);
});

test("an anchor that is not found is an error, and its directives go nowhere", () => {
  const document = withChecks("at (9)", "claim", "at (8)", 'at "rate"', "claim", "at rate");
  expect(messagesOf(document.errors)).toEqual([
    "a.txt.checks:1 anchor not found: no formula is labelled (9)",
    'a.txt.checks:4 anchor not found: the words "rate" do not occur after the previous anchor',
    'a.txt.checks:6 an anchor is written at (LABEL) or at "a few words"',
  ]);
  expect(blocksOf(document, "directive")).toEqual([]);
});

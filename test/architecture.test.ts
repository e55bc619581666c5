import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const table = readFileSync("docs/architecture.md", "utf8").match(/^\| `\w+\/`.*?\|/gm);
const order = table.flatMap((row) => row.match(/\w+/g));
const folderOf = (path) => relative("src", path).split(sep)[0].replace("index.ts", "library");

const imports = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .flatMap((name) => {
    const path = join("src", name);
    const targets = readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g);
    return [...targets].map(([, target]) => ({
      path,
      from: folderOf(path),
      to: folderOf(join(dirname(path), target)),
    }));
  });

test("each folder imports only from those above it in the map of the code", () => {
  expect(imports.filter(({ from, to }) => !order.includes(to) || order.indexOf(to) > order.indexOf(from))).toEqual([]);
});

test("the exact and the numeric route know nothing of each other", () => {
  expect(imports.filter(({ from, to }) => [from, to].sort().join() === "exact,numeric")).toEqual([]);
});

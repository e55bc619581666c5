// In a page of docs/, a block marked `file=NAME` is saved, and a `console` block is run and must print what it shows.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { BIN, ENVIRONMENT, FALSE_STEP, project, ROOT } from "../cli/project.ts";

const pageOf = (name) => readFileSync(join(ROOT, "docs", name), "utf8");
const fencesOf = (name) => new MarkdownIt().parse(pageOf(name), {}).filter(({ type }) => type === "fence");

/** The session with "..." for the lines that `shown` leaves out in that way. */
function elidedLike(shown, session) {
  const pieces = shown.split(/^\.\.\.\n/m).map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${pieces.join("(?:.*\\n)*?")}$`).test(session) ? shown : session;
}

/** Follows a page in a folder that has stepcheck installed. */
function follow(name) {
  const files = project({ "package.json": "{}" });
  mkdirSync(files.path("node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, files.path("node_modules/stepcheck"));
  symlinkSync(BIN, files.path("node_modules/.bin/stepcheck"));
  const env = { ...ENVIRONMENT, PATH: files.path("node_modules/.bin") + delimiter + process.env.PATH };
  const shell = (command) =>
    spawnSync("sh", ["-c", `{ ${command}\n} 2>&1`], { cwd: files.folder, encoding: "utf8", env });
  for (const { info, content } of fencesOf(name)) {
    const file = /\bfile=(\S+)/.exec(info)?.[1];
    if (file) files.write(file, content);
    if (info !== "console") continue;
    const commands = content.match(/^\$ (?!\$).*/gm);
    const session = commands.map((command) => `${command}\n${shell(command.slice(2)).stdout}`).join("");
    expect(elidedLike(content, session)).toBe(content);
  }
  return { ...files, shell };
}

test.each(["../README.md", "tutorial.md", "command-line.md", "library.md"])(
  "the examples of %s print what they show",
  (name) => {
    expect(fencesOf(name).some(({ info }) => info === "console")).toBe(true);
    follow(name);
  },
);

test("the jobs and hooks of ci.md pass a true paper and fail a false one", () => {
  const { shell, read, write, path } = follow("ci.md");
  const commandIn = (name) => /npx .*/.exec(read(name))[0];
  const commands = [
    commandIn(".github/workflows/stepcheck.yml"),
    commandIn(".gitlab-ci.yml"),
    `${commandIn(".pre-commit-config.yaml")} paper/*`,
    "git add paper && git -c user.name=test -c user.email=test@example.invalid commit -m Edit",
  ];
  shell("git init");
  chmodSync(path(".git/hooks/pre-commit"), 0o755);
  expect(commands.map((command) => shell(command).status)).toEqual([0, 0, 0, 0]);
  write("paper/slip.md", FALSE_STEP);
  for (const command of commands)
    expect(shell(command)).toMatchObject({ status: 1, stdout: expect.stringContaining("this step is false") });
  expect(readdirSync(path("."))).toEqual(
    expect.arrayContaining(["stepcheck.sarif", "stepcheck.xml", "stepcheck.html"]),
  );
});

test("every option of --help is in the manual", () => {
  const options = project()
    .run(["--help"])
    .stdout.match(/--[a-z][a-z-]+/g);
  const manual = `${pageOf("command-line.md")} --help --version`;
  expect(options.filter((option) => !manual.includes(option))).toEqual([]);
});

import { createInterface } from "node:readline";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { applyFixes, type FileFixes, type Fix, fixedText, planFixes } from "../library/fixes.ts";
import { exitCodeOf, faultsIn, type Located } from "../report/findings.ts";
import { terminalFaults } from "../report/terminal/report.ts";
import { inert, painter } from "../report/terminal/style.ts";
import { counted, placeName } from "../report/wording.ts";
import { InputError } from "../support/errors.ts";
import { print, say, sayFault, wantsColour } from "./output.ts";
import { checkRequest, type Outcome, publish, type Request } from "./run.ts";

const INTERRUPTED = 130;

function patchOf(file: FileFixes): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(
    `a/${file.path}`,
    `b/${file.path}`,
    file.text,
    fixedText(file),
    undefined,
    undefined,
    options,
  );
}

/** For eyes, not for `git apply`. */
function shownPatch(file: FileFixes, stream: NodeJS.WriteStream): string {
  const paint = painter(wantsColour(stream));
  return patchOf(file).replace(/[^\n]+/g, (line) => {
    const text = inert(line.trimEnd());
    return /^[-+]/.test(line) ? paint(line[0] === "+" ? "green" : "red", text) : text;
  });
}

async function planned({ report, sources }: Outcome): Promise<readonly FileFixes[]> {
  const { files, ambiguous, postponed } = planFixes(report, sources);
  const left = (findings: readonly Located[], why: string): string =>
    findings.map(({ path, claim }) => `${inert(placeName(path, claim))}: not fixed, because ${why}\n`).join("");
  await say(left(ambiguous, "several repairs are equally good"));
  await say(left(postponed, "another repair bears on it; run again after that one"));
  return files;
}

export async function runDiff(request: Request): Promise<number> {
  const outcome = await checkRequest(request);
  await say(terminalFaults(faultsIn(outcome.report), { sources: outcome.sources }));
  for (const file of await planned(outcome))
    await print(process.stdout.isTTY ? shownPatch(file, process.stdout) : patchOf(file));
  return exitCodeOf(outcome.report);
}

/** The fixes that the user accepts, or undefined after Ctrl-C. */
async function accepted(files: readonly FileFixes[]): Promise<FileFixes[] | undefined> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    prompt: "Apply it? [y/N/a(ll)/q(uit)] ",
  });
  let isInterrupted = false;
  terminal.on("SIGINT", () => {
    isInterrupted = true;
    terminal.close();
  });
  const answers = terminal[Symbol.asyncIterator]();
  const chosen = new Set<Fix>();
  let answer = "";
  for (const [file, fix] of files.flatMap((file) => file.fixes.map((fix) => [file, fix] as const))) {
    await say(`\n${inert(fix.repair.description)}\n${shownPatch({ ...file, fixes: [fix] }, process.stderr)}`);
    if (answer !== "a") {
      terminal.prompt();
      answer = ((await answers.next()).value ?? "q").trim().toLowerCase().slice(0, 1);
    }
    if (answer === "q") break;
    if (answer === "y" || answer === "a") chosen.add(fix);
  }
  terminal.close();
  return isInterrupted
    ? undefined
    : files.map((file) => ({ ...file, fixes: file.fixes.filter((fix) => chosen.has(fix)) }));
}

/** Applies repairs, then reports on the files as they now are. */
export async function runFix(request: Request): Promise<number> {
  if (request.paths.includes("-")) throw new InputError("--fix cannot change standard input; use --diff");
  const before = await checkRequest(request);
  const proposed = await planned(before);
  const isInteractive = process.stdin.isTTY && process.stderr.isTTY;
  const files = isInteractive ? await accepted(proposed) : proposed;
  if (!files) {
    await say("\nInterrupted; no file was changed.\n");
    return INTERRUPTED;
  }

  let applied = 0;
  let isRefused = false;
  for (const file of files.filter(({ fixes }) => fixes.length > 0)) {
    if (!isInteractive) await say(shownPatch(file, process.stderr));
    try {
      applyFixes(file);
      applied += file.fixes.length;
    } catch (error) {
      await sayFault(error);
      isRefused = true;
    }
  }
  await say(`Applied ${counted(applied, "repair")}.\n\n`);
  const code = await publish(request, applied > 0 ? await checkRequest(request) : before);
  return isRefused ? 2 : code;
}

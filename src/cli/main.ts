import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { FORMATS, type FormatName } from "../report/formats.ts";
import { type Destination, destinationsOf } from "./destinations.ts";
import { addCheckOptions, type CheckFlags, collect, parseJobs } from "./options.ts";
import { print, sayFault } from "./output.ts";
import { checkRequest, publish, type Request, type RunFlags } from "./run.ts";
import type { TryFlags } from "./try.ts";

const DESCRIPTION = `Checks the mathematical derivations in Markdown, LaTeX and notebooks.
It reads the formulas as they are typed, and answers a false step with a
counterexample and a repair.`;

const EPILOGUE = `
Examples:
  stepcheck thesis/                      check every document in a folder
  stepcheck notes.md --verbose           see how each formula was read
  stepcheck notes.md --output notes.html write a page to step through
  stepcheck try '(x+1)^2 = x^2+2x+1'     check one claim

Directives say what the prose says. Put them before a formula, in a comment:
  <!-- stepcheck: assume x > 0 -->       in Markdown and notebooks
  % stepcheck: from (eq:line)            in LaTeX
  They are assume, let, solve, symbol, function, forget, claim, from, value,
  check, given, wrong, skip, name, link and figure.

Exit code: 0 no finding, 1 findings, 2 something could not be checked.`;

async function run(request: Request): Promise<number> {
  const { watch, fix, diff } = request.flags;
  if (watch) return (await import("./watch.ts")).runWatch(request);
  if (fix) return (await import("./fix.ts")).runFix(request);
  if (diff) return (await import("./fix.ts")).runDiff(request);
  return publish(request, await checkRequest(request));
}

function createProgram(): Command {
  const typed: Partial<Destination>[] = [];
  const program = new Command("stepcheck")
    .description(DESCRIPTION)
    .version(version)
    .usage("[options] PATH...")
    .argument("[PATH...]", "files (.md, .qmd, .Rmd, .txt, .tex, .ipynb), folders, or - for standard input")
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: (text) => void print(text) })
    .showHelpAfterError("(see stepcheck --help)")
    .addHelpText("after", EPILOGUE);
  addCheckOptions(program)
    .option("-j, --jobs <number>", "threads to check on (default: as many as pay)", parseJobs)
    .option("-w, --watch", "check again whenever a file changes")
    .optionsGroup("Reporting:")
    .addOption(
      new Option("-f, --format <format>", "the kind of report; repeat it for several").choices(Object.keys(FORMATS)),
    )
    .option("-o, --output <file>", "where the report of the --format before it goes; alone, its extension chooses")
    .option("-v, --verbose", "list every step, how it was read, and why any was not checked")
    .option("--baseline <file>", "fail only on findings that this file does not list")
    .addOption(
      new Option("--update-baseline", "write the current findings to the baseline").conflicts(["watch", "fix"]),
    )
    .optionsGroup("Repairing:")
    .addOption(new Option("--fix", "apply repairs; on a terminal, ask for each").conflicts(["diff", "watch"]))
    .addOption(new Option("--diff", "only print the repairs, as a patch").conflicts(["watch", "format", "output"]))
    .on("option:format", (format: FormatName) => typed.push({ format }))
    .on("option:output", (output: string) => typed.push({ output }))
    .action(async (paths: string[], flags: RunFlags) => {
      // It stays 2 if the run never finishes, as when a functions module waits for ever.
      process.exitCode = 2;
      process.exitCode = await run({ paths, flags, destinations: destinationsOf(typed) });
    });
  addCheckOptions(program.command("explain"))
    .description("print the steps of a claim")
    .argument("<FILE:LINE>", "or FILE:LABEL, as in notes.md:12, 'notes.md:(8)' or paper.tex:eq:line")
    .argument("[LABEL]", "a label, after a bare FILE")
    .action(async (target: string, label: string | undefined, flags: CheckFlags) => {
      process.exitCode = await (await import("./explain.ts")).runExplain(target, label, flags);
    });
  addCheckOptions(program.command("try"))
    .description("check one claim, in LaTeX or plain text")
    .argument("<FORMULA>", "such as '(x+1)^2 == x^2+2x+1' or '\\sqrt{x^2} = x'")
    .option("--assume <conditions>", "such as 'x > 0, n in N'; may be repeated", collect)
    .option("--let <definition>", "such as 'f(x) = x^2'; may be repeated", collect)
    .option("--from <equation>", "a premise; may be repeated", collect)
    // A formula may start with a minus sign.
    .allowUnknownOption()
    .action(async (formula: string, flags: TryFlags) => {
      process.exitCode = await (await import("./try.ts")).runTry(formula, flags);
    });
  program
    .command("lsp")
    .description("run the language server on standard input and output")
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => (await import("../lsp/server.ts")).serve());
  return program;
}

/** Runs the command line, and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  process.on("uncaughtException", (error) => sayFault(error).then(() => process.exit(2)));
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) await sayFault(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}

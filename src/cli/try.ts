import { check } from "../library/check.ts";
import { claimsIn } from "../report/findings.ts";
import { oneLine } from "../report/wording.ts";
import { InputError } from "../support/errors.ts";
import { printExplanations, sayErrors } from "./explain.ts";
import { type CheckFlags, settingsOf } from "./options.ts";

export interface TryFlags extends CheckFlags {
  readonly assume?: readonly string[];
  readonly let?: readonly string[];
  readonly from?: readonly string[];
}

const PATH = "<formula>.tex";
const ENDS_A_FORMULA = /(?<!\\)(?:%|\\\])/;
const SURELY_LATEX = /[\\{$]/;
const SURELY_PLAIN = /[=<>!]=|\w\*|\)\*|[a-z]{3}\(/;

/** Text that could be either is plain where mathjs reads it, so that `x^10` is the tenth power. */
async function latexOf(typed: string): Promise<string> {
  const text = oneLine(typed);
  const ending = ENDS_A_FORMULA.exec(text)?.[0];
  if (ending) throw new InputError(`${ending} cannot stand in a formula`);
  if (SURELY_LATEX.test(text)) return text.replace(/^(\$\$?)(.*)\1$/, "$2");
  const { latexOfPlainText } = await import("../latex/plain-text.ts");
  try {
    return latexOfPlainText(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (SURELY_PLAIN.test(text)) throw new InputError(`cannot read ${text}: ${error.message}`);
    return text;
  }
}

/** Checks one formula as a declared claim, and returns the exit code. */
export async function runTry(formula: string, flags: TryFlags): Promise<number> {
  const each = (typed: readonly string[] = []): Promise<string[]> => Promise.all(typed.map(latexOf));
  const premises = await each(flags.from);
  const directives = [
    ...(await each(flags.let)).map((definition) => `let ${definition}`),
    ...(await each(flags.assume)).map((assumption) => `assume ${assumption}`),
    premises.length > 0 ? `from ${premises.join(" and ")}` : "claim",
  ];
  const latex = await latexOf(formula);
  if (latex.trim() === "") throw new InputError("the formula is empty");
  const text = `${directives.map((directive) => `% stepcheck: ${directive}\n`).join("")}\\[ ${latex}\n\\]\n`;
  const report = await check({ path: PATH, text }, { ...(await settingsOf(flags)).options, detail: true });
  if (await sayErrors(report, new Map([[PATH, text]]))) return 2;
  return printExplanations(claimsIn(report), false);
}

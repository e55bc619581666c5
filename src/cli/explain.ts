import { formatOf } from "../document/formats.ts";
import { check } from "../library/check.ts";
import { explanationOf } from "../report/explanation.ts";
import { claimsIn, faultsIn, type Located } from "../report/findings.ts";
import type { Report } from "../report/model.ts";
import { terminalFaults } from "../report/terminal/report.ts";
import { painter } from "../report/terminal/style.ts";
import { InputError } from "../support/errors.ts";
import { type CheckFlags, settingsOf } from "./options.ts";
import { print, say, wantsColour } from "./output.ts";

const LINE = /^(\d+)(?::\d+)?$/;

/** A label may hold colons itself, so the path ends at its extension. */
function fileAndRest(target: string): { file?: string; rest?: string } {
  const pieces = target.split(":");
  const end = pieces.findIndex((piece) => formatOf(piece)) + 1;
  return end === 0 ? {} : { file: pieces.slice(0, end).join(":"), rest: pieces.slice(end).join(":") || undefined };
}

function unbracketed(label: string): string {
  return label.replace(/^\((.*)\)$/, "$1");
}

function labelled(claims: readonly Located[], typed: string): Located[] {
  const label = unbracketed(typed);
  return claims.filter(({ claim }) => claim.labels?.includes(label));
}

/** A bare number is a line; only where no step stands on that line is it a label. */
function chosen(claims: readonly Located[], selector: string): Located[] {
  const line = Number(LINE.exec(selector)?.[1]);
  const own = claims.filter(({ path, document }) => path === document);
  const signed = own.filter(({ claim }) => (claim.sign ?? claim).line === line);
  const covering = own.filter(({ claim }) => claim.line <= line && line <= claim.endLine);
  const found = [signed, covering, labelled(claims, selector)].find((matches) => matches.length > 0);
  if (found) return found;
  if (Number.isNaN(line)) throw new InputError(`no step is labelled ${selector}`);
  const [nearest] = own.map(({ claim }) => claim.line).sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  throw new InputError(`no step stands on line ${line}${nearest ? `; the nearest is on line ${nearest}` : ""}`);
}

/** Says what kept the report from being complete, and returns whether anything did. */
export async function sayErrors(report: Report, sources?: ReadonlyMap<string, string>): Promise<boolean> {
  const errors = faultsIn(report).filter(({ level }) => level === "error");
  await say(terminalFaults(errors, { sources, colour: wantsColour(process.stderr) }));
  return errors.length > 0;
}

/** Prints the claims' steps, and returns the exit code. */
export async function printExplanations(claims: readonly Located[], withPlaces: boolean): Promise<number> {
  const paint = painter(wantsColour(process.stdout));
  const texts = claims.map((located) => explanationOf(located, withPlaces, paint));
  await print(`${texts.join("\n\n")}\n`);
  return claims.some(({ claim }) => claim.finding) ? 1 : 0;
}

/** `target` is `FILE:LINE`, `FILE:LABEL`, a whole file, or a label to look for in the project. */
export async function runExplain(target: string, label: string | undefined, flags: CheckFlags): Promise<number> {
  const settings = await settingsOf(flags);
  const { file, rest } = fileAndRest(target);
  const isBareLabel = file === undefined && label === undefined;
  const paths = isBareLabel ? (settings.paths?.length ? settings.paths : ["."]) : [file ?? target];
  const report = await check(paths, { ...settings.options, detail: true });
  const hasErrors = await sayErrors(report);
  const claims = claimsIn(report);
  if (hasErrors && claims.length === 0) return 2;
  if (claims.length === 0) throw new InputError(`there is no step in ${paths.join(", ")}`);
  const name = isBareLabel ? target : label;
  const selector = name === undefined ? rest : `(${unbracketed(name)})`;
  const code = await printExplanations(selector === undefined ? claims : chosen(claims, selector), true);
  return hasErrors ? 2 : code;
}

// What the page, the Markdown report and `explain` say of a claim, in no format's markup.
import { splitMath } from "../explain/outline/text-with-math.ts";
import type { Verdict } from "../judge/judgement.ts";
import type { ClaimReport, FileReport, Repair, Report } from "./model.ts";
import { counted, isRefutedAsMarked, lineName, summaryOf } from "./wording.ts";

/** Plain text, and mathematics in LaTeX. */
export type Phrase = readonly (string | { readonly math: string; readonly large?: boolean })[];

export interface CrossCheck {
  readonly summary: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Phrase[])[];
}

export const VERDICTS: Readonly<Record<Verdict, { readonly glyph: string; readonly meaning: string }>> = {
  proved: { glyph: "✓", meaning: "shown by an exact argument" },
  confirmed: { glyph: "≈", meaning: "the two sides agree numerically" },
  refuted: { glyph: "✗", meaning: "a counterexample was found" },
  conditional: { glyph: "!", meaning: "holds only under a further condition" },
  undecided: { glyph: "?", meaning: "neither shown nor refuted" },
  unchecked: { glyph: "○", meaning: "a definition, a condition, or not understood" },
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** How many claims have each verdict, without the verdicts that none has. */
export function tallyOf(claims: readonly ClaimReport[]): (readonly [Verdict, number])[] {
  return (Object.keys(VERDICTS) as Verdict[])
    .map((verdict) => [verdict, claims.filter((claim) => claim.verdict === verdict).length] as const)
    .filter(([, count]) => count > 0);
}

/** The first thing that a report says. */
export function ledeOf(report: Report): string {
  const { coverage, outcome } = summaryOf(report);
  return `${coverage} ${outcome}`;
}

export function phraseOf(textWithMath: string): Phrase {
  return splitMath(textWithMath).map(({ text, isMath }) => (isMath ? { math: text } : text));
}

export function titleOf({ path, outline }: FileReport): Phrase {
  const first = outline?.items.find((item) => item.kind === "heading");
  return first?.level === 1 ? phraseOf(first.title) : [path];
}

export function verdictWords(claim: ClaimReport): string {
  return isRefutedAsMarked(claim) ? "refuted, as expected" : claim.verdict;
}

function joined(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index === 0 ? phrase : [separator, ...phrase]));
}

/** A sentence that lists formulas, or none if there are none. */
export function listing(opening: string, formulas: readonly string[] | undefined): Phrase[] {
  const list = (formulas ?? []).map((math) => [{ math }]);
  return list.length > 0 ? [[`${opening} `, ...joined(list, ", "), "."]] : [];
}

export function pointOf(point: Readonly<Record<string, string>>): Phrase {
  const values = Object.entries(point).map(
    ([name, value]): Phrase =>
      /^-?[\d./]+$|\\/.test(value) ? [{ math: `${name} = ${value}` }] : [{ math: name }, `\u00a0=\u00a0${value}`],
  );
  return joined(values, ", ");
}

/** What it was judged under. */
export function settingOf(claim: ClaimReport): Phrase[] {
  return [...listing("From", claim.premises), ...listing("Assuming", claim.assumptions)];
}

export function remarksOf(claim: ClaimReport): Phrase[] {
  const sentences = [claim.reason, ...(claim.notes ?? []), claim.hint].filter((text) => text !== undefined);
  return [
    ...listing("It has a meaning where", claim.conditions),
    ...listing("It holds if", claim.holdsIf === undefined ? [] : [claim.holdsIf]),
    ...sentences.map((text) => [capitalised(text).replace(/ [a-z]{2,}$/, "$&.")]),
  ];
}

export function crossCheckOf({ samples, points = 0, digits = 0 }: ClaimReport): CrossCheck | undefined {
  if (!samples?.length) return undefined;
  const hasPoints = samples.some(({ point }) => Object.keys(point).length > 0);
  const hasParts = samples.some(({ part }) => part !== undefined);
  const where = hasPoints ? `Holds at ${counted(Math.max(points, samples.length), "point")}` : "Holds";
  return {
    summary: digits >= 3 ? `${where}; the sides agree to ${digits} digits.` : `${where}.`,
    header: [...(hasPoints ? ["at"] : []), ...(hasParts ? ["part"] : []), "left", "right", "difference"],
    rows: samples.map(({ point, part = "", left, right, difference }) => [
      ...(hasPoints ? [pointOf(point)] : []),
      ...(hasParts ? [[part]] : []),
      [comparable(left, right)],
      [comparable(right, left)],
      [difference],
    ]),
  };
}

/** A fraction beside a decimal is written as a decimal too. */
function comparable(value: string, other: string): string {
  const [, numerator, denominator] = /^(-?\d{1,15})\/(\d{1,15})$/.exec(value) ?? [];
  return numerator && other.includes(".")
    ? `${Number((Number(numerator) / Number(denominator)).toPrecision(12))}`
    : value;
}

const MATH_IN_DESCRIPTION = /^(change (?:the exponent )?|square |insert the factor )(.+?)(?: to (.+))?$/;

export function repairOf(repair: Repair): Phrase {
  const { description } = repair;
  const [, verb, first, second] = MATH_IN_DESCRIPTION.exec(description) ?? [];
  const edit = verb ? [verb, { math: first }, ...(second ? [" to ", { math: second }] : [])] : [description];
  return [`On ${lineName(repair)}, `, ...edit, "."];
}

/** The counterexample worked through both sides. */
export function counterexampleOf(claim: ClaimReport): Phrase[] {
  const { counterexample, worked, part, left, right, certified } = claim;
  if (!counterexample) return [];
  const side = (name: string, math: string | undefined, value: string | undefined): Phrase => {
    if (math === undefined || math === value)
      return [capitalised(`${part ? `${part} of ` : ""}the ${name} side is ${value}.`)];
    return [
      `The ${name} side is `,
      { math, large: true },
      part ? `, of which ${part} is ${value}.` : `, which is ${value}.`,
    ];
  };
  const point = pointOf(counterexample);
  return [
    ...(point.length > 0 ? [["Take ", ...point, "."]] : []),
    side("left", worked?.left, left),
    side("right", worked?.right, right),
    [certified ? "Exact or interval arithmetic confirms this." : "Two different numeric methods agree on this."],
  ];
}

/** For each labelled formula that cites others, their labels. */
export function dependenciesOf(claims: readonly ClaimReport[]): Map<string, ReadonlySet<string>> {
  const dependencies = new Map<string, ReadonlySet<string>>();
  for (const { labels = [], cites = [] } of claims) {
    const others = cites.filter((label) => !labels.includes(label));
    if (labels.length === 0 || others.length === 0) continue;
    dependencies.set(labels[0], new Set([...(dependencies.get(labels[0]) ?? []), ...others]));
  }
  return dependencies;
}

import { sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { verifyDocument } from "../../src/verify/verify.ts";

/** The report of a document held in memory. */
export function reportOf(text, options = {}, path = "notes.md") {
  return verifyDocument(readDocument(sourceFileOf(path, text)), options);
}

/** A Markdown section that declares one formula. */
export function sectionOf(latex, { assume = [], let: definitions = [], from = [] } = {}) {
  const directives = [
    ...assume.map((condition) => `assume ${condition}`),
    ...definitions.map((definition) => `let ${definition}`),
    from.length > 0 ? `from ${from.join(" and ")}` : "claim",
  ];
  return `# Claim\n<!-- stepcheck\n${directives.join("\n")}\n-->\n\n$$ ${latex} $$\n`;
}

export async function claimsOf(latex, context = {}, options = {}) {
  const { claims, errors } = await reportOf(sectionOf(latex, context), options);
  if (errors) throw new Error(errors[0].message);
  return claims;
}

const WEAKEST_FIRST = ["refuted", "unchecked", "undecided", "confirmed", "proved"];

export function weakestVerdict(claims) {
  return WEAKEST_FIRST.find((verdict) => claims.some((claim) => claim.verdict === verdict));
}

/** One verdict for all the links of a declared formula. */
export async function verdictOf(latex, context = {}) {
  return weakestVerdict(await claimsOf(latex, context));
}

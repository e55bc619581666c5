// Text and mathematics in GitHub's Markdown, such that nothing in them becomes markup.
import type { Phrase } from "../account.ts";

/** Also what GitHub would turn into a link, a mention or an emoji. */
const ACTIVE = /[\\`*_[\]<>|~$&#!@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)|(?<=^\d+)[.)](?= )/g;

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029 ]+/gu, " ");
}

export function escapeText(text: string): string {
  return oneLine(text).replace(ACTIVE, "\\$&");
}

/** No backtick can end the span, and no bar a table's cell. */
export function inlineMath(latex: string): string {
  const inert = oneLine(latex)
    .replace(/\\\||\\.|[|`]/g, (piece) => ({ "\\|": "\\Vert ", "|": "\\vert ", "`": "'", "\\`": "" })[piece] ?? piece)
    .trim();
  return `$\`${inert}\`$`;
}

export function inlineCode(text: string): string {
  return `\`${oneLine(text).replaceAll("`", "'")}\``;
}

export function phraseText(phrase: Phrase): string {
  return phrase.map((piece) => (typeof piece === "string" ? escapeText(piece) : inlineMath(piece.math))).join("");
}

/** The cells must be Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

import { fontFaces } from "virtual:page-assets";

const BOLD = String.raw`\\(?:boldsymbol|bm|mathbf|textbf|bf|bold)(?![a-zA-Z])`;

/** Fonts that only certain commands call for. The others set the text and ordinary formulas. */
const NEEDED_FOR: Readonly<Record<string, RegExp>> = {
  "Caligraphic-Regular": /\\(?:mathcal|cal)/,
  "Fraktur-Regular": /\\(?:mathfrak|frak)/,
  "Script-Regular": /\\mathscr/,
  "SansSerif-Regular": /\\(?:mathsf|textsf|sf)/,
  "SansSerif-Bold": /\\textsf/,
  "SansSerif-Italic": /\\(?:mathsfit|textsf)/,
  "Typewriter-Regular": /\\(?:mathtt|texttt|tt|verb)/,
  "Math-BoldItalic": /\\(?:boldsymbol|bm)(?![a-zA-Z])/,
  "Main-BoldItalic": /<em><strong>|<strong><em>|\\textit/,
  "Caligraphic-Bold": new RegExp(String.raw`${BOLD}\{?\\mathcal`),
  "Fraktur-Bold": new RegExp(String.raw`${BOLD}\{?\\mathfrak`),
};

/** The rules that inline the fonts that `body` needs. */
export function fontRulesFor(body: string): string {
  return Object.entries(fontFaces)
    .filter(([name]) => NEEDED_FOR[name]?.test(body) ?? true)
    .map(([, rule]) => rule)
    .join("\n");
}

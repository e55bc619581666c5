// LaTeX's running text as Markdown: emphasis and references are kept, and other commands leave only their arguments.

import { type Macros, tableOver } from "../../latex/macros.ts";

/** What stands before and after a command's argument. */
const BRACKETS: ReadonlyMap<string, readonly [string, string]> = new Map([
  ["emph", ["*", "*"]],
  ["textit", ["*", "*"]],
  ["textsl", ["*", "*"]],
  ["textbf", ["**", "**"]],
  ["footnote", [" (", ")"]],
]);

const SPELLED: Readonly<Record<string, string>> = {
  "``": "“",
  "''": "”",
  "---": "—",
  "--": "–",
  "~": "\u00a0",
  "\\\\": " ",
  "\\ ": " ",
  "\\,": "\u202f",
  "\\ldots": "…",
  "\\dots": "…",
  "\\S": "§",
  "\\LaTeX": "LaTeX",
  "\\TeX": "TeX",
  "\\par": "\n\n",
};

const ACCENTS: Readonly<Record<string, string>> = {
  "'": "\u0301",
  "`": "\u0300",
  "^": "\u0302",
  '"': "\u0308",
  "~": "\u0303",
};

const MOST_MACRO_TOKENS = 200;
const UNPRINTED =
  /\\(?:label|index|[hv]space|includegraphics|bibliography(?:style)?|setlength|(?:set|addto)counter|graphicspath|addcontentsline|(?:this)?pagestyle|usepackage|documentclass|color)\*?(?:\[[^[\]]*\])?(?:\{(?:[^{}]|\{[^{}]*\})*\})+|\\textcolor\{[^{}]*\}/g;
const REFERENCE = /\\(eqref|[cC]?ref|autoref|cite[a-z]*)(?:\[[^[\]]*\])?\{([^{}]*)\}/g;
const PIECE = /\\(['`^"~])\{?([a-zA-Z])\}?|\\([a-zA-Z]+)\*?(\s*\{)?|\\.|---?|``|''|[{}~*_`<>#[\]|&]|\n[ \t]+/g;

/** Writes out the author's macros that take no argument and are short for a few words. */
function withPlainMacros(latex: string, macros: Macros): string {
  const table = tableOver(macros);
  return latex.replace(/\\[a-zA-Z]+/g, (name) => {
    const macro = table.get(name);
    const isPlain = macro?.parameters.length === 0 && macro.body.length <= MOST_MACRO_TOKENS;
    return isPlain ? `{${macro.body.join("")}}` : name;
  });
}

/** Keeps track of open braces, because a group may go on past a formula. */
export class LatexProse {
  private readonly closers: string[] = [];

  toMarkdown(latex: string, macros: Macros): string {
    return withPlainMacros(latex, macros)
      .replace(UNPRINTED, "")
      .replace(REFERENCE, (_, command: string, key: string) => {
        if (command.startsWith("cite")) return `[${key}]`;
        return command === "eqref" ? `(${key})` : key;
      })
      .replace(PIECE, (piece, accent?: string, letter?: string, command?: string, brace?: string) => {
        if (accent) return (letter + ACCENTS[accent]).normalize();
        return command ? this.ofCommand(command, brace !== undefined) : this.ofMark(piece);
      });
  }

  private ofCommand(command: string, opensGroup: boolean): string {
    const [opener, closer] = (opensGroup && BRACKETS.get(command)) || [SPELLED[`\\${command}`] ?? "", ""];
    if (opensGroup) this.closers.push(closer);
    return opener;
  }

  private ofMark(mark: string): string {
    if (mark === "}") return this.closers.pop() ?? "";
    if (mark === "{") {
      this.closers.push("");
      return "";
    }
    // Markdown would take an indented line for code.
    if (mark[0] === "\n") return "\n";
    if (mark[0] === "\\") return SPELLED[mark] ?? (/[%&$#_{}]/.test(mark) ? mark : "");
    return SPELLED[mark] ?? `\\${mark}`;
  }
}

// LaTeX's running text as Markdown: emphasis and references are kept, and other commands leave only their arguments.

const EMPHASIS: Readonly<Record<string, string>> = { emph: "*", textit: "*", textsl: "*", textbf: "**" };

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
  "\\footnote": " ",
};

const ACCENTS: Readonly<Record<string, string>> = {
  "'": "\u0301",
  "`": "\u0300",
  "^": "\u0302",
  '"': "\u0308",
  "~": "\u0303",
};

const UNPRINTED =
  /\\(?:label|index|[hv]space|includegraphics|bibliography(?:style)?|setlength|setcounter|addcontentsline|(?:this)?pagestyle|usepackage|documentclass|color|textcolor(?=\{))\*?(?:\[[^[\]]*\])?(?:\{[^{}]*\})/g;
const REFERENCE = /\\(eqref|[cC]?ref|autoref|cite[a-z]*)(?:\[[^[\]]*\])?\{([^{}]*)\}/g;
const PIECE = /\\(['`^"~])\{?([a-zA-Z])\}?|\\([a-zA-Z]+)\*?(\s*\{)?|\\.|---?|``|''|[{}~*_`<>#[\]|&]|\n[ \t]+/g;

/** Keeps track of open braces, because a group may go on past a formula. */
export class LatexProse {
  private readonly closers: string[] = [];

  toMarkdown(latex: string): string {
    return latex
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
    const emphasis = Object.hasOwn(EMPHASIS, command) ? EMPHASIS[command] : "";
    if (opensGroup) this.closers.push(emphasis);
    return (opensGroup && emphasis) || (SPELLED[`\\${command}`] ?? "");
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

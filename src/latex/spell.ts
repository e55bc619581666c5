import { contentOf, isScript, itemsOf, type Token } from "./token.ts";

/** Joins two pieces of LaTeX, with a space only where a command would swallow a letter. */
export function joinLatex(before: string, after: string): string {
  return /^[a-zA-Z]/.test(after) && /\\[a-zA-Z]+$/.test(before.slice(-32)) ? `${before} ${after}` : before + after;
}

/** A subscript or superscript, with braces only where it needs them. */
export function scriptLatex(content: string): string {
  return /^[a-zA-Z0-9*]$/.test(content) ? content : `{${content}}`;
}

function spellOne(token: Token): string {
  switch (token.kind) {
    case "word":
      return `\\mathrm{${token.text}}`;
    case "text":
      return /^[a-zA-Z]+$/.test(token.text.trim()) ? `\\mathrm{${token.text.trim()}}` : `\\text{${token.text.trim()}}`;
    case "environment":
      return `\\begin{${token.text}}${spell(itemsOf(token))}\\end{${token.text}}`;
    case "group":
      if (token.text === "." || token.close === ".")
        return `\\left${token.text}${spell(itemsOf(token))}\\right${token.close}`;
      return joinLatex(token.text, spell(itemsOf(token))) + token.close;
    default:
      return token.text === "\\mid" ? "|" : token.text;
  }
}

/** Canonical LaTeX: the same for tokens that look the same when typeset, spacing aside. */
export function spell(tokens: readonly Token[]): string {
  let latex = "";
  tokens.forEach((token, index) => {
    const piece = isScript(tokens[index - 1]) ? scriptLatex(spell(contentOf(token))) : spellOne(token);
    latex = joinLatex(latex, piece);
  });
  return latex;
}

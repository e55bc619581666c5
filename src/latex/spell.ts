import { contentOf, isScript, itemsOf, type Token } from "./token.ts";

function wouldSwallow(before: string, after: string): boolean {
  return before.length > 1 && /^[a-zA-Z]/.test(after) && /\\[a-zA-Z]+$/.test(before.slice(-32));
}

/** Joins two pieces of LaTeX, with a space only where a command would swallow a letter. */
export function joinLatex(before: string, after: string): string {
  return wouldSwallow(before, after) ? `${before} ${after}` : before + after;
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
  let previous = "";
  tokens.forEach((token, index) => {
    const piece = index > 0 && isScript(tokens[index - 1]) ? scriptLatex(spell(contentOf(token))) : spellOne(token);
    latex += wouldSwallow(previous, piece) ? ` ${piece}` : piece;
    previous = piece;
  });
  return latex;
}

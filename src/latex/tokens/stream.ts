import type { Lexeme } from "./lexer.ts";

/** Lexemes to be read in order, in front of which more can be put back. */
export class Stream {
  private readonly pending: Lexeme[];
  /** The lexeme that was taken last. */
  last: Lexeme | undefined;

  constructor(lexemes: readonly Lexeme[]) {
    this.pending = lexemes.toReversed();
  }

  peek(ahead = 0): Lexeme | undefined {
    return ahead < this.pending.length ? this.pending[this.pending.length - 1 - ahead] : undefined;
  }

  /** The text of the next lexemes. */
  upcoming(count: number): string {
    return Array.from({ length: count }, (_, ahead) => this.peek(ahead)?.text ?? "").join("");
  }

  next(): Lexeme | undefined {
    const lexeme = this.pending.pop();
    this.last = lexeme ?? this.last;
    return lexeme;
  }

  putBack(lexemes: readonly Lexeme[]): void {
    for (let index = lexemes.length - 1; index >= 0; index--) this.pending.push(lexemes[index]);
  }

  /** Takes `text` if it comes next, spaces aside. */
  accept(text: string): boolean {
    const ahead = this.peek()?.text === " " ? 1 : 0;
    if (this.peek(ahead)?.text !== text) return false;
    this.nextVisible();
    return true;
  }

  nextVisible(): Lexeme | undefined {
    while (this.peek()?.text === " ") this.pending.pop();
    return this.next();
  }

  /** One lexeme, or what a pair of braces holds. */
  argument(): Lexeme[] {
    const first = this.nextVisible();
    if (first?.text === "{") return this.until("}");
    return first ? [first] : [];
  }

  optionalArgument(): Lexeme[] | undefined {
    return this.accept("[") ? this.until("]") : undefined;
  }

  /** Takes everything through the next `closer` outside braces, and returns what stood before it. */
  until(closer: string): Lexeme[] {
    const taken: Lexeme[] = [];
    let depth = 0;
    for (let lexeme = this.next(); lexeme && (depth > 0 || lexeme.text !== closer); lexeme = this.next()) {
      if (lexeme.text === "{") depth++;
      else if (lexeme.text === "}") depth--;
      taken.push(lexeme);
    }
    return taken;
  }
}

export function textOf(lexemes: readonly Lexeme[]): string {
  return lexemes.map((lexeme) => lexeme.text).join("");
}

import type { Condition, Expr } from "../../expr/tree.ts";
import { InputError } from "../../support/errors.ts";
import type { Span } from "../../support/source.ts";
import type { Ambiguity, Notation } from "../notation.ts";
import { spell } from "../spell.ts";
import { contentOf, isMark, spanBetween, type Token } from "../token.ts";
import { MAX_NESTING } from "../tokens/nest.ts";
import { ELLIPSIS } from "../vocabulary.ts";

/** The rules that the others call back into. */
export interface Grammar {
  /** A sum, or sets joined by their operations. */
  expression(reader: Reader): Expr;
  /** A product with its sign. */
  term(reader: Reader): Expr;
  /** An operand with its scripts. */
  factor(reader: Reader): Expr;
  condition(reader: Reader): Condition;
}

const STEPS_FOR_A_FORMULA = 1_000_000;

/** What the readers of one formula share. */
export class Session {
  /** The variables of the sums, limits, integrals and sets around the place being read. */
  readonly bound: string[] = [];
  /** The variables of the integrals read so far, the latest last. */
  readonly integrated: string[] = [];
  ambiguities: Ambiguity[] = [];
  depth = 0;
  steps = STEPS_FOR_A_FORMULA;

  constructor(
    readonly grammar: Grammar,
    readonly notation: Notation,
  ) {}
}

export interface Scripts {
  readonly lower?: Token;
  readonly upper?: Token;
}

function describe(token: Token): string {
  if (token.kind === "error") return token.text;
  if (token.text === ELLIPSIS) return "an ellipsis stands for terms that are not written";
  if (token.kind === "environment") return `the environment ${token.text} cannot be read here`;
  if (token.kind === "mark" && /^(\\[{}]|[()[\]{}])$/.test(token.text))
    return `the bracket ${token.text} has no partner`;
  return `${spell([token]).slice(0, 40)} cannot be read here`;
}

/** A place in one list of tokens. */
export class Reader {
  position = 0;
  /** How many plain `|` are waiting for their partners. */
  openBars = 0;

  constructor(
    readonly tokens: readonly Token[],
    readonly session: Session,
    /** Where to point when there is nothing to read. */
    private readonly place: Span | undefined,
  ) {}

  get notation(): Notation {
    return this.session.notation;
  }

  get grammar(): Grammar {
    return this.session.grammar;
  }

  get atEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    const index = this.position + ahead;
    return index >= 0 && index < this.tokens.length ? this.tokens[index] : undefined;
  }

  next(): Token {
    return this.atEnd ? this.fail() : this.tokens[this.position++];
  }

  sees(mark: string, ahead = 0): boolean {
    return isMark(this.peek(ahead), mark);
  }

  accept(mark: string): boolean {
    const found = this.sees(mark);
    if (found) this.position++;
    return found;
  }

  /** From the token at `start` through the last one taken. */
  spanFrom(start: number): Span {
    return spanBetween(this.tokens[start], this.tokens[Math.max(start, this.position - 1)]);
  }

  fail(message?: string, token = this.peek()): never {
    const span = (token ?? this.tokens.at(-1))?.span ?? this.place;
    throw new InputError(message ?? (token ? describe(token) : "an expression is missing"), span);
  }

  /** Notes an ambiguity, and says whether to read it in the usual way. */
  readsAsUsual(ambiguity: Ambiguity): boolean {
    if (!this.session.ambiguities.includes(ambiguity)) this.session.ambiguities.push(ambiguity);
    return !this.notation.otherwise?.has(ambiguity);
  }

  /** A reader of other tokens of the same formula. */
  over(tokens: readonly Token[]): Reader {
    return new Reader(tokens, this.session, (this.peek(-1) ?? this.peek())?.span ?? this.place);
  }

  /** Reads all of `tokens` by one rule. */
  whole<T>(tokens: readonly Token[], rule: (reader: Reader) => T): T {
    const inner = this.over(tokens);
    const result = rule(inner);
    return inner.atEnd ? result : inner.fail();
  }

  expressionOf(tokens: readonly Token[]): Expr {
    return this.whole(tokens, this.grammar.expression);
  }

  /** A command's next argument: a brace group or one token. */
  argument(): Expr {
    return this.expressionOf(contentOf(this.next()));
  }

  /** A subscript and a superscript, in either order. */
  scripts(): Scripts {
    let lower = this.accept("_") ? this.next() : undefined;
    const upper = this.accept("^") ? this.next() : undefined;
    if (!lower && this.accept("_")) lower = this.next();
    return { lower, upper };
  }

  binding<T>(variables: readonly string[], read: () => T): T {
    const { bound } = this.session;
    bound.push(...variables);
    try {
      return read();
    } finally {
      bound.length -= variables.length;
    }
  }

  /** Counts one more level of the tree, so that no later pass over it can overflow the stack. */
  descend(): void {
    if (++this.session.depth > MAX_NESTING) this.fail(`the formula is nested more than ${MAX_NESTING} deep`);
    if (--this.session.steps < 0) this.fail("the formula is too involved to read");
  }

  /** What `read` gives, or undefined with the place unchanged where it fails. */
  tentatively<T>(read: () => T): T | undefined {
    const { position, openBars } = this;
    const { depth } = this.session;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError) || this.session.steps < 0) throw error;
      this.position = position;
      this.openBars = openBars;
      this.session.depth = depth;
      return undefined;
    }
  }
}

// Cuts a directive into its keyword and clauses. The maths in them is read later, in the scope where it applies.
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";

interface Shape {
  readonly body: "required" | "optional" | "none";
  /** The words that may open a clause, in their order. */
  readonly clauses: readonly Clause[];
  readonly usage: string;
}

type Clause = "from" | "for" | "as" | "if";

const SHAPES = {
  assume: { body: "required", clauses: [], usage: "assume a > 0, n \\in \\mathbb{N}" },
  let: { body: "required", clauses: [], usage: "let f(x) = x^2" },
  solve: { body: "required", clauses: ["for", "as", "if"], usage: "solve (1) for x as x^*" },
  symbol: { body: "required", clauses: [], usage: "symbol \\pi, \\delta x" },
  function: { body: "required", clauses: [], usage: "function g" },
  forget: { body: "none", clauses: [], usage: "forget" },
  claim: { body: "none", clauses: ["if"], usage: "claim if x > 0" },
  from: { body: "required", clauses: ["if"], usage: "from (1) and x = 2" },
  value: { body: "required", clauses: ["from", "if"], usage: "value \\sqrt{2}" },
  given: { body: "none", clauses: [], usage: "given" },
  wrong: { body: "none", clauses: [], usage: "wrong" },
  skip: { body: "optional", clauses: [], usage: "skip quoted from a table" },
  name: { body: "required", clauses: [], usage: "name line" },
  check: { body: "required", clauses: ["from", "if"], usage: "check x^2 \\ge 0" },
  figure: { body: "required", clauses: [], usage: "figure ..." },
} as const satisfies Record<string, Shape>;

export type Keyword = keyof typeof SHAPES;

const FOR_ONE_LINK: readonly Keyword[] = ["claim", "from", "given", "wrong", "skip"];

export interface Directive {
  readonly keyword: Keyword;
  /** The whole directive. */
  readonly content: Excerpt;
  /** From `link N`, counted from 1. */
  readonly link?: number;
  readonly body: Excerpt;
  readonly clauses: Readonly<Partial<Record<Clause, Excerpt>>>;
}

/** The parts of `text` between occurrences of `word` that stand outside braces. */
export function splitAtWord(text: Excerpt, word: string): Excerpt[] {
  if (!text.text.includes(word)) return [text.trim()];
  const parts: Excerpt[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: piece, index } of text.text.matchAll(/\\?[A-Za-z]+|[{}]/g)) {
    if (piece === "{") depth++;
    else if (piece === "}") depth--;
    else if (piece === word && depth <= 0) {
      parts.push(text.slice(start, index).trim());
      start = index + word.length;
    }
  }
  return [...parts, text.slice(start).trim()];
}

function isKeyword(word: string): word is Keyword {
  return Object.hasOwn(SHAPES, word);
}

export function malformed({ keyword, content }: Pick<Directive, "keyword" | "content">, problem: string): InputError {
  return new InputError(`${problem}; for example: ${SHAPES[keyword].usage}`, content.span);
}

export function parseDirective(text: Excerpt): Directive {
  const content = text.trim();
  const [opening, link, keyword] = /^(?:link\s+(\d+)\s+)?([^\s\\(]*)/.exec(content.text) ?? [""];
  if (!isKeyword(keyword)) {
    const known =
      keyword === "link" ? "write it as: link 2 claim" : `the directives are ${Object.keys(SHAPES).join(", ")}`;
    throw new InputError(`unknown directive "${keyword}"; ${known}`, content.span);
  }
  const shape: Shape = SHAPES[keyword];
  const reject = (problem: string): InputError => malformed({ keyword, content }, problem);
  if (link !== undefined && !FOR_ONE_LINK.includes(keyword)) throw reject(`"${keyword}" cannot be limited to one link`);
  if (Number(link) === 0) throw reject("links are counted from 1");

  let body = content.slice(opening.length).trim();
  const clauses: Partial<Record<Clause, Excerpt>> = {};
  for (const word of shape.clauses.toReversed()) {
    const [before, clause, extra] = splitAtWord(body, word);
    if (extra) throw reject(`"${word}" stands twice`);
    if (clause?.text === "") throw reject(`nothing follows "${word}"`);
    clauses[word] = clause;
    body = before;
  }
  if (shape.body === "required" && body.text === "") throw reject(`nothing follows "${keyword}"`);
  if (shape.body === "none" && body.text !== "") throw reject(`"${keyword}" is followed by "${body.text}"`);
  if (keyword === "solve" && !clauses.for) throw reject(`"solve" needs "for"`);
  return { keyword, content, link: link === undefined ? undefined : Number(link), body, clauses };
}

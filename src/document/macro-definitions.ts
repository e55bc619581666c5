import type { Scanner } from "./scanner.ts";

const NAME = String.raw`\\(?:[a-zA-Z@]+|[^a-zA-Z@])`;
const OPTIONS = String.raw`(?:\s*\[[^\]\n]{0,200}\]){0,2}`;
const NAMED = String.raw`\*?\s*(?:\{\s*${NAME}\s*\}|${NAME})`;

/** How each kind of definition begins, and how many arguments follow that. */
const DEFINITIONS: readonly { readonly head: RegExp; readonly bodies: number }[] = [
  {
    head: sticky(String.raw`\\(?:(?:re)?newcommand|providecommand|DeclareRobustCommand)${NAMED}${OPTIONS}`),
    bodies: 1,
  },
  { head: sticky(String.raw`\\DeclareMathOperator${NAMED}`), bodies: 1 },
  { head: sticky(String.raw`\\DeclarePairedDelimiter${NAMED}`), bodies: 2 },
  { head: sticky(String.raw`\\(?:New|Renew|Provide|Declare)DocumentCommand${NAMED}`), bodies: 2 },
  { head: sticky(String.raw`\\(?:re)?newenvironment\*?\s*\{[^{}\n]{1,80}\}${OPTIONS}`), bodies: 2 },
  { head: sticky(String.raw`\\[gex]?def\s*${NAME}[^{}\n]{0,80}(?=\s*\{)`), bodies: 1 },
  { head: sticky(String.raw`\\let\s*${NAME}\s*=?`), bodies: 1 },
];

const BODY_START = sticky(String.raw`\s*(?:${NAME}|\S)`);
const SPACE = /\s*/y;

function sticky(source: string): RegExp {
  return new RegExp(source, "y");
}

/** The end of the macro definition that starts at `start`, if one does. */
export function definitionEnd(scanner: Scanner, start: number): number | undefined {
  for (const { head, bodies } of DEFINITIONS) {
    const match = scanner.matchAt(head, start);
    if (!match) continue;
    let end: number | undefined = start + match[0].length;
    for (let count = 0; count < bodies && end !== undefined; count++) end = bodyEnd(scanner, end);
    return end;
  }
  return undefined;
}

function bodyEnd(scanner: Scanner, start: number): number | undefined {
  const first = scanner.matchAt(BODY_START, start)?.[0];
  if (first === undefined) return undefined;
  const end = start + first.length;
  return first.trim() === "{" ? scanner.groupEnd(end - 1) : end;
}

/** Where a formula's mathematics begins, after the definitions with which web pages often open one. */
export function leadingDefinitionsEnd(scanner: Scanner, start: number, limit: number): number {
  let end = start;
  for (;;) {
    const next = end + (scanner.matchAt(SPACE, end)?.[0].length ?? 0);
    const after = scanner.text[next] === "\\" ? definitionEnd(scanner, next) : undefined;
    if (after === undefined || after > limit) return end;
    end = after;
  }
}

/** Takes the definition at `start`, if there is one, and returns its end. */
export function takeDefinition(scanner: Scanner, start: number): number | undefined {
  const end = definitionEnd(scanner, start);
  if (end === undefined) return undefined;
  return scanner.take(start, end, [{ kind: "macros", content: scanner.source.slice(start, end) }]);
}

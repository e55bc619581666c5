import type { Condition, Expr, RelationOperator } from "../expr/tree.ts";
import { InputError } from "../support/errors.ts";
import { type Span, spanOver } from "../support/source.ts";
import type { Chain, Side } from "./formula.ts";
import { readExpression, readFactor, readTerm } from "./grammar/arithmetic.ts";
import { readCondition, readConditions, readSide } from "./grammar/conditions.ts";
import { splitList } from "./grammar/lists.ts";
import { isNameStart, readVariable } from "./grammar/names.ts";
import { isBracket } from "./grammar/operands.ts";
import { type Grammar, Reader, Session } from "./grammar/reader.ts";
import { type Draft, draftsOf } from "./layout/chains.ts";
import { type Notation, PLAIN_NOTATION } from "./notation.ts";
import { joinLatex, spell } from "./spell.ts";
import { isMark, someToken, type Token } from "./token.ts";

const GRAMMAR: Grammar = { expression: readExpression, term: readTerm, factor: readFactor, condition: readCondition };

function readerOf(tokens: readonly Token[], notation: Notation): Reader {
  if (tokens[0]?.kind === "error") throw new InputError(tokens[0].text, tokens[0].span);
  return new Reader(tokens, new Session(GRAMMAR, notation), undefined);
}

function withoutFinalPunctuation(tokens: readonly Token[]): readonly Token[] {
  return tokens.slice(
    0,
    tokens.findLastIndex((token) => token.kind !== "label" && !(token.kind === "mark" && /^[.,;]$/.test(token.text))) +
      1,
  );
}

function parseSide(
  session: Session,
  tokens: readonly Token[],
  operator: RelationOperator | undefined,
  place: Span,
): Side {
  const [first] = tokens;
  const last = tokens[tokens.length - 1];
  const span = first ? spanOver(first.call ?? first.span, last.call ?? last.span) : place;
  session.ambiguities = [];
  session.depth = 0;
  try {
    const expr = readSide(new Reader(tokens, session, place), tokens, operator);
    return { span, tokens, expr, ambiguities: session.ambiguities };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { span, tokens, error };
  }
}

function isUnitWord(token: Token): boolean {
  return (
    token.kind === "text" ||
    ((token.kind === "word" || token.upright === true) && token.gap === "thin" && !/^[dei]$/.test(token.text))
  );
}

/** A unit after the last side is dropped, unless another side has one too, as in a conversion. */
function withoutUnit({ sides }: Draft): readonly Token[][] {
  const last = sides[sides.length - 1];
  const start = last.findIndex(
    (token, index) =>
      index > 0 && isUnitWord(token) && (last[index - 1].kind !== "mark" || isMark(last[index - 1], "\\%")),
  );
  if (start < 0 || sides.length === 1) return sides;
  const isOfUnit = (token: Token, index: number): boolean =>
    isUnitWord(token) ||
    token.upright === true ||
    /^([/^]|\\cdot)$/.test(token.text) ||
    isMark(last[start + index - 1], "^");
  const hasOtherWords = sides.slice(0, -1).some((side) => side.length > 1 && someToken(side, isUnitWord));
  return last.slice(start).every(isOfUnit) && !hasOtherWords ? [...sides.slice(0, -1), last.slice(0, start)] : sides;
}

/** Every chain of a formula, in reading order. A side that cannot be read holds its error. */
export function parseChains(tokens: readonly Token[], notation: Notation): Chain[] {
  const session = new Session(GRAMMAR, notation);
  return draftsOf(tokens).map((draft) => {
    const { signs, joint, arrow } = draft;
    const written = withoutUnit(draft);
    const sides = written.map((side, index) =>
      parseSide(session, side, signs[index - 1]?.operator, (signs[index - 1] ?? signs[0] ?? side[0]).span),
    );
    return { sides, signs, joint, arrow, hasUnit: written !== draft.sides };
  });
}

export function parseExpression(tokens: readonly Token[], notation: Notation): Expr {
  return readerOf(tokens, notation).expressionOf(withoutFinalPunctuation(tokens));
}

/** A list such as `a, b > 0, 0 < x < a, n \in \mathbb{N}`, as relations that all hold. */
export function parseConditions(tokens: readonly Token[], notation: Notation): Condition[] {
  return readConditions(readerOf(withoutFinalPunctuation(tokens), notation));
}

/** A list of names, each of which may be several letters, or end in a bracket: `\pi, \delta x, P(A)`. */
export function parseNames(tokens: readonly Token[]): string[] {
  const readLetters = (reader: Reader): string => {
    let name = readVariable(reader);
    while (isNameStart(reader.peek())) name = joinLatex(name, readVariable(reader));
    return isBracket(reader.peek()) ? name + spell([reader.next()]) : name;
  };
  const reader = readerOf(tokens, PLAIN_NOTATION);
  return splitList(tokens).map((part) => reader.whole(part, readLetters));
}

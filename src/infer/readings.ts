// Reads a formula in the usual way, and on demand in the other ways that its notation allows.

import { type Link, linksOf, relationOf } from "../claims/link.ts";
import type { Passage } from "../claims/passage.ts";
import type { FormulaBlock } from "../document/model.ts";
import { sameTree } from "../expr/key.ts";
import type { RelationNode } from "../expr/tree.ts";
import { unknownsOf } from "../expr/variables.ts";
import type { Chain, Side } from "../latex/formula.ts";
import type { Ambiguity, Notation } from "../latex/notation.ts";
import { parseChains } from "../latex/parse.ts";
import { someToken, type Token } from "../latex/token.ts";
import { tokenize } from "../latex/tokenize.ts";
import { RELATIONS } from "../latex/vocabulary.ts";
import { ifPossible } from "../support/errors.ts";
import type { Edit } from "../support/source.ts";
import type { Memory } from "./context/memory.ts";
import { type Guess, guessNotation } from "./context/notation.ts";
import type { Reading, Variant } from "./step.ts";

const AS_COMPLEX: Variant = {
  note: "i is read as the imaginary unit",
  isLikely: true,
  change: (notation) => ({ ...notation, imaginaryUnit: true }),
};
const AS_ENGINEERS_COMPLEX: Variant = { ...AS_COMPLEX, note: "j is read as the imaginary unit", retype: withIForJ };
const AS_COEFFICIENT: Variant = {
  note: "d is read as a coefficient, like b and c",
  isLikely: true,
  change: (notation) => ({ ...notation, increments: false }),
};

const LOG_BASES: readonly Variant[] = [2, 10].map((logBase) => ({
  note: `\\log is read as to base ${logBase}`,
  change: (notation) => ({ ...notation, logBase }),
}));

function withIForJ(tokens: readonly Token[]): Token[] {
  return tokens.map((token) => {
    if (token.items) return { ...token, items: withIForJ(token.items) };
    return token.kind === "letter" && token.text === "j" ? { ...token, text: "i" } : token;
  });
}

function asFactors(names: readonly string[]): Variant {
  return {
    note: "a letter before a bracket is read as a factor",
    change: (notation) => ({
      ...notation,
      functions: { has: (name) => !names.includes(name) && notation.functions.has(name) },
    }),
  };
}

function readOtherwise(ambiguities: readonly Ambiguity[]): Variant {
  return {
    note: `the ${ambiguities.join(" and the ")} is read in the less usual way`,
    isBySide: true,
    change: (notation) => ({ ...notation, otherwise: new Set(ambiguities) }),
  };
}

export class Formula {
  readonly chains: readonly Chain[];
  readonly links: readonly Link[];
  private readonly linksByNote = new Map<string, readonly Link[]>();

  private constructor(
    readonly passage: Passage,
    readonly block: FormulaBlock,
    private readonly tokens: readonly Token[],
    private readonly guess: Guess,
    private readonly sideBefore: Side | undefined,
  ) {
    this.chains = this.chainsOf(tokens, guess.notation);
    this.links = linksOf(this.chains);
  }

  /** Undefined for a formula that has no relation sign. */
  static read(passage: Passage, memory: Memory): Formula | undefined {
    const { block, macros, scope } = passage;
    if (block.kind !== "formula" || !/[=<>\\(]|[^\0-\x7f]/.test(block.content.text)) return undefined;
    const tokens = tokenize(block.content, macros);
    const guess = guessNotation(tokens, scope.notation, memory);
    const isStatement = someToken(
      tokens,
      (token) => token.kind === "error" || (token.kind === "mark" && RELATIONS.has(token.text)),
    );
    const formula = isStatement
      ? new Formula(passage, block, tokens, guess, block.display ? memory.lastSide : undefined)
      : undefined;
    if (block.display) memory.lastSide = formula?.chains.findLast(({ joint }) => joint !== "proviso")?.sides.at(-1);
    return formula;
  }

  otherReadings(position: number, usual: RelationNode): Reading[] {
    const link = this.links[position];
    const found: Reading[] = [];
    for (const variant of this.variantsFor(link, usual)) {
      const links = this.linksByNote.get(variant.note) ?? this.parsed(this.tokens, variant);
      this.linksByNote.set(variant.note, links);
      const other = links[position];
      // The two sides of one link need not use a loose notation in the same way.
      const mixtures = other ? [other, { ...link, left: other.left }, { ...link, right: other.right }] : [];
      for (const mixture of variant.isBySide ? mixtures : mixtures.slice(0, 1)) {
        const relation = ifPossible(() => relationOf(mixture));
        if (relation && ![usual, ...found.map((reading) => reading.relation)].some((seen) => sameTree(seen, relation)))
          found.push({ relation, variant });
      }
    }
    return found;
  }

  /** The link at `position`, as it reads with an edit made to the text. */
  reread(position: number, edit: Edit, variant: Variant | undefined): RelationNode | undefined {
    const links = this.parsed(tokenize(this.block.content.withEdit(edit), this.passage.macros), variant);
    return links.length === this.links.length ? ifPossible(() => relationOf(links[position])) : undefined;
  }

  private parsed(tokens: readonly Token[], variant: Variant | undefined): Link[] {
    const { notation } = this.guess;
    return linksOf(this.chainsOf(variant?.retype?.(tokens) ?? tokens, variant?.change(notation) ?? notation));
  }

  /** A display that opens with a relation sign goes on from the one before it. */
  private chainsOf(tokens: readonly Token[], notation: Notation): Chain[] {
    const chains = parseChains(tokens, notation);
    const [first] = chains;
    if (!this.sideBefore?.expr || !first || first.sides[0].tokens.length > 0) return chains;
    return chains.with(0, {
      ...first,
      sides: first.sides.with(0, { ...this.sideBefore, span: first.sides[0].span, tokens: [] }),
    });
  }

  private variantsFor({ left, right }: Link, usual: RelationNode): Variant[] {
    const ambiguities = [...new Set([left, right].flatMap((side) => (side.expr ? side.ambiguities : [])))];
    const unknowns = unknownsOf(usual);
    const { unit } = this.guess;
    const hasBareLog = someToken(
      [...left.tokens, ...right.tokens],
      (token) => token.kind === "word" && token.text === "log",
    );
    return [
      ...ambiguities.map((ambiguity) => readOtherwise([ambiguity])),
      ...(ambiguities.length > 1 ? [readOtherwise(ambiguities)] : []),
      ...(this.guess.doubtful.some((name) => unknowns.has(name)) ? [asFactors(this.guess.doubtful)] : []),
      ...(this.guess.notation.increments && unknowns.has("b") && unknowns.has("c") ? [AS_COEFFICIENT] : []),
      ...(hasBareLog && this.guess.notation.logBase === undefined ? LOG_BASES : []),
      ...(unit && unknowns.has(unit) ? [unit === "i" ? AS_COMPLEX : AS_ENGINEERS_COMPLEX] : []),
    ];
  }
}

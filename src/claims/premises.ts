import type { Block, FormulaBlock } from "../document/model.ts";
import { allOf, anyOf } from "../expr/build.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import type { Macros } from "../latex/macros.ts";
import { append, countLeading } from "../support/collections.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { splitAtWord } from "./directive.ts";
import { type Link, relationOf, runsOf } from "./link.ts";
import type { Reader } from "./reader.ts";
import type { Premise } from "./scope.ts";

const REFERENCE = /^(?:\(([^=<>]*)\)|\\(?:eq)?ref\{([^{}]*)\})(?:\s*link\s+(\d+))?$/;
const RELATION_COMMAND = /\\(?:[lgn]eq?|in|approx)(?![A-Za-z])|[≤≥≠]/;

interface Entry {
  readonly block: FormulaBlock;
  /** Its place among the document's blocks. */
  readonly position: number;
}

/** A document's formulas by label, for citing. */
export class Formulas {
  private readonly byLabel = new Map<string, Entry[]>();
  private readonly macrosAt = new Map<Block, Macros>();

  add(label: string, block: FormulaBlock, position: number): void {
    append(this.byLabel, label, { block, position });
  }

  /** Records the macros with which a formula was written. */
  pass(block: FormulaBlock, macros: Macros): void {
    this.macrosAt.set(block, macros);
  }

  /** The links that a label stands for. A number used twice means the nearest one before `position`. */
  linksAt(label: string, position: number, reader: Reader): Link[] | undefined {
    const entries = this.byLabel.get(label);
    if (!entries) return undefined;
    const { block } =
      entries[Math.max(0, countLeading(entries.length, (index) => entries[index].position < position) - 1)];
    const links = reader.links(block.content, this.macrosAt.get(block));
    const isNumberedByRow = links.some(({ sign }) => sign.labels.length > 0 && !sign.labels.includes(label));
    const chains = new Set(links.filter(({ sign }) => sign.labels.includes(label)).map(({ chain }) => chain));
    return isNumberedByRow && chains.size > 0 ? links.filter(({ chain }) => chains.has(chain)) : links;
  }
}

/** Where premises are cited from. */
export interface Citing {
  readonly reader: Reader;
  readonly formulas: Formulas;
  readonly position: number;
}

export interface Premises {
  readonly premises: readonly Premise[];
  readonly cites: readonly string[];
}

function citedLinks(text: Excerpt, label: string, linkNumber: string | undefined, citing: Citing): Link[] {
  const links = citing.formulas.linksAt(label, citing.position, citing.reader);
  if (!links) throw new InputError(`no formula is labelled (${label})`, text.span);
  const chosen = linkNumber === undefined ? links : links.filter((_, index) => index + 1 === Number(linkNumber));
  if (chosen.length === 0) throw new InputError(`(${label}) has ${links.length} relation sign(s)`, text.span);
  return chosen;
}

/** Chains that "or" joins make one condition. */
function conditionsOf(links: readonly Link[]): Condition[] {
  const chains = runsOf(links, ({ chain }, index) => chain !== links[index - 1].chain);
  return runsOf(chains, ([{ chain }]) => chain.joint !== "or").flatMap((options) =>
    options.length === 1 ? options[0].map(relationOf) : [anyOf(options.map((option) => allOf(option.map(relationOf))))],
  );
}

/** Reads `(12) with a = a_1 and x > 0`. Throws an InputError rather than drop any part of it. */
export function readPremises(text: Excerpt | undefined, citing: Citing): Premises {
  const { reader } = citing;
  const premises: Premise[] = [];
  const cites: string[] = [];
  // "Or" binds more loosely than "and", so alternatives are one premise.
  const parts = !text ? [] : splitAtWord(text, "or").length > 1 ? [text] : splitAtWord(text, "and");
  for (const part of parts) {
    const [subject, ...substitutions] = splitAtWord(part, "with");
    const values = new Map<string, Expr>(
      substitutions
        .flatMap((list) => reader.assignments(list))
        .map(([name, value]) => [reader.oneName(name), reader.expression(value)]),
    );
    const reference = RELATION_COMMAND.test(subject.text) ? null : REFERENCE.exec(subject.text);
    if (reference) {
      const label = (reference[1] ?? reference[2]).trim();
      cites.push(label);
      const links = citedLinks(subject, label, reference[3], citing);
      for (const condition of conditionsOf(links)) premises.push({ condition, values });
    } else {
      premises.push({ condition: allOf(reader.conditions(subject)), values });
    }
  }
  return { premises, cites };
}

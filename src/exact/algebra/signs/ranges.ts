import { enclose } from "../../../enclosure/enclose.ts";
import { Rational } from "../../../expr/rational.ts";
import { attachment } from "../../../support/attachment.ts";
import type { Context } from "../form/context.ts";
import {
  type End,
  end,
  type Interval,
  intersection,
  intervalPower,
  intervalProduct,
  intervalSum,
  point,
  restrictedTo,
  WHOLE_LINE,
  wholeNumbersIn,
} from "../form/interval.ts";
import type { SignSet } from "../form/sign-set.ts";
import { writeAtom } from "../form/write.ts";
import { type Atom, type Term, termOf } from "../ring/term.ts";
import type { Bound } from "./probe.ts";

/** How long a chain of bounds, such as `0 < x < y < z`, is followed. */
const MAX_CHAIN = 4;

export interface RangeSources {
  readonly context: Context;
  /** Signs known without looking at ranges. */
  ownSigns(atom: Atom): SignSet;
  allBounds(atom: Atom): readonly Bound[];
}

const enclosures = attachment<Atom, Interval>();

/** A double as an exact end. It is first moved outward to fewer digits, which keeps later products small. */
function outerEnd(value: number, infinite: End): End {
  const coarse = Math.fround(value + infinite.value.sign * (Math.abs(value) * 2 ** -22 + 2 ** -126));
  return Number.isFinite(coarse) ? end(Rational.fromDouble(coarse), false) : infinite;
}

function enclosed(context: Context, atom: Atom): Interval {
  let range = enclosures.get(atom);
  if (!range) {
    const { lower, upper } = enclose(writeAtom(context.field, atom), new Map());
    range = { low: outerEnd(lower, WHOLE_LINE.low), high: outerEnd(upper, WHOLE_LINE.high) };
    enclosures.set(atom, range);
  }
  return range;
}

/** Interval arithmetic over the bounds of the atoms. */
export class Ranges {
  private readonly found = new Map<Atom, Interval>();
  private readonly visiting = new Set<Atom>();

  constructor(private readonly sources: RangeSources) {}

  forget(): void {
    this.found.clear();
  }

  of({ coefficient, powers }: Term): Interval {
    let range = point(coefficient);
    for (const { atom, exponent } of powers) range = intervalProduct(range, intervalPower(this.ofAtom(atom), exponent));
    return range;
  }

  private ofAtom(atom: Atom): Interval {
    const known = this.found.get(atom);
    if (known) return known;
    if (atom.terms) {
      const range = restrictedTo(
        atom.terms.map((term) => this.of(term)).reduce(intervalSum),
        this.sources.ownSigns(atom),
      );
      if (this.visiting.size === 0) this.found.set(atom, range);
      return range;
    }
    if (atom.isConstant && atom.head !== "radicand") return enclosed(this.sources.context, atom);
    if (this.visiting.has(atom) || this.visiting.size > MAX_CHAIN) return WHOLE_LINE;
    this.visiting.add(atom);
    try {
      const restricted = restrictedTo(this.fromBounds(atom), this.sources.ownSigns(atom));
      const result = this.sources.context.isInteger(termOf(atom)) ? wholeNumbersIn(restricted) : restricted;
      // Inside a chain, part of what is known is hidden.
      if (this.visiting.size === 1 || atom.isConstant) this.found.set(atom, result);
      return result;
    } finally {
      this.visiting.delete(atom);
    }
  }

  private fromBounds(atom: Atom): Interval {
    this.sources.context.field.budget.spend(4);
    return this.sources.allBounds(atom).reduce((range, { side, value, isStrict }) => {
      const name = side > 0 ? "low" : "high";
      const limit = this.of(value)[name];
      return intersection(range, { ...WHOLE_LINE, [name]: { ...limit, isOpen: limit.isOpen || isStrict } });
    }, WHOLE_LINE);
  }
}

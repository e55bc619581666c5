// What each kind of line adds to a figure.

import { splitAtWord } from "../claims/directive.ts";
import { lowerCondition } from "../claims/lower.ts";
import { type Citing, readPremises } from "../claims/premises.ts";
import { splitAtMark } from "../claims/reader.ts";
import { allOf, relation, symbol } from "../expr/build.ts";
import { conjunctsOf } from "../expr/conditions.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { Bounded, Draft, DraftLayer } from "./assemble.ts";
import type { Colour } from "./model.ts";

/** One `figure` directive, after its first word. */
export interface Line extends Citing {
  readonly math: Excerpt;
  readonly label: string;
  readonly colour?: Colour;
  readonly dashed: boolean;
}

interface Part {
  readonly usage: string;
  readonly add: (line: Line, draft: Draft) => void;
}

export const PLOT_USAGE = 'plot x \\in [0, 1], y \\in [0, 2] "A caption"';

const SET_NAME = /^[^<>=]*$/;
const RELATION_COMMAND = /\\(?:[lgn]eq?|in)(?![A-Za-z])|[≤≥∈]/;

/** From `x \in [0, a]` or `0 \le x \le a`. */
function boundedIn(text: Excerpt, { reader }: Line): Bounded {
  const bounds = reader.conditions(text).flatMap((condition) => conjunctsOf(lowerCondition(condition)));
  const pairs = bounds.flatMap((bound) => {
    if (bound.kind !== "relation" || !/^[<>]/.test(bound.operator)) return [];
    return [bound.operator[0] === "<" ? [bound.left, bound.right] : [bound.right, bound.left]];
  });
  const [[from, variable] = [], [again, to] = []] = pairs;
  const isRange = variable?.kind === "symbol" && again?.kind === "symbol" && variable.name === again.name;
  if (bounds.length !== 2 || !isRange) throw new InputError("expected a symbol and its range");
  return { name: variable.name, from, to };
}

export function axesIn(line: Line): [Bounded, Bounded] {
  const axes = splitAtMark(line.math, ",").map((text) => boundedIn(text, line));
  if (axes.length !== 2 || axes[0].name === axes[1].name) throw new InputError("a plot needs two different axes");
  return [axes[0], axes[1]];
}

function addSlider(line: Line, draft: Draft): void {
  const [start, range, extra] = splitAtMark(line.math, ",");
  if (!range || extra) throw new InputError("a slider needs a starting value and a range");
  const [[name, value]] = line.reader.assignments(start);
  const bounded = boundedIn(range, line);
  if (bounded.name !== line.reader.oneName(name)) throw new InputError("the range is of another symbol");
  draft.sliders.push({
    ...bounded,
    span: line.math.span,
    label: line.label,
    start: line.reader.expression(value),
  });
}

function addFixed({ reader, math }: Line, draft: Draft): void {
  for (const [name, value] of reader.assignments(math)) draft.fixed.set(reader.oneName(name), reader.expression(value));
}

/** Typed or cited relations, with their `with` made. */
function conditionIn(text: Excerpt | undefined, line: Line): Condition {
  const { premises } = readPremises(text, line);
  return allOf(premises.flatMap((premise) => conjunctsOf(line.reader.scope.conditionOf(premise))));
}

function insideOf(line: Line, { axes }: Draft): Condition {
  const { reader, math } = line;
  const isSet = /^(?:\\left)?\\\{/.test(math.text) || (SET_NAME.test(math.text) && !RELATION_COMMAND.test(math.text));
  if (!isSet) return conditionIn(math, line);
  const point: Expr = { kind: "tuple", items: axes.map(({ name }) => symbol(name)) };
  return lowerCondition(reader.scope.expand(relation(point, "in", reader.expression(math))));
}

function numberOf({ reader }: Line, typed: Expr): Expr {
  const lowered = lowerCondition(reader.scope.expand(relation(typed, "=", typed)));
  if (lowered.kind !== "relation") throw new InputError("expected one number");
  return lowered.left;
}

function curveOf(line: Line): Partial<DraftLayer> {
  const [cited, where, extra] = splitAtWord(line.math, "if");
  const equation = conditionIn(cited, line);
  if (extra || equation.kind !== "relation" || equation.operator !== "=") {
    throw new InputError("a curve is one equation; cite one link of a chain as (8) link 2");
  }
  return { equation, where: conditionIn(where, line) };
}

function pointOf(line: Line): Partial<DraftLayer> {
  const pair = line.reader.scope.expand(line.reader.expression(line.math));
  if (pair.kind !== "tuple" || pair.items.length !== 2) throw new InputError("a point has two coordinates");
  return { point: [numberOf(line, pair.items[0]), numberOf(line, pair.items[1])] };
}

function areaOf(line: Line, draft: Draft): Partial<DraftLayer> {
  const inside = insideOf(line, draft);
  const set: Expr = { kind: "set", variables: draft.axes.map(({ name }) => name), condition: inside };
  return { inside, value: { kind: "measure", operator: "area", set } };
}

function liveValueOf(line: Line): Partial<DraftLayer> {
  return { value: numberOf(line, line.reader.expression(line.math)) };
}

function layer(usage: string, read: (line: Line, draft: Draft) => Partial<DraftLayer>): Part {
  return {
    usage,
    add: (line, draft) => {
      const { label, colour, dashed } = line;
      draft.layers.push({ span: line.math.span, label, colour, dashed, ...read(line, draft) });
    },
  };
}

export const PARTS: ReadonlyMap<string, Part> = new Map([
  ["slider", { usage: 'slider b = 2, 1 \\le b \\le 8 "height"', add: addSlider }],
  ["fix", { usage: "fix a = 1, q = 2", add: addFixed }],
  [
    "region",
    layer('region 0 < y < x^2 "under the parabola" blue', (line, draft) => ({ inside: insideOf(line, draft) })),
  ],
  ["area", layer('area C_1 "class 1"', areaOf)],
  ["curve", layer('curve (8) with b = 4 "boundary" grey dashed', curveOf)],
  ["point", layer('point (a/2, 1) "centre"', pointOf)],
  ["value", layer('value a b "the product"', liveValueOf)],
]);

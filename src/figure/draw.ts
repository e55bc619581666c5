// Draws a figure as SVG markup. The page runs this in the browser, and the Markdown report in Node.
import { freeSymbolsOfAll } from "../expr/variables.ts";
import { attempt } from "../support/errors.ts";
import { type Evaluator, evaluatorOf } from "./evaluate.ts";
import { FRAME, pathMarkup, pixelOf } from "./frame.ts";
import type { Figure, Layer, Shape, Slider } from "./model.ts";
import { type PackedExpr, unpack } from "./packing.ts";
import { showNumber, ticksBetween } from "./scale.ts";
import { type Path, type Point, traceCurve, traceGraph, traceRegion } from "./trace.ts";

const VALUE_DIGITS = 4;

/** Both take one number for each slider. */
export interface Drawing {
  readonly picture: (settings: readonly number[]) => string;
  /** One for each layer that has a value. */
  readonly values: (settings: readonly number[]) => string[];
}

/** A figure at one setting of its sliders, with its frame mapped to the unit square. */
interface View {
  readonly ranges: readonly (readonly [number, number])[];
  readonly field: (formula: PackedExpr) => (across: number, up: number) => number;
  readonly share: (axis: number, value: number) => number;
}

/** A shape is traced again only when the frame or one of the sliders that it follows has moved. */
interface Traced {
  readonly layer: Layer;
  readonly follows: readonly number[];
  drawn?: { readonly state: string; readonly markup: string };
}

function slidersIn({ kind: _, ...formulas }: Shape, sliders: readonly Slider[]): number[] {
  const symbols = freeSymbolsOfAll(Object.values<PackedExpr>(formulas).map(unpack));
  return sliders.flatMap(({ name }, index) => (symbols.has(name) ? [index] : []));
}

function shapeMarkup(shape: Shape, classes: string, { field, share }: View): string {
  const test = (condition: PackedExpr): ((across: number, up: number) => boolean) => {
    const truth = field(condition);
    return (across, up) => truth(across, up) === 1;
  };
  switch (shape.kind) {
    case "region":
      return pathMarkup(classes, traceRegion(test(shape.inside)));
    case "curve":
      return pathMarkup(classes, traceCurve(field(shape.level), test(shape.where)));
    case "graph": {
      const height = field(shape.height);
      return pathMarkup(
        classes,
        traceGraph((across) => share(1, height(across, 0)), test(shape.where)),
      );
    }
    case "point": {
      const place: Point = [share(0, field(shape.x)(0, 0)), share(1, field(shape.y)(0, 0))];
      const [x, y] = pixelOf(place);
      const isInView = place.every((part) => Math.abs(part - 0.5) < 0.501);
      return isInView ? `<circle class="${classes}" cx="${x}" cy="${y}" r="4.5"/>` : "";
    }
  }
}

export function classesOf({ shape, colour, dashed, value }: Layer): string {
  const kind = shape?.kind === "region" || shape?.kind === "point" ? shape.kind : "line";
  return `${kind} ${colour}${dashed ? " dashed" : ""}${value ? " measured" : ""}`;
}

function layerMarkup(layer: Layer, view: View): string {
  const [x, y] = pixelOf([0.03, 0.93]);
  return (
    attempt(() => layer.shape && shapeMarkup(layer.shape, classesOf(layer), view)) ??
    `<text class="red" x="${x}" y="${y}">A shape takes too much work to draw.</text>`
  );
}

function axesMarkup({ ranges, share }: View): string {
  const [columns, rows] = ranges.map(([from, to], axis) =>
    ticksBetween(from, to).map((tick) => ({ text: showNumber(tick, 10), at: share(axis, tick) })),
  );
  const label = (text: string, [x, y]: Point, anchor: string, shift: string): string =>
    `<text class="grey" x="${x}" y="${y}" ${shift} text-anchor="${anchor}">${text}</text>`;
  const line = (x0: number, y0: number, x1: number, y1: number): Path => [
    [x0, y0],
    [x1, y1],
  ];
  return [
    pathMarkup("line grid grey", [
      ...columns.map(({ at }) => line(at, 0, at, 1)),
      ...rows.map(({ at }) => line(0, at, 1, at)),
    ]),
    pathMarkup("line frame grey", [line(0, 1, 0, 0), line(0, 0, 1, 0)]),
    ...columns.map(({ text, at }) => label(text, pixelOf([at, 0]), "middle", 'dy="1.35em"')),
    ...rows.map(({ text, at }) => label(text, pixelOf([0, at]), "end", 'dx="-7" dy=".3em"')),
  ].join("");
}

export function drawingOf({ axes, sliders, layers }: Figure): Drawing {
  const variables = [...axes, ...sliders].map(({ name }) => name);
  const evaluators = new Map<PackedExpr, Evaluator>();
  const formulaAt = (formula: PackedExpr, settings: readonly number[]): ReturnType<Evaluator> => {
    const evaluator = evaluators.get(formula) ?? evaluatorOf(unpack(formula), variables);
    evaluators.set(formula, evaluator);
    return evaluator(settings);
  };
  const numberAt = (formula: PackedExpr, settings: readonly number[]): number => formulaAt(formula, settings)(0, 0);

  const shapes = layers.flatMap((layer): Traced[] =>
    layer.shape ? [{ layer, follows: slidersIn(layer.shape, sliders) }] : [],
  );

  const viewAt = (settings: readonly number[]): View => {
    const ranges = axes.map(({ from, to }) => [numberAt(from, settings), numberAt(to, settings)] as const);
    const [[left, right], [bottom, top]] = ranges;
    return {
      ranges,
      share: (axis, value) => (value - ranges[axis][0]) / (ranges[axis][1] - ranges[axis][0]),
      field: (formula) => {
        const valueAt = formulaAt(formula, settings);
        return (across, up) => valueAt(left + across * (right - left), bottom + up * (top - bottom));
      },
    };
  };

  return {
    picture: (settings) => {
      const view = viewAt(settings);
      if (!view.ranges.every(([from, to]) => from < to && Number.isFinite(to - from))) return "";
      const markup = (points: boolean): string =>
        shapes
          .filter(({ layer }) => points === (layer.shape?.kind === "point"))
          .map((shape) => {
            const state = `${view.ranges} ${shape.follows.map((slider) => settings[slider])}`;
            if (shape.drawn?.state !== state) shape.drawn = { state, markup: layerMarkup(shape.layer, view) };
            return shape.drawn.markup;
          })
          .join("");
      // An inner svg element clips what leaves the frame.
      const { left, top, width, height } = FRAME;
      const box = `x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}"`;
      return `${axesMarkup(view)}<svg ${box}>${markup(false)}</svg>${markup(true)}`;
    },
    values: (settings) =>
      layers.flatMap(({ value }) => (value ? [showNumber(numberAt(value, settings), VALUE_DIGITS)] : [])),
  };
}

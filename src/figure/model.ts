import type { PackedExpr } from "./packing.ts";

export const COLOURS = ["blue", "orange", "green", "purple", "red", "grey", "black"] as const;
export type Colour = (typeof COLOURS)[number];

export interface Axis {
  readonly name: string;
  readonly from: PackedExpr;
  readonly to: PackedExpr;
}

export interface Slider {
  readonly name: string;
  readonly label: string;
  readonly start: number;
  readonly from: number;
  readonly to: number;
}

export type Shape =
  | { readonly kind: "region"; readonly inside: PackedExpr }
  /** The second axis as a function of the first, where `where` holds. */
  | { readonly kind: "graph"; readonly height: PackedExpr; readonly where: PackedExpr }
  /** Where `level` is zero and `where` holds. */
  | { readonly kind: "curve"; readonly level: PackedExpr; readonly where: PackedExpr }
  | { readonly kind: "point"; readonly x: PackedExpr; readonly y: PackedExpr };

/** One entry of the legend: a shape, a live number, or both. */
export interface Layer {
  /** Text in which `$...$` is mathematics. */
  readonly label: string;
  readonly colour: Colour;
  readonly dashed: boolean;
  readonly shape?: Shape;
  readonly value?: PackedExpr;
}

/** Plain data, with every definition expanded: its formulas mention only its axes and sliders. */
export interface Figure {
  readonly caption: string;
  readonly axes: readonly [Axis, Axis];
  readonly sliders: readonly Slider[];
  /** The values that the figure holds fixed, in LaTeX. */
  readonly fixed: readonly string[];
  readonly layers: readonly Layer[];
}

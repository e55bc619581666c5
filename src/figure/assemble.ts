// Turns the lines of a figure into plain data that the evaluator is sure to accept.
import type { Scope } from "../claims/scope.ts";
import { allOf, relation, subtract, symbol } from "../expr/build.ts";
import { differentiate } from "../expr/differentiate.ts";
import { rewriteUp } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, substitute, substituteOne } from "../expr/variables.ts";
import { printLatex } from "../latex/print.ts";
import { compile } from "../numeric/evaluate/compile.ts";
import { GaveUp, InputError } from "../support/errors.ts";
import type { Span } from "../support/source.ts";
import { type Axis, COLOURS, type Colour, type Figure, type Layer, type Shape, type Slider } from "./model.ts";
import { type PackedExpr, pack, unpack } from "./packing.ts";

export interface Bounded {
  readonly name: string;
  readonly from: Expr;
  readonly to: Expr;
}

export interface DraftLayer {
  readonly span: Span;
  readonly label: string;
  readonly colour?: Colour;
  readonly dashed: boolean;
  readonly inside?: Condition;
  readonly equation?: RelationNode;
  readonly where?: Condition;
  readonly point?: readonly [Expr, Expr];
  readonly value?: Expr;
}

/** Its layers have their definitions expanded; the rest is as typed. */
export interface Draft {
  readonly span: Span;
  readonly caption: string;
  readonly axes: readonly [Bounded, Bounded];
  readonly sliders: (Bounded & { readonly span: Span; readonly label: string; readonly start: Expr })[];
  readonly fixed: Map<string, Expr>;
  readonly layers: DraftLayer[];
}

/** Places what `work` rejects at one line of the figure. */
export function atLine<T>({ span }: { readonly span: Span }, work: () => T, advice = ""): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || error instanceof GaveUp) throw new InputError(error.message + advice, span);
    throw error;
  }
}

function withoutDerivatives(expr: Expr): Expr {
  return rewriteUp(expr, (node) => {
    if (node.kind !== "derivative") return node;
    let result = node.body;
    for (let order = 0; order < node.order; order++) result = differentiate(result, node.variable);
    return node.at ? substituteOne(result, node.variable, node.at) : result;
  });
}

/** The symbols that a figure gives values itself. */
export function ownNames({ axes, sliders, fixed }: Draft): string[] {
  return [...[...axes, ...sliders].map(({ name }) => name), ...fixed.keys()];
}

class Assembly {
  private readonly sliderNames: readonly string[];
  private readonly axisNames: readonly string[];
  private readonly fixed = new Map<string, Expr>();

  constructor(
    private readonly draft: Draft,
    private readonly scope: Scope,
  ) {
    this.sliderNames = draft.sliders.map(({ name }) => name);
    this.axisNames = draft.axes.map(({ name }) => name);
    const names = ownNames(this.draft);
    if (new Set(names).size < names.length) throw new InputError("a symbol of this figure is given twice");
    for (const [name, value] of draft.fixed) this.fixed.set(name, substitute(this.expanded(value), this.fixed));
  }

  figure(): Figure {
    const { caption, axes, sliders, fixed, layers } = this.draft;
    const settled = sliders.map((slider) => atLine(slider, () => this.slider(slider)));
    const [across, up] = axes.map((axis) => atLine(this.draft, () => this.axis(axis, settled)));
    return {
      caption,
      axes: [across, up],
      sliders: settled,
      fixed: [...fixed].map(([name, value]) => printLatex(relation(symbol(name), "=", value))),
      layers: layers.map((layer, index) => atLine(layer, () => this.layer(layer, index))),
    };
  }

  private expanded(typed: Expr): Expr {
    return this.scope.expand(typed, ownNames(this.draft));
  }

  private closed(expr: Expr, variables: readonly string[]): Expr {
    const result = substitute(withoutDerivatives(expr), this.fixed);
    const loose = [...freeSymbols(result)].find((name) => !variables.includes(name));
    if (loose === undefined) return result;
    if (ownNames(this.draft).includes(loose))
      throw new InputError(`a number in this figure may not depend on ${loose}`);
    throw new InputError(`${loose} has no value in this figure; give it one with: figure fix ${loose} = 1`);
  }

  private packed(expr: Expr, variables: readonly string[]): PackedExpr {
    const closed = this.closed(expr, variables);
    // Compiled only to give up now, with the directive's place, on what could not be drawn.
    compile(closed, variables);
    return pack(closed);
  }

  private number(expr: Expr): PackedExpr {
    return this.packed(expr, this.sliderNames);
  }

  private field(expr: Expr): PackedExpr {
    return this.packed(expr, [...this.axisNames, ...this.sliderNames]);
  }

  private axis({ name, ...typed }: Bounded, sliders: readonly Slider[]): Axis {
    const [from, to] = [typed.from, typed.to].map((end) => this.number(this.expanded(end)));
    const starts = sliders.map(({ start }) => start);
    const [low, high] = [from, to].map((end) => compile(unpack(end), this.sliderNames).at(starts));
    if (!(low < high && Number.isFinite(high - low))) throw new InputError(`the range of ${name} is empty or infinite`);
    return { name, from, to };
  }

  private slider({ name, label, ...typed }: Draft["sliders"][number]): Slider {
    const [from, start, to] = [typed.from, typed.start, typed.to].map((expr) =>
      compile(this.closed(this.expanded(expr), []), []).at([]),
    );
    if (!(from <= start && start <= to && from < to && Number.isFinite(to - from))) {
      throw new InputError(`the slider for ${name} must start inside a finite range`);
    }
    return { name, label, from, start, to };
  }

  private shape({ inside, equation, where = allOf([]), point }: DraftLayer): Shape | undefined {
    if (inside) return { kind: "region", inside: this.field(inside) };
    if (point) return { kind: "point", x: this.number(point[0]), y: this.number(point[1]) };
    if (!equation) return undefined;
    const { left, right } = equation;
    const isGraph = left.kind === "symbol" && left.name === this.axisNames[1] && !dependsOn(right, left.name);
    return isGraph
      ? { kind: "graph", height: this.field(right), where: this.field(where) }
      : { kind: "curve", level: this.field(subtract(left, right)), where: this.field(where) };
  }

  private layer(layer: DraftLayer, index: number): Layer {
    const { label, colour = layer.point ? "black" : COLOURS[index % COLOURS.length], dashed, value } = layer;
    return { label, colour, dashed, shape: this.shape(layer), value: value && this.number(value) };
  }
}

export function assemble(draft: Draft, scope: Scope): Figure {
  return atLine(draft, () => new Assembly(draft, scope)).figure();
}

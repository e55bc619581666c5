// Turns the lines of a figure into plain data that the evaluator is sure to accept.
import type { Scope } from "../claims/scope.ts";
import { allOf, relation, subtract, symbol } from "../expr/build.ts";
import { differentiate } from "../expr/differentiate.ts";
import { rewriteUp } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, substitute, substituteOne } from "../expr/variables.ts";
import { printLatex } from "../latex/print.ts";
import { compile } from "../numeric/evaluate/compile.ts";
import { InputError } from "../support/errors.ts";
import { COLOURS, type Colour, type Figure, type Layer, type Shape, type Slider } from "./model.ts";
import { type PackedExpr, pack } from "./packing.ts";

export interface Bounded {
  readonly name: string;
  readonly from: Expr;
  readonly to: Expr;
}

export interface DraftLayer {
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
  readonly caption: string;
  readonly axes: readonly [Bounded, Bounded];
  readonly sliders: (Bounded & { readonly label: string; readonly start: Expr })[];
  readonly fixed: Map<string, Expr>;
  readonly layers: DraftLayer[];
}

function withoutDerivatives(expr: Expr): Expr {
  return rewriteUp(expr, (node) => {
    if (node.kind !== "derivative") return node;
    let result = node.body;
    for (let order = 0; order < node.order; order++) result = differentiate(result, node.variable);
    return node.at ? substituteOne(result, node.variable, node.at) : result;
  });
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
    const names = this.ownNames();
    if (new Set(names).size < names.length) throw new InputError("a symbol of this figure is given twice");
    for (const [name, value] of draft.fixed) this.fixed.set(name, substitute(this.expanded(value), this.fixed));
  }

  figure(): Figure {
    const { caption, axes, sliders, fixed, layers } = this.draft;
    const [across, up] = axes.map(({ name, from, to }) => ({
      name,
      from: this.number(this.expanded(from)),
      to: this.number(this.expanded(to)),
    }));
    return {
      caption,
      axes: [across, up],
      sliders: sliders.map((slider) => this.slider(slider)),
      fixed: [...fixed].map(([name, value]) => printLatex(relation(symbol(name), "=", value))),
      layers: layers.map((layer, index) => this.layer(layer, index)),
    };
  }

  private ownNames(): string[] {
    return [...this.axisNames, ...this.sliderNames, ...this.draft.fixed.keys()];
  }

  private expanded(typed: Expr): Expr {
    return this.scope.expand(typed, this.ownNames());
  }

  private closed(expr: Expr, variables: readonly string[]): Expr {
    const result = substitute(withoutDerivatives(expr), this.fixed);
    const loose = [...freeSymbols(result)].find((name) => !variables.includes(name));
    if (loose === undefined) return result;
    if (this.ownNames().includes(loose)) throw new InputError(`a number in this figure may not depend on ${loose}`);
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
    const { label, colour = COLOURS[index % COLOURS.length], dashed, value } = layer;
    return { label, colour, dashed, shape: this.shape(layer), value: value && this.number(value) };
  }
}

export function assemble(draft: Draft, scope: Scope): Figure {
  return new Assembly(draft, scope).figure();
}

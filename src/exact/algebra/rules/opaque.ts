// Nodes that have no rules are variables. Two are one variable where their parts have the same normal forms.

import { infiniteSign, symbol, ZERO } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { boundBy, childrenOf, mapChildren } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { freshName, substituteOne } from "../../../expr/variables.ts";
import { attachment } from "../../../support/attachment.ts";
import { attempt } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { canonical } from "../form/fractions.ts";
import { type Term, termKey, termOf } from "../ring/term.ts";

const heights = attachment<Expr, number>();

/** How deeply binders nest in it. Naming a bound variable by this makes the name independent of its surroundings. */
function binderHeight(expr: Expr): number {
  let height = heights.get(expr);
  if (height === undefined) {
    height = childrenOf(expr).reduce((most, child) => Math.max(most, binderHeight(child)), 0) + boundBy(expr).length;
    heights.set(expr, height);
  }
  return height;
}

/** Names that no author can type. */
const INDEX_PREFIX = "#index";
const VARIABLE_PREFIX = "#variable";

export function isBoundIndex(name: string): boolean {
  return name.startsWith(INDEX_PREFIX);
}

/** A node that equals only those of the same structure. */
export function structuralAtom({ field }: Context, node: Expr, head = "opaque", label = keyOf(node)): Term {
  return termOf(field.atom(head, [], { label, write: () => node, isConstant: false }));
}

function withChildren<T extends Expr>(node: T, children: readonly Expr[]): T {
  let position = 0;
  return mapChildren(node, (child) => (infiniteSign(child) ? child : children[position++]));
}

/** The node's finite children are the arguments of the atom. */
function atomOfChildren(context: Context, node: Expr, finish: (node: Expr) => Expr = (same) => same): Term {
  const { field } = context;
  const children = childrenOf(node).filter((child) => !infiniteSign(child));
  const args = children.map((child) => canonical(field, context.normal(child)));
  const label = keyOf(mapChildren(node, (child) => (infiniteSign(child) ? child : ZERO)));
  const write = (written: Expr[]): Expr => finish(withChildren(node, written));
  return termOf(field.atom(boundBy(node).length > 0 ? "binder" : "opaque", args, { label, write, isConstant: false }));
}

type Binder = Extract<Expr, { body: Expr; variable: string }>;

function renamed(node: Binder, name: string): Binder {
  return { ...node, variable: name, body: substituteOne(node.body, node.variable, symbol(name)) };
}

function binderAtom(context: Context, node: Binder): Term {
  // A sum with no range runs over a set that its index names.
  const set = node.kind === "series" && !node.range ? node.variable : "";
  const name = `${node.kind === "series" ? INDEX_PREFIX : VARIABLE_PREFIX}${binderHeight(node)}${set}`;
  return atomOfChildren(context, renamed(node, name), (written) => {
    const binder = written as Binder;
    return renamed(binder, freshName(node.variable, [binder.body]));
  });
}

/** A derivative or antiderivative depends on its body near the point, where the facts need not hold. */
function openOperatorAtom(context: Context, node: Binder): Term {
  const body = canonical(context.field, context.withoutFacts().normal(node.body));
  return structuralAtom(context, node, "opaque", `${keyOf({ ...node, body: ZERO })} ${termKey(body)}`);
}

function atomByParts(context: Context, node: Expr): Term | undefined {
  switch (node.kind) {
    case "apply":
    case "indexed":
    case "call":
      return atomOfChildren(context, node);
    case "derivative": {
      if (!node.at) return openOperatorAtom(context, node);
      const isAtOwnVariable = node.at.kind === "symbol" && node.at.name === node.variable;
      return isAtOwnVariable ? openOperatorAtom(context, { ...node, at: undefined }) : binderAtom(context, node);
    }
    case "integral":
      return node.range ? binderAtom(context, node) : openOperatorAtom(context, node);
    case "series":
    case "limit":
    case "increment":
      return binderAtom(context, node);
    default:
      return undefined;
  }
}

export function opaque(context: Context, node: Expr): Term {
  return attempt(() => atomByParts(context, node)) ?? structuralAtom(context, node);
}

import type { Condition, Expr, Range } from "./tree.ts";

type Rewrite = (child: Expr) => Expr;

const NONE: readonly never[] = [];

/** The node with each child rewritten, or the same node where none changes. Conditions must stay conditions. */
export function mapChildren<T extends Expr>(expr: T, rewrite: Rewrite): T {
  if (expr.kind === "symbol" || expr.kind === "number") return expr;
  let changed = false;
  const fields = rewrittenFields(expr, (child) => {
    const result = rewrite(child);
    changed ||= result !== child;
    return result;
  });
  if (!changed) return expr;
  return fields?.kind ? (fields as T) : { ...expr, ...fields };
}

function rewrittenRange(range: Range | undefined, each: Rewrite): Range | undefined {
  return range && { from: each(range.from), to: each(range.to) };
}

/** The commonest kinds come back whole, because a spread over nodes of many shapes is slow. */
function rewrittenFields(expr: Expr, each: Rewrite): Partial<Expr> | undefined {
  switch (expr.kind) {
    case "number":
    case "symbol":
    case "constant":
      return undefined;
    case "add":
      return { kind: "add", terms: expr.terms.map(each), span: expr.span };
    case "negate":
      return { kind: "negate", operand: each(expr.operand), span: expr.span };
    case "plusMinus":
      return { operand: each(expr.operand) };
    case "multiply":
      return { kind: "multiply", factors: expr.factors.map(each), span: expr.span };
    case "divide":
      return { kind: "divide", numerator: each(expr.numerator), denominator: each(expr.denominator), span: expr.span };
    case "power":
      return { kind: "power", base: each(expr.base), exponent: each(expr.exponent), span: expr.span };
    case "call":
    case "apply":
      return { args: expr.args.map(each) };
    case "indexed":
      return { indices: expr.indices.map(each) };
    case "derivative":
      return { body: each(expr.body), at: expr.at && each(expr.at) };
    case "integral":
    case "increment":
    case "series":
    case "extremum":
      return { body: each(expr.body), range: rewrittenRange(expr.range, each) };
    case "limit":
      return { body: each(expr.body), target: each(expr.target) };
    case "cases":
      return {
        branches: expr.branches.map(({ value, condition }) => ({
          value: each(value),
          condition: condition && (each(condition) as Condition),
        })),
      };
    case "tuple":
      return { items: expr.items.map(each) };
    case "matrix":
      return { rows: expr.rows.map((row) => row.map(each)) };
    case "set":
      return { condition: each(expr.condition) as Condition };
    case "setOperation":
    case "relation":
      return { left: each(expr.left), right: each(expr.right) };
    case "numberSet":
      return { shape: expr.shape.map(each) };
    case "measure":
      return { set: each(expr.set) };
    case "distribution":
      return { parameters: expr.parameters.map(each) };
    case "logic":
      return { operands: expr.operands.map(each) as Condition[] };
  }
}

/** In a node that binds variables, the child in which they are bound comes first. */
export function childrenOf(expr: Expr): readonly Expr[] {
  // The commonest kinds are answered without rebuilding their fields.
  switch (expr.kind) {
    case "number":
    case "symbol":
    case "constant":
      return NONE;
    case "add":
      return expr.terms;
    case "multiply":
      return expr.factors;
    case "call":
      return expr.args;
    case "negate":
      return [expr.operand];
    case "divide":
      return [expr.numerator, expr.denominator];
    case "power":
      return [expr.base, expr.exponent];
    case "relation":
      return [expr.left, expr.right];
  }
  const children: Expr[] = [];
  rewrittenFields(expr, (child) => {
    children.push(child);
    return child;
  });
  return children;
}

/** The variables that a node binds in its first child. */
export function boundBy(expr: Expr): readonly string[] {
  switch (expr.kind) {
    case "set":
      return expr.variables;
    case "derivative":
      return expr.at ? [expr.variable] : NONE;
    case "integral":
      return expr.range ? [expr.variable] : [];
    case "increment":
    case "series":
    case "limit":
    case "extremum":
      return [expr.variable];
    default:
      return NONE;
  }
}

/** Rewrites every node, children before their parent. */
export function rewriteUp<T extends Expr>(expr: T, rewrite: Rewrite): T {
  const visit: Rewrite = (node) => rewrite(mapChildren(node, visit));
  return visit(expr) as T;
}

export function someNode(expr: Expr, test: (node: Expr) => boolean): boolean {
  if (test(expr)) return true;
  for (const child of childrenOf(expr)) if (someNode(child, test)) return true;
  return false;
}

/** Shared subtrees can make a tree far larger than the work that built it, so this stops counting at the limit. */
export function hasAtMost(nodes: number, expr: Expr): boolean {
  let count = 0;
  return !someNode(expr, () => ++count > nodes);
}

/** Every node, parents first. */
export function nodesOf(expr: Expr, found: Expr[] = []): Expr[] {
  found.push(expr);
  for (const child of childrenOf(expr)) nodesOf(child, found);
  return found;
}

export function nodesOfAll(exprs: readonly Expr[]): Expr[] {
  const found: Expr[] = [];
  for (const expr of exprs) nodesOf(expr, found);
  return found;
}

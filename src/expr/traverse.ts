import type { Condition, Expr, Range } from "./tree.ts";

type Rewrite = (child: Expr) => Expr;

const NONE: readonly never[] = [];

/** The node with each child rewritten, or the same node where none changes. Conditions must stay conditions. */
export function mapChildren<T extends Expr>(expr: T, rewrite: Rewrite): T {
  return withRewrittenChildren(expr, rewrite) as T;
}

/** The same list where no item changes. */
function rewrittenList(items: readonly Expr[], rewrite: Rewrite): readonly Expr[] {
  let changed: Expr[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const result = rewrite(items[index]);
    if (result === items[index]) continue;
    changed ??= items.slice();
    changed[index] = result;
  }
  return changed ?? items;
}

/** The commonest kinds are built whole, because a spread over nodes of many shapes is slow. */
function withRewrittenChildren(expr: Expr, rewrite: Rewrite): Expr {
  switch (expr.kind) {
    case "symbol":
    case "number":
    case "constant":
      return expr;
    case "multiply": {
      const factors = rewrittenList(expr.factors, rewrite);
      return factors === expr.factors ? expr : { kind: "multiply", factors, span: expr.span };
    }
    case "add": {
      const terms = rewrittenList(expr.terms, rewrite);
      return terms === expr.terms ? expr : { kind: "add", terms, span: expr.span };
    }
    case "negate": {
      const operand = rewrite(expr.operand);
      return operand === expr.operand ? expr : { kind: "negate", operand, span: expr.span };
    }
    case "power": {
      const base = rewrite(expr.base);
      const exponent = rewrite(expr.exponent);
      return base === expr.base && exponent === expr.exponent
        ? expr
        : { kind: "power", base, exponent, span: expr.span };
    }
    case "divide": {
      const numerator = rewrite(expr.numerator);
      const denominator = rewrite(expr.denominator);
      const isSame = numerator === expr.numerator && denominator === expr.denominator;
      return isSame ? expr : { kind: "divide", numerator, denominator, span: expr.span };
    }
    case "call": {
      const args = rewrittenList(expr.args, rewrite);
      return args === expr.args ? expr : { kind: "call", name: expr.name, args, span: expr.span };
    }
  }
  let isChanged = false;
  const fields = rewrittenFields(expr, (child) => {
    const result = rewrite(child);
    isChanged ||= result !== child;
    return result;
  });
  return isChanged ? ({ ...expr, ...fields } as Expr) : expr;
}

type RareNode = Exclude<
  Expr,
  { kind: "symbol" | "number" | "constant" | "multiply" | "add" | "negate" | "power" | "divide" | "call" }
>;

function rewrittenRange(range: Range | undefined, each: Rewrite): Range | undefined {
  return range && { from: each(range.from), to: each(range.to) };
}

function rewrittenFields(expr: RareNode, each: Rewrite): Partial<Expr> {
  switch (expr.kind) {
    case "plusMinus":
      return { operand: each(expr.operand) };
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
    case "symbol":
    case "number":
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
  const children = childrenOf(expr);
  for (let index = 0; index < children.length; index++) if (someNode(children[index], test)) return true;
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
  const children = childrenOf(expr);
  for (let index = 0; index < children.length; index++) nodesOf(children[index], found);
  return found;
}

export function nodesOfAll(exprs: readonly Expr[]): Expr[] {
  const found: Expr[] = [];
  for (const expr of exprs) nodesOf(expr, found);
  return found;
}

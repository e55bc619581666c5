import { call, divide, isLiteral, multiply, square, symbol } from "../expr/build.ts";
import { keyOf } from "../expr/key.ts";
import { Rational } from "../expr/rational.ts";
import { boundBy, childrenOf, mapChildren, rewriteUp } from "../expr/traverse.ts";
import type { ApplyNode, Condition, DerivativeNode, Expr, IndexedNode, IntegralNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, isAntiderivative, substitute } from "../expr/variables.ts";
import { entryOf } from "../latex/entries.ts";
import { joinLatex } from "../latex/spell.ts";
import { INDEX_SLOT } from "../latex/vocabulary.ts";
import { GaveUp, InputError } from "../support/errors.ts";
import type { PersistentMap } from "../support/persistent-map.ts";

export interface Definition {
  /** A function's or a sequence's. */
  readonly parameters?: readonly string[];
  /** Parameters typed as a square, such as the variance in `f(\mu, \sigma^2)`. */
  readonly squared?: readonly string[];
  /** As typed; the names in it are looked up where it is used. An unknown function has none. */
  readonly body?: Expr;
  /** Of a sequence: whether a symbol such as `a_1` is one of its entries. One under a sum always is. */
  readonly covers?: (entry: IndexedNode) => boolean;
  /** From `solve`: assumptions that every use takes along. */
  readonly conditions?: readonly Condition[];
  /** From `solve`: its solution was confirmed but not proved. */
  readonly unproved?: boolean;
  /** Why the name cannot be used. */
  readonly failure?: string;
  /** The labels of the formulas that it came from. */
  readonly cites?: readonly string[];
}

/** A name that maps to undefined has had its definition dropped. */
export type Definitions = PersistentMap<Definition | undefined>;

const CURVE_PARAMETERS = ["t", "\\theta"];
const MOST_NODES = 100_000;
const MOST_DEPTH = 600;

/** The key under which the rule for `a_n`, `a_k`, `a_1` is kept, or with `indices` that of one entry. */
export function sequenceKey(name: string, indices: readonly Expr[] = []): string {
  return `${name}_[${indices.map(keyOf)}]`;
}

/** The key under which the right side of `a_{n+1} = 2a_n` is kept, besides that of its entry. */
export function recurrenceKey(name: string): string {
  return `${name}_[+]`;
}

function declaredArguments({ parameters = [], squared }: Definition): Expr[] {
  return parameters.map((name) => (squared?.includes(name) ? square(symbol(name)) : symbol(name)));
}

function rootOf(expr: Expr): Expr {
  return expr.kind === "power" && isLiteral(expr.exponent, Rational.of(2)) ? expr.base : call("sqrt", expr);
}

/** Under an integral over x, `p(x|a)` is read as a function of x; this is its name elsewhere. */
function quantityNamedBy({ name, args }: ApplyNode): string | undefined {
  const [first, ...rest] = name.split(INDEX_SLOT);
  const letters = args.flatMap((arg) => (arg.kind === "symbol" ? [arg.name] : []));
  if (rest.length === 0 || rest.length !== letters.length) return undefined;
  return rest.reduce((text, part, index) => joinLatex(joinLatex(text, letters[index]), part.trimStart()), first);
}

/** Under a sum over i, the `x^{(i)}` in a definition runs with i. */
function withRaisedIndices(body: Expr, indices: readonly Expr[]): Expr {
  return rewriteUp(body, (node) => {
    const [, stem, letter] = (node.kind === "symbol" && /^(.+)\^\{\((\w)\)\}$/.exec(node.name)) || [];
    const index = indices.find((other) => other.kind === "symbol" && other.name === letter);
    return index ? { kind: "apply", name: `${stem}^{(${INDEX_SLOT})}`, args: [index], span: node.span } : node;
  });
}

/** One pass of replacing names by their definitions. Bound variables hide definitions, and may capture a body's. */
export class Expansion {
  readonly used = new Set<Definition>();
  private readonly open = new Set<Definition>();
  private nodes = 0;
  private depth = 0;

  constructor(private readonly definitions: Definitions) {}

  expand<T extends Expr>(expr: T, hidden: readonly string[] = []): T {
    if (this.definitions.isEmpty) return expr;
    const result = this.visit(expr, hidden);
    if (result !== expr) this.countNodes(result);
    return result as T;
  }

  /** Arguments are shared between their uses, so a result can be far larger than the work of making it. */
  private countNodes(expr: Expr): void {
    this.count(expr);
    for (const child of childrenOf(expr)) this.countNodes(child);
  }

  private count(expr: Expr): void {
    if (++this.nodes > 2 * MOST_NODES) {
      throw new InputError(`with its definitions expanded, it has more than ${MOST_NODES} parts`, expr.span);
    }
  }

  private visit(expr: Expr, hidden: readonly string[]): Expr {
    this.count(expr);
    const step = expr.kind === "symbol" ? 0 : 1;
    this.depth += step;
    if (Math.max(this.depth, this.open.size) > MOST_DEPTH) {
      throw new InputError(`with its definitions expanded, it is nested more than ${MOST_DEPTH} deep`, expr.span);
    }
    const result = expr.kind === "symbol" ? this.ofSymbol(expr, expr.name, hidden) : this.ofBranch(expr, hidden);
    this.depth -= step;
    return result;
  }

  private ofSymbol(expr: Expr, name: string, hidden: readonly string[]): Expr {
    if (hidden.includes(name)) return expr;
    const definition = this.definitions.get(name);
    if (definition?.parameters)
      return this.visit({ kind: "apply", name, args: declaredArguments(definition), span: expr.span }, hidden);
    if (definition) return this.bodyOf(definition, expr, name, hidden);

    const entry = entryOf(name);
    const rule = entry && this.definitions.get(sequenceKey(entry.name));
    return entry && rule?.parameters?.length === entry.indices.length && rule.covers?.(entry)
      ? this.visit({ ...entry, span: expr.span }, hidden)
      : expr;
  }

  private ofBranch(expr: Expr, hidden: readonly string[]): Expr {
    if (
      expr.kind === "derivative" &&
      !expr.at &&
      !hidden.includes(expr.variable) &&
      this.definitions.get(expr.variable)?.body
    ) {
      return this.parametric(expr, hidden) ?? this.ofBranch({ ...expr, at: symbol(expr.variable) }, hidden);
    }
    if (expr.kind === "apply" && expr.args.length === 0) {
      const definition = this.definitions.get(expr.name);
      if (!definition?.parameters) throw new InputError(`${expr.name} needs its arguments here`, expr.span);
      return this.ofBranch({ ...expr, args: declaredArguments(definition) }, hidden);
    }
    const changed = isAntiderivative(expr) ? this.bySubstitution(expr, hidden) : undefined;
    if (changed) return changed;
    const quantity = expr.kind === "apply" ? quantityNamedBy(expr) : undefined;
    if (quantity && expr.kind === "apply" && this.definitions.get(quantity))
      return withRaisedIndices(this.ofSymbol(expr, quantity, hidden), expr.args);
    const bound = expr.kind === "integral" ? [expr.variable] : boundBy(expr);
    let position = 0;
    const node = mapChildren(expr, (child) =>
      this.visit(child, bound.length > 0 && position++ === 0 ? [...hidden, ...bound] : hidden),
    );
    if (node.kind === "apply") return this.applied(node, node.name, node.args, node.orders ?? [], hidden);
    if (node.kind !== "indexed") return node;
    const own = this.definitions.get(sequenceKey(node.name, node.indices));
    return own
      ? this.bodyOf(own, node, node.name, hidden)
      : this.applied(node, sequenceKey(node.name), node.indices, [], hidden);
  }

  /** An antiderivative in u, where u is defined by x, as one in x. */
  private bySubstitution(integral: IntegralNode, hidden: readonly string[]): Expr | undefined {
    if (hidden.includes(integral.variable) || !this.definitions.get(integral.variable)?.body) return undefined;
    const value = this.visit(symbol(integral.variable), hidden);
    const names = [...freeSymbols(value)];
    const variable = names.length === 1 ? names[0] : ["x", ...CURVE_PARAMETERS].find((name) => names.includes(name));
    if (!variable) return undefined;
    const rate: Expr = { kind: "derivative", body: value, variable, order: 1 };
    return { ...integral, variable, body: multiply(this.visit(integral.body, hidden), rate) };
  }

  /** dy/dx, where y is not defined by x but both are defined by one parameter. */
  private parametric({ body, variable, order }: DerivativeNode, hidden: readonly string[]): Expr | undefined {
    if (body.kind !== "symbol") return undefined;
    let result = this.visit(body, [...hidden, variable]);
    const by = this.visit(symbol(variable), hidden);
    const shared = [...freeSymbols(by)].filter((name) => dependsOn(result, name));
    if (shared.length === 0 || by.kind === "derivative" || dependsOn(result, variable)) return undefined;
    const parameter = shared.length === 1 ? shared[0] : shared.find((name) => CURVE_PARAMETERS.includes(name));
    if (!parameter) throw new GaveUp(`it does not say how ${body.name} depends on ${variable}`);
    const rate = (of: Expr): Expr => ({ kind: "derivative", body: of, variable: parameter, order: 1 });
    for (let step = 0; step < order; step++) {
      this.count(body);
      result = divide(rate(result), rate(by));
    }
    return result;
  }

  private applied(
    use: Expr,
    name: string,
    args: readonly Expr[],
    orders: readonly number[],
    hidden: readonly string[],
  ): Expr {
    const definition = this.definitions.get(name);
    const parameters = definition?.parameters;
    if (!parameters || !(definition.body || definition.failure)) return use;
    if (parameters.length !== args.length) {
      throw new InputError(
        `${name} is defined with ${parameters.length} argument(s) but has ${args.length} here`,
        use.span,
      );
    }
    const body = orders.reduce<Expr>(
      (inner, order, index) =>
        order > 0 ? { kind: "derivative", body: inner, variable: parameters[index], order } : inner,
      this.bodyOf(definition, use, name, [...hidden, ...parameters]),
    );
    const values = parameters.map(
      (parameter, index) =>
        [parameter, definition.squared?.includes(parameter) ? rootOf(args[index]) : args[index]] as const,
    );
    const result = substitute(
      body,
      new Map(values.filter(([parameter, arg]) => arg.kind !== "symbol" || arg.name !== parameter)),
    );
    this.countNodes(result);
    return result;
  }

  private bodyOf(definition: Definition, use: Expr, name: string, hidden: readonly string[]): Expr {
    if (!definition.body) throw new GaveUp(definition.failure ?? `${name} has no value`);
    if (this.open.has(definition)) throw new InputError(`the definition of ${name} refers to itself`, use.span);
    this.used.add(definition);
    this.open.add(definition);
    const body = this.visit(definition.body, hidden);
    this.open.delete(definition);
    return body;
  }
}

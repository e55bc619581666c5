// `1 + 2 + \dots + n` as a sum, where one rule gives the terms on both sides of the dots.
import { add, divide, INFINITY, multiply, number, ONE, power, relation, symbol } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import { childrenOf, mapChildren, rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, SeriesNode } from "../expr/tree.ts";
import { freeSymbols, freshName, substituteOne } from "../expr/variables.ts";
import { holds, type Judge } from "../judge/judgement.ts";
import { entryOf } from "../latex/entries.ts";
import { ELLIPSIS } from "../latex/vocabulary.ts";
import { InputError } from "../support/errors.ts";
import type { Draft, Scope } from "./scope.ts";

export const DOTS = /dots|\.\.\.|[…⋯]/;

/** The indices that the term just before the dots may have. */
const LAST_SHOWN = [2, 1, 3, 0, 4, 5];
const MOST_SHOWN = 8;

/** The terms `body` for `variable` up to `to`. */
interface Pattern {
  readonly body: Expr;
  readonly variable: string;
  readonly to: Expr;
}

function isDots(node: Expr | undefined): boolean {
  return node?.kind === "negate" ? isDots(node.operand) : node?.kind === "symbol" && node.name === ELLIPSIS;
}

function withEntries(expr: Expr): Expr {
  return rewriteUp(expr, (node) => (node.kind === "symbol" && entryOf(node.name)) || node);
}

/** Where two terms are alike but for their numbers, the rule that gives them at 1 and 2. */
function ruleThrough(first: Expr, second: Expr, variable: string): Expr {
  if (first.kind === "number" && second.kind === "number" && !sameTree(first, second)) {
    const step = second.value.minus(first.value);
    return add(multiply(number(step), symbol(variable)), number(first.value.minus(step)));
  }
  const others = [...childrenOf(second)];
  return mapChildren(first, (child) => ruleThrough(child, others.shift() ?? child, variable));
}

/** What stands in `term` at the first place where two other terms differ. */
function partWhereApart(first: Expr, second: Expr, term: Expr | undefined): readonly Expr[] | undefined {
  if (!term || sameTree(first, second)) return undefined;
  if (first.kind === "number") return [first, second, term];
  const [seconds, terms] = [childrenOf(second), childrenOf(term)];
  return childrenOf(first)
    .map((child, index) => partWhereApart(child, seconds[index] ?? child, terms[index]))
    .find(Boolean);
}

class Filler {
  readonly conditions: Condition[] = [];

  constructor(
    private readonly areEqual: (left: Expr, right: Expr) => boolean,
    private readonly mayGuess: boolean,
  ) {}

  fill(node: Expr): Expr {
    const items = node.kind === "add" ? node.terms : node.kind === "multiply" ? node.factors : [];
    const dots = items.findIndex(isDots);
    if (dots < 1) return node;
    const [operator, join] = node.kind === "add" ? (["sum", add] as const) : (["product", multiply] as const);
    const [shown, after] = [items.slice(0, dots).map(withEntries), items.slice(dots + 1)];
    const isEndless = isDots(after[1]);
    const found =
      after.length === 0 || shown.length > MOST_SHOWN
        ? operator === "sum" && this.geometric(shown)
        : (this.byLastTerm(shown, withEntries(after[0]), isEndless) ??
          (!isEndless && this.byFirstTerms(shown, withEntries(after[0]))));
    if (!found) return node;
    const [count, series] = found;
    const rest = after.slice(isEndless ? 2 : 1);
    return this.fill(join(...items.slice(0, dots - count), { ...series, operator, span: node.span }, ...rest));
  }

  /** How many of the terms shown, from the dots backwards, follow the pattern. */
  private countFitting(shown: readonly Expr[], { body, variable }: Pattern, last: number): number {
    const misfit = shown
      .toReversed()
      .findIndex((term, back) => !this.areEqual(substituteOne(body, variable, number(last - back)), term));
    return misfit < 0 ? shown.length : misfit;
  }

  /** The last term names the rule, as `x^n` does. */
  private byLastTerm(shown: readonly Expr[], term: Expr, isEndless: boolean): Found | undefined {
    const before = shown[shown.length - 1];
    for (const name of freeSymbols(term)) {
      if (freeSymbols(before).has(name)) continue;
      const pattern = { body: term, variable: name, to: isEndless ? INFINITY : symbol(name) };
      for (const last of LAST_SHOWN) {
        const count = this.countFitting(shown, pattern, last);
        if (count < Math.min(2, shown.length) || this.mayCount(shown.slice(-count), pattern, last)) continue;
        if (!isEndless) this.conditions.push(relation(symbol(name), ">=", number(last - count + 1)));
        return [count, seriesOf(pattern, last - count + 1)];
      }
    }
    return undefined;
  }

  /** `1 + 2 + \dots + 2^n` and `1 + \dots + n^2` may also run over all whole numbers. */
  private mayCount(run: readonly Expr[], { body, variable }: Pattern, last: number): boolean {
    const [first, second] = run;
    if (
      this.mayGuess ||
      run.length > 2 ||
      first.kind !== "number" ||
      (second && !this.areEqual(add(first, ONE), second))
    )
      return false;
    const next = substituteOne(body, variable, number(last + 1));
    return freeSymbols(next).size === 0 && !this.areEqual(next, add(first, number(run.length)));
  }

  /** The first terms show the rule, as in `1^2 + 2^2 + \dots + 10^2` or `x_1 + \dots + x_9`. */
  private byFirstTerms(shown: readonly Expr[], term: Expr): Found | undefined {
    const [first, second = term] = shown;
    const [from, next, end] = partWhereApart(first, second, term) ?? [];
    if (from?.kind !== "number" || next.kind !== "number") return undefined;
    const variable = freshName("k", [first, term]);
    const gap = next.value.minus(from.value);
    // 1, 2, ..., 64 and 1, 3, ..., 81 may also be powers.
    const isCount =
      gap.equals(ONE.value) && end.kind === "number" && !Number.isInteger(Math.log2(end.value.toNumber()));
    if (!this.mayGuess && shown.length < 3 && end.kind !== "symbol" && !isCount && first.kind !== "indexed")
      return undefined;
    const step = shown.length > 1 ? gap : ONE.value;
    const to = add(divide(add(end, number(from.value.negated())), number(step)), ONE);
    const rule = ruleThrough(first, second, variable);
    // With one term shown, the dots count up by one.
    const stretched = add(divide(add(symbol(variable), number(-1)), number(gap)), ONE);
    const body = shown.length > 1 ? rule : substituteOne(rule, variable, stretched);
    const pattern = { body, variable, to };
    const isWhole = freeSymbols(to).size === 0 ? this.areEqual({ kind: "call", name: "floor", args: [to] }, to) : true;
    const fits = isWhole && this.areEqual(substituteOne(body, variable, to), term);
    if (!fits || this.countFitting(shown, pattern, shown.length) < shown.length) return undefined;
    if (shown.length === 1 && !someNode(first, ({ kind }) => kind === "indexed") && !sameTree(from, ONE))
      return undefined;
    this.conditions.push(relation(to, ">=", ONE));
    return [shown.length, seriesOf(pattern, 1)];
  }

  /** Three or more terms of one ratio, and no end. */
  private geometric(shown: readonly Expr[]): Found | undefined {
    if (shown.length < 3 || shown.length > MOST_SHOWN) return undefined;
    // With a variable, they may begin the series of any function.
    if (!this.mayGuess && freeSymbols(shown[1]).size > 0) return undefined;
    const variable = freshName("k", shown);
    const body = multiply(shown[0], power(divide(shown[1], shown[0]), symbol(variable)));
    const pattern = { body, variable, to: INFINITY };
    const fits = this.countFitting(shown, pattern, shown.length - 1) === shown.length;
    return fits ? [shown.length, seriesOf(pattern, 0)] : undefined;
  }
}

/** How many of the terms shown a series takes in. */
type Found = readonly [count: number, series: Omit<SeriesNode, "operator">];

function seriesOf({ body, variable, to }: Pattern, from: number): Found[1] {
  const index = freshName("k", [body, to]);
  const range = { from: number(from), to };
  return { kind: "series", body: substituteOne(body, variable, symbol(index)), variable: index, range };
}

export function withEllipsesFilled(draft: Draft, scope: Scope, judge: Judge, mayGuess: boolean): Draft {
  const filler = new Filler((left, right) => holds(judge(scope.problemOf(relation(left, "=", right)))), mayGuess);
  const filled = (condition: Condition): Condition => {
    const result = rewriteUp(condition, (node) => filler.fill(node));
    if (someNode(result, isDots)) throw new InputError("the terms around an ellipsis show no one pattern");
    return result;
  };
  return {
    claim: filled(draft.claim),
    premises: draft.premises.map((premise) => ({ ...premise, condition: filled(premise.condition) })),
    conditions: [...draft.conditions.map(filled), ...filler.conditions],
  };
}

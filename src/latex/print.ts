import { functionNamed } from "../expr/functions/table.ts";
import type { CallNode, Expr, Range } from "../expr/tree.ts";
import { scriptLatex } from "./spell.ts";
import {
  ATOM,
  bracketed,
  CONSTANTS,
  continues,
  EXTREMA,
  FRACTION,
  HAS_COMMAND,
  LETTER_NAMES,
  LOGIC,
  OPEN,
  POWER,
  PRODUCT,
  type Printed,
  printNumber,
  RELATION,
  RELATION_SIGNS,
  reachesOver,
  SET_SIGNS,
  SETS,
  SIGNED,
  SUM,
  timesSign,
} from "./typography.ts";
import { INDEX_SLOT } from "./vocabulary.ts";

/** Wraps the LaTeX of one node, for instance to highlight it. */
export type Decorate = (node: Expr, latex: string) => string;

class Printer {
  constructor(private readonly decorate: Decorate | undefined) {}

  /** In brackets where it binds less tightly than `least`. */
  print(expr: Expr, least = LOGIC): string {
    const [plain, binding] = this.form(expr);
    return this.decorated(expr, binding < least ? bracketed(plain) : plain);
  }

  private decorated(expr: Expr, latex: string): string {
    return this.decorate ? this.decorate(expr, latex) : latex;
  }

  private list(items: readonly Expr[]): string {
    return items.map((item) => this.print(item)).join(", ");
  }

  private script(expr: Expr): string {
    return scriptLatex(this.print(expr));
  }

  private bounds({ from, to }: Range, variable?: string): string {
    return `_${variable ? `{${variable}=${this.print(from)}}` : this.script(from)}^${this.script(to)}`;
  }

  private sum(terms: readonly Expr[]): Printed {
    const pieces = terms.map((term, index) => {
      const [plain, binding] = this.form(term);
      const isFlat = term.kind === "add" && !term.span && !term.terms.some((part) => reachesOver(part, terms));
      const isEnclosed =
        (binding <= SUM && !isFlat) || (index < terms.length - 1 && reachesOver(term, terms.slice(index + 1)));
      const latex = isEnclosed ? bracketed(plain) : plain;
      if (index === 0) return this.decorated(term, latex);
      const [, sign = "+", rest = latex] = /^(-|\\pm |\\mp )(.*)$/s.exec(latex) ?? [];
      return ` ${sign.trim()} ${this.decorated(term, rest)}`;
    });
    return [pieces.join(""), SUM];
  }

  private product(factors: readonly Expr[]): Printed {
    let latex = "";
    let previous = "";
    let binding = PRODUCT;
    factors.forEach((factor, index) => {
      const [plain, own] = this.form(factor);
      const isLeadingSign = index === 0 && own === SIGNED && !factor.span;
      const isOpenEnd = own === OPEN && index === factors.length - 1;
      const isTypedGroup = factor.kind === "multiply" && factor.span !== undefined;
      const piece = isTypedGroup || (own < PRODUCT && !isLeadingSign && !isOpenEnd) ? bracketed(plain) : plain;
      if (isLeadingSign || isOpenEnd) binding = Math.min(binding, own);
      const sign = index === 0 ? "" : timesSign(previous, piece, factors[index - 1]);
      latex += sign + this.decorated(factor, piece);
      previous = piece;
    });
    return [latex, binding];
  }

  private call({ name, args }: CallNode): Printed {
    const [first, second] = args;
    switch (name) {
      case "sqrt":
        return [`\\sqrt{${this.print(first)}}`, POWER];
      case "root":
        return [`\\sqrt[${this.print(second)}]{${this.print(first)}}`, POWER];
      case "abs":
        return [`\\left|${this.print(first)}\\right|`, ATOM];
      case "norm":
        return [`\\left\\|${this.print(first)}\\right\\|`, ATOM];
      case "floor":
        return [bracketed(this.print(first), "\\lfloor", "\\rfloor"), ATOM];
      case "ceiling":
        return [bracketed(this.print(first), "\\lceil", "\\rceil"), ATOM];
      case "factorial":
        return [`${this.print(first, ATOM)}!`, POWER];
      case "binomial":
        return [`\\binom{${this.print(first)}}{${this.print(second)}}`, ATOM];
      case "logBase":
        return [`\\log_${this.script(second)}${bracketed(this.print(first))}`, POWER];
      case "transpose":
        return [`${this.print(first, ATOM)}^\\top`, POWER];
      case "identity":
        return [`I_${this.script(first)}`, ATOM];
      case "conjugate":
        return [`\\overline{${this.print(first)}}`, ATOM];
      case "dot":
        return [bracketed(this.list(args), "\\langle", "\\rangle"), ATOM];
      case "cross":
        return [`${this.print(first, FRACTION)} \\times ${this.print(second, FRACTION)}`, SUM];
      default: {
        const [spelling = name] = functionNamed(name).spellings;
        const head =
          LETTER_NAMES[name] ?? (HAS_COMMAND.test(spelling) ? `\\${spelling}` : `\\operatorname{${spelling}}`);
        return [
          head + (name === "expectation" ? bracketed(this.list(args), "[", "]") : bracketed(this.list(args))),
          POWER,
        ];
      }
    }
  }

  private applied(name: string, args: readonly Expr[], orders: readonly number[] = []): string {
    const slots = name.split(INDEX_SLOT);
    if (slots.length > 1)
      return slots.reduce((latex, piece, index) => `${latex}{${this.print(args[index - 1])}}${piece}`);
    const total = orders.reduce((sum, order) => sum + order, 0);
    const mark = orders.length === 1 && total <= 3 ? "'".repeat(total) : total > 0 ? `^{(${orders.join(",")})}` : "";
    return name + mark + (args.length > 0 ? bracketed(this.list(args)) : "");
  }

  private form(expr: Expr): Printed {
    switch (expr.kind) {
      case "number":
        return printNumber(expr);
      case "symbol":
        return [expr.name, /\^|'| /.test(expr.name) ? POWER : ATOM];
      case "constant":
        return [CONSTANTS[expr.name], ATOM];
      case "add":
        return this.sum(expr.terms);
      case "negate":
        return [`-${this.print(expr.operand, OPEN)}`, SIGNED];
      case "plusMinus":
        return [`${expr.flipped ? "\\mp" : "\\pm"} ${this.print(expr.operand, OPEN)}`, SIGNED];
      case "multiply":
        return this.product(expr.factors);
      case "divide":
        return [`\\frac{${this.print(expr.numerator)}}{${this.print(expr.denominator)}}`, FRACTION];
      case "power": {
        const { base, exponent } = expr;
        const isOnName =
          base.kind === "call" &&
          /^(sin|cos|tan|cot|sec|csc)h?$/.test(base.name) &&
          exponent.kind === "number" &&
          /^\d$/.test(`${exponent.value}`);
        if (isOnName && !this.decorate)
          return [this.print(base).replace(/(\\left)?\(/, `^${this.script(exponent)}$&`), POWER];
        return [`${this.print(base, ATOM)}^${this.script(exponent)}`, POWER];
      }
      case "call":
        return this.call(expr);
      case "apply":
        return [this.applied(expr.name, expr.args, expr.orders), ATOM];
      case "indexed": {
        const [, stem, raised] = /^(.*?)((?:\^.*|'+)?)$/s.exec(expr.name) as RegExpExecArray;
        return [
          `${stem}_${scriptLatex(expr.indices.map((index) => this.print(index)).join(","))}${raised}`,
          raised ? POWER : ATOM,
        ];
      }
      case "derivative": {
        const order = expr.order > 1 ? `^${scriptLatex(`${expr.order}`)}` : "";
        const body = this.print(expr.body);
        const [above, after] = expr.body.kind === "symbol" ? [` ${body}`, ""] : ["", bracketed(body, "[", "]")];
        const latex = `\\frac{d${order}${above}}{d${expr.variable}${order}}${after}`;
        return expr.at ? [`\\left.${latex}\\right|_{${expr.variable}=${this.print(expr.at)}}`, POWER] : [latex, OPEN];
      }
      case "integral":
        return [
          `\\int${expr.range ? this.bounds(expr.range) : ""} ${this.print(expr.body, SIGNED)}\\,d${expr.variable}`,
          OPEN,
        ];
      case "increment":
        return [`\\left[${this.print(expr.body)}\\right]${this.bounds(expr.range, expr.variable)}`, POWER];
      case "series": {
        const index = expr.range ? this.bounds(expr.range, expr.variable) : `_${scriptLatex(expr.variable)}`;
        return [
          `\\${expr.operator === "sum" ? "sum" : "prod"}${index} ${this.print(expr.body, expr.operator === "sum" ? OPEN : FRACTION)}`,
          OPEN,
        ];
      }
      case "limit": {
        const target = expr.side
          ? `${this.print(expr.target, ATOM)}^${expr.side === "above" ? "+" : "-"}`
          : this.print(expr.target);
        return [`\\lim_{${expr.variable} \\to ${target}} ${this.print(expr.body, OPEN)}`, OPEN];
      }
      case "extremum": {
        const { range, variable } = expr;
        const extent =
          expr.over === "integers"
            ? this.bounds(range, variable)
            : `_{${variable} \\in [${this.list([range.from, range.to])}]}`;
        return [`${EXTREMA[expr.operator]}${extent} ${this.print(expr.body, OPEN)}`, OPEN];
      }
      case "cases": {
        const rows = expr.branches.map(
          ({ value, condition }) =>
            `${this.print(value)} & ${condition ? `\\text{if } ${this.print(condition)}` : "\\text{otherwise}"}`,
        );
        return [`\\begin{cases} ${rows.join(" \\\\ ")} \\end{cases}`, FRACTION];
      }
      case "tuple":
        return [bracketed(this.list(expr.items)), ATOM];
      case "matrix":
        return [
          `\\begin{pmatrix} ${expr.rows.map((row) => row.map((cell) => this.print(cell)).join(" & ")).join(" \\\\ ")} \\end{pmatrix}`,
          ATOM,
        ];
      case "set": {
        const variables = expr.variables.length > 1 ? `(${expr.variables.join(", ")})` : expr.variables[0];
        return [bracketed(`${variables} : ${this.print(expr.condition)}`, "\\{", "\\}"), ATOM];
      }
      case "setOperation":
        return [`${this.print(expr.left, SUM)} ${SET_SIGNS[expr.operator]} ${this.print(expr.right, SUM)}`, SETS];
      case "numberSet":
        return [
          `\\mathbb{${expr.name}}${expr.shape.length > 0 ? `^{${expr.shape.map((size) => this.print(size)).join(" \\times ")}}` : ""}`,
          ATOM,
        ];
      case "measure":
        return [
          `\\operatorname{${expr.operator}}${expr.set.kind === "set" ? this.print(expr.set) : bracketed(this.print(expr.set))}`,
          POWER,
        ];
      case "distribution":
        return [
          `${expr.name === "normal" ? "\\mathcal{N}" : `\\operatorname{${expr.name}}`}${bracketed(this.list(expr.parameters))}`,
          ATOM,
        ];
      case "relation":
        return [`${this.print(expr.left)} ${RELATION_SIGNS[expr.operator]} ${this.print(expr.right)}`, RELATION];
      case "logic": {
        if (expr.operands.length === 0) return [expr.operator === "and" ? "0 = 0" : "0 = 1", RELATION];
        const separator = expr.operator === "and" ? ",\\ " : " \\text{ or } ";
        const pieces = expr.operands.map((operand, index) => {
          if (index === 0) return this.print(operand, RELATION);
          const isChained =
            expr.operator === "and" && operand.kind === "relation" && continues(expr.operands[index - 1], operand);
          return isChained
            ? ` ${RELATION_SIGNS[operand.operator]} ${this.print(operand.right)}`
            : separator + this.print(operand, RELATION);
        });
        return [pieces.join(""), LOGIC];
      }
    }
  }
}

/** LaTeX that reads back as the same expression. */
export function printLatex(expr: Expr, decorate?: Decorate): string {
  return new Printer(decorate).print(expr);
}

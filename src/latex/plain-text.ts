// Formulas in calculator syntax, such as `(x+1)^2 == x^2+2x+1`. mathjs parses them, and they go on as LaTeX.
import {
  type ArrayNode,
  type ConstantNode,
  create,
  type FunctionNode,
  type MathNode,
  type OperatorNode,
  type ParenthesisNode,
  parseDependencies,
  type RelationalNode,
  type SymbolNode,
} from "mathjs/number";
import { FUNCTIONS } from "../expr/functions/table.ts";
import { InputError } from "../support/errors.ts";
import { LETTER_COMMANDS } from "./vocabulary.ts";

type Template = (...args: string[]) => string;

const MOST_CHARACTERS = 10_000;
const NUMERAL = /(?<![\w.])(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/g;

/** By mathjs's name for the operation. */
const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    equal: "=",
    unequal: "\\ne",
    smaller: "<",
    smallerEq: "\\le",
    larger: ">",
    largerEq: "\\ge",
    add: "+",
    subtract: "-",
    and: ",",
  }),
);

const NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ Infinity: "\\infty", inf: "\\infty", oo: "\\infty" }),
);

/** By name and number of arguments. Other functions go by their spellings in the function table. */
const TEMPLATES: ReadonlyMap<string, Template> = new Map(
  Object.entries<Template>({
    "sqrt 1": (x) => `\\sqrt{${x}}`,
    "cbrt 1": (x) => `\\sqrt[3]{${x}}`,
    "nthRoot 2": (x, degree) => `\\sqrt[${degree}]{${x}}`,
    "pow 2": (base, exponent) => `((${base})^{${exponent}})`,
    "log 2": (x, base) => `\\log_{${base}}(${x})`,
    "log2 1": (x) => `\\log_{2}(${x})`,
    "log10 1": (x) => `\\log_{10}(${x})`,
    "gamma 1": (x) => `\\Gamma(${x})`,
    "beta 2": (x, y) => `\\operatorname{Beta}(${x}, ${y})`,
    "factorial 1": (n) => `(${n})!`,
    "combinations 2": (n, k) => `\\binom{${n}}{${k}}`,
    "binomial 2": (n, k) => `\\binom{${n}}{${k}}`,
    "derivative 2": (body, x) => `(\\frac{d}{d ${x}} (${body}))`,
    "diff 2": (body, x) => `(\\frac{d}{d ${x}} (${body}))`,
    "integrate 2": (body, x) => `(\\int (${body}) \\, d ${x})`,
    "integrate 4": (body, x, from, to) => `(\\int_{${from}}^{${to}} (${body}) \\, d ${x})`,
    "limit 3": (body, x, target) => `(\\lim_{${x} \\to ${target}} (${body}))`,
    "sum 4": (body, k, from, to) => `(\\sum_{${k} = ${from}}^{${to}} (${body}))`,
    "product 4": (body, k, from, to) => `(\\prod_{${k} = ${from}}^{${to}} (${body}))`,
  }),
);

function isFunctionName(name: string): boolean {
  return name.length > 1 && [...FUNCTIONS.values()].some(({ spellings }) => spellings.includes(name));
}

/** `mu_1` and `x2` have subscripts, and `ab` is a product, as in LaTeX. */
function symbolLatex(name: string): string {
  const [, base, subscript] = /^([^_\d]+)_?(.*)$/.exec(name) ?? [name, name, ""];
  if (base.length > 2 && isFunctionName(base) && !LETTER_COMMANDS.has(`\\${base}`)) return `\\operatorname{${name}}`;
  if (name === "ln") return "\\ln";
  const letter = NAMES.get(base) ?? (LETTER_COMMANDS.has(`\\${base}`) ? `\\${base}` : base);
  return subscript ? `${letter}_{${subscript}}` : letter;
}

class Translator {
  constructor(private readonly numerals: readonly string[]) {}

  latexOf(node: MathNode): string {
    switch (node.type) {
      case "ConstantNode":
        return this.ofConstant(node as ConstantNode);
      case "SymbolNode":
        return symbolLatex((node as SymbolNode).name);
      case "ParenthesisNode":
        return `(${this.bare(node)})`;
      case "OperatorNode":
        return this.ofOperator(node as OperatorNode);
      case "FunctionNode":
        return this.ofCall(node as FunctionNode);
      case "ArrayNode":
        return `[${(node as ArrayNode).items.map((item) => this.latexOf(item)).join(", ")}]`;
      case "RelationalNode": {
        const { conditionals, params } = node as RelationalNode;
        return params.map((side, index) => `${this.latexOf(side)} ${SIGNS.get(conditionals[index]) ?? ""}`).join(" ");
      }
      default:
        throw new InputError("plain text may hold only numbers, symbols, operators, functions and relations");
    }
  }

  private bare(node: MathNode): string {
    return this.latexOf(node.type === "ParenthesisNode" ? (node as ParenthesisNode).content : node);
  }

  private ofConstant({ value }: ConstantNode): string {
    if (value === Number.POSITIVE_INFINITY) return "\\infty";
    if (!Number.isInteger(value)) throw new InputError(`${value} is not a number`);
    const [digits, exponent] = this.numerals[value].split(/e/i);
    return exponent ? `(${digits} \\cdot 10^{${exponent}})` : digits;
  }

  private ofOperator({ fn, op, args, implicit }: OperatorNode): string {
    const [left, right] = args;
    const operation: string = fn;
    if (operation === "divide") return `\\frac{${this.bare(left)}}{${this.bare(right)}}`;
    if (operation === "pow") return `${this.asBase(left)}^{${this.bare(right)}}`;
    if (operation === "factorial") return `${this.asBase(left)}!`;
    if (operation === "unaryMinus" || operation === "unaryPlus") return op + this.asOperand(left);
    if (operation === "ctranspose") return `${this.latexOf(left)}'`;
    if (operation === "multiply") return `${this.latexOf(left)}${implicit ? " " : " \\cdot "}${this.asOperand(right)}`;
    if (op === "in") return `${this.latexOf(left)} \\in ${this.latexOf(right).replace(/^[NZRC]$/, "\\mathbb{$&}")}`;
    if (!SIGNS.has(operation)) throw new InputError(`the operator ${op} is not supported`);
    return `${this.latexOf(left)} ${SIGNS.get(operation)} ${this.latexOf(right)}`;
  }

  private asOperand(node: MathNode): string {
    const latex = this.latexOf(node);
    return /^[-+]/.test(latex) ? `(${latex})` : latex;
  }

  /** `sin(x)^2` squares the sine, while `x(x+1)^2` squares only the bracket. */
  private asBase(node: MathNode): string {
    const latex = this.latexOf(node);
    return node.type === "FunctionNode" && latex.startsWith("\\") ? `(${latex})` : latex;
  }

  private ofCall({ fn: { name = "" }, args }: FunctionNode): string {
    const parts = args.map((arg) => this.latexOf(arg));
    const template = TEMPLATES.get(`${name} ${parts.length}`);
    if (template) return template(...parts);
    const callee = symbolLatex(name);
    if (!callee.startsWith("\\") && !/^[a-zA-Z]{1,2}(?:_|$)/.test(callee)) {
      throw new InputError(`there is no function ${name} of ${parts.length} argument(s)`);
    }
    return `${callee}(${parts.join(", ")})`;
  }
}

/** Reads one formula, or several between commas. */
export function latexOfPlainText(text: string): string {
  if (text.length > MOST_CHARACTERS) throw new InputError(`plain text may have at most ${MOST_CHARACTERS} characters`);
  if (text.includes("%")) throw new InputError("the operator % is not supported");
  // mathjs would round each numeral to a double, so it sees only its place in this list.
  const numerals: string[] = [];
  const source = text
    .replace(NUMERAL, (numeral) => `${numerals.push(numeral) - 1} `)
    .replace(/(?<![<>=!])=(?!=)/g, "==")
    .replace(/\|([^|]+)\|/g, " abs($1) ")
    .replaceAll("**", "^");
  try {
    const list = create(parseDependencies).parse(`[${source}]`);
    if (list.type !== "ArrayNode") throw new InputError("the brackets do not match");
    return new Translator(numerals).latexOf(list).slice(1, -1).trim();
  } catch (error) {
    if (error instanceof RangeError) throw new InputError("the formula is nested too deeply");
    if (error instanceof SyntaxError) throw new InputError(error.message.replace(/ \(char \d+\)/, "").toLowerCase());
    throw error;
  }
}

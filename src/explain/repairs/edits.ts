// Each kind of repair, as text.
import { divide, multiply, number, ONE, symbol } from "../../expr/build.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { printLatex } from "../../latex/print.ts";
import { type Edit, type Span, savedText } from "../../support/source.ts";
import type { Site } from "./sites.ts";

export interface Candidate {
  readonly description: string;
  /** Lower for the slips that authors make more often. */
  readonly rank: number;
  /** Ways to type it, plainest first. Which one reads as meant depends on the braces around it. */
  readonly spellings: readonly Edit[];
}

/** `constant * up / down`. */
export interface Factor {
  readonly constant: Rational;
  readonly up?: string;
  readonly down?: string;
}

export const RANK = { sign: 1, number: 2, symbol: 3, factor: 4, remote: 6 } as const;

const COUNTERPARTS: Readonly<Record<string, string>> = {
  sin: "cos",
  cos: "sin",
  sinh: "cosh",
  cosh: "sinh",
  tan: "cot",
  cot: "tan",
  min: "max",
  max: "min",
};

/** The text as LaTeX, without a notebook's doubled backslashes. */
function typedText(span: Span): string {
  return savedText(span).replaceAll(span.file.escapeText("\\"), "\\");
}

function replacing(span: Span, text: string, mayBracket = false): Edit[] {
  const isBraced = /^\{.*\}$/s.test(savedText(span));
  const before = span.file.text.slice(Math.max(0, span.start - 20), span.start);
  const isGlued = /^[A-Za-z]/.test(text) && /\\[A-Za-z]+$/.test(before);
  const runsOn = /\\[A-Za-z]+$/.test(text) && /[A-Za-z]/.test(span.file.text[span.end] ?? "");
  const plain = `${isGlued ? " " : ""}${text}${runsOn ? " " : ""}`;
  // After a script mark or a command, only the next token is taken unless the text is grouped.
  const mayNeedGroup = isBraced || /(?:[\^_}\d]|\\[A-Za-z]+)\s*$/.test(before);
  const grouped = mayNeedGroup ? [`{${text}}`, ...(mayBracket ? [`(${text})`] : [])] : [];
  const forms = isBraced ? grouped : [plain, ...grouped];
  return forms.map((replacement) => ({ span, replacement }));
}

function prefixing({ node, span }: Site, prefix: string): Edit[] {
  const text = typedText(span).replace(/^\{([^{}]*)\}$/, "$1");
  const [sign, rest] = text.startsWith("-") && node.kind === "negate" ? ["-", text.slice(1).trimStart()] : ["", text];
  const operand = node.kind === "add" && !/^(?:\\left|\\[bB]ig+l?)?[([]/.test(rest) ? `(${rest})` : rest;
  const joint = prefix === "-" ? "" : /^(?:\d|\\[dt]?frac)/.test(operand) ? " \\cdot " : " ";
  const whole = replacing(span, `${sign}${prefix}${joint}${operand}`, true);
  const start = { ...span, end: span.start };
  return sign === "" && operand === typedText(span)
    ? [{ span: start, replacement: prefix + joint }, ...whole.slice(1)]
    : whole;
}

function doubleSignChange(span: Span, flipped: boolean): Candidate | undefined {
  const found = /(?<=\\)(?:pm|mp)|[±∓]/.exec(savedText(span));
  if (!found) return undefined;
  const [old, other] = flipped ? ["mp", "pm"] : ["pm", "mp"];
  const sign = { ...span, start: span.start + found.index, end: span.start + found.index + found[0].length };
  const replacement = found[0] === old ? other : flipped ? "±" : "∓";
  return { description: `change \\${old} to \\${other}`, rank: RANK.sign, spellings: [{ span: sign, replacement }] };
}

export function signChange(site: Site): Candidate | undefined {
  const { node, span, plus } = site;
  if (node.kind === "plusMinus") return doubleSignChange(span, node.flipped);
  if (plus) return { description: "change + to -", rank: RANK.sign, spellings: [{ span: plus, replacement: "-" }] };
  if (!site.isTerm) return undefined;
  if (node.kind !== "negate") {
    const isSigned = span.file.text[span.start - 1] === "+";
    const spellings = isSigned
      ? [{ span: { ...span, start: span.start - 1, end: span.start }, replacement: "-" }]
      : prefixing(site, "-");
    return { description: "insert a minus sign", rank: RANK.sign + (site.isInner ? 0.75 : 0.5), spellings };
  }
  const offset = savedText(span).search(/[-−]/);
  if (offset < 0) return undefined;
  const minus = { ...span, start: span.start + offset, end: span.start + offset + 1 };
  const isLeading = /(?:^|[=<>({[&$]|\\[lg]eq?|\\approx)[\s&]*$/.test(
    span.file.text.slice(Math.max(0, minus.start - 24), minus.start),
  );
  const spellings = [{ span: minus, replacement: isLeading ? "" : "+" }];
  return { description: isLeading ? "remove the minus sign" : "change - to +", rank: RANK.sign, spellings };
}

export function numberChange({ span, exponentOf }: Site, text: string): Candidate {
  const old = typedText(span).replace(/[{}]/g, "");
  const caret = { ...span, start: span.start - 1 };
  const removal =
    exponentOf && text === "1" && savedText(caret).startsWith("^") ? [{ span: caret, replacement: "" }] : [];
  const description = `change ${exponentOf ? "the exponent " : ""}${old} to ${text}`;
  return { description, rank: RANK.number, spellings: [...removal, ...replacing(span, text)] };
}

export function symbolChange({ span }: Site, from: string, to: string): Candidate {
  return { description: `change ${from} to ${to}`, rank: RANK.symbol, spellings: replacing(span, to) };
}

export function squaring({ span }: Site, name: string): Candidate {
  return { description: `square ${name}`, rank: RANK.number, spellings: replacing(span, `${name}^2`) };
}

/** A symbol gives way to an expression in it, such as `n + 1`. */
export function symbolRewriting({ span }: Site, name: string, expr: Expr): Candidate {
  const text = printLatex(expr);
  const bracketed = expr.kind === "add" ? [{ span, replacement: `(${text})` }] : [];
  return {
    description: `change ${name} to ${text}`,
    rank: RANK.remote,
    spellings: [...replacing(span, text), ...bracketed],
  };
}

/** Takes a square root away, or puts one around any other part. */
export function rootChange({ node, span }: Site): Candidate | undefined {
  const inner = isCallOf(node, "sqrt") ? node.args[0].span : span;
  if (!inner) return undefined;
  const typed = typedText(inner);
  const text = /^\{[^{}]*\}$/.test(typed) ? typed.slice(1, -1) : typed;
  const [description, replacement] =
    inner === span ? [`take the square root of ${text}`, `\\sqrt{${text}}`] : ["remove the square root", text];
  return { description, rank: RANK.remote, spellings: replacing(span, replacement, true) };
}

export function innerFactorInsertion(site: Site, factor: Expr): Candidate {
  const text = printLatex(factor);
  const spellings = prefixing(site, factor.kind === "symbol" ? text : `(${text})`);
  return { description: `insert the factor ${text}`, rank: RANK.remote - (site.isInner ? 0.25 : 0.5), spellings };
}

export function termInsertion(side: Span, sign: "+" | "-", term: Factor): Candidate {
  const text = `${sign} ${printFactor(term)}`;
  const spellings = [{ span: { ...side, start: side.end }, replacement: ` ${text}` }];
  return { description: `add the term ${text}`, rank: RANK.remote + 0.5, spellings };
}

export function bracketSquaring({ span }: Site): Candidate | undefined {
  if (!typedText(span).endsWith(")")) return undefined;
  const spellings = [{ span: { ...span, start: span.end }, replacement: "^2" }];
  return { description: "square the bracket", rank: RANK.symbol, spellings };
}

/** Two neighbouring factors, or the two parts of a fraction, change places. */
export function exchange(first: Span, second: Span): Candidate | undefined {
  if (first.file !== second.file || first.end > second.start) return undefined;
  const between = typedText({ ...first, start: first.end, end: second.start });
  const [before, after] = [typedText(first), typedText(second)];
  const replacement = `${after}${between || (/^[A-Za-z]/.test(before) ? " " : "")}${before}`;
  const spellings = [{ span: { ...first, end: second.end }, replacement }];
  return { description: `exchange ${before} and ${after}`, rank: RANK.factor, spellings };
}

function printFactor({ constant, up, down }: Factor): string {
  const top = multiply(number(constant.numerator), up ? symbol(up) : ONE);
  return printLatex(divide(top, multiply(number(constant.denominator), down ? symbol(down) : ONE)));
}

export function factorInsertion(site: Site, factor: Factor): Candidate {
  const { constant, up, down } = factor;
  const text = printFactor(factor);
  const rank =
    RANK.factor +
    (site.isInner ? 0.125 : 0) +
    (up || down ? 0.5 : 0) +
    (constant.equals(Rational.of(constant.numerator)) && !down ? 0 : 0.25);
  return { description: `insert the factor ${text}`, rank, spellings: prefixing(site, text) };
}

export function functionChange({ node, span }: Site): Candidate | undefined {
  if (node.kind !== "call" || !Object.hasOwn(COUNTERPARTS, node.name)) return undefined;
  const offset = savedText(span).indexOf(`\\${node.name}`);
  if (offset < 0) return undefined;
  const name = { ...span, start: span.start + offset + 1, end: span.start + offset + 1 + node.name.length };
  const replacement = COUNTERPARTS[node.name];
  return {
    description: `change \\${node.name} to \\${replacement}`,
    rank: RANK.symbol,
    spellings: [{ span: name, replacement }],
  };
}

const OTHER_SIGNS: Readonly<Record<string, readonly string[]>> = {
  "<": ["\\le ", ">"],
  ">": ["\\ge ", "<"],
  "<=": ["\\ge "],
  ">=": ["\\le "],
};

export function relationChanges(sign: Span, operator: string): Candidate[] {
  return (OTHER_SIGNS[operator] ?? []).map((replacement) => ({
    description: `change ${typedText(sign)} to ${replacement.trim()}`,
    rank: RANK.sign,
    spellings: [
      { span: sign, replacement: /\s/.test(sign.file.text[sign.end] ?? "") ? replacement.trim() : replacement },
    ],
  }));
}

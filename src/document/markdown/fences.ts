import type { Excerpt } from "../../support/excerpt.ts";
import { formulaBlocks } from "../formula-blocks.ts";
import { withoutMargin } from "../margins.ts";
import type { Scanner } from "../scanner.ts";
import { unquoted } from "./formulas.ts";
import type { Region } from "./structure.ts";

type Fence = Extract<Region, { kind: "fence" }>;

const MATH_INFO = /^(?:math|\{math\}.*)$/;
/** MyST directives, and bookdown's blocks, whose body is Markdown. Any other fence holds code. */
const TEXT_BLOCKS = new Set(
  `admonition attention caution danger error hint important note seealso tip warning margin sidebar dropdown toggle card
  tab-set tab-item topic div epigraph figure exercise solution proof theorem lemma corollary proposition definition
  example remark axiom conjecture criterion observation property assumption algorithm`.split(/\s+/),
);
const BLOCK_NAME = /^\{(?:prf:)?([a-z-]+?)(?:-start)?[\s,}]/;
const OPTION = /[ \t>]*:([\w-]+):[ \t]*(.*)\r?\n/y;
const COLON_FENCE_END = /^[ \t>]*:{3,}[ \t]*$/gm;

/** Takes a fenced block: mathematics, Markdown for `readBody`, or code. */
export function takeFence(scanner: Scanner, fence: Fence, readBody: (body: Excerpt) => void): number {
  if (MATH_INFO.test(fence.info)) return takeMath(scanner, fence);
  const environment = BLOCK_NAME.exec(fence.info)?.[1] ?? "";
  if (!TEXT_BLOCKS.has(environment)) return scanner.take(fence.start, fence.end);
  const { source, text } = scanner;
  scanner.take(fence.start, fence.bodyEnd, [
    { kind: "begin", environment, span: source.spanOf(fence.start, fence.bodyStart) },
  ]);
  const indent = text.slice(fence.start, fence.bodyStart).search(/[`~]/);
  const body = source.slice(optionsAt(scanner, fence.bodyStart).end, fence.bodyEnd);
  readBody(indent > 0 ? withoutMargin(body, new RegExp(`^[ \\t>]{1,${indent}}`, "gm")) : body);
  return scanner.take(fence.bodyEnd, fence.end, [
    { kind: "end", environment, span: source.spanOf(fence.bodyEnd, fence.end) },
  ]);
}

/** Takes a line of colons, which opens or closes a block in MyST, Quarto and Pandoc. `open` holds those not yet closed. */
export function takeColonFence(scanner: Scanner, start: number, open: string[]): number {
  const end = scanner.lineEnd(start);
  const info = scanner.text
    .slice(start, end)
    .replace(/^[ \t]*:+/, "")
    .trim();
  const span = scanner.source.spanOf(start, end);
  if (info === "") {
    const environment = open.pop();
    return scanner.take(start, end, environment === undefined ? [] : [{ kind: "end", environment, span }]);
  }
  const bodyEnd = scanner.next(COLON_FENCE_END, end);
  if (bodyEnd !== Infinity && /^\{(?:math|code[\w-]*)\}/.test(info)) {
    const fence: Fence = { kind: "fence", start, end: scanner.lineEnd(bodyEnd), info, bodyStart: end + 1, bodyEnd };
    return MATH_INFO.test(info) ? takeMath(scanner, fence) : scanner.take(start, fence.end);
  }
  const environment = /(?:prf:)?([a-zA-Z]+)/.exec(info)?.[1] ?? "div";
  open.push(environment);
  return scanner.take(start, Math.max(end, optionsAt(scanner, end + 1).end - 1), [
    { kind: "begin", environment, span },
  ]);
}

function takeMath(scanner: Scanner, { start, end, info, bodyStart, bodyEnd }: Fence): number {
  const options = optionsAt(scanner, bodyStart);
  const argument = info.replace(/^\{?math\}?\s*/, "");
  // The formula starts on the line before its body, whose margin tells how deeply it is quoted.
  const contentStart =
    argument === "" ? options.end - 1 : scanner.text.indexOf(argument, scanner.text.indexOf("}", start));
  const contentEnd = argument !== "" && options.end > bodyStart ? contentStart + argument.length : bodyEnd;
  const place = { start, end, contentStart, contentEnd, display: true };
  return scanner.take(
    start,
    end,
    formulaBlocks(scanner, place, options.labels, (from, to) => unquoted(scanner, from, to)),
  );
}

function optionsAt(scanner: Scanner, start: number): { labels: string[]; end: number } {
  const labels: string[] = [];
  let end = start;
  for (let option = scanner.matchAt(OPTION, end); option; option = scanner.matchAt(OPTION, end)) {
    if (option[1] === "label" || option[1] === "name") labels.push(option[2].trim());
    end += option[0].length;
  }
  return { labels, end: Math.min(end, scanner.text.length) };
}

// Commands of LaTeX, KaTeX, physics and siunitx that are short for others. An author's own macro comes first.
import { type Macro, macroFromLatex } from "./definitions.ts";
import { type Stream, textOf } from "./stream.ts";

/** A body, or a function that takes the call's options from the stream and chooses one. */
type Shorthand = string | ((stream: Stream) => string);

/** Drops `count` arguments that only set a colour, a size or a place. */
function styling(count: number, body = ""): Shorthand {
  return (stream) => {
    stream.accept("*");
    for (let index = 0; index < count; index++) {
      stream.optionalArgument();
      stream.argument();
    }
    return body;
  };
}

function wrapper(settings: number): Shorthand {
  return (stream) => {
    stream.optionalArgument();
    for (let index = 0; index < settings; index++) stream.argument();
    return "#1";
  };
}

function starrable(body: string): Shorthand {
  return (stream) => {
    stream.accept("*");
    return body;
  };
}

function hasBraces(stream: Stream): boolean {
  return stream.peek()?.text === "{";
}

/** `\dv{x}`, `\dv{f}{x}`, `\dv[2]{f}{x}` and `\pdv{f}{x}{y}`. */
function derivative(d: string): Shorthand {
  return (stream) => {
    stream.accept("*");
    const order = stream.optionalArgument();
    const raised = order ? `^{${textOf(order)}}` : "";
    const parts = [stream.argument()];
    while (parts.length < 3 && hasBraces(stream)) parts.push(stream.argument());
    const { span } = stream.last ?? {};
    if (span) stream.putBack(parts.flatMap((part) => [{ text: "{", span }, ...part, { text: "}", span }]));
    if (parts.length === 3) return `\\frac{${d}^2#1}{${d}#2${d}#3}`;
    return parts.length === 2 ? `\\frac{${d}${raised}#1}{${d}#2${raised}}` : `\\frac{${d}${raised}}{${d}#1${raised}}`;
  };
}

function differential(stream: Stream): string {
  const order = stream.optionalArgument();
  return `\\mathrm{d}${order ? `^{${textOf(order)}}` : ""}`;
}

function siNumber(stream: Stream): string {
  stream.optionalArgument();
  const number = textOf(stream.argument());
  return number.replace(/[eE]([-+]?\d+)$/, "\\times10^{$1}").replace(/^\\times/, "");
}

function siUnit(stream: Stream): string {
  stream.optionalArgument();
  return `\\,\\text{${textOf(stream.argument()).replace(/[\\{}\s$#%]/g, "")}}`;
}

function siQuantity(stream: Stream): string {
  return siNumber(stream) + siUnit(stream);
}

/** physics has `\qty(x)` and `\qty{x}`, and siunitx `\qty{5}{m}`. */
function quantity(stream: Stream): string {
  const isNumber = hasBraces(stream) && /^[\d.]/.test(stream.peek(1)?.text ?? "");
  let end = 1;
  while (isNumber && /^[\d.eE+-]$/.test(stream.peek(end)?.text ?? "")) end++;
  if (stream.peek(end)?.text === "}" && stream.peek(end + 1)?.text === "{") return siQuantity(stream);
  return hasBraces(stream) ? "(#1)" : "";
}

function each(names: string, shorthand: Shorthand): [string, Shorthand][] {
  return names.split(" ").map((name) => [`\\${name}`, shorthand]);
}

const SHORTHANDS: ReadonlyMap<string, Shorthand> = new Map([
  ...each("color phantom hphantom vphantom vspace cline", styling(1)),
  ...each("rule", styling(2)),
  ...each("boxed fbox cancel bcancel xcancel smash ensuremath mathit mathnormal lefteqn shoveleft", wrapper(0)),
  ...each("shoveright mathop mathrel mathbin mathord mathclap mathllap mathrlap rlap llap substack", wrapper(0)),
  ...each("textcolor colorbox cancelto raisebox href", wrapper(1)),
  ...each("abs absolutevalue", starrable("\\left|#1\\right|")),
  ...each("norm", starrable("\\left\\|#1\\right\\|")),
  ...each("floor", starrable("\\lfloor#1\\rfloor")),
  ...each("ceil", starrable("\\lceil#1\\rceil")),
  ...each("pqty", "(#1)"),
  ...each("bqty", "[#1]"),
  ...each("Bqty set Set", "\\{#1\\}"),
  ...each("eval evaluated", starrable("\\left.#1\\right|")),
  ...each("expval ev", "\\langle#1\\rangle"),
  ...each("flatfrac", "(#1)/(#2)"),
  ...each("vb vectorbold", starrable("\\mathbf{#1}")),
  ...each("va vectorarrow", starrable("\\vec{#1}")),
  ...each("vu vectorunit", starrable("\\hat{\\mathbf{#1}}")),
  ...each("vdot", "\\cdot"),
  ...each("cross", "\\times"),
  ...each("grad", "\\nabla"),
  ...each("order", "\\mathcal{O}(#1)"),
  ...each("qq", "\\quad\\text{#1}\\quad"),
  ...each("pmqty", "\\begin{pmatrix}#1\\end{pmatrix}"),
  ...each("bmqty", "\\begin{bmatrix}#1\\end{bmatrix}"),
  ...each("eqalign", "\\begin{aligned}#1\\end{aligned}"),
  ...each("dv derivative odv", derivative("\\mathrm{d}")),
  ...each("pdv partialderivative", derivative("\\partial ")),
  ...each("dd differential", differential),
  ...each("num", siNumber),
  ...each("si unit", siUnit),
  ...each("SI", siQuantity),
  ...each("qty", quantity),
  ...each("ang", "#1^\\circ"),
  ...each("degree", "^\\circ"),
  ...each("iint", "\\int\\int"),
  ...each("iiint", "\\int\\int\\int"),
  ...each("lvert", "\\left|"),
  ...each("rvert", "\\right|"),
  ...each("lVert", "\\left\\|"),
  ...each("rVert", "\\right\\|"),
  ...each("bf", "\\mathbf"),
  ...each("cal", "\\mathcal"),
  ...each("xrightarrow", styling(1, "\\to")),
  ...[..."NZQRCE"].flatMap((letter) => each(letter, `\\mathbb{${letter}}`)),
]);

/** The meaning of a package's command, once its options have been taken from the stream. */
export function packageMacro(name: string, stream: Stream): Macro | undefined {
  const shorthand = SHORTHANDS.get(name);
  if (shorthand === undefined) return undefined;
  return macroFromLatex(typeof shorthand === "string" ? shorthand : shorthand(stream));
}

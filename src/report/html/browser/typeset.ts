import katex, { type KatexOptions } from "katex";

/** The only markup that a formula may ask for. The outline removes these commands from an author's text. */
const OWN_CLASS = /^(changed|culprit|sign sign-\d+)$/;

const KATEX_OPTIONS: KatexOptions = {
  strict: false,
  // An unknown command is then shown by its name, and the rest of the formula is typeset.
  throwOnError: false,
  errorColor: "#888",
  maxSize: 20,
  maxExpand: 5000,
  trust: (context) => context.command === "\\htmlClass" && OWN_CLASS.test(context.class),
};

/** Past this many, as in a whole book, formulas are typeset as the reader comes near them. */
const MOST_AT_ONCE = 1500;

const NESTING = /\\(?:left|right|begin|end|qquad)(?![a-zA-Z])|\\.|[{}]/g;
const DEPTH_CHANGE: Readonly<Record<string, number>> = {
  "{": 1,
  "\\left": 1,
  "\\begin": 1,
  "}": -1,
  "\\right": -1,
  "\\end": -1,
};

/** Formulas that stand side by side in a display, so that a narrow screen can put each on its own line. */
function sideBySide(latex: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: piece, index } of latex.matchAll(NESTING)) {
    depth += DEPTH_CHANGE[piece] ?? 0;
    if (depth !== 0 || piece !== "\\qquad") continue;
    parts.push(latex.slice(start, index));
    start = index + piece.length;
  }
  return [...parts, latex.slice(start)].filter((part) => part.trim() !== "");
}

function render(latex: string, math: HTMLElement): boolean {
  // KaTeX's own display mode would not let a long formula wrap.
  const parts = "display" in math.dataset ? sideBySide(latex).map((part) => `\\displaystyle ${part}`) : [latex];
  math.replaceChildren();
  try {
    for (const part of parts) katex.render(part, math.appendChild(document.createElement("span")), KATEX_OPTIONS);
    return !math.querySelector(".katex-error");
  } catch {
    return false;
  }
}

/** `marks` lists ranges as "start,end,class", in order and apart. */
function withMarks(latex: string, marks: readonly string[]): string {
  return marks.reduceRight((text, mark) => {
    const [start, end, name] = mark.split(",");
    const [before, after] = [text.slice(0, Number(start)), text.slice(Number(end))];
    const marked = `\\htmlClass{${name}}{${text.slice(Number(start), Number(end))}}`;
    if (/[_^]\s*$/.test(before.slice(-8))) return `${before}{${marked}}${after}`;
    return before + marked + (name.startsWith("sign") ? "\\allowbreak " : "") + after;
  }, latex);
}

/** KaTeX hides its drawing from screen readers, which read its MathML; the buttons in it must stay reachable. */
function hideAllButButtons(element: Element): void {
  if (element.matches("button")) return;
  if (!element.querySelector("button")) {
    element.setAttribute("aria-hidden", "true");
    return;
  }
  element.removeAttribute("aria-hidden");
  for (const child of element.children) hideAllButButtons(child);
}

/** Verdicts are written after their formula. Each moves to its relation sign, if that was typeset. */
function seatVerdicts(math: HTMLElement): void {
  for (const button of math.parentElement?.querySelectorAll<HTMLElement>(":scope > .verdicts > button") ?? []) {
    math.querySelector(`.sign-${button.dataset.claim}`)?.append(button);
  }
  math.querySelectorAll(".katex-html").forEach(hideAllButButtons);
}

function typeset(math: HTMLElement): void {
  const latex = math.textContent ?? "";
  const marks = math.dataset.marks?.split(";") ?? [];
  const signs = marks.filter((mark) => mark.includes("sign"));
  const versions = [...new Set([withMarks(latex, marks), withMarks(latex, signs), latex])];
  // MathJax lets an author align rows without an environment.
  const attempts = versions.flatMap((version) => [version, `\\begin{aligned}${version}\\end{aligned}`]);
  math.classList.add("set");
  if (attempts.some((attempt) => render(attempt, math))) {
    if (signs.length > 0) seatVerdicts(math);
  } else {
    math.textContent = latex;
    math.classList.add("source");
  }
}

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      nearView.unobserve(target);
      typesetWithin(target);
    }
  },
  { rootMargin: "200% 0px" },
);

/** Typesets what is shown under `root`; the rest waits until it is opened. */
export function typesetWithin(root: ParentNode, mostAtOnce = MOST_AT_ONCE): void {
  const shown = [...root.querySelectorAll<HTMLElement>(".math:not(.set)")].filter(
    (math) => !math.closest("[hidden], details:not([open]) > :not(summary)"),
  );
  shown.slice(0, mostAtOnce).forEach(typeset);
  for (const math of shown.slice(mostAtOnce)) nearView.observe(math.parentElement ?? math);
}

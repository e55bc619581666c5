import katex from "katex";

/** The only markup that a formula may ask for. The outline removes these commands from an author's text. */
const OWN_CLASS = /^(changed|culprit|sign sign-\d+)$/;

/** Past this many, as in a whole book, formulas are typeset as the reader comes near them. */
const MOST_AT_ONCE = 1500;

function render(latex: string, element: HTMLElement): boolean {
  try {
    // Inline mode lets a long formula wrap on a narrow screen.
    katex.render("display" in element.dataset ? `\\displaystyle ${latex}` : latex, element, {
      strict: false,
      // An unknown command is then shown by its name, and the rest of the formula is typeset.
      throwOnError: false,
      errorColor: "#888",
      maxSize: 20,
      maxExpand: 5000,
      trust: (context) => context.command === "\\htmlClass" && OWN_CLASS.test(context.class),
    });
    return !element.querySelector(".katex-error");
  } catch {
    return false;
  }
}

/** `marks` lists ranges as "start,end,class", in order and apart. */
function withMarks(latex: string, marks: readonly string[]): string {
  return marks.reduceRight((text, mark) => {
    const [start, end, name] = mark.split(",");
    const marked = `\\htmlClass{${name}}{${text.slice(Number(start), Number(end))}}`;
    return text.slice(0, Number(start)) + (name === "changed" ? `{${marked}}` : marked) + text.slice(Number(end));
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
  const drawing = math.querySelector(".katex-html");
  if (drawing) hideAllButButtons(drawing);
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

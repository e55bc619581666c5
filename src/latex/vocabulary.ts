import type { RelationOperator } from "../expr/tree.ts";

export function commands(names: string): ReadonlySet<string> {
  return new Set(names.split(" ").map((name) => `\\${name}`));
}

export const LETTER_COMMANDS: ReadonlySet<string> = commands(
  "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa varkappa lambda mu nu xi omicron pi " +
    "varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma " +
    "Upsilon Phi Psi Omega ell hbar imath jmath aleph",
);

/** Operator names that LaTeX and its common packages provide as commands. */
export const WORD_COMMANDS: ReadonlySet<string> = commands(
  "sin cos tan cot sec csc sinh cosh tanh coth sech csch arcsin arccos arctan arccot arcsec arccsc arsinh arcosh " +
    "artanh arcsinh arccosh arctanh exp log ln lg det tr Tr trace rank dim ker gcd deg arg argmin argmax min max " +
    "sup inf lim limsup liminf Pr Re Im erf erfc sgn sign Var Cov",
);

/** Commands that turn a letter into another name. */
export const DECORATIONS: ReadonlySet<string> = commands(
  "bar hat tilde vec dot ddot dddot check breve acute grave mathring underline mathbf mathbb mathcal mathscr mathfrak",
);

/** Undefined for a sign that cannot be checked. */
export const RELATIONS: ReadonlyMap<string, RelationOperator | undefined> = new Map([
  ["=", "="],
  [":=", "="],
  ["=:", "="],
  ["\\equiv", "="],
  ["\\ne", "!="],
  ["<", "<"],
  [">", ">"],
  ["\\le", "<="],
  ["\\ge", ">="],
  ["\\approx", "approx"],
  ["\\in", "in"],
  ["\\notin", "notIn"],
  ["\\sim", "distributed"],
  ...[
    ...commands(
      "propto to mapsto gets ll gg subset subseteq supset supseteq cong asymp lesssim gtrsim prec succ preceq " +
        "succeq perp parallel ni leftrightarrow",
    ),
  ].map((sign): [string, undefined] => [sign, undefined]),
] satisfies [string, RelationOperator | undefined][]);

/** Signs that need an operand on their right. */
export const OPERATORS: ReadonlySet<string> = new Set(["+", "-", "/", "*", ...commands("pm mp cdot times div")]);

export const ELLIPSIS = "\\ldots";

const SPELLINGS: Record<string, string> = {
  "\\le": "leq leqslant leqq",
  "\\ge": "geq geqslant geqq",
  "\\ne": "neq",
  "&": "amp",
  "<": "lt",
  ">": "gt",
  ":": "colon",
  ":=": "coloneqq coloneq triangleq defeq",
  "=:": "eqqcolon",
  "\\approx": "simeq approxeq thickapprox doteq",
  "\\to": "rightarrow longrightarrow",
  "\\gets": "leftarrow longleftarrow",
  "\\implies": "Rightarrow Longrightarrow Downarrow therefore",
  "\\impliedby": "Leftarrow Longleftarrow",
  "\\iff": "Leftrightarrow Longleftrightarrow Updownarrow",
  "\\land": "wedge",
  "\\lor": "vee",
  "\\setminus": "backslash smallsetminus",
  "\\emptyset": "varnothing",
  "\\frac": "dfrac tfrac cfrac nicefrac sfrac",
  "\\binom": "dbinom tbinom",
  "\\cdot": "cdotp centerdot",
  "*": "ast star",
  "\\top": "intercal",
  [ELLIPSIS]: "dots cdots dotsc dotsb dotsm dotso vdots ddots",
  "\\{": "lbrace",
  "\\}": "rbrace",
  "[": "lbrack",
  "]": "rbrack",
  "|": "vert",
  "\\|": "Vert",
  "\\\\": "cr newline",
  "{": "begingroup bgroup",
  "}": "endgroup egroup",
  "\\bar": "overline widebar",
  "\\hat": "widehat",
  "\\tilde": "widetilde",
  "\\vec": "overrightarrow",
  "\\mathbf": "boldsymbol bm pmb bold",
  "\\mathbb": "Bbb mathds mathbbm",
  "\\mathrm": "operatorname mathsf mathtt mathup",
  "\\text": "textrm textnormal textup textit textbf textsf texttt emph mbox hbox",
  "\\intertext": "shortintertext noalign",
  "\\overset": "stackrel",
  "\\eqref": "ref cref Cref autoref",
};

export const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLINGS).flatMap(([usual, others]) => [...commands(others)].map((other) => [other, usual])),
);

/** Stands in a function's name where its arguments go, as in `P(\square|C)` under a sum over `x`. */
export const INDEX_SLOT = "\\square";

/** Whether a name is set as a vector or matrix is. */
export function isBold(name: string): boolean {
  return /^(\\(hat|bar|tilde|d+ot)\{)?\\(mathbf|vec)\{/.test(name);
}

export const BEFORE_SET: ReadonlySet<string> = commands("in notin cup cap setminus");

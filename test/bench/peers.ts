// Each peer says which equations it decides rightly within a second, and then runs just those in one process.
// A peer that fails to simplify a false equation to zero is counted as having decided it.
import { fileURLToPath } from "node:url";
import { run } from "./timing.ts";

const python = process.env.PYTHON ?? "python3";
const script = fileURLToPath(new URL("sympy_peer.py", import.meta.url));
const runSympy = (cases) => run(python, [script], { input: JSON.stringify(cases) });

const MAXIMA_NAMES = {
  pi: "%pi",
  E: "%e",
  oo: "inf",
  Abs: "abs",
  Derivative: "diff",
  Integral: "integrate",
  Limit: "limit",
  Sum: "sum",
};

function inMaxima(text) {
  return text
    .replace(/, \((\w+, (?:[^()]|\([^()]*\))*)\)\)/g, ", $1)")
    .replace(/, '(\+-|\+|-)'/g, (_, side) => ({ "+": ", plus", "-": ", minus", "+-": "" })[side])
    .replace(/[A-Za-z]\w*(\()?/g, (word, bracket = "") => {
      const name = word.replace("(", "");
      return (MAXIMA_NAMES[name] ?? (bracket || ["plus", "minus"].includes(name) ? name : `s_${name}`)) + bracket;
    });
}

function runMaxima(cases, timeout) {
  const claims = cases.map(({ id, truth, sympy: { lhs, rhs, assume, integers } }) => {
    const facts = [
      ...integers.map((name) => `declare(s_${name}, integer)`),
      ...assume.filter((fact) => /[<>]/.test(fact)).map((fact) => `assume(${inMaxima(fact)})`),
    ];
    const answer = `errcatch(${[...facts, `vanishes((${inMaxima(lhs)}) - (${inMaxima(rhs)}))`].join(", ")})`;
    return `newcontext(own)$ if ${answer} = [${truth}] then print("", "${id}")$ killcontext(own)$`;
  });
  const opening = [
    ':lisp (defun retrieve (&rest ignored) (declare (ignore ignored)) (merror "question"))',
    "simpsum: true$",
    "vanishes(gap) := is(ratsimp(gap) = 0 or radcan(gap) = 0 or trigsimp(trigexpand(gap)) = 0)$",
  ];
  return run("maxima", ["--very-quiet"], {
    input: [...opening, ...claims, ""].join("\n"),
    timeout,
    killSignal: "SIGKILL",
  });
}

const idsIn = ({ stdout }) => new Set(stdout.split(/\s+/));

export const PEERS = [
  {
    name: "SymPy",
    isInstalled: () => run(python, ["-c", "import sympy"]).status === 0,
    decided(cases) {
      const ids = idsIn(runSympy(cases));
      return cases.filter(({ id }) => ids.has(id));
    },
    run: runSympy,
  },
  {
    name: "Maxima",
    isInstalled: () => run("maxima", ["--version"]).status === 0,
    decided: (cases) => cases.filter((item) => idsIn(runMaxima([item], 1000)).has(item.id)),
    run: runMaxima,
  },
];

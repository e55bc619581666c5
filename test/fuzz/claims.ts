// Generates claims whose truth is known by construction. mathjs, not stepcheck, shows that a slip is false.
import fc from "fast-check";
import { ConstantNode, OperatorNode, parse } from "mathjs";
import { IDENTITIES, STEPS } from "./identities.ts";

const { any, positive } = fc.letrec((tie) => {
  const depth = { maxDepth: 2, depthSize: "small", depthIdentifier: "hole" } as const;
  const filled = (forms, ...parts) =>
    fc
      .tuple(fc.constantFrom(...forms), ...parts)
      .map(([form, first, second]) => form.replace("#", `(${first})`).replace("#", `(${second})`));
  const small = fc.integer({ min: 1, max: 7 }).map(String);
  return {
    any: fc.oneof(
      depth,
      fc.constantFrom("x", "y", "x", "2*x", "x/3", "-y"),
      filled(["#+#", "#-#", "#*#"], tie("any"), fc.oneof(small, tie("any"))),
      filled(["sin(#)", "cos(#)", "#^2", "atan(#)", "abs(#)"], tie("any")),
      filled(["#/#"], tie("any"), tie("positive")),
      filled(["log(#)"], tie("positive")),
    ),
    positive: fc.oneof(
      depth,
      fc.oneof(small, fc.constantFrom("x^2+1", "exp(y)", "2+y^2")),
      filled(["1+#^2", "2+sin(#)", "exp(#/4)", "3+abs(#)"], tie("any")),
      filled(["#+#", "#/#", "sqrt(#)*#"], tie("positive"), tie("positive")),
    ),
  };
});

const bracketed = (node) => `\\left(${toLatex(node)}\\right)`;
const bare = (node) => (node.isParenthesisNode ? bare(node.content) : node);
const isAtom = (node) => bare(node).isSymbolNode || bare(node).isConstantNode;
const isSum = (node) => ["+", "-"].includes(bare(node).op);
const asFactor = (node) => (isSum(node) ? bracketed(node) : toLatex(node));
const asBase = (node) => (isAtom(node) ? toLatex(node) : bracketed(node));

const FORMS = {
  add: (a, b) => `${toLatex(a)} + ${bare(b).fn === "unaryMinus" ? bracketed(b) : toLatex(b)}`,
  subtract: (a, b) => `${toLatex(a)} - ${asFactor(b)}`,
  unaryMinus: (a) => `-${asFactor(a)}`,
  multiply: (a, b) => `${asFactor(a)} \\cdot ${asFactor(b)}`,
  divide: (a, b) => `\\frac{${toLatex(a)}}{${toLatex(b)}}`,
  pow: (a, b) => `${asBase(a)}^{${toLatex(b)}}`,
  factorial: (a) => `${asBase(a)}!`,
  equal: (a, b) => `${toLatex(a)} = ${toLatex(b)}`,
  larger: (a, b) => `${toLatex(a)} > ${toLatex(b)}`,
  smaller: (a, b) => `${toLatex(a)} < ${toLatex(b)}`,
  largerEq: (a, b) => `${toLatex(a)} \\ge ${toLatex(b)}`,
  smallerEq: (a, b) => `${toLatex(a)} \\le ${toLatex(b)}`,
  sqrt: (a) => `\\sqrt{${toLatex(a)}}`,
  abs: (a) => `\\left|${toLatex(a)}\\right|`,
  floor: (a) => `\\lfloor ${toLatex(a)} \\rfloor`,
  combinations: (n, k) => `\\binom{${toLatex(n)}}{${toLatex(k)}}`,
  D: (f, x) => `\\frac{\\partial}{\\partial ${x}} ${bracketed(f)}`,
  Integral: (f, t, a, b) => `\\int_{${toLatex(a)}}^{${toLatex(b)}} ${bracketed(f)} \\, d${t}`,
  Limit: (f, t, a) => `\\lim_{${t} \\to ${toLatex(a)}} ${bracketed(f)}`,
  Sum: (f, k, a, b) => `\\sum_{${k}=${toLatex(a)}}^{${toLatex(b)}} ${bracketed(f)}`,
};
const NAMES = { atan: "\\arctan", gamma: "\\Gamma", erf: "\\operatorname{erf}" };

function toLatex(node) {
  const inner = bare(node);
  if (isAtom(inner)) return { pi: "\\pi", Infinity: "\\infty" }[inner.toString()] ?? inner.toString();
  const name = inner.isOperatorNode ? inner.fn : inner.name;
  return (
    FORMS[name]?.(...inner.args) ?? `${NAMES[name] ?? `\\${name}`}\\left(${inner.args.map(toLatex).join(", ")}\\right)`
  );
}

const OPPOSITES = { add: ["-", "subtract"], subtract: ["+", "add"] };
const REVERSED = { largerEq: ["<=", "smallerEq"], smallerEq: [">=", "largerEq"], smaller: [">", "larger"] };

/** One sign or one number changed. */
function slipped(side, choice) {
  const sites = side.filter((node) => node.isConstantNode || node.fn in OPPOSITES || node.fn === "unaryMinus");
  const site = sites[choice % sites.length];
  return side.transform((node) => {
    if (node !== site) return node;
    if (node.isConstantNode) return new ConstantNode(node.value + 1);
    return node.fn === "unaryMinus" ? node.args[0] : new OperatorNode(...OPPOSITES[node.fn], node.args);
  });
}

const POINT = { x: 0.7, y: -0.4, a: 1.3, b: 0.6, r: 0.3, n: 4 };

function valueAt(node) {
  try {
    const value = node.evaluate({ ...POINT });
    // The absolute value of a complex logarithm is real to mathjs, but has no meaning here.
    const parts = node.filter((part) => part.isFunctionNode).map((part) => part.evaluate({ ...POINT }));
    return [value, ...parts].every((part) => typeof part === "number") && Math.abs(value) < 1e200 ? value : Number.NaN;
  } catch {
    return Number.NaN;
  }
}

const differ = (first, second) => Math.abs(first - second) > 1e-5 * Math.max(1, Math.abs(first), Math.abs(second));

function claimFrom([area, [template, assume = [], premise]], holes, slip) {
  const fill = (text) => parse(text.replace(/\b[uvwpqABC]\b/g, (hole) => `(${holes[hole]})`));
  const relation = fill(template);
  const context = {
    assume: assume.map((condition) => condition.replace(/\bB\b/, holes.B)),
    from: premise ? [toLatex(fill(premise))] : [],
  };
  const truth = { area, ...context, latex: toLatex(relation), isTrue: true };
  if (slip === null) return truth;
  const [left, right] = relation.args;
  if (relation.fn in REVERSED) {
    const reversed = new OperatorNode(...REVERSED[relation.fn], relation.args);
    return differ(valueAt(left), valueAt(right)) ? { ...truth, latex: toLatex(reversed), isTrue: false } : truth;
  }
  const wrong = slipped(right, slip);
  return differ(valueAt(right), valueAt(wrong)) ? { ...truth, latex: FORMS.equal(left, wrong), isTrue: false } : truth;
}

const TEMPLATES = Object.entries({ ...IDENTITIES, step: STEPS }).flatMap(([area, list]) =>
  list.map((entry) => [area, entry]),
);
const integer = fc.integer({ min: 1, max: 9 });

export const generatedClaim = fc
  .tuple(
    fc.constantFrom(...TEMPLATES),
    fc.record({ u: any, v: any, w: any, p: positive, q: positive, A: integer, B: integer, C: integer }),
    fc.option(fc.nat(1000), { freq: 2 }),
  )
  .map((parts) => claimFrom(...parts));

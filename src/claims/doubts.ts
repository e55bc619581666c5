// Reasons not to trust the verdict on a declared claim: it rests on notation whose meaning is not known.

import { relationsIn } from "../expr/conditions.ts";
import { keyOf, sameTree } from "../expr/key.ts";
import { isCallOf } from "../expr/kinds.ts";
import type { Problem } from "../expr/problem.ts";
import { boundBy, childrenOf, nodesOf, rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, IndexedNode, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../expr/variables.ts";
import { holds } from "../judge/judgement.ts";
import { entryOf } from "../latex/entries.ts";
import { factorOf } from "../latex/grammar/properties.ts";
import type { Ambiguity } from "../latex/notation.ts";
import { INDEX_SLOT } from "../latex/vocabulary.ts";
import type { Counterexample } from "../numeric/evidence.ts";
import { featuresOf } from "../structures/features.ts";
import type { Claim } from "./claim.ts";
import { recurrenceKey } from "./definitions.ts";
import { isBracketed, operandsOf } from "./prefixes.ts";
import { type Doubt, nameOf, type Refutation } from "./refutation.ts";
import type { Scope } from "./scope.ts";
import { SPELLING_DOUBTS } from "./spelling-doubts.ts";
import { rationalBy } from "./types.ts";
import { mayTranspose, multipliesUndeclaredMatrices } from "./undeclared-arrays.ts";
import { WORD_DOUBTS } from "./word-doubts.ts";

/** Before a bracket these letters usually name a known function, an order term or an operator. */
const CONVENTIONAL_LETTERS = ["O", "o", "P", "D", "D_x", "D_t", "\\zeta", "\\delta", "\\phi", "\\varphi"];
const UNIT_VECTOR = /^\\(?:hat|vec|mathbf)\{(?:\\mathbf\{)?(?:[ijk]|\\[ij]math)\}/;
/** An event, a conditional moment, a named law or a derivative of any order. */
const MEANINGFUL_QUANTITY =
  /^(?!\\text)[^|]+[([{](?![^|]*\|).*(?:[=<>]|\\(?:[lgn]e|in|sim)\b)|^(?:\\math(?:bb|rm|cal)\{(?:[EVN]|Var|Cov)\}|E\[)|^\\mathrm\{[A-Za-z]+\}[([]/;

/** An indicator of a set, a positive part, or Kronecker's delta. */
const MEANINGFUL_SYMBOL = /^\\math(?:bf|bb)\{[1I]\}_\{?[[(\\A-Z]|^[a-z]\^\{[-+]\}$|^\\delta_\{[i-n],?[i-n]\}$/;

function isUnknownNotation(node: Expr, { scope: { notation }, problem, source }: Refutation): boolean {
  const name = nameOf(node);
  if (!name || notation.symbols.has(name) || notation.functions.has(name) || problem.types.has(name)) return false;
  if (node.kind === "indexed") return name === "\\delta" && node.indices.length === 2;
  if (/^\\mathrm\{.[a-z]+\}$/.test(name) && source.includes(name.replace("mathrm", "operatorname"))) return true;
  if (node.kind === "apply" && !name.includes(INDEX_SLOT))
    return !node.orders || problem.premises.some((premise) => dependsOn(premise, name));
  if (/^[^(|]+_\{\\square\}\([^|]+$/.test(name)) return true;
  const [, raised] = /^(.+)\^\{\(.+\)\}$/.exec(name) ?? [];
  if (raised) return notation.functions.has(raised) || dependsOn(problem.goal, raised);
  return MEANINGFUL_QUANTITY.test(name) || MEANINGFUL_SYMBOL.test(name);
}

/** Algebra may carry such a quantity from one side to the other, but cannot evaluate it. */
const evaluatesUnknownNotation: Doubt = (refutation) => {
  const { goal, premises } = refutation.problem;
  const unknownIn = (expr: Expr): Expr[] => nodesOf(expr).filter((node) => isUnknownNotation(node, refutation));
  const given = new Set(premises.flatMap(unknownIn).map(keyOf));
  for (const { left, right } of relationsIn(goal)) {
    const sides = [unknownIn(left), unknownIn(right)];
    const keys = sides.map((nodes) => new Set(nodes.map(keyOf)));
    const lone = sides.flat().find((node) => !given.has(keyOf(node)) && !keys.every((side) => side.has(keyOf(node))));
    if (lone)
      return `what ${nameOf(lone).replaceAll(INDEX_SLOT, "\\cdot")} means is not known; let or function would say`;
  }
  return undefined;
};

/** Beside `P(A|B)`, the `P(A)` is no product. */
function probabilityLetterIn(goal: Condition): string | undefined {
  const names = [...freeSymbols(goal)];
  return ["P", "p"].find((name) => names.includes(name) && names.some((other) => other.startsWith(`${name}(`)));
}

const hasConventionalLetter: Doubt = ({ reading, problem }) => {
  const isFree = (name: string): boolean =>
    ![...problem.assumptions, ...problem.premises].some((part) => dependsOn(part, name));
  const isApplied = (name: string): boolean => {
    const operands = dependsOn(problem.goal, name) && isFree(name) ? operandsOf(name, reading) : undefined;
    // `P(1 + r)^n` is a product.
    const isArgument = (operand: Expr): boolean =>
      isBracketed(operand) && (name.startsWith("D") || !someNode(operand, ({ kind }) => kind === "add"));
    const keysIn = (expr: Expr): string => [...new Set(operandsOf(name, expr)?.map(keyOf))].sort().join();
    const isCarried = relationsIn(reading).every(({ left, right }) => keysIn(left) === keysIn(right));
    return operands?.every(isArgument) === true && !isCarried;
  };
  const letter = CONVENTIONAL_LETTERS.find(isApplied) ?? probabilityLetterIn(problem.goal);
  return letter && `${letter} before a bracket may not be a factor; symbol, function or let would say`;
};

/** The premises, and the assumptions that are equations. */
function givenEquationsOf({ premises, assumptions }: Problem): Condition[] {
  return [...premises, ...assumptions.filter((part) => part.kind === "relation" && part.operator === "=")];
}

/** `y(0)` after `let y = e^x`, or `f(2)` from `f(x) = x^2`. */
const mayApplyValue: Doubt = ({ reading, problem, scope }) => {
  const isPoint = (operand: Expr): boolean => isBracketed(operand) && operand.kind === "number";
  const name = [...freeSymbols(reading)].find((letter) => {
    const operands = operandsOf(letter, reading);
    if (!operands?.every((operand) => isBracketed(operand)) || scope.notation.symbols.has(letter)) return false;
    if (scope.definitionOf(letter)?.body)
      return /^[fguy]$/.test(letter) && freeSymbols(scope.expandedOr(letter)).size > 0 && operands.some(isPoint);
    return givenEquationsOf(problem).some((premise) =>
      operandsOf(letter, premise)?.some((operand) => isBracketed(operand) && operand.kind === "symbol"),
    );
  });
  return name && `${name} before a bracket may be a function; let ${name}(x) = ... would say so`;
};

const hasUndeclaredVector: Doubt = ({ problem: { goal, types } }) => {
  const names = [...freeSymbols(goal)].filter((name) => UNIT_VECTOR.test(name) && !types.has(name));
  return names.length > 1 ? `${names.join(", ")} may be unit vectors; let would say so` : undefined;
};

/** `\Delta f` of a defined `f` is a change in it, or its Laplacian. */
const hasIncrementOfDefinition: Doubt = ({ reading, scope }) => {
  const operands = scope.definitionOf("\\Delta") ? undefined : operandsOf("\\Delta", reading);
  const name = operands?.map(nameOf).find((other) => scope.definitionOf(other));
  return name && `what \\Delta ${name} means is not known; let would say`;
};

/** `x_1 = 2, x_2 = 3` names solutions, and in `\sin x = 0 \implies x = k\pi` some `k` will do. */
const introducesSymbol: Doubt = ({ problem: { goal, premises }, isImplied }) => {
  const given = freeSymbolsOfAll(premises);
  const isSolution = (name: string, value: Expr): boolean => {
    const [, unknown = ""] = /^(.+?)(?:_(?:[12]|\{1,2\})|\^\*)$/.exec(name) ?? [];
    return given.has(unknown) && !dependsOn(value, unknown);
  };
  const hasPremise = (test: (node: Expr) => boolean): boolean => premises.some((premise) => someNode(premise, test));
  const isArbitrary = (name: string): boolean =>
    /^[kmn]$/.test(name)
      ? hasPremise((node) => isCallOf(node, "sin", "cos", "tan"))
      : /^[ACK](_\d)?$/.test(name) && (given.has("C") || hasPremise(({ kind }) => /derivative|integral/.test(kind)));
  const isIntroduced = (name: string, { left, operator, right }: RelationNode): boolean =>
    (freeSymbols(goal).size === 1 || (operator === "=" && dependsOn(left, name) !== dependsOn(right, name))) &&
    (isImplied || isArbitrary(name) || (left.kind === "symbol" && left.name === name && isSolution(name, right)));
  const name = [...freeSymbols(goal)].find(
    (other) => !given.has(other) && relationsIn(goal).some((part) => isIntroduced(other, part)),
  );
  return name && premises.length > 0 ? `its premises do not say what ${name} is` : undefined;
};

/** From `y = x^2`, the `y` in an integral over `x` is no constant. */
const bindsVariableOfPremise: Doubt = ({ problem, source }) => {
  const given = givenEquationsOf(problem);
  // Beside a `dy/dx`, premises are differentiated too. A partial derivative holds the rest fixed.
  const unused = featuresOf(problem).has("dependent") ? given.slice(problem.premises.length) : given;
  const assumed = /\\partial|∂/.test(source) ? [] : unused;
  for (const node of given.length > 0 ? nodesOf(problem.goal) : []) {
    const [variable] = node.kind === "derivative" ? [node.variable] : boundBy(node);
    const ties = node.kind === "derivative" ? assumed : given;
    const tied = freeSymbolsOfAll(variable ? ties.filter((equation) => dependsOn(equation, variable)) : []);
    // `x^2 = a` may only say where the slope is taken.
    const mayVary = (name: string): boolean =>
      name !== variable && (node.kind !== "derivative" || /^[qruvyz]$/.test(name));
    const name = [...tied].find((other) => mayVary(other) && dependsOn(childrenOf(node)[0], other));
    if (name) return `${name} may vary with ${variable}; let would say so`;
  }
  return undefined;
};

/** `let a_{n+1} = 2a_n` gives one entry, and is not unwound. */
const needsRecurrence: Doubt = ({ problem, scope }) => {
  const entryAt = (node: Expr): IndexedNode[] =>
    node.kind === "indexed" ? [node] : node.kind === "symbol" ? [entryOf(node.name) ?? []].flat() : [];
  const needed = nodesOf(problem.goal)
    .flatMap(entryAt)
    .find((entry) => {
      const step = scope.definitionOf(recurrenceKey(entry.name))?.body;
      return (
        step &&
        !nodesOf(step)
          .flatMap(entryAt)
          .some((other) => sameTree(other, entry))
      );
    });
  return needed && `the recurrence for ${needed.name} is used only at the index that it is written with`;
};

/** A case for `n = 2k` holds where some `k` will do. */
const hasWitnessInCases: Doubt = ({ problem: { goal } }) => {
  const valuesOnly = rewriteUp<Expr>(goal, (node) =>
    node.kind === "cases" ? { kind: "tuple", items: node.branches.map(({ value }) => value) } : node,
  );
  const equations = nodesOf(goal).filter((node) => node !== goal && node.kind === "relation" && node.operator === "=");
  const witnesses = equations.flatMap((node) => childrenOf(node).filter(({ kind }) => kind !== "symbol"));
  const name = [...freeSymbolsOfAll(witnesses)].find((other) => /^[j-n]$/.test(other) && !dependsOn(valuesOnly, other));
  return name && `its cases do not say what ${name} is`;
};

const DOUBTS: readonly Doubt[] = [
  ...WORD_DOUBTS,
  ({ reading }) =>
    [...freeSymbols(reading)].some((name) => dependsOn(reading, factorOf(name)))
      ? "definiteness can only be assumed"
      : undefined,
  evaluatesUnknownNotation,
  hasConventionalLetter,
  mayApplyValue,
  hasUndeclaredVector,
  hasIncrementOfDefinition,
  introducesSymbol,
  hasWitnessInCases,
  bindsVariableOfPremise,
  needsRecurrence,
  ...SPELLING_DOUBTS,
];

/** Whether the author of a claim may mean the less usual reading. Nobody means `E[X^2]` by `E[X]^2`, or exclaims. */
export function isOpenReading(ambiguity: Ambiguity, source: string): boolean {
  if (ambiguity === "power of a call") return /\\(?:log|ln)|E\}?\s*(?:\\left)?\([^()]*[-+]/.test(source);
  return ambiguity !== "exclamation mark";
}

/** The judge takes a rational symbol for real, and shows an irrational value as a decimal. */
function failsOffRationals(scope: Scope, { point }: Counterexample): string | undefined {
  const name = scope.assumptions
    .flatMap((condition) => rationalBy(condition) ?? [])
    .find((other) => point[other]?.includes("."));
  return name && `it fails at a value of ${name} that may not be rational`;
}

export function doubtAbout(claim: Claim, source: string, isImplied: boolean): string | undefined {
  const { judgement, reading, problem, scope } = claim;
  if (!reading || !problem || !scope) return undefined;
  if (holds(judgement) && multipliesUndeclaredMatrices(problem))
    return "a symbol is set as a matrix, but its size is not declared";
  const isDecided = holds(judgement) || judgement.verdict === "refuted";
  if (isDecided && !scope.notation.symbols.has("T") && mayTranspose(problem))
    return "^T may be a transpose, but no size is declared; assume would say, or symbol T";
  if (judgement.verdict !== "refuted") return undefined;
  for (const doubt of DOUBTS) {
    const reason = doubt({ reading, problem, scope, source, isImplied });
    if (reason) return reason;
  }
  return failsOffRationals(scope, judgement.counterexample);
}

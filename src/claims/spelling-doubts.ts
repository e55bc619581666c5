// Doubts that come of how numbers, units and names are spelt.
import { relationsIn } from "../expr/conditions.ts";
import { isCallOf } from "../expr/kinds.ts";
import { nodesOf, someNode } from "../expr/traverse.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { type Doubt, nameOf } from "./refutation.ts";

const UPRIGHT_AFTER_NUMBER = /\d(?:\\[ ,;]|[\s~}])*\\(?:text|mathrm|mbox)\{([^{}]*)\}/g;
const COUNT_OF_CHOICES = /^[ACP]_/;

/** `0,5`, `1.000.000` and `0.(3)`. */
const hasForeignNumerals: Doubt = ({ reading: { span }, source }) => {
  const edges = span
    ? [span.start, span.end + 1].map((edge) => span.file.text.slice(Math.max(0, edge - 2), edge + 1))
    : [];
  const isForeign =
    edges.some((edge) => /^\d,\d$/.test(edge)) || /\d\.\d{3}\.\d{3}|\d\.\d*(?:\(\d+\)|\\dot(?!s))/.test(source);
  return isForeign ? "its numerals can be read in another way" : undefined;
};

/** `v_{max}` beside `v_{\max}`, and `\epsilon` beside `\varepsilon`. */
const hasTwoSpellings: Doubt = ({ problem: { goal }, scope }) => {
  const twinOf = (name: string): string =>
    /_\{\w,\w\}$/.test(name)
      ? name.replace(",", "")
      : name.includes("_{\\mathrm")
        ? name.replace(/_\{\\mathrm(\{\w+\})\}/, "_$1")
        : name.replace(/_(\{[a-zA-Z]{2,}\})|\\epsilon/, (_, word) => (word ? `_{\\mathrm${word}}` : "\\varepsilon"));
  const name = [...freeSymbols(goal)].find(
    (other) => twinOf(other) !== other && (dependsOn(goal, twinOf(other)) || scope.definitionOf(twinOf(other))),
  );
  return name && `${name} and ${twinOf(name)} may be one symbol`;
};

/** In some countries `C_n^k` counts choices. */
const mayCountChoices: Doubt = ({ problem: { goal, premises } }) => {
  const bases = nodesOf(goal).flatMap((node) => (node.kind === "power" ? nameOf(node.base) : []));
  const isOneSided = (name: string): boolean =>
    relationsIn(goal).some(({ left, right }) => dependsOn(left, name) !== dependsOn(right, name));
  const name = bases.find((base) => COUNT_OF_CHOICES.test(base) && isOneSided(base));
  const isOfCounting =
    someNode(goal, (node) => isCallOf(node, "factorial")) ||
    [...freeSymbols(goal)].every((other) => other === "n" || COUNT_OF_CHOICES.test(other));
  return name && isOfCounting && premises.length === 0
    ? `${name} with an exponent may count choices; \\binom would say so`
    : undefined;
};

const mayTakeFractionalPart: Doubt = ({ problem: { goal }, source }) =>
  /\\\{[^{}+-]+\\\}/.test(source) && someNode(goal, (node) => isCallOf(node, "floor"))
    ? "its braces may mean the fractional part"
    : undefined;

/** In `1\,\text{km} = 1000\,\text{m}`, the letters are no variables. */
const convertsUnits: Doubt = ({ problem: { goal }, source }) => {
  const units = [...source.matchAll(UPRIGHT_AFTER_NUMBER)].flatMap(([, unit]) => unit.match(/[A-Za-z]+/g) ?? []);
  const names = [...freeSymbols(goal)].map((name) => name.replace(/^\\[a-z]+\{(.*)\}$/, "$1"));
  return names.length > 1 && names.every((name) => units.includes(name)) ? "units are not converted" : undefined;
};

const mayTakeRemainder: Doubt = ({ problem: { goal }, source }) =>
  dependsOn(goal, "\\mathrm{mod}") || /\\%\s*\d/.test(source) ? "remainders are not taken" : undefined;

/** `p(x|a,b)` beside `p(x|b,a)`. */
const reordersConditions: Doubt = ({ problem: { goal } }) => {
  const sorted = (name: string): string =>
    name.replace(/(?<=\|)[^()|]+(?=\)$)/, (given) => `${given.split(",").sort()}`);
  const names = [...freeSymbols(goal)];
  return new Set(names.map(sorted)).size < names.length ? "conditions in another order make another name" : undefined;
};

export const SPELLING_DOUBTS: readonly Doubt[] = [
  hasForeignNumerals,
  hasTwoSpellings,
  reordersConditions,
  mayCountChoices,
  mayTakeFractionalPart,
  mayTakeRemainder,
  convertsUnits,
];

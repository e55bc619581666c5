import { literalValue } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Context } from "../form/context.ts";
import { isOne, type Term } from "../ring/term.ts";

/** The move, and the functions that it is named for. */
const MOVES: readonly (readonly [string, readonly string[]])[] = [
  ["simplify roots", ["sqrt", "root", "radical"]],
  ["use the laws of exponents", ["exp", "power"]],
  ["use the laws of logarithms", ["log", "logBase"]],
  ["use the known signs", ["abs", "sign", "min", "max", "cases"]],
  ["take whole numbers out of the floor", ["floor", "ceiling"]],
  ["reduce the angles", ["sin", "cos"]],
  ["write with sines and cosines", ["tan", "cot", "sec", "csc"]],
  ["write with exponentials", ["sinh", "cosh", "tanh", "coth", "sech", "csch"]],
  ["write with logarithms", ["arsinh", "arcosh", "artanh"]],
  ["simplify inverse functions", ["arcsin", "arccos", "arctan", "arccot", "arcsec", "arccsc"]],
  ["write with erf", ["erf", "erfc", "Phi"]],
  ["evaluate factorials", ["factorial", "binomial"]],
  ["use known values of Gamma", ["Gamma", "digamma", "trigamma"]],
  ["write with Gamma", ["Beta"]],
];

function familyOf(node: Expr): string | undefined {
  if (node.kind === "call") return node.name;
  if (node.kind !== "power") return node.kind === "cases" ? "cases" : undefined;
  const exponent = literalValue(node.exponent);
  if (!exponent) return "power";
  return exponent.isInteger ? undefined : "radical";
}

/** Whether the normal form is still the one function that was typed. */
function isUnchanged(family: string, { coefficient, powers }: Term): boolean {
  if (!isOne(coefficient) || powers.length !== 1) return false;
  const { atom, exponent } = powers[0];
  if (family === "sqrt" || family === "root" || family === "radical") return !exponent.isInteger;
  if (family === "power" || family === "exp") return atom.head === "exp" || atom.head === "power";
  return isOne(exponent) && atom.head === (family === "factorial" ? "Gamma" : family);
}

/** The name of what the normal form did to a function, where it did anything. */
export function functionMoveAt(context: Context, node: Expr): string | undefined {
  const family = familyOf(node);
  const move = family && MOVES.find(([, families]) => families.includes(family));
  return move && !isUnchanged(family, context.normal(node)) ? move[0] : undefined;
}

// Operators on random variables, matrices and complex numbers. An inverse is a power of -1.
import type { FunctionDefinition } from "./definition.ts";

export const STRUCTURED: readonly FunctionDefinition[] = [
  { name: "expectation", spellings: ["E"], arity: 1 },
  { name: "variance", spellings: ["Var", "var"], arity: 1 },
  { name: "covariance", spellings: ["Cov", "cov"], arity: 2 },
  { name: "transpose", spellings: [], arity: 1 },
  { name: "trace", spellings: ["tr", "Tr", "trace"], arity: 1 },
  { name: "determinant", spellings: ["det"], arity: 1 },
  { name: "norm", spellings: [], arity: 1 },
  { name: "identity", spellings: [], arity: 1 },
  { name: "dot", spellings: [], arity: 2 },
  { name: "cross", spellings: [], arity: 2 },
  { name: "conjugate", spellings: [], arity: 1 },
  { name: "realPart", spellings: ["Re"], arity: 1 },
  { name: "imaginaryPart", spellings: ["Im"], arity: 1 },
];

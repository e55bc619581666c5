import { type Method, type RealFunction, roundingOf } from "../estimate.ts";

/** An open rule on [-1, 1], with a coarser one on some of the same nodes to measure its error. */
export interface Rule {
  readonly nodes: readonly number[];
  readonly weights: readonly number[];
  readonly coarseWeights: readonly number[];
}

/** What a rule, or several together, found on an interval. */
export interface Panel {
  value: number;
  /** The rule's own error. */
  truncation: number;
  /** The integral of the integrand's error. */
  noise: number;
  /** The integral of the absolute value. */
  mass: number;
  signChanges: number;
  undefinedNodes: number;
}

/** The 21-point Kronrod extension of the 10-point Gauss rule: node, weight and Gauss weight, from the centre out. */
const KRONROD_HALF: readonly (readonly number[])[] = [
  [0, 0.1494455540029169, 0],
  [0.14887433898163122, 0.14773910490133849, 0.29552422471475287],
  [0.2943928627014602, 0.14277593857706009, 0],
  [0.4333953941292472, 0.13470921731147334, 0.26926671930999635],
  [0.5627571346686047, 0.12349197626206584, 0],
  [0.6794095682990244, 0.10938715880229764, 0.21908636251598204],
  [0.7808177265864169, 0.0931254545836976, 0],
  [0.8650633666889845, 0.07503967481091996, 0.1494513491505806],
  [0.9301574913557082, 0.054755896574351995, 0],
  [0.9739065285171717, 0.032558162307964725, 0.06667134430868814],
  [0.9956571630258081, 0.011694638867371874, 0],
];

function gaussKronrod(): Rule {
  const mirrored = KRONROD_HALF.slice(1).map(([node, ...weights]) => [-node, ...weights]);
  const rows = [...mirrored.reverse(), ...KRONROD_HALF];
  const [nodes, weights, coarseWeights] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  return { nodes, weights, coarseWeights };
}

function fejerWeight(angle: number, intervals: number): number {
  let sum = 0;
  for (let odd = 1; odd < intervals; odd += 2) sum += Math.sin(odd * angle) / odd;
  return (4 * Math.sin(angle) * sum) / intervals;
}

/** Fejér's second rule, on the extrema of a Chebyshev polynomial. */
function fejer(intervals: number): Rule {
  const angles = Array.from({ length: intervals - 1 }, (_, index) => ((index + 1) * Math.PI) / intervals);
  return {
    nodes: angles.map((angle) => -Math.cos(angle)),
    weights: angles.map((angle) => fejerWeight(angle, intervals)),
    coarseWeights: angles.map((angle, index) => (index % 2 === 1 ? fejerWeight(angle, intervals / 2) : 0)),
  };
}

const rules: Partial<Record<Method, Rule>> = {};

export function ruleOf(method: Method): Rule {
  rules[method] ??= method === "first" ? gaussKronrod() : fejer(36);
  return rules[method];
}

export function applyRule(rule: Rule, integrand: RealFunction, from: number, to: number): Panel {
  const half = (to - from) / 2;
  const panel = emptyPanel();
  let coarse = 0;
  let previous = 0;
  for (let index = 0; index < rule.nodes.length; index++) {
    const { value, error } = integrand(from + half * (1 + rule.nodes[index]));
    if (!Number.isFinite(value)) {
      panel.undefinedNodes++;
      continue;
    }
    const weight = half * rule.weights[index];
    panel.value += weight * value;
    panel.mass += weight * Math.abs(value);
    panel.noise += weight * (error || 0);
    coarse += half * rule.coarseWeights[index] * value;
    if (previous !== 0 && Math.sign(value) === -previous) panel.signChanges++;
    previous = Math.sign(value);
  }
  panel.noise += 2 * roundingOf(panel.mass);
  panel.truncation = Math.abs(panel.value - coarse);
  return panel;
}

export function emptyPanel(): Panel {
  return { value: 0, truncation: 0, noise: 0, mass: 0, signChanges: 0, undefinedNodes: 0 };
}

export function accumulate(total: Panel, part: Panel): Panel {
  total.value += part.value;
  total.truncation += part.truncation;
  total.noise += part.noise;
  total.mass += part.mass;
  total.signChanges += part.signChanges;
  return total;
}

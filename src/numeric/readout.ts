// Values as a reader sees them.

import { type Arithmetic, approximately, type Value } from "../enclosure/arithmetic.ts";
import { toRational } from "../enclosure/dyadic.ts";
import { centreOf, isBounded, log2Size, log2Width } from "../enclosure/measures.ts";
import { Rational } from "../expr/rational.ts";
import type { Sample } from "./evidence.ts";
import { Basis, SAFETY_BITS } from "./operators/host.ts";
import { accuracyOf, type Reader, type Reading } from "./reading.ts";

export const DIGITS_PER_BIT: number = Math.log10(2);
export const MOST_DIGITS = 100;
const USUAL_DIGITS = 12;
/** Sides that share more digits than this are shown by their gap. */
const MOST_SHOWN_DIGITS = 45;
const MAX_FRACTION_LENGTH = 24;
/** Beyond this power of two a value is written from its logarithm. */
const MAX_WRITTEN_SIZE = 20_000;

function scientific(sign: string, digits: string, exponent: number): string {
  const figures = digits.replace(/0+$/, "");
  if (exponent < -5 || exponent >= Math.max(digits.length, USUAL_DIGITS)) {
    return `${sign}${figures[0]}${figures.length > 1 ? "." : ""}${figures.slice(1)}e${exponent}`;
  }
  if (exponent < 0) return `${sign}0.${"0".repeat(-exponent - 1)}${figures}`;
  const fraction = figures.slice(exponent + 1);
  return `${sign}${figures.slice(0, exponent + 1).padEnd(exponent + 1, "0")}${fraction && "."}${fraction}`;
}

function decimal(value: Rational, count: number): string {
  if (value.sign === 0) return "0";
  const exponent = Math.floor(log2Size(value) * DIGITS_PER_BIT - 1e-9);
  const scaled = value.abs().times(Rational.of(10).pow(count - 1 - exponent));
  const digits = scaled.plus(Rational.HALF).floor().toString();
  return scientific(value.sign < 0 ? "-" : "", digits, exponent + digits.length - count);
}

/** `slack` is how many bits wider than its error the interval was made. */
function written(arithmetic: Arithmetic, value: Value | number, digits: number = USUAL_DIGITS, slack = 0): string {
  if (typeof value === "number") return value > 0 ? "∞" : "-∞";
  if (value instanceof Rational) {
    const fraction = value.toString();
    const isDecimal = value.denominator > 100n && 10n ** BigInt(USUAL_DIGITS) % value.denominator === 0n;
    return fraction.length <= MAX_FRACTION_LENGTH && !isDecimal ? fraction : decimal(value, digits);
  }
  const sign = arithmetic.sign(value);
  if (!isBounded(value)) return sign ? `${sign < 0 ? "below -" : "above "}1e307` : "unknown";
  const size = log2Size(value);
  const known = Math.floor((size - log2Width(arithmetic, value) + slack) * DIGITS_PER_BIT);
  if (!sign) return "0";
  if (Math.abs(size) > MAX_WRITTEN_SIZE) {
    const exponent = Math.floor(size * DIGITS_PER_BIT);
    return scientific(
      sign < 0 ? "-" : "",
      (10 ** (size * DIGITS_PER_BIT - exponent)).toFixed(Math.abs(size) < 1e9 ? 4 : 1).replace(".", ""),
      exponent,
    );
  }
  const { lower } = arithmetic.interval(centreOf(arithmetic, value));
  return decimal(toRational(lower), Math.max(1, Math.min(digits, known)));
}

/** The difference between the centres, where the interval only says that the sides are close. */
function writtenDifference(arithmetic: Arithmetic, difference: Value, slack: number): string {
  if (arithmetic.sign(difference) !== undefined || slack === 0)
    return written(arithmetic, difference, USUAL_DIGITS, slack);
  const centre = approximately(difference);
  return Number.isFinite(centre) ? decimal(Rational.fromDouble(centre), 2) : "unknown";
}

/** Unequal sides get the digits that tell them apart, or else one is written as the other and a gap. */
function writtenSides(arithmetic: Arithmetic, reading: Reading, slack: number): string[] {
  const { left, right, difference } = reading;
  const direction = reading.truth === "false" ? arithmetic.sign(difference) : 0;
  const needed = direction ? Math.ceil(accuracyOf(arithmetic, reading) * DIGITS_PER_BIT) + 2 : 0;
  const digits = needed <= MOST_SHOWN_DIGITS ? Math.max(needed, USUAL_DIGITS) : USUAL_DIGITS;
  const texts = [left, right].map((side) => written(arithmetic, side, digits, slack));
  if (!direction || texts[0] !== texts[1]) return texts;
  const place = left instanceof Rational && !(right instanceof Rational) ? 1 : 0;
  const sign = direction > 0 === (place === 0) ? "+" : "-";
  return texts.with(place, `${texts[place]} ${sign} ${written(arithmetic, arithmetic.abs(difference), 3, slack)}`);
}

export function sampleOf(reader: Reader, variables: readonly string[], reading: Reading): Sample {
  const { arithmetic, bindings, basis } = reader;
  const slack = basis === Basis.enclosure ? 0 : SAFETY_BITS + 2;
  const [left, right] = writtenSides(arithmetic, reading, slack);
  const isInfinite = typeof reading.left === "number" || typeof reading.right === "number";
  const endless = isInfinite && arithmetic.sign(reading.difference);
  const entries = [...bindings].sort(([first], [second]) => variables.indexOf(first) - variables.indexOf(second));
  return {
    point: Object.fromEntries(entries.map(([name, value]) => [name, written(arithmetic, value, USUAL_DIGITS, slack)])),
    part: reading.relation?.part,
    left,
    right,
    difference: endless ? written(arithmetic, endless) : writtenDifference(arithmetic, reading.difference, slack),
  };
}

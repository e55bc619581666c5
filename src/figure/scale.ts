/** The step of the form 1, 2 or 5 times a power of ten that cuts `length` into at most `parts`. */
export function roundStep(length: number, parts: number): number {
  const least = length / parts;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return Number((magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least * 0.999) ?? 10)).toPrecision(1));
}

export function ticksBetween(from: number, to: number): number[] {
  const step = roundStep(to - from, 7);
  const first = Math.ceil(from / step - 1e-9);
  const count = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** For a reader: no float noise, and a true minus sign. */
export function showNumber(value: number, digits: number): string {
  return Number.isFinite(value) ? `${Number(value.toPrecision(digits))}`.replace(/^-/, "−") : "undefined";
}

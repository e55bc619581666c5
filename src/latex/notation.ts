/** What the surrounding text has said about names, by their canonical LaTeX. */
export interface Notation {
  /** Before a bracket these are applied; other letters multiply it. A bare name stays a symbol. */
  readonly functions: ReadonlySet<string>;
  /** Plain symbols, whatever they usually mean: `e`, `\pi`, `\Gamma`, or several tokens such as `\delta x`. */
  readonly symbols: ReadonlySet<string>;
  /** Symbols whose definitions mention `variable`: a `\lim` without brackets covers the terms that hold them. */
  readonly dependsOn?: (name: string, variable: string) => boolean;
  /** The base of a bare `\log`, where it is not e. */
  readonly logBase?: number;
  /** Whether a free `i` is the imaginary unit. */
  readonly imaginaryUnit?: boolean;
}

export const PLAIN_NOTATION: Notation = { functions: new Set(), symbols: new Set() };

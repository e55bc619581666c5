import { between, type Delimited, DISPLAY_BEGIN } from "../delimiters.ts";
import type { Scanner } from "../scanner.ts";

const PLAIN_DEFINITION =
  /^\\[a-z]+\*?\s*\{?\s*(\\[a-zA-Z]+)\s*\}?\s*\{\s*(\\(?:begin|end)\s*\{[a-zA-Z*]+\}|\\[[\]]|\$\$)\s*\}$/;
const WRAPPING_DEFINITION =
  /^\\[a-z]+\*?\s*\{?\s*(\\[a-zA-Z]+)\s*\}?\s*(?:\[1\]|#1)\s*\{\s*(\\begin\s*\{[a-zA-Z*]+\}|\\\[)\s*#1\s*\\(?:end|\])/;
const ENVIRONMENT_DEFINITION = /^\\(?:re)?newenvironment\s*\{([a-zA-Z*]+)\}\s*\{\s*(\\begin\s*\{[a-zA-Z*]+\}|\\\[)/;
const BEGIN = /\\begin\s*\{([a-zA-Z*]+)\}/y;

/** An author's own names for displays: `\be` … `\ee`, `\eq{…}`, or an environment around `equation`. */
export class Shorthands {
  private readonly openers = new Set<string>();
  private readonly closers = new Set<string>();
  private readonly wrappers = new Set<string>();
  private readonly environments = new Set<string>();
  private closer = /\\end\s*\{(?:equation|align|eqnarray)\*?\}/g;

  learn(definition: string): void {
    const [, name, body] = PLAIN_DEFINITION.exec(definition) ?? [];
    if (name !== undefined) {
      if (opensDisplay(body)) this.openers.add(name);
      if (body === "$$" || opensDisplay(body.replace("\\end", "\\begin").replace("]", "[")))
        this.learnCloser(name, body);
      return;
    }
    const wrapper = WRAPPING_DEFINITION.exec(definition);
    if (wrapper && opensDisplay(wrapper[2])) this.wrappers.add(wrapper[1]);
    const environment = ENVIRONMENT_DEFINITION.exec(definition);
    if (environment && opensDisplay(environment[2])) this.environments.add(environment[1]);
  }

  formulaAt(scanner: Scanner, command: string, start: number): Delimited | undefined {
    const after = start + command.length;
    if (this.wrappers.has(command)) {
      const end = scanner.groupEnd(after);
      return end === undefined ? undefined : between(start, `${command}{`, end - 1, "}", true);
    }
    if (!this.openers.has(command)) return undefined;
    const close = scanner.next(this.closer, after);
    const closer = close === Infinity ? undefined : scanner.matchAt(this.closer, close)?.[0];
    return closer === undefined ? undefined : between(start, command, close, closer, true);
  }

  environmentAt(scanner: Scanner, start: number): Delimited | undefined {
    const begin = scanner.matchAt(BEGIN, start);
    if (!begin || !this.environments.has(begin[1])) return undefined;
    const closer = `\\end{${begin[1]}}`;
    const close = scanner.next(closer, start);
    return close === Infinity ? undefined : between(start, begin[0], close, closer, true);
  }

  private learnCloser(name: string, body: string): void {
    if (body.startsWith("\\begin") || body === "\\[" || this.closers.has(name)) return;
    this.closers.add(name);
    this.closer = new RegExp(`${this.closer.source}|\\${name}(?![a-zA-Z])`, "g");
  }
}

function opensDisplay(latex: string): boolean {
  return latex === "\\[" || latex === "$$" || DISPLAY_BEGIN.test(latex);
}
